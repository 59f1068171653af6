"""Compiles a student's program, with probes in its recursive methods, in a scratch folder."""

import json
import os
from dataclasses import dataclass
from pathlib import Path

from game.coach.running.java.jdk import SHORT_LIVED, Jdk, run_tool
from game.coach.running.java.sources import JavaFile
from game.coach.running.language import MachineError, ProgramError
from game.jobs import Work


@dataclass(frozen=True)
class Method:
    owner: str  # its class, as the JVM names it: mazes.Maze$Cell
    name: str
    place: int
    parameters: list[str]  # "this" comes first, unless it is static
    recursive: bool


@dataclass(frozen=True)
class Build:
    files: list[JavaFile]
    methods: list[Method]
    class_path: list[Path]


def build(files: list[JavaFile], jdk: Jdk, our_jar: Path, scratch: Path) -> Work[Build]:
    classes = scratch / "classes"
    classes.mkdir()
    copies = [scratch / "sources" / str(n) / file.name for n, file in enumerate(files)]
    for copy, file in zip(copies, files, strict=True):
        copy.parent.mkdir(parents=True)
        copy.write_bytes(file.text.encode())

    libraries = _libraries(files[0].root)
    java = [jdk.tool("java"), *SHORT_LIVED, "-Xss16m", "-cp", str(our_jar)]
    class_path = os.pathsep.join(map(str, [our_jar, *libraries]))
    arguments = [str(classes), class_path, *map(str, copies)]
    printed = yield from run_tool([*java, "backtrackarcade.build.Builder", *arguments])
    report = json.loads(printed.splitlines()[-1])
    if error := report.get("error"):
        message = "; ".join(" ".join(line.split()) for line in error["message"].splitlines())
        source = files[error["source"]].name
        if report.get("probed"):
            cause = f"it compiles, but Backtrack cannot follow it: {message}"
            raise MachineError(cause, error["line"], source=source)
        raise ProgramError(f"it does not compile: {message}", error["line"], source=source)
    methods = [Method(**method) for method in report["methods"]]
    return Build(files, methods, [classes, *libraries])


def _libraries(root: Path) -> list[Path]:
    """Where a course's ready-made classes are kept, and files that are read as resources."""
    jars = [*root.glob("*.jar"), *root.glob("lib/*.jar")]
    if root.name == "src":
        jars += root.parent.glob("lib/*.jar")
    resources = [root.with_name("resources")] if root.match("src/main/java") else []
    return [root, *resources, *sorted(jars)]
