"""Programs as students write them, and a user who watches one."""

from pathlib import Path

from game.window.ui.theme import ARCADE

RAT = """\
maze = [
    [0, 0, 1, 1, 1],
    [1, 0, 0, 0, 1],
    [1, 0, 1, 0, 1],
    [1, 1, 1, 0, 0],
]


def walk(row, col):
    if not (0 <= row < 4 and 0 <= col < 5) or maze[row][col] != 0:
        return False
    maze[row][col] = 2
    if (row, col) == (3, 4):
        return True
    return walk(row + 1, col) or walk(row, col + 1) or walk(row - 1, col) or walk(row, col - 1)


"""
OWN = RAT + 'print("Looking")\nprint("Found:", walk(0, 0))\n'
MENU = (
    RAT
    + """\
fresh = [row[:] for row in maze]
while (answer := input("Start at which column, or q? ")) != "q":
    maze = [row[:] for row in fresh]
    print(walk(0, int(answer)))
"""
)
FIBONACCI = """\
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)


print(fib(5))
"""
JAVA_MAIN = """\
public class Main {
    public static void main(String[] args) {
        System.out.println(new Walker().walk(1, 0));
    }
}
"""
JAVA_WALKER = """\
public class Walker {
    char[][] maze = {"#####".toCharArray(), "S...#".toCharArray(), "###F#".toCharArray()};

    boolean walk(int row, int col) {
        if (col < 0 || maze[row][col] == '#' || maze[row][col] == 'v') return false;
        if (maze[row][col] == 'F') return true;
        maze[row][col] = 'v';
        return walk(row - 1, col) || walk(row + 1, col) || walk(row, col + 1) || walk(row, col - 1);
    }
}
"""


def run(user, name, text=None):
    """Drop it on the window, agree to run it, and wait until it has ended or asks."""
    if text is not None:
        Path(name).write_text(text, encoding="utf-8")
    user.drop(name)
    user.click("Run it")
    wait_for_program(user)
    return user.context.scene


def save(user, name, text):
    before = user.context.scene.supervisor.live
    Path(name).write_text(text, encoding="utf-8")
    user.wait_until(lambda: user.context.scene.supervisor.live is not before)
    wait_for_program(user)


def wait_for_program(user):
    user.wait()
    user.wait_until(lambda: not user.context.scene.supervisor.is_busy)
    user.settle()


def notes(user):
    """Each note under the board, after its tag."""
    return [f"{note.tag}: {note.words}" for note in user.context.scene.notes(ARCADE)]


def lit_line(user):
    """The file and the text of the line that is blamed."""
    scene = user.context.scene
    options = scene.panel_options(ARCADE)
    if not options.lit_line:
        return None
    source, line = user.playhead.trace.algorithm.listing.locate(options.lit_line[0])
    return source.name, source.lines[line - 1].strip()
