"""A Python program does under Backtrack what it does outside, and loses nothing."""

import gzip
import json
import os
import shutil
import sys
import venv
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.cli.commands.run import in_terminal
from game.coach.diagnosis.review import Review
from game.coach.running import protocol
from game.coach.running.child import Child
from game.coach.running.confinement import starting
from game.coach.running.java import permissions
from game.coach.running.language import MachineError
from game.coach.running.program import Launch, Program
from game.coach.running.python import interpreters
from game.jobs import run_to_end
from tests.coach.running.test_jobs import do, program

COUNT = "def count(n):\n    return n and 1 + count(n - 1)\n"


def ran(source, confined=False, **launch):
    with Child(program(source), confined=confined) as child:
        return do(child, Launch(**launch))


def reviewed(solver, **launch):
    solver = program(solver) if isinstance(solver, str) else solver
    return run_to_end(Review(solver, Launch(**launch)).work())


@pytest.mark.parametrize(
    "source",
    [
        "open('out', 'w').write('9')",
        "kept = open('out', 'w')\nkept.write('9')\ndef f(): pass",
        "import pathlib\na = [pathlib.Path('out').open('w')]\na += [a]\na[0].write('9')",
        "import atexit\natexit.register(lambda: open('out', 'w').write('9'))",
        "import os\nkept = open('out', 'w')\nkept.write('9')\nraise SystemExit",
        "kept = open('out', 'w')\nkept.write('9')\n1 / 0",
        "class A:\n    def __del__(self): open('out', 'w').write(SCORE)\na = A()\nSCORE = '9'",
        "import threading as t\nt.Thread(target=t.Event().wait, daemon=True).start()\n"
        "kept = open('out', 'w')\nkept.write('9')",
    ],
)
def test_what_it_writes_is_not_lost(source):
    ran(source)
    assert Path("out").read_text() == "9"


def test_an_archive_that_is_left_open_is_finished():
    ran("import gzip\nkept = gzip.open('out', 'wt')\nkept.write('9')\ndef f(): pass")
    assert gzip.decompress(Path("out").read_bytes()) == b"9"


@pytest.mark.parametrize("confined", [False, True])
def test_the_standard_streams_may_be_reached_by_number(confined):
    source = """import os, sys
print(os.read(0, 2), open(0, 'rb').readline(), open(sys.stdin.fileno()).readline().strip())
print(open('/dev/stdin').read().split(), file=open(1, 'w'))
os.write(1, b'last')"""
    output = ran(source, confined, input="a\nb\nc\nd\ne").output
    assert output == "b'a\\n' b'b\\n' c\n['d', 'e']\nlast"


@pytest.mark.parametrize("way", ["spawn", "fork"][: 1 + (sys.platform == "linux")])
def test_a_search_in_another_process_runs_and_is_said_not_to_be_followed(way):
    review = reviewed(
        f"import multiprocessing as m\n{COUNT}def job(): print(count(3))\n"
        f"if __name__ == '__main__': m.get_context({way!r}).Process(target=job).start()"
    )
    assert (review.output, review.runs) == ("3\n", [])
    assert "another process" in str(review.problem)


TK = f"""import os, tkinter as tk
{COUNT}
def save_and_count():
    for name in "drawn.txt", os.path.join(HERE, "drawn.txt"):
        open(name, "w").write("blank")
    os.remove("drawn.txt")
    print(name_typed, count(3))
name_typed = input()
open("starts.txt", "a").write("once")
tk.Button(command=save_and_count).mainloop()
"""
PYGAME = (
    TK.replace("tkinter as tk", "pygame").partition("tk.Button")[0]
    + """
pygame.image.load("art/" + "wall.bmp")
while (event := pygame.event.wait()).type != pygame.QUIT:
    if event.type == pygame.KEYDOWN and event.key == pygame.K_s:
        save_and_count()
"""
)


