"""Opens a student's program in the window, after asking whether to trust it."""

import ast
from functools import partial
from pathlib import Path

from game.coach.running.confinement.own_files import parse_python
from game.coach.running.java.sources import JavaFile, is_java_file
from game.coach.running.java.syntax import find_nodes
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
_KEYWORDS = "def ", "class ", "import ", "lambda"
_JAVA_SOLVE = """(method_declaration type: (boolean_type) name: (_) @name (#eq? @name "solve")
    parameters: (formal_parameters (formal_parameter) (formal_parameter) (formal_parameter)))"""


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
    if is_java_file(program.path):
        return bool(find_nodes(JavaFile.read(program.path).text, _JAVA_SOLVE))
    functions = (each for each in _statements(program.path) if isinstance(each, ast.FunctionDef))
    return any(each.name == "solve" and len(parameters(each)) >= 3 for each in functions)


def student_for(name: str) -> Student:
    """Return a `Student` that says how to run the program in the file or folder `name`.

    A program that only defines `solve` is run on our maze. Any other is run as it is.
    """
    program = Program.find(name)
    student = Student(program, folder=None if program.path.is_dir() else program.path.parent)
    if defines_solve(program) and not _has_main(program.path):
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
    text = decode(read_bytes(name))
    if not any(word in text for word in _KEYWORDS):  # so a large maze is not parsed for nothing
        return False
    tree = parse_python(text.encode()) if name.lower().endswith(".py") else None
    return not tree or any(isinstance(node, _DEFINITIONS) for node in ast.walk(tree))


def _has_main(path: Path) -> bool:
    """Tell whether a program does anything when it is run, besides defining things."""
    if is_java_file(path):
        return JavaFile.read(path).has_main
    statements = _statements(path)
    values = (each.value for each in statements if isinstance(each, ast.Expr))
    called = (ast.unparse(value.func) for value in values if isinstance(value, ast.Call))
    has_call = any(not function.startswith("sys.") for function in called)
    return has_call or any(isinstance(each, _BLOCKS) for each in statements)


def _statements(path: Path) -> list[ast.stmt]:
    """List a Python file's top-level statements. With a syntax error, read each line by itself."""
    text = decode(read_bytes(str(path))) if path.suffix.lower() == ".py" and path.is_file() else ""
    if tree := parse_python(text.encode()):
        return tree.body
    heads = (line.rstrip(": ").encode() for line in text.split("\n") if line[:1].strip())
    trees = (parse_python(head + b":\n pass") or parse_python(head) for head in heads)
    return [statement for tree in trees if tree for statement in tree.body]
