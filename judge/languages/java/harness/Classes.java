// Finds and loads the solution's classes.
package judgeharness;

import java.io.File;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

final class Classes {
    static File classes;
    static final List<String> names = new ArrayList<>();

    static void index(File folder) {
        classes = folder;
        listClasses(folder, "");
        putPreferredFirst();
    }

    /** Each instance has its own copy of the solution's classes, and so of their static fields. */
    static final class Fresh extends ClassLoader {
        @Override
        protected synchronized Class<?> loadClass(String name, boolean link) throws ClassNotFoundException {
            if (!names.contains(name)) return super.loadClass(name, link);
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) return loaded;
            byte[] code = Harness.read(new File(classes, name.replace('.', '/') + ".class"));
            return defineClass(name, code, 0, code.length);
        }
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
        String[] preferred = new String(Harness.read(new File(classes, "preferred")), StandardCharsets.UTF_8).split(" ");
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
}
