"""Opens chapters and puzzles, and keeps track of the user's progress in them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.coach.course.chapter import chapter_paths, read_chapter
from game.coach.course.puzzle import puzzle_paths, read_puzzle
from game.coach.course.slides import slides_of
from game.coach.course.solvers import run_code
from game.coach.course.starter import write_starter
from game.maze.errors import MazeError
from game.maze.model import Maze
from game.window.context import Context, modes
from game.window.dialogs import opening, programs
from game.window.dialogs.gallery import Card, Gallery
from game.window.ui.commands import Command
from game.window.ui.dialog import Dialog

_HOW_TO_GO_ON = (
    "Open it in your editor, and keep this window beside it. So far, solve() only returns False. "
    "Each time that you save, it runs here again, and you are told what is still wrong. "
    "The switch beside Solve goes back to our solver."
)
_BOOKMARK = "bookmark"
_NO_MAZE = Maze((".#.",), (0, 0), (0, 2))  # on the card of a file that cannot be read


def mark_done(context: Context, path: Path) -> None:
    context.remembered.mark_done(_progress_name(path))


def set_bookmark(
    context: Context, path: Path | None, page: int = 0, has_scored: bool = False
) -> None:
    """Remember the chapter and page at which to resume the course. A `path` of None clears them."""
    bookmark = [_progress_name(path), page, has_scored] if path else None
    if context.remembered.preferences.get(_BOOKMARK) != bookmark:
        context.remembered.set_preferences({_BOOKMARK: bookmark})


def _bookmark_in(context: Context, path: Path) -> tuple[int, bool] | None:
    match context.remembered.preferences.get(_BOOKMARK):
        case [name, int(page), bool(has_scored)] if name == _progress_name(path) and page >= 0:
            return page, has_scored
    return None


def open_course(context: Context) -> None:
    """Open the first chapter if the user has not begun the course, or else show the contents."""
    paths = chapter_paths()
    has_begun = any(is_done(context, path) or _bookmark_in(context, path) for path in paths)
    if has_begun or not paths or isinstance(context.mode, modes.Puzzle):
        show_contents(context)
    else:
        open_chapter(context, paths[0])


def show_contents(context: Context) -> None:
    tabs = {"Course": chapter_cards(context), "Find the bug": puzzle_cards(context)}
    context.ask(Dialog("Learn", body=Gallery(tabs)))


def show_puzzles(context: Context) -> None:
    context.ask(Dialog("Learn", body=Gallery({"Find the bug": puzzle_cards(context)})))


def open_chapter(context: Context, path: Path) -> None:
    chapter, (page, has_scored) = read_chapter(path), _bookmark_in(context, path) or (0, False)
    context.tasks.start(
        "Opening the chapter",
        slides_of(chapter),
        lambda slides: context.go(modes.Chapter(chapter, slides, page, has_scored)),
    )


def open_puzzle(context: Context, path: Path) -> None:
    puzzle = read_puzzle(path)
    context.tasks.start(
        "Running the solver",
        run_code(puzzle.code, puzzle.maze, puzzle.path_mark),
        lambda run: context.go(modes.Puzzle(puzzle, run)),
    )


def begin_own_solver(context: Context, maze: Maze) -> None:
    def begin() -> None:
        path = write_starter(Path.cwd())
        context.document.open("first maze", [maze])
        programs.watch_solver(context, path)
        ok = Command("OK", lambda: None)
        context.ask(Dialog("Your file is ready", f"{path}\n\n{_HOW_TO_GO_ON}", buttons=[ok]))

    opening.after_saving(context, begin)


def chapter_cards(context: Context) -> list[Card]:
    def describe(path: Path) -> tuple[str, str, Maze]:
        chapter = read_chapter(path)
        return chapter.title, chapter.idea, chapter.pages[0].setup.maze

    return _cards(context, chapter_paths(), describe, open_chapter)


def puzzle_cards(context: Context) -> list[Card]:
    def describe(path: Path) -> tuple[str, str, Maze]:
        puzzle = read_puzzle(path)
        return puzzle.title, "Watch it fail, find the line, and fix it.", puzzle.maze

    return _cards(context, puzzle_paths(), describe, open_puzzle)


def _cards(
    context: Context,
    paths: list[Path],
    describe: Callable[[Path], tuple[str, str, Maze]],
    open_path: Callable[[Context, Path], None],
) -> list[Card]:
    cards = []
    for number, path in enumerate(paths, 1):
        try:
            title, line, maze = describe(path)
        except MazeError:
            title, line, maze = path.name, "This file has a mistake. Click to see it.", _NO_MAZE
        go = partial(open_path, context, path)
        done, continues = is_done(context, path), bool(_bookmark_in(context, path))
        cards.append(Card(f"{number}. {title}", line, maze, go, done, continues))
    return cards


def is_done(context: Context, path: Path) -> bool:
    return context.remembered.is_done(_progress_name(path))


def _progress_name(path: Path) -> str:
    """Return the name under which progress in a chapter or a puzzle is stored.

    The file's number is left out, as in "course/base-cases", so that files can be renumbered.
    """
    return f"{path.parent.name}/{path.stem.lstrip('0123456789-') or path.stem}"
