"""Opens a student's program in the window, after asking whether to trust it."""

import ast
import re
from functools import partial
from pathlib import Path

from game.coach.running.confinement.own_files import parse_python
from game.coach.running.program import Launch, Program
from game.coach.running.python.child.rewriting import parameters
from game.maze.bundled import locate
from game.maze.errors import MazeError
from game.maze.reading.source import decode, read_bytes
from game.window.context import Context, modes
from game.window.document.student import Student
from game.window.ui.commands import Command
from game.window.ui.dialog import Dialog

_DEFINITIONS = ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Lambda
_BLOCKS = ast.If, ast.For, ast.While, ast.Try, ast.With
# For a source that has no tree: Java, a notebook, or Python with a syntax error.
_CODE = re.compile(r"\b(?:def|class|import|lambda)\b")
_SOLVE = re.compile(r"^(?:def|.*\bboolean)\s+solve\s*\([^,)]*,[^,)]*,", re.MULTILINE)
_MAIN = re.compile(r"^(?:if|for|while|try|with)\b|^(?!sys\.)[\w.]+ ?\(|void\s+main\b", re.MULTILINE)


def is_program(name: str) -> bool:
    """Tell whether `name` is a program's file or folder.

    A source file that holds only a maze, such as a list of lists, is not a program.
    """
    try:
        if locate(name).is_dir():
            return bool(Program.find(name))
        return name.lower().endswith((".py", ".ipynb", ".java")) and _has_code(name)
    except (MazeError, OSError, ValueError):  # opening it as a maze will say what is wrong
        return False


def defines_solve(program: Program) -> bool:
    """Tell whether a program has a `solve` that could take a maze, a row and a column."""
    if not program.path.is_file():
        return False
    if tree := _tree(name := str(program.path)):
        functions = (line for line in tree.body if isinstance(line, ast.FunctionDef))
        return any(each.name == "solve" and len(parameters(each)) >= 3 for each in functions)
    return bool(_SOLVE.search(_text(name)))


def student_for(name: str) -> Student:
    """Return a `Student` that says how to run the program in the file or folder `name`.

    A program that only defines `solve` is run on our maze. Any other is run as it is.
    """
    program = Program.find(name)
    student = Student(program, folder=None if program.path.is_dir() else program.path.parent)
    if defines_solve(program) and not _has_main(str(program.path)):
        student.handover = Launch.solver
    return student


def watch_student(context: Context, student: Student) -> None:
    context.scene.commit()
    context.document.student, context.file_box.focused = student, False
    context.panels.board.camera.fit()
    context.go(modes.Watch())


def watch_solver(context: Context, path: Path) -> None:
    """Run a solver on the open maze, without asking first. Use it only for a trusted file."""
    watch_student(context, Student.solver(Program.find(str(path))))


def confirm_running(context: Context, student: Student) -> None:
    message = (
        f"Run {student.name}? It runs with your rights, so it can read and change your files. "
        "Run it only if you trust it."
    )
    run = Command("Run it", partial(watch_student, context, student))
    context.ask(Dialog("Run this code?", message, buttons=[Command("Cancel", lambda: None), run]))


def _has_code(name: str) -> bool:
    if not _CODE.search(_text(name)):  # so a large maze is not parsed for nothing
        return False
    tree = _tree(name)
    return not tree or any(isinstance(node, _DEFINITIONS) for node in ast.walk(tree))


def _has_main(name: str) -> bool:
    """Tell whether a program does anything when it is run, besides defining things."""
    if not (tree := _tree(name)):
        return bool(_MAIN.search(_text(name)))
    values = (line.value for line in tree.body if isinstance(line, ast.Expr))
    called = (ast.unparse(value.func) for value in values if isinstance(value, ast.Call))
    has_call = any(not function.startswith("sys.") for function in called)
    return has_call or any(isinstance(line, _BLOCKS) for line in tree.body)


def _tree(name: str) -> ast.Module | None:
    return parse_python(_text(name).encode()) if name.lower().endswith(".py") else None


def _text(name: str) -> str:
    return decode(read_bytes(name))
