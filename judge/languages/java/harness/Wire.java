// Reads arguments from the request, in the format of wire.py, and writes answers as JSON.
package judgeharness;

import java.lang.reflect.*;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.*;

final class Wire {
    static final String KINDS = " Set Map Entry IntStream LongStream DoubleStream Stream Iterator Sequence ";
    static byte[] request;
    static int cursor;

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

    static void skip() {
        byte tag = request[cursor];
        String text = token("LSIFBG", "");
        if (tag == 'S') cursor += Integer.parseInt(text);
        for (int left = tag == 'L' ? Integer.parseInt(text) : 0; left > 0; left--) skip();
    }

    static Object take(Type type) {
        if (type instanceof WildcardType) return take(((WildcardType) type).getUpperBounds()[0]);
        if (type instanceof ParameterizedType && canHoldList((ParameterizedType) type)) {
            List<Object> items = new ArrayList<>();
            Type element = ((ParameterizedType) type).getActualTypeArguments()[0];
            for (int left = Integer.parseInt(token("L", "List")); left > 0; left--) items.add(take(element));
            return items;
        }
        boolean isUsable = type instanceof Class && !Collection.class.isAssignableFrom((Class<?>) type);
        if (!isUsable) throw Fault.because("misfit", "parameter type");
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

    static boolean canHoldList(ParameterizedType type) {
        return ((Class<?>) type.getRawType()).isAssignableFrom(ArrayList.class);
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
        if (!items.getClass().isArray()) throw new Fault("unsendable", typeName(value.getClass()), "");
        json.append('[');
        for (int index = 0, length = Array.getLength(items); index < length; index++) {
            give(Array.get(items, index), index > 0 ? json.append(',') : json, depth + 1);
        }
        return json.append(']');
    }

    /** Returns a type name that the user would recognise: for a library's inner class, its interface. */
    static String typeName(Class<?> type) {
        String name = type.getSimpleName();
        boolean isKnown = Classes.names.contains(type.getName())
                || type.getName().equals("java.util." + name) && Modifier.isPublic(type.getModifiers());
        if (isKnown && !name.isEmpty()) return name;
        List<Class<?>> parents = new ArrayList<>(List.of(type));
        for (int index = 0; index < parents.size(); index++) {
            Class<?> parent = parents.get(index);
            if (KINDS.contains(" " + parent.getSimpleName() + " ")) return parent.getSimpleName();
            parents.addAll(Arrays.asList(parent.getInterfaces()));
            if (parent.getSuperclass() != null) parents.add(parent.getSuperclass());
        }
        return name.isEmpty() || type.isSynthetic() ? parents.get(1).getSimpleName() : name;
    }

    static StringBuilder quote(String text, StringBuilder json) {
        json.append('"');
        for (char c : text.toCharArray()) {
            if (c >= 32 && c < 127 && c != '"' && c != '\\') json.append(c);
            else json.append("\\u").append(Integer.toHexString(0x10000 + c), 1, 5);
        }
        return json.append('"');
    }
}
