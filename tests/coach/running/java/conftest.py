"""What several files of tests share, since each build takes a second."""

import subprocess

import pytest

from game.coach.running.child import Child
from game.coach.running.java.jdk import SHORT_LIVED, find_jdk
from tests.coach.running.java.support import PROGRAMS, program


@pytest.fixture(scope="package")
def shapes():
    """It is confined, so one JVM takes all of its jobs."""
    with Child(program("Shapes.java"), confined=True) as child:
        yield child


@pytest.fixture(scope="package")
def boards():
    with Child(program("Boards.java"), confined=True) as child:
        yield child


@pytest.fixture(scope="package")
def bare_output(tmp_path_factory):
    """What each of three programs prints when it is built and run with nothing of ours."""
    names, jdk, classes = (
        ("Expressions", "Loops", "Syntax"),
        find_jdk(),
        tmp_path_factory.mktemp("bare"),
    )
    javac = [jdk.tool("javac"), *(f"-J{option}" for option in SHORT_LIVED), "-d", classes]
    subprocess.run([*javac, *(PROGRAMS / f"{name}.java" for name in names)], check=True)
    java = [jdk.tool("java"), "-cp", classes]
    return {name: subprocess.check_output([*java, name], text=True) for name in names}
