// Has what public solutions have: a package, Korean names, nested classes, a Scanner and printf.
package 백준.구현;

import java.awt.Point;
import java.util.*;
import javax.swing.JFrame;

class 방향 {
    static final int[][] 전부 = {{0, 1}, {1, 1}, {1, 0}, {-1, 1}};
}

public class 오목 {
    static class Line implements Comparable<Line> {
        final List<Point> stones = new ArrayList<>();

        @Override
        public int compareTo(Line other) {
            return stones.size() - other.stones.size();
        }
    }

    @SuppressWarnings("resource")
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Map<Point, Integer> 판 = new HashMap<>();
        for (int at = 0; at < 361; at++) {
            int stone = in.nextInt();
            if (stone > 0) 판.put(new Point(at / 19 + 1, at % 19 + 1), stone);
        }
        판.forEach((start, stone) -> {
            for (int[] step : 방향.전부) {
                if (stone.equals(판.get(new Point(start.x - step[0], start.y - step[1])))) continue;
                Line line = new Line();
                for (Point at = start; stone.equals(판.get(at)); at = new Point(at.x + step[0], at.y + step[1]))
                    line.stones.add(at);
                if (line.stones.size() != 5) continue;
                System.out.printf("%d%n%d %d%n", stone, start.x, start.y);
                System.exit(0);
            }
        });
        System.out.println("0".toCharArray());
    }
}
