// Runs javac and kotlinc in one JVM that stays, so that each build finds them warm.
//
// A request is a line: the tool's name and its arguments, with tabs between. The answer is a line
// with the tool's exit status and a count of bytes, and then those bytes, which the tool said.
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import javax.tools.ToolProvider;

public final class CompileServer {
    public static void main(String[] unused) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        PrintStream answers = System.out;
        System.setOut(System.err);
        for (String line; (line = requests.readLine()) != null; ) {
            String[] words = line.split("\t"), arguments = Arrays.copyOfRange(words, 1, words.length);
            ByteArrayOutputStream said = new ByteArrayOutputStream();
            PrintStream saying = new PrintStream(said, true, "UTF-8");
            int status = words[0].equals("kotlinc")
                    ? kotlinc(saying, arguments)
                    : ToolProvider.getSystemJavaCompiler().run(null, saying, saying, arguments);
            answers.print(status + " " + said.size() + "\n");
            said.writeTo(answers);
            answers.flush();
        }
        Runtime.getRuntime().halt(0);
    }

    static int kotlinc(PrintStream saying, String[] arguments) throws Exception {
        Class<?> compiler = Class.forName("org.jetbrains.kotlin.cli.jvm.K2JVMCompiler");
        Object status = compiler.getMethod("exec", PrintStream.class, String[].class)
                .invoke(compiler.getConstructor().newInstance(), saying, arguments);
        return (Integer) status.getClass().getMethod("getCode").invoke(status);
    }
}
