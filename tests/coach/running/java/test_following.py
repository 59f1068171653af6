import pytest

from game.coach.running import protocol
from game.coach.running.child import Child
from game.coach.running.program import Program
from game.coach.testing.tester import Tester
from game.jobs import run_to_end
from tests.coach.reviewing import queens_of
from tests.coach.running.java import support
from tests.coach.running.java.support import line_with, program, reviewed
from tests.coach.thin_mazes import SIDES, WALLS
from tests.support import maze_of, textbook

MAZE = maze_of("#########", "#S..#...#", "#.#.#.#.#", "#.#...#F#", "#########")
MOVES, CALLS = textbook(MAZE)


@pytest.fixture(scope="module")
def runs(shapes):
    review = reviewed(shapes)
    assert review.problem is None
    return {run.function: run for run in review.runs}


def events(run, kind):
    return [event[1:] for event in support.events(run.walk.reported, kind)]


@pytest.mark.parametrize(
    "method",
    ["chars", "ints", "strings", "enums", "lists", "objects", "colours", "fields", "classes"],
)
def test_each_way_to_hold_a_maze_and_a_position(runs, method):
    run = runs[method]
    assert (run.board.grid, run.board.start, run.board.finish) == (MAZE.grid, (1, 1), (3, 7))
    assert run.walk.calls.cells == CALLS
    assert (run.solved, len(run.path), run.findings) == (True, len(MOVES) + 1, [])


def test_a_recursion_with_no_grid(runs):
    assert (runs["fib"].board, runs["fib"].calls, runs["fib"].depth) == (None, 15, 5)
    assert events(runs["fib"], protocol.RETURN)[-1][1] == 5


def test_lines_variables_marks_and_output(runs):
    run, first = runs["chars"], line_with("Shapes.java", "boolean chars(")
    lines = events(run, protocol.LINE)
    assert [place - first for place, _ in lines[:9]] == [1, 2, 3, 4, 5, 1, 2, 6, 1]
    assert lines[0][1] == {"maze": "char[5][9]", "row": "1", "col": "1"}
    assert [place - first for _, place, *_ in events(run, protocol.CALL)[1:3]] == [5, 6]
    marked = [cell for cell in dict.fromkeys(CALLS[:-1]) if not MAZE.is_wall(cell)]
    assert events(run, protocol.WRITE) == [[0, *cell, "v"] for cell in marked]
    printed = "".join(text for [text] in events(run, protocol.PRINT))
    assert printed == "".join(f"at {row} {col}\n" for row, col in marked)


def test_objects_are_shown_by_their_fields(runs):
    shown = [changed for _, changed in events(runs["enums"], protocol.LINE) if changed]
    assert shown[:2] == [{"spot": "Spot(row=1, col=1)"}, {"next": "Spot(row=0, col=1)"}]


def test_probes_change_nothing_in_any_kind_of_statement(bare_output):
    with Child(program("Syntax.java")) as child:
        review = reviewed(child)
    assert (review.problem, review.output) == (None, bare_output["Syntax"])
    followed = "nothing widens narrows generic oldArrays varargs locals loops switches tries"
    assert [run.function for run in review.runs] == [*followed.split(), "patterns", "nest", "down"]
    assert events(review.runs[0], protocol.RETURN)[0][1:] == [None, "nothing"]


def test_a_wall_is_called_what_the_program_calls_it(runs):
    walls = [list(runs[method].board.walls) for method in ("ints", "enums", "objects", "colours")]
    assert walls == [["1"], ["WALL"], ["true"], ["blue"]]


def test_a_board_is_no_maze_and_gets_no_advice(boards):
    runs = reviewed(boards).runs
    assert [run.board.rows for run in runs] == [6, 4, 3, 6]
    assert {(run.kind, run.solved, len(run.findings)) for run in runs} == {("board", None, 0)}


def test_cells_may_keep_their_walls_in_an_array_of_four(tmp_path):
    sides = str(SIDES).lower().replace("[", "{").replace("]", "}")
    (tmp_path / "Rooms.java").write_text(f"""
        public class Rooms {{
            record Room(boolean[] walls) {{}}
            static boolean[][][] sides = {sides};
            static int[] down = {{-1, 0, 1, 0}}, right = {{0, 1, 0, -1}};
            static boolean walk(int r, int c, Room[][] rooms, boolean[][] seen) {{
                if (seen[r][c]) return false;
                seen[r][c] = true;
                for (int way = 0; way < 4; way++)
                    if (!(rooms == null ? sides[r][c] : rooms[r][c].walls)[way]
                            && walk(r + down[way], c + right[way], rooms, seen)) return true;
                return r == 3 && c == 4;
            }}
            public static void main(String[] args) {{
                walk(0, 0, null, new boolean[4][5]);
                Room[][] rooms = new Room[4][5];
                for (int n = 0; n < 20; n++) rooms[n / 5][n % 5] = new Room(sides[n / 5][n % 5]);
                sides = null;
                walk(0, 0, rooms, new boolean[4][5]);
            }}
        }}""")
    with Child(Program.find(str(tmp_path / "Rooms.java"))) as child:
        assert [run.board.thin_walls for run in reviewed(child).runs] == [WALLS] * 2


