package backtrackarcade.run;

import java.lang.reflect.Array;
import java.util.*;

/** Puts another maze in the place of one that is written out in a student's code. */
public final class Redrawing {
    /** The letter for false or 0: the wall of a maze that had none. */
    private static final char ZERO = '!';

    /** Returns the job's new maze if the array holds its old one, or else the array itself. */
    @SuppressWarnings("unchecked")
    public static <T> T[] of(T[] literal) {
        List<String> rows = Job.current.newMaze;
        Map<Character, Object> values = valuesByLetter(Job.current.oldMaze, literal);
        if (values.isEmpty()) {
            return literal;
        }
        Object first = Grid.cell(literal[0], 0);
        values.put(ZERO, first instanceof Boolean ? false : first instanceof Integer ? 0 : first);
        Object[] redrawn = Arrays.copyOf(literal, rows.size());
        Arrays.setAll(redrawn, row -> rowLike(literal[0], rows.get(row), values));
        return (T[]) redrawn;
    }

    /** Returns what the array holds for each letter of a maze, or nothing if it is another maze. */
    private static Map<Character, Object> valuesByLetter(List<String> maze, Object[] literal) {
        Map<Character, Object> values = new HashMap<>();
        for (int row = 0; row < maze.size() && maze.size() == literal.length; row++) {
            String letters = maze.get(row);
            if (Grid.width(literal[row]) != letters.length()) {
                return Map.of();
            }
            for (int column = 0; column < letters.length(); column++) {
                Object value = Grid.cell(literal[row], column);
                values.putIfAbsent(letters.charAt(column), value);
                if (!Objects.equals(value, values.get(letters.charAt(column)))) {
                    return Map.of();
                }
            }
        }
        return values;
    }

    private static Object rowLike(Object model, String letters, Map<Character, Object> values) {
        Class<?> type = model instanceof String ? char.class : model.getClass().getComponentType();
        Object row = Array.newInstance(type, letters.length());
        for (int column = 0; column < letters.length(); column++) {
            Array.set(row, column, values.get(letters.charAt(column)));
        }
        return model instanceof String ? new String((char[]) row) : row;
    }
}
