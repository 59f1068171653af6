import static java.lang.Thread.sleep;

import java.util.*;
import java.util.function.IntUnaryOperator;

/** Recursion in every kind of statement. Probes must change nothing that it prints. */
public class Syntax {
    static final boolean FOREVER = true;
    static int backtrack = 1, other = 2;

    enum Turn { LEFT, RIGHT; static final Turn FIRST = LEFT; }

    interface Shape {
        int SIDES = 4;
        default int nest(int n) { return n == 0 ? SIDES : nest(n - 1); }
    }

    record Pair(int a, int b) {
        static Pair ORIGIN = new Pair(0, 0);
        Pair down() { return a == 0 ? this : new Pair(a - 1, b + 1).down(); }
    }

    static long widens(int n) { if (n == 0) return 'a'; else return widens(n - 1) + 1; }

    static byte narrows(int n) { if (n > 0) narrows(n - 1);return 7; }

    static <T extends Comparable<T>> List<T> generic(List<T> items) {
        if (items.isEmpty()) return new ArrayList<>();
        return generic(items.subList(1, items.size()));
    }

    static int oldArrays(int n)[] { return n == 0 ? new int[] {1} : oldArrays(n - 1); }

    static int varargs(int... all) { return all.length == 0 ? 0 : 1 + varargs(); }

    static int locals(int n) {
        int a, b = 1, c[] = {2};
        final int d;
        final var e = 5;
        var f = 6;
        int i, captured;
        if (n > 0) a = 1; else a = 2;
        d = 4;
        captured = 3;
        for (i = 0; i < 2; i++) b++;
        for (int j = 0, k; j < 1; k = j++) ;
        IntUnaryOperator again = x -> { return x == 0 ? captured : locals(x - 1); };
        class Local { int get() { return captured; } }
        return a + b + c[0] + d + e + f + again.applyAsInt(n) + new Local().get();
    }

    static int loops(int n) {
        outer:
        for (int row : new int[] {1, 2})
            for (;;) {
                if (row == 1) continue outer;
                break outer;
            }
        do n--; while (n > 2);
        while (FOREVER) {
            if (n <= 0) return 0;
            return 1 + loops(n);
        }
    }

    static String switches(int n, Turn turn) {
        switch (n) {
            case 0: int x = 1; return "end" + x;
            case 1: x = 2;
            default: break;
        }
        switch (turn) {
            case LEFT -> System.out.print("L");
            case RIGHT -> { System.out.print("R"); }
            default -> throw new IllegalStateException();
        }
        return switch (turn) {
            case LEFT -> switches(n - 1, Turn.RIGHT);
            case RIGHT -> {
                String rest = switches(n - 1, Turn.FIRST);
                yield rest + """
                    .
                    """;
            }
        };
    }

    static int tries(int n) throws InterruptedException {
        try (Scanner in = new Scanner("1"); Scanner second = new Scanner("2")) {
            sleep(1);
            Thread
                .sleep(1);
            if (n == 0) throw new IllegalStateException("bottom");
            synchronized (in) { return tries(n - 1); }
        } catch (IllegalStateException | NumberFormatException error) {
            return n;
        } finally {
            System.out.print(n);
        }
    }

    static boolean patterns(Object value) {
        if (!(value instanceof String text)
                || text.isEmpty()) return false;
        Runnable later = () ->
            System.out.print(text);
        later.run();
        List<String> none =
            Collections.emptyList();
        StringBuilder built = new StringBuilder()
            .append(text.charAt(0))
            .append(
                Math.max(1,
                    none.size()));
        for (int i = 0; i < 1;
                built.append(i++)) assert i >= 0;
        return text.length() == 1
            || patterns(text.substring(1));
    }

    static void nothing(int n) {if(n==0)return;nothing(n-1);}

    public static void main(String... args) throws Exception {
        nothing(2);
        System.out.println(Arrays.asList(widens(2), narrows(1), generic(List.of("a")),
            oldArrays(1)[0], varargs(1, 2), locals(1), loops(5), switches(2, Turn.LEFT), tries(2),
            patterns("ab"), new Shape() {}.nest(1), new Pair(2, 0).down(), Pair.ORIGIN));
    }
}
