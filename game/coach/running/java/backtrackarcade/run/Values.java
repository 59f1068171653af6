package backtrackarcade.run;

import java.awt.Color;
import java.lang.reflect.*;
import java.util.*;

/** Inspects a student's objects by reflection, never calling their methods, even toString. */
final class Values {
    static final int MOST_ITEMS = 4;
    private static final int MOST_NUMBERS = 16;
    private static final int MOST_FIELDS = 12;
    private static final int LONGEST_TEXT = 60;
    private static final int DEEPEST = 2;

    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            List<Field> fields = new ArrayList<>();
            if (type.getSuperclass() != null) {
                fields.addAll(get(type.getSuperclass()));
            }
            // Of the library's classes only public fields will open, such as a Point's x and y.
            for (Field field : Program.owns(type) ? type.getDeclaredFields() : type.getFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !fields.contains(field)
                        && field.trySetAccessible()) {
                    fields.add(field);
                }
            }
            return fields;
        }
    };

    static boolean isSimple(Object value) {
        return value == null || value instanceof Boolean || value instanceof Character
                || value instanceof String || value instanceof Enum || value instanceof Color
                || value instanceof Number && !Program.owns(value.getClass());
    }

    static List<Field> fields(Object object) {
        return fieldsOf(object.getClass());
    }

    static List<Field> fieldsOf(Class<?> type) {
        return FIELDS.get(type);
    }

    /** Splits a list of variable names, such as "row col", at the spaces. */
    static String[] names(String names) {
        return names.isEmpty() ? new String[0] : names.split(" ");
    }

    static Object read(Field field, Object object) {
        try {
            return field.get(object);
        } catch (IllegalAccessException error) {
            throw new IllegalStateException("every field is opened before it is read", error);
        }
    }

    /** Returns a live view of an array or a list, as a list; null for anything else. */
    static List<?> asList(Object value) {
        if (value instanceof Object[] objects) {
            return Arrays.asList(objects);
        } else if (value != null && value.getClass().isArray()) {
            return new AbstractList<>() {
                @Override
                public Object get(int index) {
                    // Array.get would do for all, but is ten times as slow.
                    return value instanceof char[] chars ? (Object) chars[index]
                            : value instanceof int[] ints ? (Object) ints[index]
                            : value instanceof boolean[] flags ? (Object) flags[index]
                            : Array.get(value, index);
                }

                @Override
                public int size() {
                    return Array.getLength(value);
                }
            };
        }
        return value instanceof List<?> list && !Program.owns(list.getClass()) ? list : null;
    }

    /** Returns the items of an array or of a library's collection; null for anything else. */
    static Collection<?> asItems(Object value) {
        return value instanceof Collection<?> items && !Program.owns(items.getClass())
                ? items : asList(value);
    }

    /** Reduces any object to a small value, such as a number or a short list, to send as JSON. */
    static Object plain(Object value) {
        return plain(value, DEEPEST);
    }

    private static Object plain(Object value, int depth) {
        if (value instanceof Integer) { // as most are, and this test is the quickest
            return value;
        } else if (value instanceof Color colour) {
            return Arrays.stream(Color.class.getFields())
                    .filter(field -> colour.equals(read(field, null))).map(Field::getName)
                    .findFirst().orElse("#" + HexFormat.of().toHexDigits(colour.getRGB(), 6));
        } else if (isSimple(value)) {
            return value instanceof Enum<?> constant ? constant.name() : shortened(value);
        }
        List<?> items = asList(value);
        if (depth == 0 || Grid.isWide(items)) {
            return null; // a grid is sent once, and not with every call
        }
        // A list of cells, such as a path, must keep one form as it grows.
        if (items != null && items.size() <= MOST_ITEMS
                && (items.isEmpty() || isSimple(items.get(0)))) {
            List<Object> few = new ArrayList<>();
            items.forEach(item -> few.add(plain(item, depth - 1)));
            return few;
        }
        Map<String, Object> parts = new LinkedHashMap<>();
        if (items != null) {
            parts.put("length", items.size());
            parts.put("last", plain(items.get(items.size() - 1), depth - 1));
        } else if (value instanceof Collection<?> group && !Program.owns(group.getClass())) {
            parts.put("length", group.size());
            parts.put("last", group instanceof Deque<?> d ? plain(d.peekLast(), depth - 1) : null);
        } else {
            for (Field field : fields(value)) {
                Object part = field.isSynthetic() ? null : plain(read(field, value), depth - 1);
                if (part != null && parts.size() < MOST_FIELDS) {
                    parts.put(field.getName(), part);
                }
            }
        }
        return parts;
    }

    /** Lists the whole numbers anywhere inside a value that `plain` has returned. */
    static List<Integer> numbersIn(Object plain) {
        List<Integer> numbers = new ArrayList<>();
        if (plain instanceof Integer number) {
            numbers.add(number);
        } else if (plain instanceof Collection<?> items) {
            items.forEach(item -> numbers.addAll(numbersIn(item)));
        } else if (plain instanceof Map<?, ?> fields) {
            return numbersIn(fields.values());
        }
        return numbers;
    }

    /** Tells whether a value means yes. False, null, zero and an empty list all mean no. */
    static boolean isTrue(Object value) {
        if (value instanceof Number number) {
            return number.doubleValue() != 0;
        }
        List<?> items = asList(value);
        return items != null ? !items.isEmpty() : value != null && !Boolean.FALSE.equals(value);
    }

    /** Returns short text for a value, as a debugger would show it. */
    static String text(Object value) {
        Collection<?> items = value instanceof Integer ? null : asItems(value);
        if (items != null && !items.isEmpty() && items.size() <= MOST_NUMBERS
                && items.stream().allMatch(Integer.class::isInstance)) {
            return new ArrayList<>(items).toString(); // whole, as it may say where each queen is
        }
        return shortened(text(value, DEEPEST)).toString();
    }

    private static String text(Object value, int depth) {
        if (value instanceof Integer) {
            return value.toString();
        } else if (isSimple(value)) {
            String quote = value instanceof String ? "\"" : value instanceof Character ? "'" : "";
            return quote + plain(value) + quote;
        }
        String type = value.getClass().getSimpleName();
        Collection<?> items = asItems(value);
        if (value instanceof Object[] rows && type.endsWith("[][]") && rows.length > 0) {
            String size = "[" + rows.length + "][" + Grid.width(rows[0]) + "]";
            return type.substring(0, type.length() - "[][]".length()) + size;
        } else if (depth == 0 || items == null && fields(value).isEmpty()) {
            return type;
        } else if (items != null) {
            StringJoiner list = new StringJoiner(", ", "[", "]");
            Iterator<?> each = items.iterator();
            for (int i = 0; i < MOST_ITEMS && each.hasNext(); i++) {
                list.add(text(each.next(), depth - 1));
            }
            int more = items.size() - MOST_ITEMS;
            return (more > 0 ? list.add("and " + more + " more") : list).toString();
        }
        StringJoiner parts = new StringJoiner(", ", type + "(", ")");
        fields(value).stream()
                .filter(field -> !field.isSynthetic() && isSimple(read(field, value)))
                .limit(MOST_ITEMS)
                .forEach(field -> parts.add(field.getName() + "=" + text(read(field, value))));
        return parts.toString();
    }

    private static Object shortened(Object value) {
        if (value instanceof String text && text.length() > LONGEST_TEXT) {
            return text.substring(0, LONGEST_TEXT - 3) + "...";
        }
        return value;
    }
}
