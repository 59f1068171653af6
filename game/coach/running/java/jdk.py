"""Finds a Java compiler (a JDK), and compiles Backtrack's own Java code with it, once."""

import hashlib
import os
import re
import shutil
import subprocess
import tempfile
import zipfile
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from subprocess import PIPE

import platformdirs

from game.coach.running.language import MachineError
from game.coach.running.process import cap_to_blame
from game.jobs import Work, in_thread

OLDEST = 17

_PATIENCE = 120  # seconds
_OUR_SOURCES = Path(__file__).with_name("backtrackarcade")
_SETTING = re.compile(r"^ +([\w.]+) = (.*)$", re.MULTILINE)
_MANIFEST = (
    "Main-Class: backtrackarcade.run.Job\nAdd-Opens: java.base/java.lang java.base/java.util\n"
)
# A JVM that is over in a second is not repaid by its best compiler or by threads that collect.
SHORT_LIVED = "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"


@dataclass(frozen=True)
class Jdk:
    home: Path
    version: int

    def tool(self, name: str) -> str:
        return str(self.home / "bin" / (f"{name}.exe" if os.name == "nt" else name))


def find_jdk() -> Jdk:
    """Find a JDK that is new enough: the one in JAVA_HOME, or else the first on the PATH."""
    home = os.environ.get("JAVA_HOME", "").strip('"')
    folders = [str(Path(home, "bin"))] * bool(home) + os.get_exec_path()
    advice = f"Java programs need a JDK, {OLDEST} or later"
    for folder in folders:
        if not (javac := shutil.which(Path(folder, "javac"))):
            continue
        if jdk := _ask(str(javac)):
            if jdk.version >= OLDEST:
                return jdk
            advice = f"Java programs need a JDK, {OLDEST} or later, and yours is {jdk.version}"
        elif cause := cap_to_blame():
            raise MachineError(cause, source="Java")
    raise MachineError(f"{advice}: install one from https://adoptium.net")


@cache
def _ask(javac: str) -> Jdk | None:
    """Run `javac` to learn its JDK's folder and version. Return None if that fails.

    The path of `javac` does not show the folder, since it may be a shortcut to the real one.
    """
    command = [javac, "-J-XshowSettings:properties", "-J-version"]
    try:
        said = subprocess.run(command, capture_output=True, text=True, errors="replace").stderr
        settings = dict(_SETTING.findall(said))
        version = settings["java.specification.version"].removeprefix("1.")
        return Jdk(Path(settings["java.home"]), int(version))
    except (OSError, KeyError):
        return None


def our_jar(jdk: Jdk, scratch: Path) -> Work[Path]:
    """Return the path of the jar of Backtrack's Java code, compiling it unless it is cached."""
    sources = sorted(_OUR_SOURCES.rglob("*.java"))
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()
    kept = platformdirs.user_cache_path("backtrack", False) / f"java{jdk.version}-{digest[:16]}.jar"
    if kept.exists():
        return kept

    classes, jar = scratch / "ours", scratch / kept.name
    options = [f"-J{option}" for option in SHORT_LIVED]
    # Strings that are joined the old way save each new JVM the setting up of the new way.
    options += ["-XDstringConcat=inline", "-proc:none", "-d", str(classes)]
    yield from run_tool([jdk.tool("javac"), *options, *map(str, sources)])
    with zipfile.ZipFile(jar, "w") as archive:
        archive.writestr("META-INF/MANIFEST.MF", _MANIFEST)
        for path in classes.rglob("*.class"):
            archive.write(path, path.relative_to(classes))
    try:
        kept.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=kept.parent) as folder:
            Path(shutil.copy(jar, folder)).replace(kept)  # others see all of it or none
    except OSError:
        return jar
    return kept


def run_tool(command: list[str], request: bytes = b"") -> Work[bytes]:
    """Run one of the JDK's programs and return its output. Cancelling the work stops it."""
    try:
        process = subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE)
    except OSError as error:
        raise MachineError(f"cannot start {command[0]}: {error.strerror}") from error
    try:
        output, errors = yield from in_thread(partial(process.communicate, request, _PATIENCE))
    except subprocess.TimeoutExpired as error:
        raise MachineError(f"the JDK was still compiling after {_PATIENCE} seconds") from error
    finally:
        process.kill()
        process.wait()
    if process.returncode:
        complaint = (errors or output).decode(errors="replace").strip().partition("\n")[0]
        cause = cap_to_blame() or complaint or f"status {process.returncode}"
        raise MachineError(f"the JDK failed: {cause}")
    return output
