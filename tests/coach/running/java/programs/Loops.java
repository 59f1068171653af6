import java.util.*;

/** One maze, searched by each kind of loop with each kind of frontier. All try N, S, E, W. */
public class Loops {
    static final int[][] MOVES = {{-1, 0}, {1, 0}, {0, 1}, {0, -1}};
    static int searches;

    record Spot(int row, int col) {}

    static char[][] load() {
        String[] text = {"#########", "#S..#...#", "#.#.#.#.#", "#.#...#F#", "#########"};
        return Arrays.stream(text).map(String::toCharArray).toArray(char[][]::new);
    }

    static List<Spot> open(char[][] maze, Spot spot) {
        List<Spot> found = new ArrayList<>();
        for (int[] move : MOVES) {
            int row = spot.row + move[0], col = spot.col + move[1];
            if (maze[row][col] == '.' || maze[row][col] == 'F') found.add(new Spot(row, col));
            if (maze[row][col] == '.') maze[row][col] = 'v';
        }
        return found;
    }

    static boolean stack(char[][] maze) {
        Stack<int[]> waiting = new Stack<>();
        waiting.push(new int[] {1, 1});
        while (!waiting.isEmpty()) {
            int[] here = waiting.pop();
            int row = here[0], col = here[1];
            if (maze[row][col] == 'F') return true;
            if (maze[row][col] == '#' || maze[row][col] == 'v') continue;
            maze[row][col] = 'v';
            for (int[] move : MOVES) waiting.push(new int[] {row + move[0], col + move[1]});
        }
        return false;
    }

    static boolean deque(char[][] maze) {
        Deque<Spot> waiting = new ArrayDeque<>(List.of(new Spot(1, 1)));
        Spot here;
        search:
        do {
            here = waiting.pop();
            if (maze[here.row][here.col] == 'F') break search;
            for (Spot next : open(maze, here)) waiting.push(next);
        } while (!waiting.isEmpty());
        return maze[here.row][here.col] == 'F';
    }

    static List<Spot> queue(char[][] maze) {
        Queue<Spot> waiting = new LinkedList<>(List.of(new Spot(1, 1)));
        Map<Spot, Spot> before = new HashMap<>();
        Spot here;
        while ((here = waiting.poll()) != null && maze[here.row][here.col] != 'F') {
            for (Spot next : open(maze, here)) {
                before.put(next, here);
                waiting.add(next);
            }
        }
        LinkedList<Spot> path = new LinkedList<>();
        for (Spot step = here; step != null; step = before.get(step)) path.addFirst(step);
        return path;
    }

    static boolean heap(char[][] maze) {
        Queue<Spot> waiting = new PriorityQueue<>(Comparator.comparing(spot -> -spot.col));
        for (Spot here = new Spot(1, 1); here != null; here = waiting.poll()) {
            if (maze[here.row][here.col] == 'F') return true;
            waiting.addAll(open(maze, here));
        }
        return false;
    }

    static class Chain<T> {
        private class Node {
            T item;
            Node next;
        }

        private Node top;

        void push(T item) {
            Node node = new Node();
            node.item = item;
            node.next = top;
            top = node;
        }

        T pop() {
            T item = top.item;
            top = top.next;
            return item;
        }
    }

    static boolean nodes(char[][] maze) {
        Chain<Spot> waiting = new Chain<>();
        waiting.push(new Spot(1, 1));
        var first = waiting.top; // a second way to the node must not hide the stack
        while (waiting.top != null && first != null) {
            Spot here = waiting.pop();
            if (maze[here.row][here.col] == 'F') return true;
            open(maze, here).forEach(waiting::push);
        }
        return false;
    }

    static class Pile {
        private final Spot[] items = new Spot[50];
        private int top = -1;

        void push(Spot spot) { items[++top] = spot; }

        Spot pop() { return items[top--]; }
    }

    static class Walker {
        private final char[][] maze = load();
        private final Pile waiting = new Pile();
        private final boolean found;
        private int steps;

        Walker() {
            super();
            Spot here = null;
            waiting.push(new Spot(1, 1));
            while (here == null || maze[here.row][here.col] != 'F') {
                here = waiting.pop();
                steps++;
                open(maze, here).forEach(waiting::push);
            }
            found = true;
        }
    }

    static boolean levels(char[][] maze) {
        Queue<Spot> waiting = new ArrayDeque<>(List.of(new Spot(1, 1)));
        while (!waiting.isEmpty()) {
            for (int left = waiting.size(); left > 0; left--) {
                Spot here = waiting.poll();
                if (maze[here.row][here.col] == 'F') return true;
                waiting.addAll(open(maze, here));
            }
        }
        return false;
    }

    static class Square {
        int row, col;
        char symbol;
        boolean seen;

        boolean is(char other) { return symbol == other; }
    }

    static class Stepper {
        final Square[][] squares = new Square[5][9];
        final Queue<Square> waiting = new LinkedList<>();
        boolean found;

        void step() {
            Square here = waiting.remove();
            found = here.is('F');
            for (int[] move : MOVES) {
                Square next = squares[here.row + move[0]][here.col + move[1]];
                if (next.symbol != '#' && !next.seen) waiting.add(next);
            }
            here.seen = true;
        }

        boolean stepped(char[][] maze) {
            for (int cell = 0; cell < 45; cell++) {
                Square square = squares[cell / 9][cell % 9] = new Square();
                square.symbol = maze[square.row = cell / 9][square.col = cell % 9];
            }
            waiting.add(squares[1][1]);
            while (!found && !waiting.isEmpty()) step();
            return found;
        }
    }

    public static void main(String[] args) throws Exception {
        Scanner lines = new Scanner("a b c");
        while (lines.hasNext()) System.out.println(lines.next());
        System.out.println(stack(load()) && deque(load()) && heap(load()) && nodes(load()));
        System.out.println(queue(load()).size() + " " + new Walker().found);
        System.out.println(levels(load()) && new Stepper().stepped(load()));
        char[][] maze;
        try { maze = load(); } finally { searches++; }
        Runnable search = () -> {
            List<Spot> waiting = new ArrayList<>(List.of(new Spot(1, 1)));
            while (true) {
                Spot here = waiting.remove(0);
                if (maze[here.row][here.col] == 'F') return;
                waiting.addAll(open(maze, here));
            }
        };
        search.run();
    }
}
