import java.util.Scanner;

public class Main {
    static int[][] LINES = {{0, 2, 5, 7}, {0, 3, 6, 10}, {7, 8, 9, 10}, {1, 2, 3, 4}, {1, 5, 8, 11}};
    static int[] value = new int[12];
    static boolean[] used = new boolean[13];

    static boolean fill(int cell) {
        for (int[] line : LINES) {
            int sum = 0;
            for (int at : line) sum += value[at] == 0 ? 100 : value[at];
            if (sum < 100 && sum != 26) return false;
        }
        if (cell == 12) return true;
        if (value[cell] != 0) return fill(cell + 1);
        for (int v = 1; v <= 12; v++) {
            if (used[v]) continue;
            used[v] = true;
            value[cell] = v;
            if (fill(cell + 1)) return true;
            used[v] = false;
        }
        value[cell] = 0;
        return false;
    }

    public static void main(String[] args) {
        char[] grid = new Scanner(System.in).useDelimiter("!").next().toCharArray();
        int cell = 0;
        for (char symbol : grid) {
            if (symbol == 'x') cell++;
            else if (symbol >= 'A') used[value[cell++] = symbol - 64] = true;
        }
        fill(0);
        cell = 0;
        for (char symbol : grid) System.out.print(symbol >= 'A' ? (char) (64 + value[cell++]) : symbol);
    }
}
