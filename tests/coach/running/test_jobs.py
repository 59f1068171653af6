"""Many jobs in one confined child, on a scratch copy."""

from dataclasses import replace
from pathlib import Path

import pytest

from game.coach.running import protocol
from game.coach.running.child import Child
from game.coach.running.language import Limits, MachineError, Swap
from game.coach.running.program import Launch, Program
from game.jobs import run_to_end


def program(source, name="solver.py"):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(source, "utf-8")
    return Program.find(name)


def do(child, launch=None):
    launch = launch or Launch()
    transcript = run_to_end(child.start(launch))
    lines = iter(launch.input.splitlines())
    while not transcript.ending:
        child.listen(transcript)
        if transcript.is_asking:
            child.answer(transcript, next(lines, None))
    return transcript


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")


@pytest.mark.parametrize(
    "name",
    ["'../maze.txt'", "FULL", "sys.argv[1]", "input()", "Path(__file__).parents[2] / 'maze.txt'"],
)
def test_a_data_file_is_found_in_the_copy_and_can_be_replaced_for_one_job(tmp_path, name):
    maze = tmp_path / "maze.txt"
    maze.write_text("theirs")
    source = f"import sys\nfrom pathlib import Path\nFULL = {str(maze)!r}\n"
    solver = program(f"{source}print(Path({name}).read_text())", "src/solver.py")
    launch = Launch(args=[str(maze)], input=str(maze))
    with Child(solver) as child:
        opened = do(child, launch).opened
    assert len(opened) == 1
    with Child(solver, confined=True, opened=opened) as child:
        launches = launch, replace(launch, files={opened[0]: "ours"}), launch
        assert [do(child, each).output for each in launches] == ["theirs\n", "ours\n", "theirs\n"]
    assert maze.read_text() == "theirs"


def test_a_maze_in_a_tuple_takes_other_walls_and_is_a_tuple_again_afterwards():
    solver = program(
        "maze = ('#..', '...')\n"
        "def walk(col):\n    return col < 3 and maze[1][col] == '.' and walk(col + 1)\n"
        "walk(0)\nprint(maze)"
    )
    swap = Launch(swap=Swap(["solver.py:walk"], [["#..", "..."]], [(1, 1, 0, 0)]))
    with Child(solver, confined=True) as child:
        printed = [do(child, launch).output for launch in (None, swap, None)]
    assert printed == ["('#..', '...')\n", "['#..', '.#.']\n", "('#..', '...')\n"]


def test_what_one_job_writes_is_gone_for_the_next():
    Path("best.txt").write_text("1")
    solver = program(
        "import os\nprint(open('best.txt').read(), sorted(os.listdir()))\n"
        "kept = open('best.txt', 'w')\nkept.write('2')\nos.mkdir('logs')\nopen('logs/a', 'w')"
    )
    with Child(solver, confined=True, opened=["best.txt"]) as child:
        assert {do(child).output for _ in range(3)} == {"1 ['best.txt', 'solver.py']\n"}
    assert Path("best.txt").read_text() == "1"


@pytest.mark.parametrize(("handler", "is_last"), [("Exception", False), ("BaseException", True)])
def test_a_job_with_too_many_calls_ends_and_the_child_lives_if_it_can(
    monkeypatch, handler, is_last
):
    monkeypatch.setattr(Launch, "limits", lambda _: Limits(calls=5000))
    solver = program(
        "def f(n):\n    if n:\n        f(n - 1)\n        f(n - 1)\n"
        f"while True:\n    try:\n        f(50)\n    except {handler}:\n        pass"
    )
    with Child(solver, confined=True) as child:
        endings = [do(child, Launch(detail=False)).ending for _ in range(2)]
    assert [(each.limit, each.last) for each in endings] == [(protocol.CALLS, is_last)] * 2


@pytest.mark.parametrize(
    ("line", "raised"),
    [("raise ValueError", True), ("assert 0", True), ("[][0]", False), ("json.loads('')", False)],
)
def test_an_error_says_whether_the_program_raised_it_on_purpose(line, raised):
    with Child(program(f"import json\n{line}")) as child:
        assert do(child).ending.error.raised is raised


def test_what_a_free_program_writes_stays():
    with Child(program("open('score.txt', 'w').write('9')"), Path.cwd()) as child:
        do(child)
    assert Path("score.txt").read_text() == "9"


def test_a_full_disk_is_the_machines_fault():
    child = Child(program("import errno\nraise OSError(errno.ENOSPC, '')"), confined=True)
    with child, pytest.raises(MachineError, match="disk is full"):
        do(child)
