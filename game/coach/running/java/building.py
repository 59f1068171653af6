"""Compiles a student's Java program, with added calls that report each step of its search."""

import json
import os
import re
from dataclasses import dataclass
from glob import glob
from pathlib import Path
from urllib.parse import urlencode

from game.coach.running.java.jdk import SHORT_LIVED, Jdk, run_tool
from game.coach.running.java.sources import JavaFile
from game.coach.running.language import MachineError, Message, ProgramError
from game.jobs import Work
from game.maze.errors import BacktrackError


@dataclass(frozen=True)
class Method:
    owner: str  # its class, as the JVM names it: mazes.Maze$Cell
    name: str
    place: int
    parameters: list[str]  # "this" comes first, unless it is static


@dataclass(frozen=True)
class Build:
    files: list[JavaFile]
    classes: list[str]
    methods: list[Method]
    class_path: list[Path]
    functions: list[Message]  # see protocol.py
    facts: Message
    edits: list[Message]


# The last build: a program that has run freely is next run confined, for its tests.
_kept: dict[object, tuple[Message, dict[Path, bytes]]] = {}


def build(
    files: list[JavaFile], jdk: Jdk, our_jar: Path, scratch: Path, edited: str
) -> Work[Build]:
    """Compile a program into `scratch`, or copy its classes there if it has just been compiled.

    If `edited` names a method, small edits of it are compiled too; see Editor.java.
    """
    classes = scratch / "classes"
    classes.mkdir()
    found = [*libraries(files[0].root), *_installed_jars()]
    jars = [(path, path.stat().st_mtime_ns) for path in found if path.is_file()]
    key = jdk, edited, *files, *jars
    if kept := _kept.get(key):
        report, compiled = kept
        for name, data in compiled.items():
            (classes / name).parent.mkdir(parents=True, exist_ok=True)
            (classes / name).write_bytes(data)
    else:
        report = yield from _compile(files, jdk, [our_jar, *found], classes, edited)
        compiled = {
            path.relative_to(classes): path.read_bytes() for path in classes.rglob("*.class")
        }
        _kept.clear()
        _kept[key] = report, compiled
    methods = [Method(**method) for method in report["methods"]]
    functions, facts, edits = report["functions"], report["facts"], report.get("edits", [])
    return Build(files, report["classes"], methods, [classes, *found], functions, facts, edits)


def _compile(
    files: list[JavaFile], jdk: Jdk, class_path: list[Path], classes: Path, edited: str
) -> Work[Message]:
    """Run Builder.java, and return its report. Our own jar comes first on the class path."""
    options = [
        *("-d", classes, "-classpath", os.pathsep.join(map(str, class_path))),
        # No other source, processor or plug-in is found there, so no code of theirs runs in javac.
        *("-sourcepath", classes, "-processorpath", classes, "-proc:none"),
        *("-XDstringConcat=inline", "-Xmaxerrs", 1000),
    ]
    request = as_request(
        {
            "option": options,
            "name": [file.name for file in files],
            "text": [file.text for file in files],
            "garbled": [number for number, file in enumerate(files) if file.is_garbled],
            "edit": [edited] if edited else [],
        }
    )
    java = [jdk.tool("java"), *SHORT_LIVED, "-Xss16m", "-cp", str(class_path[0])]
    printed = yield from run_tool([*java, "backtrackarcade.build.Builder"], request)
    report: Message = json.loads(printed.splitlines()[-1])
    if "error" in report:
        raise _refusal(report, files)
    return report


def _refusal(report: Message, files: list[JavaFile]) -> BacktrackError:
    """Return the error that explains why the program could not be built.

    Only a plain compile error is the student's fault.
    """
    error = report["error"]
    source, line = files[error["source"]].name, error["line"]
    if error.get("garbled"):
        cause = "this line has a character in another encoding; save the file as UTF-8"
        return MachineError(cause, line, source=source)
    message = "; ".join(" ".join(part.split()) for part in error["message"].splitlines())
    message = re.sub(r"\bjava\.(?:lang|util)\.(?=[A-Z])", "", message)  # as javac prints it
    if report.get("probed"):
        cause = f"it compiles, but Backtrack cannot follow it: {message}"
        return MachineError(cause, line, source=source)
    problem = ProgramError(f"it does not compile: {message}", line, source=source)
    problem.files = [file.path for file in files]
    problem.lacks_a_package = error["code"] == "compiler.err.doesnt.exist"
    return problem


def as_request(fields: dict[str, object]) -> bytes:
    """Encode fields as one line, in the form that Request.java reads."""
    return urlencode(fields, doseq=True, errors="replace").encode() + b"\n"


def _installed_jars() -> list[Path]:
    """List the jars on the user's CLASSPATH, where a course may have put its library."""
    entries = os.environ.get("CLASSPATH", "").split(os.pathsep)
    paths = (path for entry in entries for path in glob(entry))  # noqa: PTH207  (it is absolute)
    return [Path(path).absolute() for path in paths if path.lower().endswith(".jar")]


def libraries(root: Path) -> list[Path]:
    """List the jars and folders where a project keeps ready-made classes and resources."""
    jars = [*root.glob("*.jar"), *root.glob("lib/*.jar")]
    if root.name == "src":
        jars += root.parent.glob("lib/*.jar")
    resources = [root.with_name("resources")] if root.match("src/main/java") else []
    return [root, *resources, *sorted(jars)]