@pytest.mark.parametrize("source", [TK, PYGAME], ids=["tkinter", "pygame"])
def test_keys_and_buttons_are_pressed_only_on_a_copy(source):
    import pygame

    Path("art").mkdir()
    pygame.image.save(pygame.Surface((1, 1)), "art/wall.bmp")
    Path("drawn.txt").write_text("by hand")
    review = reviewed(f"HERE = {str(Path.cwd().resolve())!r}\n{source}", input="ada")
    assert (len(review.runs), review.output.splitlines()[-1]) == (1, "ada 3")
    assert (Path("drawn.txt").read_text(), Path("starts.txt").read_text()) == ("by hand", "once")


def test_two_screens_that_lead_to_each_other_are_not_pressed_round_and_round():
    review = reviewed(f"""{COUNT}
import tkinter
def menu():
    tkinter.Button(command=lambda: editor()).mainloop()
def editor():
    tkinter.Button(command=lambda: menu())
    tkinter.Button(command=lambda: count(3)).mainloop()
menu()
""")
    assert "count" in [run.function for run in review.runs]
    assert not any(run.faults for run in review.runs)


def test_a_widget_remembers_its_options():
    review = reviewed("""
import tkinter
label, canvas = tkinter.Label(background="white"), tkinter.Canvas()
square = canvas.create_rectangle(0, 0, 9, 9, fill="red", tags="start")
print(label["bg"], repr(label.cget("text")), canvas.itemcget("start", "fill"))
label["text"] = "*"
label.config(bg="grey")
canvas.itemconfig(square, fill="green")
print(label["bg"], label.cget("text"), canvas.itemcget(square, "fill"))
""")
    assert review.output == "white '' red\ngrey * green\n"


def test_a_crash_with_no_real_window_may_be_our_doing():
    review = reviewed("import tkinter\nprint(1 / len(tkinter.StringVar().get()))")
    assert "no real window here, which may be why" in review.problem.cause


def test_the_copy_has_what_was_imported_from_another_folder():
    program(COUNT, "lib/counting.py")
    review = reviewed(
        "import sys, tkinter\nsys.path.append('lib')\nfrom counting import count\n"
        "tkinter.Button(command=lambda: count(3)).mainloop()"
    )
    assert (len(review.runs), review.problem) == (1, None)


@pytest.mark.parametrize(
    "box",
    [
        "size = tk.Entry()",
        "size = tk.StringVar(); tk.Entry(textvariable=size)",
        "size = tk.IntVar(); tk.ttk.Entry(textvariable=size)",
    ],
)
def test_an_empty_box_is_asked_for_once(box):
    source = f"import tkinter as tk\ntk.Label(text='Size:')\n{box}\n"
    assert ran(f"{source}print(size.get(), size.get())", input="3\n4").output == "Size: 3 3\n"
    assert ran(f"{source}size.set(5); print(size.get())").output == "5\n"


def test_a_box_that_is_left_empty_is_not_the_programs_fault():
    review = reviewed(f"import tkinter as tk\n{COUNT}count(int(tk.Entry().get()))")
    assert "--input" in str(review.problem)


def notebook(*cells):
    kinds = ("markdown" if cell.startswith("# ") else "code" for cell in cells)
    listed = [
        {"cell_type": kind, "source": cell.splitlines(keepends=True)}
        for kind, cell in zip(kinds, cells, strict=True)
    ]
    return program(json.dumps({"cells": listed}), "work.ipynb")


def test_a_notebook_runs_its_code_cells_without_their_magics():
    review = reviewed(
        notebook(
            "# Counting",
            "%matplotlib inline\n!echo no\nwalls = '''\n%%%\n'''\nlen?",
            "%%bash\necho no",
            f"%%time\n{COUNT}",
            "if walls:\n    %time print(walls.strip())\ncount(3)",
        )
    )
    assert (review.output, len(review.runs), review.problem) == ("%%%\n3\n", 1, None)


def test_a_fault_in_a_notebook_names_the_cell(capsys):
    notebook("# Counting", "def count(n):\n    return count(n - 1) if n else 1 / n", "count(3)")
    in_terminal(Review(Program.find("work.ipynb"), Launch()))
    assert "work.ipynb, cell 2, line 2" in capsys.readouterr().out


