// Runs javac and kotlinc in one JVM that stays, so that each build finds them warm.
//
// A request is a line: the words of the tool's own command, with tabs between. The answer is a line
// with the tool's exit status and a count of bytes, and then those bytes, which the tool said.
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import javax.tools.ToolProvider;

public final class CompileServer {
    static final String KOTLINC = "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler";

    public static void main(String[] unused) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        PrintStream answers = System.out;
        System.setOut(System.err);
        for (String line; (line = requests.readLine()) != null; ) {
            List<String> words = Arrays.asList(line.split("\t"));
            String[] arguments = words.stream().skip(Math.max(words.indexOf(KOTLINC), 0) + 1)
                    .filter(word -> !word.startsWith("-J")).toArray(String[]::new);
            ByteArrayOutputStream said = new ByteArrayOutputStream();
            PrintStream saying = new PrintStream(said, true, "UTF-8");
            int status = words.contains(KOTLINC)
                    ? kotlinc(saying, arguments)
                    : ToolProvider.getSystemJavaCompiler().run(null, saying, saying, arguments);
            answers.print(status + " " + said.size() + "\n");
            said.writeTo(answers);
            answers.flush();
        }
        Runtime.getRuntime().halt(0);
    }

    static int kotlinc(PrintStream saying, String[] arguments) throws Exception {
        Class<?> compiler = Class.forName(KOTLINC);
        Object status = compiler.getMethod("exec", PrintStream.class, String[].class)
                .invoke(compiler.getConstructor().newInstance(), saying, arguments);
        return (Integer) status.getClass().getMethod("getCode").invoke(status);
    }
}
