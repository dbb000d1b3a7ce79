// Why a call gave no answer, as the JSON that replies.py reads.
package judgeharness;

import java.lang.reflect.InvocationTargetException;
import java.util.StringJoiner;

final class Fault extends RuntimeException {
    final String json;

    /** `more` is further members of the JSON object, each after a comma. */
    Fault(String kind, String name, String more) {
        json = Wire.quote(name, new StringBuilder("{\"fault\":\"" + kind + "\",\"name\":")) + more + "}";
    }

    static Fault because(String kind, Object... reason) {
        return new Fault(kind, "", ",\"reason\":" + Wire.give(reason, new StringBuilder(), 0));
    }

    static Fault of(Throwable error) {
        while (error.getCause() != null
                && (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError)) {
            error = error.getCause();
        }
        if (error instanceof Fault) return (Fault) error;
        String kind = error instanceof OutOfMemoryError ? "memory" : "exception";
        String text = error.getMessage() == null ? "" : error.getMessage();
        text = text.substring(0, Math.min(text.length(), 1000));
        String more = Wire.quote(text, new StringBuilder(",\"text\":")) + ",\"frames\":[" + frames(error.getStackTrace()) + "]";
        return new Fault(kind, error.getClass().getSimpleName(), more);
    }

    static String frames(StackTraceElement[] stack) {
        StringJoiner frames = new StringJoiner(",");
        for (int index = Math.min(stack.length, 1000) - 1; index >= 0; index--) {
            StackTraceElement frame = stack[index];
            if (!Classes.names.contains(frame.getClassName()) || frame.getLineNumber() < 1) continue;
            frames.add(Wire.quote(frame.getMethodName(), new StringBuilder("[" + frame.getLineNumber() + ",")) + "]");
        }
        return frames.toString();
    }
}
