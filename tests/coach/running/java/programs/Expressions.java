import java.util.*;
import java.util.function.*;

/** Reads and comparisons of every kind. Sensors must change nothing that it prints. */
public class Expressions {
    static final int ONE = 1;
    static final boolean ALWAYS = ONE == 1;
    static final String WORD = "word";

    enum Side { LEFT, RIGHT }

    static class Loud {
        int[] cells = {1};

        boolean equals(int number) { return say("int"); }

        boolean equals(Loud other) { return say("loud") && super.equals(other); }

        @Override public boolean equals(Object other) { return say("object"); }

        @Override public int hashCode() { say("hash"); return 0; }

        @Override public String toString() { say("text"); return ""; }
    }

    static boolean say(Object value) {
        System.out.print(value + " ");
        return true;
    }

    static <T> T same(T value) { return value; }

    static <T extends List<? extends CharSequence>> char first(T rows) {
        return rows.get(0).charAt(0);
    }

    static int constants(int n) {
        int set;
        while (1 == 1) { set = n; break; }
        switch (n) { case ONE == 1 ? 0 : 1: say("zero"); case 'a': break; }
        byte small = ONE != 2 ? 1 : 2;
        say(WORD + (ONE == 1) == "wordtrue");
        while (ALWAYS) return(set)==0 ? small : 0;
    }

    static void boxes(Integer big, Integer other, Character letter, long wide, float half) {
        say(big == other); say(big == 1000); say(1000L != big); say(letter == 'a');
        say(letter == 97); say(wide == 16777216f); say(half == 0.5); say(same(big) == 1000);
        say((big > 0 ? 1 : 'b') == 1 == true); say(Double.NaN != half / 0 * 0);
        switch (letter) { case 97 -> say("a"); default -> say("b"); }
        switch (big.byteValue()) { case -24, 'a' -> say("byte"); default -> say("other"); }
        say(switch (same(Side.LEFT)) { case LEFT -> 1; case RIGHT -> 2; } == 1);
        switch (WORD.substring(1)) { case "o" + "rd": say("ord"); }
    }

    @SuppressWarnings({"rawtypes", "unchecked"})
    static void cells(int[][] table, List<List<Integer>> lists, Object any) {
        int i = 0, j;
        table[i][j = i++]++;
        table[i--][i] += table[0][j] <<= 2;
        table[table[0][1] - 2]['\1'] = -table[Integer.valueOf(1)][(byte) 0]--;
        (table[0])[0] = new int[] {7}[0];
        lists.get(0).set(0, lists.get(0).get(1));
        ((List) lists.get(0)).set(1, ((List) lists).get(0).hashCode());
        IntSupplier later = () -> table[0] /* == */ [
            1] // ==
            == 3 ? 1 : 0;
        if (any instanceof char[] row && row[0] == 'x' && !(row[0] != 120)) say(row[0]);
        say(Arrays.deepToString(table) + lists + later.getAsInt() + first(List.of("ab")));
        for (int row = -1; row < 3; row++) {
            try {
                say(table[row][row * 2] + table[row][6 / (row + 1)]);
            } catch (RuntimeException error) {
                say(error);
            }
        }
    }

    static void objects(Loud loud, Loud none) {
        loud.equals(1); loud.equals(loud); loud.equals("text"); loud.equals(2L);
        say(Objects.equals(loud, new Loud()) == Objects.equals(1, 1L));
        say(Objects.equals(none, null) && none == null && loud != none);
        say(new Loud() { int more = cells[0]; }.more == 1);
        say(Optional.empty().equals(Optional.empty()) && "A".equalsIgnoreCase("a"));
    }

    static class Tile {
        final int fixed = 2, given;
        int count;
        private char letter = 'a';

        Tile() { given = count + 1; }

        int bump() {
            count++; this.count += given; letter = count == fixed ? 'b' : letter;
            switch (letter) { case 'b': return new Object() { int get() { return count; } }.get(); }
            return(count);
        }
    }

    static class Door extends Tile {
        int open() { return super.count + count + ((Tile) this).letter; }
    }

    static void fields(Tile[][] tiles) {
        tiles[0][0].count = tiles[0][1].bump() + tiles[0][1].count++;
        say(tiles[0][0].bump() + " " + new Door().open());
    }

    static void everything(int n, int[][] table, List<List<Integer>> lists, Set<Loud> louds) {
        say(constants(n));
        boxes(1000, 1000, 'a', 16777217, 0.5f);
        cells(table, lists, new char[] {'x'});
        objects(new Loud(), null);
        fields(new Tile[][] {{new Tile(), new Door()}});
        if (n < 0) everything(n, table, lists, louds);
    }

    public static void main(String[] args) {
        List<List<Integer>> lists = List.of(Arrays.asList(1, 2));
        everything(0, new int[][] {{1, 2}, {3, 4}}, lists, new HashSet<>(List.of(new Loud())));
    }
}
