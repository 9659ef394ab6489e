/** Starts a solution, and reports an uncaught exception as the JVM does. */
class JudgeLauncher {
    public static void main(java.lang.String[] arguments) {
        try {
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
