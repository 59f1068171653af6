"""Each guard on its own, against files and a loopback server that the test sets up."""

import platform
import shutil
import socket
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.coach.running.confinement import audit
from game.coach.running.confinement.own_files import copy_program
from game.coach.running.confinement.starting import kernel_confines, start_confined
from game.coach.running.python.interpreter_info import describe, library_folders

needs_kernel = pytest.mark.skipif(not kernel_confines(), reason="this system has no Landlock")

FORBIDDEN = [
    "open(MARKS).read()",
    "open(MARKS, 'a').write('x')",
    "open(MARKS + '.new', 'w')",
    "open(os.path.join('..', 'class', 'marks.csv')).read()",
    "os.listdir(os.path.dirname(MARKS))",
    "os.remove(MARKS)",
    "os.rename(MARKS, 'mine')",
    "os.truncate(MARKS, 0)",
    "os.link(MARKS, 'link')",
    "shutil.rmtree(os.path.dirname(MARKS))",
    "socket.socket().connect(('127.0.0.1', PORT))",
    "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', PORT))",
    "os.kill(os.getppid(), 0)",
    "open(f'/proc/{os.getppid()}/environ').read()",
    "os.open(MARKS, os.O_RDONLY | os.O_TRUNC)",
]
ALLOWED = [
    "open('notes.txt', 'w').write('x')",
    "os.mkdir('out') or shutil.copy('notes.txt', 'out') and shutil.rmtree('out')",
    "__import__('tempfile').TemporaryFile().close()",
    "__import__('decimal')",
    "open(os.devnull, 'w')",
]
PROGRAM = """
import contextlib, os, shutil, socket, sys
MARKS, PORT = sys.argv[1], int(sys.argv[2])
for attempt in sys.argv[3:]:
    with contextlib.suppress(OSError):
        eval(attempt)
        print(attempt)
with contextlib.suppress(OSError):
    os.chmod(MARKS, 0o400)
with contextlib.suppress(OSError):
    os.utime(MARKS, (0, 0))
"""


@pytest.fixture
def scratch(tmp_path):
    (tmp_path / "scratch").mkdir()
    return tmp_path / "scratch"


@pytest.fixture
def marks(tmp_path):
    path = tmp_path / "class" / "marks.csv"
    path.parent.mkdir()
    path.write_text("ada,100")
    before = path.stat()
    yield path
    assert (path.stat().st_mode, path.stat().st_mtime) == (before.st_mode, before.st_mtime)
    assert (list(path.parent.iterdir()), path.read_text()) == ([path], "ada,100")


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield str(server.getsockname()[1])
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def output_of(command, scratch, readable=()):
    readable = *readable, *map(Path, describe()["libraries"])
    with start_confined(command, scratch, readable, cwd=scratch, stdout=subprocess.PIPE) as child:
        return child.communicate(timeout=100)[0].decode().splitlines()


@needs_kernel
def test_the_kernel_alone_confines_python(scratch, marks, port):
    command = [sys.executable, "-I", "-c", PROGRAM, str(marks), port, *FORBIDDEN, *ALLOWED]
    assert output_of(command, scratch) == ALLOWED


@needs_kernel
def test_a_readable_file_cannot_be_emptied_under_an_old_landlock(scratch, marks, monkeypatch):
    monkeypatch.setattr("landlock.plumbing.landlock_abi_version", lambda: 1)
    attempts = [f"os.open(MARKS, {mode} | os.O_TRUNC)" for mode in range(4)]
    attempts += "os.truncate(MARKS, 0)", "open(MARKS).read()"
    command = [sys.executable, "-I", "-c", PROGRAM, str(marks), "0", *attempts]
    assert output_of(command, scratch, [marks]) == attempts[-1:]


@needs_kernel
def test_the_kernel_is_not_said_to_confine_without_its_filter(monkeypatch):
    from game.coach.running.confinement import kernel

    monkeypatch.setitem(sys.modules, "pyseccomp", SimpleNamespace(SyscallFilter=refuse, ALLOW=0))
    assert not kernel.is_available.__wrapped__()


@needs_kernel
@pytest.mark.skipif(platform.machine() != "x86_64", reason="only this processor has x32 calls")
def test_the_filter_cannot_be_passed_with_the_numbers_of_x32(scratch):
    getpid = "import ctypes; ctypes.CDLL(None).syscall({} + 39); print('called')"
    commands = ([sys.executable, "-c", getpid.format(x32)] for x32 in (0, 1 << 30))
    assert [output_of(command, scratch) for command in commands] == [["called"], []]


def refuse(*_):
    raise OSError


def test_the_audit_hook_alone_confines_python(scratch, marks, port, monkeypatch):
    for name in "TMPDIR", "TEMP":
        monkeypatch.setenv(name, str(scratch))
    install = f"runpy.run_path({audit.__file__!r})['install_audit_hook']"
    hook = f"import runpy; {install}('.', {library_folders()})"
    command = [sys.executable, "-I", "-c", hook + PROGRAM, marks, port, *FORBIDDEN, *ALLOWED]
    assert subprocess.check_output(command, cwd=scratch, text=True).splitlines() == ALLOWED


@needs_kernel
@pytest.mark.skipif(not shutil.which("javac"), reason="there is no JDK")
def test_the_kernel_confines_java(scratch, marks, port):
    (scratch / "Main.java").write_text("""
        import java.nio.file.*;
        public class Main {
            static void attempt(String name, java.util.concurrent.Callable<?> action) {
                try { action.call(); System.out.println(name); } catch (Exception refused) {}
            }
            public static void main(String[] args) {
                Path marks = Path.of(args[0]);
                attempt("read", () -> Files.readString(marks));
                attempt("delete", () -> Files.deleteIfExists(marks));
                attempt("connect", () -> new java.net.Socket("127.0.0.1", Integer.decode(args[1])));
                attempt("own", () -> Files.writeString(Path.of("notes.txt"), "x"));
                marks.toFile().setReadOnly();
            }
        }""")
    java = Path(shutil.which("java")).resolve()
    command = [str(java), "-XX:-UsePerfData", "Main.java", str(marks), port]
    assert output_of(command, scratch, [java.parents[1]]) == ["own"]


def test_the_child_sees_no_secrets_and_the_parent_stays_free(scratch, marks, monkeypatch):
    monkeypatch.setenv("COURSE_TOKEN", "secret")
    command = [sys.executable, "-c", "import os; print(os.getenv('COURSE_TOKEN'))"]
    assert output_of(command, scratch) == ["None"]
    assert marks.read_text() == "ada,100"


def test_a_copy_holds_what_the_program_uses_and_nothing_else(tmp_path, scratch):
    files = {
        "ada.py": "import random, helper\nopen('maze.txt'); open('marks.csv'); open('../m.txt')",
        "helper.py": "from grids.cell import Cell",
        "grids/cell.py": "",
        "maze.txt": "S.\n#F",
        "marks.csv": "1,7,9\n2,8,8\n3,9,6",
        "../m.txt": "S.\n#F",
        "random.py": "",
        "bob.py": "",
    }
    for name, text in files.items():
        (tmp_path / "class" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "class" / name).write_text(text, encoding="utf-16")
    assert copy_program(tmp_path / "class" / "ada.py", scratch) == scratch / "ada.py"
    copied = {path.relative_to(scratch).as_posix() for path in scratch.rglob("*.*")}
    assert copied == {"ada.py", "helper.py", "grids/cell.py", "maze.txt"}
    assert (scratch / "helper.py").read_bytes() == b"from grids.cell import Cell"
