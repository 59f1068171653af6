package backtrackarcade.run;

import backtrackarcade.Request;
import java.lang.reflect.*;
import java.util.*;

/**
 * Hands a maze to a method that a teacher has named, in whichever types that method takes.
 *
 * <p>`new Maze(maze).solve(1, 2)` comes as two steps, `Maze new - maze` and `Maze solve #0 1 2`: a
 * class, a method, its object and its arguments. `#0` is the result of step 0, and a pair is `1,2`.
 */
final class NamedCall {
    private final Request request;
    private final Program program;
    private final Map<String, Object> results = new HashMap<>();
    private Object handedOver;

    NamedCall(Request request, Program program) {
        this.request = request;
        this.program = program;
    }

    void make(Map<String, Object> ending) throws ReflectiveOperationException {
        Object result = null;
        for (String step : request.all("step")) {
            List<String> words = List.of(step.split(" "));
            Class<?> owner = Class.forName(words.get(0), true, program);
            Object target = results.get(words.get(2));
            result = take(owner, words.get(1), words.subList(3, words.size()), target);
            results.put("#" + results.size(), result);
        }
        ending.put("answer", Values.isTrue(result));
        ending.put("shown", Values.text(result));
    }

    /** Returns the rows of the maze that the method was given, as they are now. */
    Object rows() {
        boolean isTable = Values.asList(handedOver) != null;
        return isTable ? Grid.of("maze", handedOver).get(0).snapshot() : List.of();
    }

    private Object take(Class<?> owner, String name, List<String> words, Object target)
            throws ReflectiveOperationException {
        boolean isNew = name.equals("new");
        Executable[] all = isNew ? owner.getDeclaredConstructors() : owner.getDeclaredMethods();
        for (Executable code : all) {
            Object[] arguments = isNew || code.getName().equals(name) ? fit(words, code) : null;
            if (arguments != null && code instanceof Constructor<?> constructor) {
                constructor.setAccessible(true);
                return constructor.newInstance(arguments);
            } else if (arguments != null) {
                return Program.invoke((Method) code, target, arguments);
            }
        }
        throw new NoSuchMethodException((isNew ? "new " + owner.getSimpleName() : name)
                + " has parameters of types that cannot take a maze and its numbers");
    }

    /** Converts the arguments to the types of a method's parameters; null if they do not fit. */
    private Object[] fit(List<String> words, Executable code) {
        Type[] types = code.getGenericParameterTypes();
        if (types.length != words.size()) {
            return null;
        }
        try {
            Object[] arguments = new Object[types.length];
            Arrays.setAll(arguments, i -> results.containsKey(words.get(i))
                    ? checked(results.get(words.get(i)), code.getParameterTypes()[i])
                    : convert(parts(words.get(i)), types[i]));
            if (words.contains("maze")) {
                handedOver = arguments[words.indexOf("maze")];
            }
            return arguments;
        } catch (IllegalArgumentException wrongType) {
            return null;
        }
    }

    private static Object checked(Object result, Class<?> type) {
        if (!type.isPrimitive() && !type.isInstance(result)) {
            throw new IllegalArgumentException(type.getTypeName());
        }
        return result;
    }

    /** Returns an argument as a text, a list of texts, or a list of lists of texts. */
    private Object parts(String word) {
        if (word.equals("maze")) {
            return request.all("row").stream().map(row -> List.of(row.split("\n"))).toList();
        }
        return word.contains(",") ? List.of(word.split(",")) : word;
    }

    private static Object convert(Object value, Type type) {
        if (value instanceof String text) {
            if (type == int.class || type == Integer.class) {
                return Integer.valueOf(text);
            } else if ((type == char.class || type == Character.class) && text.length() == 1) {
                return text.charAt(0);
            } else if (type == String.class) {
                return text;
            }
        } else if (value instanceof List<?> items) {
            if (type == String.class && items.get(0) instanceof String) {
                return String.join("", items.toArray(new String[0]));
            } else if (type instanceof Class<?> arrayType && arrayType.isArray()) {
                Object array = Array.newInstance(arrayType.getComponentType(), items.size());
                for (int i = 0; i < items.size(); i++) {
                    Array.set(array, i, convert(items.get(i), arrayType.getComponentType()));
                }
                return array;
            } else if (type instanceof ParameterizedType listType
                    && ((Class<?>) listType.getRawType()).isAssignableFrom(ArrayList.class)) {
                Type itemType = listType.getActualTypeArguments()[0];
                return new ArrayList<>(items.stream().map(it -> convert(it, itemType)).toList());
            }
        }
        throw new IllegalArgumentException(type.getTypeName());
    }
}
