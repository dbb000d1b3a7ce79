// Calls a Java or Kotlin solution. The wire format is in wire.py, and the reply's in replies.py.
// It uses no lambda, stream or regex: each would add tens of milliseconds to every case.
package judgeharness;

import java.io.*;
import java.lang.reflect.*;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.*;

public final class Harness {
    static final String END_OF_PRINTS = "\036\035";
    static File classes;
    static final List<String> names = new ArrayList<>();
    static byte[] request;
    static int cursor;
    static OutputStream reply;
    static long began, called;
    static boolean stopped;
    /** Null unless this is a batch. */
    static StringJoiner answers;

    static final class Fault extends RuntimeException {
        final String json;

        /** `more` is further members of the JSON object, each after a comma. */
        Fault(String kind, String name, String more) {
            json = quote(name, new StringBuilder("{\"fault\":\"" + kind + "\",\"name\":")) + more + "}";
        }

        static Fault because(String kind, Object... reason) {
            return new Fault(kind, "", ",\"reason\":" + give(reason, new StringBuilder(), 0));
        }
    }

    /** Each instance has its own copy of the solution's classes, and so of their static fields. */
    static final class Fresh extends ClassLoader {
        @Override
        protected synchronized Class<?> loadClass(String name, boolean link) throws ClassNotFoundException {
            if (!names.contains(name)) return super.loadClass(name, link);
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) return loaded;
            byte[] code = read(new File(classes, name.replace('.', '/') + ".class"));
            return defineClass(name, code, 0, code.length);
        }
    }

    /** Notes where the solution is at its time limit, for the judge to show if it then kills us.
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
            noteWhere(watched);
        }
    }

    /** The solution runs on this thread, so it has the stack that plain `java` gives. */
    public static void main(String[] words) throws Exception {
        classes = new File(words[0]);
        String mode = words[2];
        request = read(new File(words[3]));
        cursor = Integer.parseInt(words[4]);
        reply = new FileOutputStream(words[5], true);
        listClasses(classes, "");
        putPreferredFirst();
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
            json = describe(error).json;
        }
        stopClock();
        send(json);
        if (mode.equals("stdio")) System.exit(1);  // Its hooks may still have something to print.
        Runtime.getRuntime().halt(0);
    }

    static synchronized void noteWhere(Thread thread) {
        StackTraceElement[] stack = thread.getStackTrace();
        String innermost = frames(Arrays.copyOf(stack, Math.min(stack.length, 30)));
        if (began != 0 && !stopped && innermost.length() < 3000) send("where " + innermost + "\n");
    }

    static String single() throws Exception {
        Object value = call();
        stopClock();
        return give(value, new StringBuilder("{\"value\":"), 0) + "}";
    }

    /** Ends the process itself, as the watch may have to do so first. */
    static void batch() {
        PrintStream prints = System.out;
        startClock();
        for (int left = Integer.parseInt(token("L", "")); left > 0; left--) {
            int first = cursor;
            String answer;
            try {
                Object value = call();
                long elapsed = System.nanoTime() - called;
                answer = give(value, new StringBuilder("["), 0) + "," + elapsed + "]";
            } catch (VirtualMachineError broken) {
                break;  // It may have left one of the JDK's own classes half made.
            } catch (Throwable failed) {
                answer = "null";
                cursor = first;
                skip();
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

    static void skip() {
        byte tag = request[cursor];
        String text = token("LSIFBG", "");
        if (tag == 'S') cursor += Integer.parseInt(text);
        for (int left = tag == 'L' ? Integer.parseInt(text) : 0; left > 0; left--) skip();
    }

    static void program() throws Exception {
        Entry entry = find("main");
        if (entry == null) throw Fault.because("exception", "no main");
        // Hooks run side by side, so ours cannot time the program's. Then the gateway does.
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
        int count = Integer.parseInt(token("L", "")), first = cursor;
        Fault misfit = null;
        Entry entry = find("solution");
        if (entry == null) throw new Fault("no solution", "", "");
        for (Method method : entry.methods) {
            if (method.getParameterCount() != count) continue;
            Object[] arguments = new Object[count];
            Type[] types = method.getGenericParameterTypes();
            cursor = first;
            try {
                for (int index = 0; index < count; index++) arguments[index] = take(types[index]);
            } catch (Fault fault) {
                if (misfit == null) misfit = fault;
                continue;
            }
            startClock();
            called = System.nanoTime();
            return entry.invoke(method, arguments);
        }
        if (misfit != null) throw misfit;
        throw Fault.because("signature", "parameter count", entry.methods.get(0).getParameterCount(), count);
    }

    /** A class, and its methods of one name: its own or inherited, public ones first. */
    static final class Entry {
        final Class<?> owner;
        final List<Method> methods = new ArrayList<>();

        Entry(Class<?> owner, String name) {
            this.owner = owner;
            List<Method> hidden = new ArrayList<>();
            for (Class<?> at = owner; at != null && names.contains(at.getName()); at = at.getSuperclass()) {
                for (Method method : at.getDeclaredMethods()) {
                    if (!method.getName().equals(name) || method.isBridge()) continue;
                    if (name.equals("main") && !canStartProgram(method)) continue;
                    method.setAccessible(true);
                    (Modifier.isPublic(method.getModifiers()) ? methods : hidden).add(method);
                }
            }
            methods.addAll(hidden);
        }

        Object invoke(Method method, Object[] arguments) throws Exception {
            return method.invoke(Modifier.isStatic(method.getModifiers()) ? null : instance(), arguments);
        }

        Object instance() throws Exception {
            for (Field field : owner.getFields()) {  // A Kotlin `object` has one.
                if (field.getName().equals("INSTANCE") && field.getType() == owner) return field.get(null);
            }
            Constructor<?> constructor = owner.getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor.newInstance();
        }
    }

    static boolean canStartProgram(Method main) {
        Class<?>[] types = main.getParameterTypes();
        return main.getReturnType() == void.class
                && (types.length == 0 || types.length == 1 && types[0] == String[].class);
    }

    /** Returns the first class that has such a method, or null. A `main` should take String[]. */
    static Entry find(String name) throws ClassNotFoundException {
        ClassLoader loader = new Fresh();
        Entry fallback = null;
        for (String each : names) {
            Entry entry = new Entry(loader.loadClass(each), name);
            for (Method method : entry.methods) {
                if (!name.equals("main") || method.getParameterCount() == 1) return entry;
                if (fallback == null) fallback = entry;
            }
        }
        return fallback;
    }

    static void putPreferredFirst() {
        String[] preferred = new String(read(new File(classes, "preferred")), StandardCharsets.UTF_8).split(" ");
        for (int rank = preferred.length - 1; rank >= 0; rank--) {
            for (int index = 0; index < names.size(); index++) {
                if (("." + names.get(index)).endsWith("." + preferred[rank])) names.add(0, names.remove(index));
            }
        }
    }

    static void listClasses(File folder, String prefix) {
        String[] files = folder.list();
        Arrays.sort(files);
        for (String file : files) {
            if (file.endsWith(".class")) {
                names.add(prefix + file.substring(0, file.length() - ".class".length()));
            } else if (new File(folder, file).isDirectory() && !file.equals("judgeharness")) {
                listClasses(new File(folder, file), prefix + file + ".");
            }
        }
    }

    static String token(String tags, String wanted) {
        int first = cursor;
        while (request[cursor++] != ' ') continue;
        String text = new String(request, first + 1, cursor - first - 2, StandardCharsets.ISO_8859_1);
        if (tags.indexOf(request[first]) >= 0) return text;
        if (request[first] == 'L') throw Fault.because("misfit", "list misfit", wanted);
        if (request[first] == 'S') throw Fault.because("misfit", "text misfit", wanted);
        throw misfit(request[first] == 'B' ? String.valueOf(text.equals("1")) : text, wanted);
    }

    static Fault misfit(String value, String wanted) {
        return Fault.because("misfit", "value misfit", value, wanted);
    }

    static Object take(Type type) {
        if (type instanceof WildcardType) return take(((WildcardType) type).getUpperBounds()[0]);
        if (type instanceof ParameterizedType) {
            List<Object> items = new ArrayList<>();
            Type element = ((ParameterizedType) type).getActualTypeArguments()[0];
            for (int left = Integer.parseInt(token("L", "List")); left > 0; left--) items.add(take(element));
            return items;
        }
        if (!(type instanceof Class)) throw Fault.because("misfit", "parameter type");
        Class<?> kind = (Class<?>) type;
        if (!kind.isArray()) return takeScalar(kind);
        int length = Integer.parseInt(token("L", "array"));
        Object items = Array.newInstance(kind.getComponentType(), length);
        for (int index = 0; index < length; index++) {
            if (items instanceof int[]) ((int[]) items)[index] = (Integer) takeScalar(int.class);
            else Array.set(items, index, take(kind.getComponentType()));
        }
        return items;
    }

    static Object takeScalar(Class<?> kind) {
        String wanted = kind.getSimpleName();
        if (kind == String.class || kind == char.class || kind == Character.class) {
            int length = Integer.parseInt(token("S", wanted));
            String text = new String(request, (cursor += length) - length, length, StandardCharsets.UTF_8);
            if (kind != String.class && text.length() != 1) throw Fault.because("misfit", "text misfit", wanted);
            return kind == String.class ? text : (Object) text.charAt(0);
        }
        if (kind == boolean.class || kind == Boolean.class) return token("B", wanted).equals("1");
        if (kind == double.class || kind == Double.class) return Double.valueOf(token("FIG", wanted));
        if (kind == float.class || kind == Float.class) return Float.valueOf(token("FIG", wanted));
        String digits = token("IG", wanted);
        try {
            if (kind == int.class || kind == Integer.class) return Integer.valueOf(digits);
            if (kind == long.class || kind == Long.class) return Long.valueOf(digits);
            if (kind == short.class || kind == Short.class) return Short.valueOf(digits);
        } catch (NumberFormatException tooLarge) {
            throw misfit(digits, wanted);
        }
        if (kind == BigInteger.class) return new BigInteger(digits);
        throw misfit(digits, wanted);
    }

    static StringBuilder give(Object value, StringBuilder json, int depth) {
        if (json.length() > 64 << 20) throw new Fault("too large", "", "");
        if (depth > 64) throw Fault.because("unsendable", "endless list");
        if (value == null || value instanceof Number || value instanceof Boolean) return json.append(value);
        if (value instanceof CharSequence || value instanceof Character) return quote(value.toString(), json);
        Object items = value instanceof Collection && !(value instanceof Set) ? ((Collection<?>) value).toArray() : value;
        if (!items.getClass().isArray()) throw new Fault("unsendable", value.getClass().getSimpleName(), "");
        json.append('[');
        for (int index = 0, length = Array.getLength(items); index < length; index++) {
            give(Array.get(items, index), index > 0 ? json.append(',') : json, depth + 1);
        }
        return json.append(']');
    }

    static StringBuilder quote(String text, StringBuilder json) {
        json.append('"');
        for (char c : text.toCharArray()) {
            if (c >= 32 && c < 127 && c != '"' && c != '\\') json.append(c);
            else json.append("\\u").append(Integer.toHexString(0x10000 + c), 1, 5);
        }
        return json.append('"');
    }

    static Fault describe(Throwable error) {
        while (error.getCause() != null
                && (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError)) {
            error = error.getCause();
        }
        if (error instanceof Fault) return (Fault) error;
        String kind = error instanceof OutOfMemoryError ? "memory" : "exception";
        String text = error.getMessage() == null ? "" : error.getMessage();
        text = text.substring(0, Math.min(text.length(), 1000));
        String more = quote(text, new StringBuilder(",\"text\":")) + ",\"frames\":[" + frames(error.getStackTrace()) + "]";
        return new Fault(kind, error.getClass().getSimpleName(), more);
    }

    static String frames(StackTraceElement[] stack) {
        StringJoiner frames = new StringJoiner(",");
        for (int index = Math.min(stack.length, 1000) - 1; index >= 0; index--) {
            StackTraceElement frame = stack[index];
            if (!names.contains(frame.getClassName()) || frame.getLineNumber() < 1) continue;
            frames.add(quote(frame.getMethodName(), new StringBuilder("[" + frame.getLineNumber() + ",")) + "]");
        }
        return frames.toString();
    }

    static void startClock() {
        if (began != 0) return;
        send("start\n");
        began = System.nanoTime();
    }

    static synchronized void stopClock() {
        if (stopped) return;
        startClock();
        stopped = true;
        long elapsed = System.nanoTime() - began, peak = 0;
        System.out.flush();
        File status = new File("/proc/self/status");
        if (status.exists()) {
            String text = new String(read(status), StandardCharsets.ISO_8859_1);
            int first = text.indexOf("VmHWM:") + "VmHWM:".length();
            peak = Long.parseLong(text.substring(first, text.indexOf("kB", first)).trim()) * 1024;
        }
        send("stop " + elapsed + " " + peak + "\n");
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
