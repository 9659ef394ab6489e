package staromok;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Scanner;

/** Runs a solution on many inputs in one JVM, loading its classes afresh for each. */
public class BatchRunner {
    /** One flood must not spoil the rest of the batch. */
    private static final int LONGEST_ANSWER = 500;

    private static ByteArrayOutputStream output;
    private static String answer;

    /** The solution calls this in place of System.exit. */
    public static void exit(int status) {
        end(status == 0);
        throw new Error("exited");
    }

    private static void end(boolean isNormal) {
        if (answer == null) answer = isNormal && output.size() <= LONGEST_ANSWER ? output.toString() : "";
    }

    /** A zero byte ends each input, and each output. */
    public static void main(String[] arguments) throws Exception {
        URL[] classes = {new File(arguments[0]).toURI().toURL()};
        PrintStream results = System.out;
        Scanner inputs = new Scanner(System.in).useDelimiter("\0");
        while (inputs.hasNext()) {
            output = new ByteArrayOutputStream();
            answer = null;
            System.setIn(new ByteArrayInputStream(inputs.next().getBytes()));
            System.setOut(new PrintStream(output));
            try (URLClassLoader loader = new URLClassLoader(classes)) {
                Method main = loader.loadClass(arguments[1]).getMethod("main", String[].class);
                main.setAccessible(true);
                main.invoke(null, (Object) new String[0]);
                // A thread that lives on may yet print.
                end(Thread.activeCount() == 1);
            } catch (Exception | Error thrown) {
                end(false);
            }
            results.print(answer.replace('\0', '?') + '\0');
            results.flush();
        }
    }
}
