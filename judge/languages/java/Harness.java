// Calls a Java or Kotlin solution. The wire format is in wire.py, and the reply's in replies.py.
// It uses no lambda, stream or regex: each would add tens of milliseconds to every case.
package judgeharness;

import java.io.*;
import java.lang.reflect.*;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.*;

public final class Harness extends Thread {
    static File classes;
    static final List<String> names = new ArrayList<>();
    static String mode;
    static byte[] request;
    static int cursor;
    static OutputStream reply;
    static long began;
    static boolean stopped;

    static final class Fault extends RuntimeException {
        final String json;

        Fault(String kind, String name, String text, String frames) {
            StringBuilder out = new StringBuilder("{\"fault\":\"" + kind + "\",\"name\":");
            quote(text, quote(name, out).append(",\"text\":"));
            json = out + ",\"frames\":[" + frames + "]}";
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

    Harness(long stackBytes) {
        super(null, null, "main", stackBytes);
    }

    public static void main(String[] words) throws Exception {
        classes = new File(words[0]);
        mode = words[3];
        request = read(new File(words[4]));
        cursor = Integer.parseInt(words[5]);
        reply = new FileOutputStream(words[6], true);
        listClasses(classes, "");
        Thread worker = new Harness(Long.parseLong(words[1]) << 20);
        worker.start();
        long limit = (long) (Double.parseDouble(words[2]) * 1000) + 1;
        worker.join(limit);
        if (worker.isAlive()) noteWhere(worker);
    }

    /** For the judge to show if it now kills us. */
    static synchronized void noteWhere(Thread worker) {
        StackTraceElement[] stack = worker.getStackTrace();
        String innermost = frames(Arrays.copyOf(stack, Math.min(stack.length, 30)));
        if (began != 0 && !stopped && innermost.length() < 3000) send("where " + innermost + "\n");
    }

    @Override
    public void run() {
        String json;
        try {
            json = mode.equals("stdio") ? program() : mode.equals("batch") ? batch() : single();
        } catch (Throwable error) {
            json = describe(error).json;
        }
        stopClock();
        send(json);
        Runtime.getRuntime().halt(0);
    }

    static String single() throws Exception {
        Object value = call();
        stopClock();
        return give(value, new StringBuilder("{\"value\":"), 0) + "}";
    }

    static String batch() {
        StringJoiner answers = new StringJoiner(",", "{\"value\":[", "]}");
        try {
            for (int left = Integer.parseInt(token("L", "")); left > 0; left--) {
                answers.add(give(call(), new StringBuilder(), 0));
            }
        } catch (Throwable failed) {
            return answers.toString();  // The judge runs that input again, alone.
        }
        return answers.toString();
    }

    static String program() throws Exception {
        List<Method> mains = methodsNamed("main");
        if (mains.isEmpty()) throw new Fault("exception", "", "there is no main method", "");
        Method main = mains.get(0);
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                stopClock();
            }
        });
        startClock();
        main.invoke(null, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
        for (Thread other : Thread.getAllStackTraces().keySet()) {
            if (!other.isDaemon() && !other.getName().equals("main") && !other.getName().equals("DestroyJavaVM")) {
                other.join();
            }
        }
        return "";
    }

    static Object call() throws Exception {
        int count = Integer.parseInt(token("L", "")), first = cursor;
        Fault misfit = null;
        List<Method> methods = methodsNamed("solution");
        for (Method method : methods) {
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
            return method.invoke(Modifier.isStatic(method.getModifiers()) ? null : ownerOf(method), arguments);
        }
        if (misfit != null) throw misfit;
        if (methods.isEmpty()) throw new Fault("no solution", "", "", "");
        throw new Fault("signature", "", methods.get(0).getParameterCount() + " parameters", "");
    }

    static Object ownerOf(Method method) throws Exception {
        Class<?> owner = method.getDeclaringClass();
        for (Field field : owner.getFields()) {
            if (field.getName().equals("INSTANCE") && field.getType() == owner) return field.get(null);
        }
        Constructor<?> constructor = owner.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    /** Those of the first class that has any, `Solution` being first; public ones before the rest. */
    static List<Method> methodsNamed(String name) throws ClassNotFoundException {
        List<Method> found = new ArrayList<>();
        ClassLoader loader = new Fresh();
        for (int index = 0; index < names.size() && found.isEmpty(); index++) {
            for (Method method : loader.loadClass(names.get(index)).getDeclaredMethods()) {
                if (!method.getName().equals(name) || method.isBridge()) continue;
                method.setAccessible(true);
                found.add(Modifier.isPublic(method.getModifiers()) ? 0 : found.size(), method);
            }
        }
        return found;
    }

    static void listClasses(File folder, String prefix) {
        String[] files = folder.list();
        Arrays.sort(files);
        for (String file : files) {
            if (file.endsWith(".class")) {
                String name = prefix + file.substring(0, file.length() - ".class".length());
                names.add(file.equals("Solution.class") ? 0 : names.size(), name);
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
        throw misfit(request[first] == 'L' ? "a list" : request[first] == 'S' ? "a text" : text, wanted);
    }

    static Fault misfit(String found, String wanted) {
        return new Fault("misfit", "", found + " does not fit a parameter's " + wanted, "");
    }

    static Object take(Type type) {
        if (type instanceof WildcardType) return take(((WildcardType) type).getUpperBounds()[0]);
        if (type instanceof ParameterizedType) {
            List<Object> items = new ArrayList<>();
            Type element = ((ParameterizedType) type).getActualTypeArguments()[0];
            for (int left = Integer.parseInt(token("L", "List")); left > 0; left--) items.add(take(element));
            return items;
        }
        if (!(type instanceof Class)) throw misfit("the input", type.getTypeName());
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
            if (kind != String.class && text.length() != 1) throw misfit("a text", wanted);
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
        if (json.length() > 64 << 20) throw new Fault("too large", "", "", "");
        if (depth > 64) throw new Fault("unsendable", "endless list", "", "");
        if (value == null || value instanceof Number || value instanceof Boolean) return json.append(value);
        if (value instanceof CharSequence || value instanceof Character) return quote(value.toString(), json);
        Object items = value instanceof Collection && !(value instanceof Set) ? ((Collection<?>) value).toArray() : value;
        if (!items.getClass().isArray()) throw new Fault("unsendable", value.getClass().getSimpleName(), "", "");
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
        return new Fault(kind, error.getClass().getSimpleName(), text, frames(error.getStackTrace()));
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
