"""One JVM for all the builds that a process of tests makes. A cold javac takes a second for each.

The real Builder still does the work. Tests that start the real program build in the usual way.
"""

import os
from pathlib import Path
from subprocess import PIPE, Popen

_SOURCE = Path(__file__).with_name("WarmBuilder.java")
_jvms = {}


def run_tool(command, request):
    """Stand in for `jdk.run_tool`, whose command ends with `-cp JAR CLASS`."""
    *java, _, jar, main_class = command
    key = os.getpid(), *command  # a forked worker must not share its parent's pipes
    if key not in _jvms:
        warm = [*java, _SOURCE, jar, main_class]
        _jvms[key] = Popen(warm, stdin=PIPE, stdout=PIPE, cwd=_SOURCE.parent)
    yield 0.0
    jvm = _jvms[key]
    jvm.stdin.write(request)
    jvm.stdin.flush()
    for line in jvm.stdout:
        if line.strip():
            return line
    raise AssertionError(f"the builder stopped, with status {_jvms.pop(key).wait()}")


def stop():
    for jvm in _jvms.values():
        jvm.kill()
        jvm.communicate()