def test_two_classes_with_a_method_of_one_name_each_get_their_own_verdict(tmp_path):
    solver = """
        class %s {
            char[][] maze = Stream.of("S..#.", "##.#.", "...#.", ".##..", "....F")
                    .map(String::toCharArray).toArray(char[][]::new);
            boolean solve(int r, int c) {
                if (r < 0 || c < 0 || r > 4 || c > 4 || maze[r][c] == '#') return false;
                if (maze[r][c] == 'F') return true;
                maze[r][c] = '#';
                return solve(r + 1, c) || solve(r, c + 1) || solve(r, c - 1) || %s;
            }
        }"""
    (tmp_path / "Both.java").write_text(f"""
        import java.util.stream.Stream;
        public class Both {{
            public static void main(String[] args) {{
                System.out.println(new Careful().solve(0, 0));
                System.out.println(new Hasty().solve(0, 0));
            }}
        }}{solver % ("Careful", "solve(r - 1, c)")}{solver % ("Hasty", "false")}""")
    with Child(Program.find(str(tmp_path / "Both.java"))) as child:
        review = reviewed(child)
        run_to_end(Tester(review).work(locates=False))
    assert [run.verdict[:5] for run in review.runs] == ["Right", "Wrong"]


def test_a_loop_inside_the_search_hides_nothing_that_is_printed(tmp_path):
    (tmp_path / "Nested.java").write_text("""
        import java.util.*;
        public class Nested {
            static char[][] maze = List.of("#######", "#S..#.#", "#.#...#", "#.#.#F#", "#######")
                    .stream().map(String::toCharArray).toArray(char[][]::new);
            static boolean search() {
                Deque<int[]> waiting = new ArrayDeque<>(List.of(new int[] {1, 1}));
                while (!waiting.isEmpty()) {
                    int[] at = waiting.remove();
                    Deque<int[]> near = new ArrayDeque<>();
                    for (int[] step : new int[][] {{1, 0}, {0, 1}, {-1, 0}, {0, -1}})
                        near.add(new int[] {at[0] + step[0], at[1] + step[1]});
                    while (!near.isEmpty()) {
                        int[] next = near.remove();
                        if (maze[next[0]][next[1]] == 'F') return true;
                        if (maze[next[0]][next[1]] != '.') continue;
                        maze[next[0]][next[1]] = 'v';
                        waiting.add(next);
                    }
                }
                return false;
            }
            public static void main(String[] args) {
                if (!search()) System.out.println("No path");
            }
        }""")
    with Child(Program.find(str(tmp_path / "Nested.java"))) as child:
        [verdict] = run_to_end(Tester(reviewed(child)).work(locates=False))
    assert (verdict.terms.refusal, verdict.summary[:5]) == ("No path", "Right")


def test_a_method_that_hands_on_to_its_namesake_is_no_recursion(tmp_path):
    (tmp_path / "Layers.java").write_text("""
        public class Layers {
            static class Maze {
                String[] rows = {"#####", "#..##", "##..#", "#####"};
                boolean isWall(int r, int c) { return rows[r].charAt(c) == '#'; }
            }
            static class Noisy extends Maze {
                boolean isWall(int r, int c) { return super.isWall(r, c); }
            }
            static class Wrapped extends Maze {
                Maze inner = new Noisy();
                boolean isWall(int r, int c) { return inner.isWall(r, c); }
            }
            static boolean walk(Maze maze, int r, int c) {
                if (maze.isWall(r, c)) return false;
                return r == 2 && c == 3 || walk(maze, r + 1, c) || walk(maze, r, c + 1);
            }
            public static void main(String[] args) { walk(new Wrapped(), 1, 1); }
        }""")
    with Child(Program.find(str(tmp_path / "Layers.java"))) as child:
        assert [run.function for run in reviewed(child).runs] == ["walk"]


BOARDS = """
public class Boards {
    static int[] columns = new int[6];
    static boolean place(int row) {
        for (int col = 0; row < 6 && col < 6; col++) {
            boolean isSafe = true;
            for (int r = 0; r < row; r++) {
                isSafe &= columns[r] != col && Math.abs(columns[r] - col) != row - r;
            }
            if (isSafe) {
                columns[row] = col;
                if (place(row + 1)) return true;
            }
        }
        return row == 6;
    }
    static int[][] fill(int[][] picture, int r, int c) {
        if (picture[r][c] == 0) {
            picture[r][c] = 2;
            if (r > 0) fill(picture, r - 1, c);
            if (c > 0) fill(picture, r, c - 1);
            if (r < 2) fill(picture, r + 1, c);
            if (c < 4) fill(picture, r, c + 1);
        }
        return picture;
    }
    public static void main(String[] args) {
        place(0);
        fill(new int[][] {{0, 0, 1, 0, 0}, {1, 0, 1, 0, 1}, {0, 0, 0, 1, 0}}, 0, 0);
    }
}
"""


def test_queens_in_an_array_and_a_fill_that_returns_its_grid_are_boards(tmp_path):
    support.write(tmp_path, {"Boards.java": BOARDS})
    with Child(Program.find(str(tmp_path / "Boards.java"))) as child:
        queens, fill = reviewed(child).runs
    assert (queens.kind, fill.kind) == ("board", "board")
    assert list(queens_of(queens))[-1] == [1, 3, 5, 0, 2, 4]
