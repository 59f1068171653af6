"""Runs such as a student's program makes, written by hand."""

from game.replay.algorithm import Holds, student_program
from game.replay.events import Answer
from game.replay.frontier import Frontier
from game.replay.ground import NO_GROUND, Ground
from game.replay.listing import Listing, Source
from game.replay.recorder import Recorder
from game.replay.recording import Recording
from game.replay.trace import Trace
from game.window.context import Scene
from game.window.panels.caption_panel import draw_caption
from game.window.scenes.parts.run_view import RunView

FIBONACCI = """\
def fib(n):
    if n < 2:
        return n
    print("fib", n)
    return fib(n - 1) + fib(n - 2)"""

MAIN = """\
public class Main {
    public static void main(String[] args) {
        Solver.walk(new char[][] {"..".toCharArray()}, 0, 0);
    }
}"""
SOLVER = """\
class Solver {
    /* Walks east,
       and true is a comment here. */
    static boolean walk(char[][] maze, int x, int y) {
        if (x == 1) {
            return true; // the exit
        }
        maze[y][x] = '*';
        return walk(maze, x + 1, y);
    }
}"""


def recorded(ground, sources, write):
    trace = Trace(ground, student_program(Listing(tuple(sources))))

    def work():
        write(Recorder(trace), trace.algorithm.listing)
        yield 1.0

    return Recording(trace, work())


def fibonacci(first):
    def write(recorder, _):
        def fib(n):
            recorder.call("fib", None, (("n",), (n,)), 1)
            recorder.line(2)
            recorder.line(3 if n < 2 else 4)
            if n >= 2:
                recorder.printed(f"fib {n}\n")
                recorder.line(5)
                n = fib(n - 1) + fib(n - 2)
            recorder.returned(Answer.OTHER, str(n))
            return n

        fib(first)

    return recorded(NO_GROUND, [Source("fib.py", tuple(FIBONACCI.split("\n")))], write)


def hanoi(discs):
    def write(recorder, _):
        pegs = {"A": [3, 2, 1], "B": [], "C": []}
        recorder.shared({"pegs": str(pegs)})

        def move(n, source, target, spare):
            recorder.call("move", None, (("n", "source", "target"), (n, source, target)), 1)
            if n:
                move(n - 1, source, spare, target)
                pegs[target].append(pegs[source].pop())
                recorder.shared({"pegs": str(pegs)})
                move(n - 1, spare, target, source)
            recorder.returned(Answer.NONE)

        move(discs, "A", "C", "B")

    return recorded(NO_GROUND, [Source("hanoi.py", ("def move(): ...",))], write)


def queens(size):
    def write(recorder, _):
        def mode(taken):
            row = len(taken)
            recorder.call("place", None, (("row",), (row,)), 1)
            found = row == size
            for col in range(size):
                if not found and all(abs(col - c) not in (0, row - r) for r, c in enumerate(taken)):
                    recorder.wrote((row, col), "1")
                    if not (found := mode([*taken, col])):
                        recorder.wrote((row, col), "0")
            recorder.returned(Answer(found))
            return found

        mode([])

    board = Ground.board((("0",) * size,) * size)
    return recorded(board, [Source("queens.py", ("def place(row): ...",))], write)


def loop(holds, forgets=False):
    """It adds all four neighbours, and looks at a cell only once it has taken it."""
    ground = Ground(("..#.", "#...", "#..#", "##.."), (0, 0), (3, 3))
    frontier = Frontier(holds, Listing((Source("loop.py", ("while waiting: ...",)),)))
    recorder = Recorder(Trace(ground, frontier.algorithm))

    def work():
        recorder.begin("solve", line=1)
        waiting, seen = [((0, 0), frontier.put(recorder, (0, 0)))], set()
        while ground.finish not in seen:
            (row, col), entry = waiting.pop(-1 if holds is Holds.STACK else 0)
            frontier.take(recorder, entry)
            if (
                ground.is_inside((row, col))
                and ground.grid[row][col] == "."
                and (row, col) not in seen
            ):
                seen.add((row, col))
                for cell in (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1):
                    waiting.append((cell, frontier.put(recorder, cell)))
        if forgets:
            frontier.forget(recorder)
        yield 1.0

    return Recording(recorder.trace, work())


def java_in_two_files():
    def write(recorder, listing):
        def lines(*numbers):
            for number in numbers:
                recorder.line(listing.number(1, number))

        recorder.line(listing.number(0, 3))
        recorder.call("walk", (0, 0), (("x", "y"), (0, 0)), listing.number(1, 4))
        lines(5, 8)
        recorder.wrote((0, 0), "*")
        lines(9)
        recorder.call("walk", (0, 1), (("x", "y"), (1, 0)), listing.number(1, 4))
        lines(5, 6)
        recorder.returned(Answer.TRUE)
        recorder.returned(Answer.TRUE)

    files = {"Main.java": MAIN, "Solver.java": SOLVER}
    sources = [Source(name, tuple(text.split("\n")), "java") for name, text in files.items()]
    return recorded(Ground(("..",), (0, 0), (0, 1)), sources, write)


class _Showing(Scene):
    def __init__(self, context, recording):
        self.view = RunView(context, recording)

    def commands(self):
        return self.view.commands()

    def update(self, seconds):
        return self.view.update(seconds)

    def draw(self, ui, area):
        draw_caption(ui, self.view.draw(ui, area, self.view.options("a run")), self.view.caption)


def show(user, recording):
    user.context.scene, user.context.mode = _Showing(user.context, recording), None
    user.point_at((0, 0))
