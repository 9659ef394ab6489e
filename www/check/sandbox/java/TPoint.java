package org.teavm.classlib.java.awt;

/** Takes the place of TeaVM's java.awt.Point, in which two equal points are not equal. */
public class TPoint {
    public int x;
    public int y;

    public TPoint() {}

    public TPoint(int x, int y) {
        this.x = x;
        this.y = y;
    }

    public double getX() {
        return x;
    }

    public double getY() {
        return y;
    }

    public boolean equals(Object other) {
        return other instanceof TPoint && ((TPoint) other).x == x && ((TPoint) other).y == y;
    }

    public int hashCode() {
        return 31 * x + y;
    }

    public String toString() {
        return "java.awt.Point[x=" + x + ",y=" + y + "]";
    }
}
