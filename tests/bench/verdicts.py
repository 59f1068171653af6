"""How long a student waits for the verdict, and for the line to mend."""

from functools import partial

from tests.bench.java import compile_and_run
from tests.bench.measuring import game, in_turn, seconds, show
from tests.coach.own_mazes import BUGS, QUEUE, SEARCH
from tests.coach.solvers import bug

_IN_JAVA = """
public class Rat {
    static int[][] maze = {
        {0, 0, 0, 0, 1, 0, 0},
        {0, 1, 1, 0, 0, 0, 1},
        {0, 1, 0, 0, 1, 0, 0},
        {1, 1, 1, 0, 1, 1, 0},
        {1, 0, 0, 0, 1, 0, 0},
    };

    static boolean walk(int r, int c) {
        if (r < 0 || r >= 5 || c < 0 || c >= 7 || maze[r][c] != 0) return false;
        if (r == 4 && c == 6) return true;
        maze[r][c] = 2;
        return walk(r + 1, c) || walk(r, c + 1) || walk(r, c - 1) || walk(r - 1, c);
    }

    public static void main(String[] args) {
        System.out.println(walk(0, 0) ? "Solved" : "No path");
    }
}
"""


def waiting(folder):
    program = folder / "rat.py"
    cases = [("the verdict on a recursion", SEARCH, 50), ("the verdict on a queue", QUEUE, 50)]
    cases += [(f"the line, for {name}", BUGS[name][0], 500) for name in list(BUGS)[:4]]
    print("Python, against starting a bare Python")
    for label, text, most in cases:
        program.write_text(text)
        bare, ours = in_turn(["-c", "pass"], ["-m", "game", "run", program, "--json"])
        show(f"  {label}", ours.wall / bare.wall, most=most, detail=f"{ours.wall:.2f} s")

    source = folder / "rat" / "Rat.java"
    source.parent.mkdir()
    print("Java, against javac and java")
    for label, text, most in (
        ("the verdict", _IN_JAVA, 3),
        ("the line, for a bound", bug("r >= 5", "r > 5", _IN_JAVA), 20),
        ("the line, for a sign", bug("r - 1", "r + 1", _IN_JAVA), 20),
    ):
        source.write_text(text)
        bare = seconds(partial(compile_and_run, source, []))
        ours = game("run", source, "--json").wall
        show(f"  {label}", ours / bare, most=most, detail=f"{ours:.2f} s")
