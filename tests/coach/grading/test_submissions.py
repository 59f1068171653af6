import zipfile
from pathlib import Path
from tempfile import mkdtemp

import pytest

from game import MazeError
from game.coach.grading.submissions import roll, submission
from game.coach.grading.submissions.roll import Roll
from tests.coach.grading.classroom import CORRECT, write


def roll_of(*names, starters=()):
    found = Roll(Path(mkdtemp(dir=Path.cwd())), starters=frozenset(starters))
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
    "ada.py": "",
    "ben.PY": "",
    "cy.py.txt": "",
    "di/__main__.py": "",
    "di/walls/grid.py": "",
    "di/.idea/notes.py": "",
    "di/myenv/pyvenv.cfg": "",
    "di/myenv/lib/six.py": "",
    "ed.zip": {"ed\\maze.py": "", "__MACOSX/._maze.py": "", "e/pyvenv.cfg": "", "e/six.py": ""},
    "flo.pdf": "%PDF",
    "Gus.java": "class Gus { /* not Hal */ }",
    "Hal.java": "class Hal {}",
    "README.md": "",
    "m1.txt": "S.\n#F",
    "mazes/m2.txt": "S.\n#F",
    ".DS_Store": "",
    "ada.py~": "",
    "__pycache__/ada.pyc": "",
}
MIXED_STUDENTS = {
    "ada": ["ada.py"],
    "ben": ["ben.py"],
    "cy": ["cy.py"],
    "di": ["__main__.py", "walls/grid.py"],
    "ed": ["ed/ed/maze.py"],
    "flo": ["flo.pdf"],
    "Gus": ["Gus.java"],
    "Hal": ["Hal.java"],
}


@pytest.mark.parametrize("name", ["class", "class.zip", "wrapped.zip", "unzipped"])
def test_every_student_and_nobody_else(name):
    write(MIXED, "class")
    write(MIXED, "unzipped/class")
    write({"class.zip": MIXED, "wrapped.zip": {f"hw/{n}": text for n, text in MIXED.items()}})
    assert files_by_student(name) == MIXED_STUDENTS
    passed_over = {Path(path).name for path in roll_of(name).passed_over}
    assert passed_over == {"README.md", "m1.txt", "mazes"}


def doubts(*names, **options):
    return {each.student: each.doubt for each in roll_of(*names, **options).submissions}


def test_nobody_is_given_a_file_that_lies_beside_their_own():
    write({"key.py": CORRECT, "ben/a.py": CORRECT, "cy.py": "import key, ben.a"}, "class")
    assert files_by_student("class") == {"key": ["key.py"], "ben": ["a.py"], "cy": ["cy.py"]}
    assert [student for student, doubt in doubts("class").items() if doubt] == ["cy"]
    assert "key.py" in doubts("class/cy.py", "class/key.py")["cy"]


def test_a_starter_file_is_no_student():
    write({"grid.py": "", "ada.py": "import grid", "ben.py": "import grid"}, "class")
    assert doubts("class", starters=["grid.py"]) == {"ada": "", "ben": ""}


def test_a_file_named_alone_brings_what_it_uses():
    write({"Gus.java": "class Gus { Cell c; }", "Helpers.java": "class Cell {}", "Hal.java": ""})
    assert files_by_student("Gus.java") == {"Gus": ["Gus.java", "Helpers.java"]}


def test_a_java_project_is_one_student():
    write({"Main.java": "class Main { Cell c; }", "Cell.java": "class Cell {}"}, "ada")
    assert files_by_student("ada") == {"ada": ["Cell.java", "Main.java"]}


@pytest.mark.parametrize("course", ["CS_101_2", "cs_101_2", "2026_10_12"])
def test_names_that_only_look_like_a_course_sites(course):
    write({f"{course}_{name}.py": "" for name in ("ada", "bob")}, "class")
    assert list(files_by_student("class")) == [f"{course}_ada", f"{course}_bob"]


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
        ("testcy", "104", False, {"testcy_104_text.html": ""}),
    ]


def test_canvas_without_names_or_with_digits():
    names = "anon_aB3xZ_9001_a.py anon_aB3xZ_9002_b.py LATE_anon_12345_9003_a.py 4x_7_9004_a.py"
    write(dict.fromkeys(names.split(), ""), "class")
    found = [(s.student, s.late, sorted(copy_of(s))) for s in roll_of("class").submissions]
    assert found == [
        ("4x", False, ["a.py"]),
        ("anon_12345", True, ["a.py"]),
        ("anon_aB3xZ", False, ["a.py", "b.py"]),
    ]


def test_blackboard():
    first, second = (f"Lab_4_t_ada_attempt_2026-03-0{day}-10-15-00" for day in (2, 3))
    uploads = {
        f"{second}.txt": "Name: Ada Test (t_ada)\r\n",
        f"{second}_maze.py": "second",
        f"{first}_maze.py": "first",
        "Lab_4_ben_attempt_2026-03-02-10-15-00.txt": "Name: Ben Test (ben)\n",
    }
    found = [(s.student, s.id, copy_of(s)) for s in roll_of(write(uploads, "class")).submissions]
    assert found == [("Ben Test", "ben", {}), ("Ada Test", "t_ada", {"maze.py": "second"})]


def test_brightspace():
    uploads = {
        "11-500 - Mary-Ann Test - Oct 9, 2026 1005 AM/maze.py": "first",
        "11-500 - Mary-Ann Test - Oct 9, 2026 105 PM/maze.py": "second",
        "12-500 - Ben Test - Oct 10, 2026 926 PM - my-maze.py": "",
        "index.html": "",
    }
    found = [(s.student, s.id, copy_of(s)) for s in roll_of(write(uploads, "class")).submissions]
    assert found == [
        ("Ben Test", "12", {"my-maze.py": ""}),
        ("Mary-Ann Test", "11", {"maze.py": "second"}),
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


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_one_bad_member_of_a_zip_puts_only_its_student_in_doubt():
    with zipfile.ZipFile("class.zip", "w") as archive:
        for name in "ada.py", "ada.py", "ben/maze.py", "cy.py", "cy.py/x.py", f"{'d' * 300}.py":
            archive.writestr(name, f"# {name[:3]}")
    Path("class.zip").write_bytes(Path("class.zip").read_bytes().replace(b"# ben", b"# bad"))
    assert {student: doubt for student, doubt in doubts("class.zip").items() if doubt} == {
        "ada": "class.zip holds ada.py more than once",
        "ada_2": "class.zip holds ada.py more than once",
        "ben": "ben/maze.py in class.zip is damaged, or needs a password",
    }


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
    assert files_by_student("class") == {"ada": ["maze.py"]}
