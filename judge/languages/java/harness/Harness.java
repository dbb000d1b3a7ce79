// Calls a Java or Kotlin solution, and times it. The reply's format is in replies.py.
// This package uses no lambda, stream or regex: each would add tens of milliseconds to every case.
package judgeharness;

import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

public final class Harness {
    static final String END_OF_PRINTS = "\036\035";
    /** Null unless the call is traced. */
    static final String WINDOW = System.getProperty("judge.window");
    static OutputStream reply;
    static long began, called, cpuBegan;
    /** The thread whose processor time is wanted, or 0. */
    static long timedThread;
    static boolean stopped, isVoid;
    /** Null unless this is a batch. */
    static StringJoiner answers;

    /** Writes the solution's stack at its time limit, so that a timeout can name its line.
     *  A batch is ended instead, with the answers so far. */
    static final class Watch extends Thread {
        final Thread watched = Thread.currentThread();
        final long limit;

        Watch(double seconds) {
            // Outside the solution's group, so that Thread.activeCount() leaves it out.
            super(Thread.currentThread().getThreadGroup().getParent(), "judge watch");
            limit = (long) (seconds * 1000) + 1;
            setDaemon(true);
        }

        @Override
        public void run() {
            try {
                sleep(limit);
            } catch (InterruptedException interrupted) {
                return;
            }
            if (answers != null) endBatch();
            writeStack(watched);
        }
    }

    /** The solution runs on this thread, so it has the stack that plain `java` gives, or -Xss. */
    public static void main(String[] words) throws Exception {
        String mode = words[2];
        Wire.request = read(new File(words[3]));
        Wire.cursor = Integer.parseInt(words[4]);
        reply = new FileOutputStream(words[5], true);
        Classes.index(new File(words[0]));
        if (mode.equals("batch")) answers = new StringJoiner(",", "{\"value\":[", "]}");
        new Watch(Double.parseDouble(words[1]) / (answers == null ? 1 : 2)).start();
        if (answers != null) batch();
        String json;
        try {
            if (mode.equals("stdio")) {
                program();
                return;  // The JVM now waits for the program's threads, and runs its hooks.
            }
            json = single();
        } catch (Throwable error) {
            json = Fault.of(error).json;
        }
        stopClock();
        send(json);
        if (mode.equals("stdio")) System.exit(1);  // Its hooks may still have something to print.
        Runtime.getRuntime().halt(0);
    }

    static synchronized void writeStack(Thread thread) {
        String frames = Fault.frames(thread.getStackTrace());
        int first = frames.indexOf('[', frames.length() - 3000);  // Only the innermost frames fit.
        if (began != 0 && !stopped && first >= 0) send("where " + frames.substring(first) + "\n");
    }

    static String single() throws Exception {
        Object value = call();
        stopClock();
        return Wire.give(value, new StringBuilder("{\"value\":"), 0) + (isVoid ? ",\"marks\":\"u\"}" : "}");
    }

    /** Never returns: it ends the process with endBatch(), as the Watch thread does at the limit. */
    static void batch() {
        PrintStream prints = System.out;
        startClock();
        for (int left = Integer.parseInt(Wire.token("L", "")); left > 0; left--) {
            int first = Wire.cursor;
            String answer;
            try {
                Object value = call();
                long elapsed = System.nanoTime() - called;
                answer = Wire.give(value, new StringBuilder("["), 0) + "," + elapsed + "]";
            } catch (VirtualMachineError broken) {
                break;  // It may have left one of the JDK's own classes half initialised.
            } catch (Throwable failed) {
                answer = "null";
                Wire.cursor = first;
                Wire.skip();
            }
            prints.print(END_OF_PRINTS);
            prints.flush();
            synchronized (Harness.class) {
                answers.add(answer);
            }
        }
        endBatch();
    }

    static synchronized void endBatch() {
        stopClock();
        send(answers.toString());
        Runtime.getRuntime().halt(0);
    }

    static void program() throws Exception {
        Classes.Entry entry = Classes.find("main");
        if (entry == null) throw Fault.because("exception", "no main");
        // Shutdown hooks run concurrently, so ours cannot time the program's own. If it has any,
        // the gateway measures the time instead.
        if (!Boolean.getBoolean("judge.hooks")) {
            Runtime.getRuntime().addShutdownHook(new Thread("judge clock") {
                @Override
                public void run() {
                    stopClock();
                }
            });
        }
        Method main = entry.methods.get(0);
        for (Method other : entry.methods) {
            if (other.getParameterCount() > main.getParameterCount()) main = other;
        }
        startClock();
        entry.invoke(main, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
    }

    static Object call() throws Exception {
        int count = Integer.parseInt(Wire.token("L", "")), first = Wire.cursor;
        Fault misfit = null;
        Classes.Entry entry = Classes.find("solution");
        if (entry == null) throw new Fault("no solution", "", "");
        for (Method method : entry.methods) {
            if (method.getParameterCount() != count) continue;
            Object[] arguments = new Object[count];
            Type[] types = method.getGenericParameterTypes();
            Wire.cursor = first;
            try {
                for (int index = 0; index < count; index++) arguments[index] = Wire.take(types[index]);
            } catch (Fault fault) {
                if (misfit == null) misfit = fault;
                continue;
            }
            isVoid = method.getReturnType() == void.class;
            startClock();
            called = System.nanoTime();
            return entry.invoke(method, arguments);
        }
        if (misfit != null) throw misfit;
        throw Fault.because("signature", "parameter count", entry.methods.get(0).getParameterCount(), count);
    }

    static void startClock() {
        if (began != 0) return;
        if (Boolean.getBoolean("judge.cpu")) timedThread = Thread.currentThread().getId();
        cpuNanoseconds();  // The first call loads many classes.
        if (WINDOW != null) Tracing.begin(WINDOW);
        send("start\n");
        cpuBegan = cpuNanoseconds();
        began = System.nanoTime();
    }

    /** Leaves out the compiler and the garbage collector. Returns -1 if it is not known. */
    static long cpuNanoseconds() {
        if (timedThread == 0) return -1;
        try {
            return java.lang.management.ManagementFactory.getThreadMXBean().getThreadCpuTime(timedThread);
        } catch (LinkageError | UnsupportedOperationException missing) {
            return -1;
        }
    }

    static synchronized void stopClock() {
        if (stopped) return;
        startClock();
        stopped = true;
        long elapsed = System.nanoTime() - began, cpu = cpuNanoseconds(), peak = 0;
        System.out.flush();
        File status = new File("/proc/self/status");
        if (status.exists()) {
            String text = new String(read(status), StandardCharsets.ISO_8859_1);
            int first = text.indexOf("VmHWM:") + "VmHWM:".length();
            peak = Long.parseLong(text.substring(first, text.indexOf("kB", first)).trim()) * 1024;
        }
        send("stop " + elapsed + " " + peak + (cpu < 0 ? "" : " " + (cpu - cpuBegan)) + "\n");
        if (WINDOW != null) send(Tracing.recording());
    }

    static void send(String text) {
        try {
            reply.write(text.getBytes(StandardCharsets.ISO_8859_1));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    static byte[] read(File path) {
        try (InputStream file = new FileInputStream(path)) {
            return file.readAllBytes();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
