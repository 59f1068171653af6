from pathlib import Path
from tempfile import mkdtemp

import pytest

from game import MazeError
from game.coach.grading.submissions import roll, submission
from game.coach.grading.submissions.roll import Roll
from tests.coach.grading.classroom import CORRECT, write


def roll_of(*names):
    found = Roll(Path(mkdtemp(dir=Path.cwd())))
    found.read(list(map(Path, names)))
    return found


def copy_of(handed_in):
    folder = Path(mkdtemp(dir=Path.cwd()))
    handed_in.copy_into(folder)
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes().decode() for path in files}


def files_by_student(*names):
    return {each.student: sorted(copy_of(each)) for each in roll_of(*names).submissions}


MIXED = {
    "ada.py": "import helpers",
    "helpers.py": "",
    "ben.PY": "",
    "cy.py.txt": "",
    "di/__main__.py": "",
    "di/walls/grid.py": "",
    "di/.idea/notes.py": "",
    "di/myenv/pyvenv.cfg": "",
    "di/myenv/lib/six.py": "",
    "ed.zip": {"ed\\maze.py": "", "__MACOSX/._maze.py": "", "e/pyvenv.cfg": "", "e/six.py": ""},
    "flo.pdf": "%PDF",
    "Gus.java": "class Gus { Cell c; /* not Hal */ }",
    "Cell.java": "class Cell {}",
    "Hal.java": "class Hal { Cell c; } class Cell {}",
    "README.md": "",
    "m1.txt": "S.\n#F",
    "mazes/m2.txt": "S.\n#F",
    "test_all.py": "import ada",
    ".DS_Store": "",
    "ada.py~": "",
    "__pycache__/ada.pyc": "",
}
MIXED_STUDENTS = {
    "ada": ["ada.py", "helpers.py"],
    "ben": ["ben.py"],
    "cy": ["cy.py"],
    "di": ["di/__main__.py", "di/walls/grid.py"],
    "ed": ["ed/ed/maze.py"],
    "flo": ["flo.pdf"],
    "Gus": ["Cell.java", "Gus.java"],
    "Hal": ["Hal.java"],
}


@pytest.mark.parametrize("name", ["class", "class.zip", "wrapped.zip", "unzipped"])
def test_every_student_and_nobody_else(name):
    write(MIXED, "class")
    write(MIXED, "unzipped/class")
    write({"class.zip": MIXED, "wrapped.zip": {f"hw/{n}": text for n, text in MIXED.items()}})
    assert files_by_student(name) == MIXED_STUDENTS
    passed_over = {Path(path).name for path in roll_of(name).passed_over}
    assert passed_over == {"helpers.py", "Cell.java", "README.md", "m1.txt", "mazes", "test_all.py"}


def test_helpers_are_no_students_when_the_shell_names_them():
    write(MIXED)
    assert files_by_student("ada.py", "helpers.py") == {"ada": ["ada.py", "helpers.py"]}


def test_importing_a_classmate_neither_hides_nor_copies_them():
    write({"ada.py": CORRECT, "ben/a.py": CORRECT, "cy.py": "import ada, ben.a"}, "class")
    assert files_by_student("class") == {"ada": ["ada.py"], "ben": ["ben/a.py"], "cy": ["cy.py"]}


@pytest.mark.parametrize("name", ["downloads/submissions.zip", "downloads"])
def test_canvas(name):
    uploads = {
        "testada_101_9001_maze.py": "first",
        "testada_101_9005_maze-1.py": "second",
        "testada_101_9002_my_grid-2.py": "",
        "testada_102_9003_maze.py": "namesake",
        "o_test_ben_LATE_103_9004_hw.zip": {"Main.java": ""},
        "testcy_104_text.html": "",
    }
    write({"downloads/submissions.zip": uploads})
    found = [(s.student, s.id, s.late, copy_of(s)) for s in roll_of(name).submissions]
    assert found == [
        ("o_test_ben", "103", True, {"hw/Main.java": ""}),
        ("testada", "101", False, {"maze.py": "second", "my_grid.py": ""}),
        ("testada", "102", False, {"maze.py": "namesake"}),
        ("testcy", "104", False, {"text.html": ""}),
    ]


def test_moodle():
    uploads = {
        "Łucja Test_7_assignsubmission_file_/maze.py": "",
        "Łucja Test_7_assignsubmission_onlinetext_/onlinetext.html": "",
        "Ben Test_8_assignsubmission_file/hw.zip": {"maze.py": ""},
        "Cy Test_9_assignsubmission_file_my_maze.py": "",
    }
    write({"course.zip": uploads})
    assert files_by_student("course.zip") == {
        "Łucja Test": ["maze.py", "onlinetext.html"],
        "Ben Test": ["hw/maze.py"],
        "Cy Test": ["my_maze.py"],
    }


def test_namesakes_are_told_apart():
    write({"a/maze.py": "", "b/maze.py": ""})
    assert list(map(Path, files_by_student("a", "b"))) == [Path("a/maze.py"), Path("b/maze.py")]


def test_a_zip_writes_nothing_outside(tmp_path):
    escapes = {"../../up.py": "", f"{tmp_path}/root.py": "", "..\\..\\back.py": ""}
    write({"class.zip": {**escapes, "ada.zip": escapes}})
    assert {"up", "back", "ada"} <= set(files_by_student("class.zip"))
    assert not list(tmp_path.glob("*.py")) + list(tmp_path.glob("*/../../up.py"))


def test_zips_past_the_limits_are_refused(monkeypatch):
    monkeypatch.setattr(roll, "MAX_CLASS_BYTES", 1 << 20)
    monkeypatch.setattr(submission, "MAX_BYTES", 1 << 20)
    half = {"zeros.dat": bytes(600_000)}
    write({"big.zip": {"a.py": bytes(2 << 20)}, "class/ada.zip": {"1.zip": half, "2.zip": half}})
    with pytest.raises(MazeError, match="past the limit of 1 MB"):
        roll_of("big.zip")
    with pytest.raises(MazeError, match="past the limit"):
        files_by_student("class")


def test_a_damaged_zip_still_has_a_row():
    [ada] = roll_of(write({"ada.zip": "not a zip"}, "class")).submissions
    with pytest.raises(MazeError, match="damaged"):
        copy_of(ada)


def test_a_link_does_not_lead_to_other_files():
    write({"class/ada/maze.py": "", "marks.txt": "secret"})
    try:
        Path("class/ada/marks.txt").symlink_to(Path("marks.txt").absolute())
    except OSError:
        pytest.skip("this account may not make links")
    assert files_by_student("class") == {"ada": ["ada/maze.py"]}
