"""Runs a student's Java program, and records what its search does.

`sources` finds its files, and `building` compiles them with added calls (*probes*) that report each
step, as protocol.py describes. The Java is in backtrackarcade/.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.coach.running.java.building import Build, build
from game.coach.running.java.jdk import SHORT_LIVED, find_jdk, our_jar
from game.coach.running.java.permissions import can_be_confined, confining_options
from game.coach.running.java.requests import STACK, request
from game.coach.running.java.sources import find_program
from game.coach.running.language import Edit, Language, Launcher, MachineError, Message, SourceFile
from game.jobs import Work

_JVM_OPTIONS = (
    f"-Xss{STACK}",
    *SHORT_LIVED,
    "-XX:-DontCompileHugeMethods",  # the probes make a method many times as long
    "-XX:-OmitStackTraceInFastThrow",  # or an exception that is thrown often loses its line
    "-Dfile.encoding=UTF-8",  # as it is anyway from Java 18
    "-Djdk.console=java.base",  # the other kind of console would read our own pipe
)


def prepare(
    path: Path,
    scratch: Path,
    writable: Path | None,
    edited: str = "",
    sources: Sequence[SourceFile] = (),
) -> Work[Launcher]:
    """Compile a Java program, and return the `Launcher` that starts it.

    If `edited` names a method, small edits of that method are compiled too. The edits are made
    in `sources`, the code that was tested, even if a file has been saved since.
    """
    files = find_program(path)
    if len(sources) == len(files):
        files = [replace(file, text=old.text) for file, old in zip(files, sources, strict=True)]
    jdk = find_jdk()
    try:
        jar = yield from our_jar(jdk, scratch)
        built = yield from build(files, jdk, jar, scratch, edited)
    except OSError as error:
        raise MachineError(f"cannot build it: {error.strerror}", source=path.name) from error
    command = [jdk.tool("java"), *_JVM_OPTIONS]
    readable = jdk.home, jar, scratch, *filter(Path.is_file, built.class_path)
    if writable:
        command += ["-Xmx1g", "-Djava.awt.headless=true", f"-Djava.io.tmpdir={writable}"]
        command += confining_options(scratch, writable, readable)
    command += ["-jar", str(jar)]
    edits = [
        Edit(
            sources[edit["source"]].name, edit["line"], edit["hint"], edit["before"], edit["after"]
        )
        for edit in built.edits
    ]
    as_request = partial(request, built, writable)
    return Launcher(command, as_request, _preamble(built), {}, readable, edits)


def _preamble(built: Build) -> list[Message]:
    sources = [
        {"type": "source", "name": str(file.path), "text": file.text} for file in built.files
    ]
    functions = [{"type": "function", **function} for function in built.functions]
    return [*sources, *functions, {"type": "facts", **built.facts}]


JAVA = Language(
    name="java",
    is_compiled=True,
    can_confine=can_be_confined,
    prepare=prepare,
    prepare_edits=prepare,
    true="true",
    false="false",
    none="null",
    function="method",
    too_deep="StackOverflowError",
    safe_depth=4500,  # measured with the usual stack of 1 MB, and a method of a dozen variables
    out_of_range=(
        "ArrayIndexOutOfBoundsException",
        "StringIndexOutOfBoundsException",
        "IndexOutOfBoundsException",
    ),
    missing=("FileNotFoundException", "NoSuchFileException", "HeadlessException"),
)
