// Recursion on an immutable string.
package solutions;

import java.util.Scanner;

public class Main {
    static final int[][] LINES = {{4, 13, 22, 31}, {4, 15, 26, 37}, {11, 13, 15, 17}, {31, 33, 35, 37}, {11, 22, 33, 44}};

    static String solve(String grid) {
        for (int[] line : LINES) {
            int sum = 0;
            for (int at : line) sum += grid.charAt(at) == 'x' ? 100 : grid.charAt(at) - 64;
            if (sum < 100 && sum != 26) return null;
        }
        int gap = grid.indexOf('x');
        if (gap < 0) return grid;
        for (char letter = 'A'; letter <= 'L'; letter++) {
            String answer = grid.indexOf(letter) < 0 ? solve(grid.substring(0, gap) + letter + grid.substring(gap + 1)) : null;
            if (answer != null) return answer;
        }
        return null;
    }

    public static void main(String[] args) {
        System.out.print(solve(new Scanner(System.in).useDelimiter("\\A").next()));
    }
}
