/** The probes' runtime. `trace/events.rs` describes the records. */
class JudgeProbe {
    static int mutant = (int) setting();
    static long fuel = setting(), start = setting(), end = setting(), steps;
    static boolean records;

    static long setting() {
        long value = 0;
        try {
            for (int digit; (digit = java.lang.System.in.read() - '0') >= 0; ) value = 10 * value + digit;
        } catch (java.io.IOException unreadable) {
            throw new java.lang.Error(unreadable);
        }
        return value;
    }

    static boolean print(java.lang.String record) {
        java.lang.System.out.print("\036".concat(record).concat("\037"));
        return true;
    }

    static void tick() {
        if (--fuel >= 0) return;
        print("F");
        java.lang.System.exit(3);
    }

    static boolean step(int site) {
        tick();
        long step = steps++;
        records = step >= start && step < end;
        if (records) print("S" + site + " " + step);
        else if (step % 1024 == 0) print("N" + step);
        return records;
    }

    static java.lang.String show(java.lang.Object value) {
        if (value instanceof java.lang.Character) {
            char symbol = (java.lang.Character) value;
            return symbol >= 32 ? "'" + symbol + "'" : "" + (int) symbol;
        }
        if (value instanceof java.lang.String) return ((java.lang.String) value).length() > 60 ? "" : "\"" + value + "\"";
        return value instanceof java.lang.Number || value instanceof java.lang.Boolean ? value.toString() : "";
    }

    /** Makes a statement of an expression. */
    static boolean done(java.lang.Object unused) { return true; }
    static boolean done(boolean unused) { return true; }
    static boolean variable(java.lang.Object value) { return print("V" + show(value)); }
    static void note(int tag, java.lang.Object value) { print("A" + tag + " " + show(value)); }

    static <T> T value(int tag, T value) { if (records) note(tag, value); return value; }
    static int value(int tag, int value) { if (records) note(tag, value); return value; }
    static long value(int tag, long value) { if (records) note(tag, value); return value; }
    static char value(int tag, char value) { if (records) note(tag, value); return value; }
    static byte value(int tag, byte value) { if (records) note(tag, value); return value; }
    static short value(int tag, short value) { if (records) note(tag, value); return value; }
    static float value(int tag, float value) { if (records) note(tag, value); return value; }
    static double value(int tag, double value) { if (records) note(tag, value); return value; }
    static boolean value(int tag, boolean value) { if (records) note(tag, value); return value; }
}
