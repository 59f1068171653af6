"""A program is stopped whatever it does, and what ran until then can be watched."""

import os
import sys
import tempfile
import time
from dataclasses import replace

import pytest

from game.coach.diagnosis.review import Review
from game.coach.running.child import Child
from game.coach.running.program import Launch, Program
from game.jobs import run_to_end
from tests.coach.programs import PLAIN
from tests.coach.reviewing import as_it_is, codes, on_maze, recorded, write
from tests.coach.solvers import TEXTBOOK
from tests.support import level


@pytest.fixture
def impatient(monkeypatch):
    limits = Launch.limits
    monkeypatch.setattr(
        Launch, "limits", lambda it: replace(limits(it), idle_seconds=0.5, calls=9000)
    )
    monkeypatch.setattr("game.coach.running.child._PATIENCE", 4)


@pytest.mark.usefixtures("impatient")
@pytest.mark.parametrize(
    ("statement", "code", "words"),
    [
        ("while True: pass", "too-slow", "a loop that never ends"),
        ("while True: print('x' * 9999)", "too-slow", "printed millions"),
        ("while True: walk(9, 9)", "too-slow", "is that loop endless?"),
        ("9**9**9**9", "too-slow", "a loop that never ends"),
        ("import ctypes; ctypes.string_at(0)", "crash", ""),
    ],
)
def test_the_calls_up_to_a_disaster_are_kept(statement, code, words):
    stuck = f"    if (r, c) == (2, 2):\n        {statement}\n    seen.add"
    review = as_it_is(PLAIN.replace("    seen.add", stuck))
    [fault] = review.main_run.faults
    assert fault.code == code
    assert words in fault.message
    assert recorded(review.main_run).latest.tally.calls >= 5
    assert len(review.output) <= 100_000


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the memory limit")
def test_memory_is_limited():
    [fault] = on_maze("def solve(*_): return bytes(8 << 30)", level("m1")).findings
    assert "memory" in fault.message


def test_nothing_outlives_a_solver(tmp_path, monkeypatch):
    (tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "scratch"))
    run = on_maze(
        "import os\nopen('litter', 'w').close()\nprint(os.getpid())" + TEXTBOOK, level("m1")
    )
    assert codes(run.findings) == []
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["mine.py", "scratch"]
    if sys.platform != "win32":
        with pytest.raises(ProcessLookupError):
            os.kill(int(run.output), 0)


def test_a_cancelled_run_is_stopped(tmp_path):
    heartbeat = tmp_path / "heartbeat"
    work = Review(
        Program.find(write("while 1: open('heartbeat', 'a').write('.')")), Launch()
    ).work()
    while not heartbeat.exists():
        next(work)
    work.close()
    time.sleep(0.1)
    size = heartbeat.stat().st_size
    time.sleep(0.1)
    assert heartbeat.stat().st_size == size


POOLED = (
    TEXTBOOK.replace("solve", "walk")
    + """
from concurrent.futures import ThreadPoolExecutor
pool = ThreadPoolExecutor()
def solve(*given): return pool.submit(walk, *given).result()
"""
)


@pytest.mark.parametrize("source", [TEXTBOOK, POOLED], ids=["plain", "a pool of threads"])
def test_no_maze_leaves_anything_behind_for_the_next(source, monkeypatch):
    limits = Launch.limits
    monkeypatch.setattr(Launch, "limits", lambda it: replace(limits(it), depth=50_000))
    program, launch = Program.find(write(source)), Launch.solver(level("example"))
    with Child(program, confined=True) as child:
        for _ in range(16 if source == TEXTBOOK else 2):
            run = run_to_end(Review(program, launch).work(child)).main_run
            assert (run.answer, run.findings) == (True, [])
