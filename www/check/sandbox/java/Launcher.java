/** Starts a solution, and reports an uncaught exception as the JVM does. */
class JudgeLauncher {
    /** It is added to each index, so that the compiler cannot know one beforehand. */
    static int zero;

    public static void main(java.lang.String[] arguments) {
        try {
            // TeaVM links an exception's methods only if it sees it thrown, which its own checks are not.
            if (zero == 1) throw new java.lang.ArrayIndexOutOfBoundsException();
            if (zero == 2) throw new java.lang.NullPointerException();
            PROGRAM.main(new java.lang.String[0]);
        } catch (java.lang.Throwable thrown) {
            // TeaVM leaves out the name of this one class.
            boolean isIndex = thrown instanceof java.lang.ArrayIndexOutOfBoundsException;
            java.lang.Object name = isIndex ? "java.lang.ArrayIndexOutOfBoundsException" : thrown;
            java.lang.System.err.println("Exception in thread \"main\" " + name);
            for (java.lang.StackTraceElement frame : thrown.getStackTrace()) {
                java.lang.String owner = frame.getClassName();
                if (!owner.startsWith("java.") && !owner.startsWith("org.teavm.") && !owner.endsWith("JudgeLauncher")) {
                    java.lang.System.err.println("\tat " + frame);
                }
            }
            java.lang.System.exit(1);
        }
    }
}