def test_a_problem_in_a_notebook_names_the_cell():
    problem = reviewed(notebook("# Counting", COUNT, "x = 1\ncount(y)")).problem
    assert (problem.source, problem.line) == ("work.ipynb, cell 3", 2)
    assert "not a notebook" in str(reviewed(program("{", "cut.ipynb")).problem)


@pytest.fixture
def environment(monkeypatch):
    """One that has a package called `course`, which ours lacks."""
    monkeypatch.delenv(interpreters.CHOICE)
    monkeypatch.setattr("shutil.copy2", shutil.copy)  # Wine lacks the call that copy2 makes
    venv.create("theirs", symlinks=os.name != "nt")
    (next(Path("theirs").rglob("site-packages")) / "course.py").write_text("SIZE = 3")
    return Path("theirs").absolute()


@pytest.mark.parametrize("way", ["VIRTUAL_ENV", interpreters.CHOICE, "PATH", ".venv"])
def test_it_runs_in_the_python_that_has_its_packages(environment, monkeypatch, way):
    if way == ".venv":
        environment.rename(way)
    elif way == "PATH":
        folder = environment / ("Scripts" if os.name == "nt" else "bin")
        monkeypatch.setenv(way, str(folder), prepend=os.pathsep)
    else:
        monkeypatch.setenv(way, str(environment))
    for confined in False, True:
        assert ran("import course\nprint(course.SIZE)", confined).output == "3\n"


def test_a_missing_package_is_the_machines_fault_and_the_python_is_named(environment, monkeypatch):
    monkeypatch.setenv("VIRTUAL_ENV", str(environment))
    problem = reviewed("import course, no_such_package").problem
    assert isinstance(problem, MachineError)
    assert "no_such_package" in str(problem)
    assert "theirs" in str(problem)


def test_a_python_that_is_too_old_or_not_there_is_refused(monkeypatch):
    monkeypatch.setenv(interpreters.CHOICE, "nowhere")
    with pytest.raises(MachineError, match="cannot start"):
        ran("")
    monkeypatch.setenv(interpreters.CHOICE, sys.executable)
    monkeypatch.setattr(interpreters, "OLDEST", (3, 99))
    with pytest.raises(MachineError, match=r"only in 3\.99 or later"):
        ran("")


@pytest.fixture
def no_kernel(monkeypatch):
    """As on Windows and macOS."""
    if sys.platform == "linux":
        monkeypatch.setattr(starting.kernel, "restrict_this_thread", lambda *_: False)
        monkeypatch.setattr(starting.kernel, "is_available", lambda: False)


@pytest.mark.usefixtures("no_kernel")
def test_without_the_kernel_it_reads_no_other_folder_on_the_path(environment, monkeypatch):
    Path("marks.csv").write_text("ada,100")
    (next(environment.rglob("site-packages")) / "clone.pth").write_text(str(Path.cwd()))
    monkeypatch.setenv("VIRTUAL_ENV", str(environment))
    error = ran("import sys\nprint(open(sys.path[-1] + '/marks.csv').read())", True).ending.error
    assert error.cause == protocol.REFUSED


@pytest.mark.usefixtures("no_kernel")
def test_without_the_kernel_it_starts_no_process():
    source = "import multiprocessing as m\nm.get_context('spawn').Process(target=print).start()"
    assert ran(source, True).ending.error.cause == protocol.REFUSED


@pytest.mark.usefixtures("no_kernel")
def test_java_that_cannot_be_confined_is_refused_before_it_is_built(monkeypatch):
    monkeypatch.setattr(permissions, "find_jdk", lambda: SimpleNamespace(version=24))
    Path("Main.java").write_text("class Main {}")
    child = Child(Program.find("Main.java"), confined=True)
    with child, pytest.raises(MachineError, match="--unconfined"):
        do(child)


@pytest.mark.parametrize("size", [0, 100_000])
def test_a_confined_program_cannot_fill_the_disk(monkeypatch, size):
    monkeypatch.setattr("game.coach.running.confinement.scratch.MAX_WRITTEN", 200_000)
    source = f"for n in range(200): open(str(n), 'w').write('x' * {size})\nwhile True: pass"
    assert ran(source, True).ending.limit == protocol.DISK
