"""Run with:  uv run --group bench python -m tests.bench [SECTION ...]"""

import os
import platform
import sys
import tempfile
from pathlib import Path

from tests.bench import (
    call_tree,
    coached,
    commands,
    following,
    grading,
    java,
    reading,
    solving,
    verdicts,
    window,
)

SECTIONS = {
    "solving": solving.against_peers,
    "scaling": solving.scaling,
    "start-up": commands.start_up,
    "reading": reading.reading,
    "generating": commands.generating,
    "following": following.against_bare,
    "java": java.opening,
    "verdicts": verdicts.waiting,
    "grading": grading.speed,
    "mutants": grading.verdicts,
    "commands": commands.everything_else,
    "window": window.frames,
    "stalls": window.stalls,
    "timeline": window.timelines,
    "saving": coached.saving,
    "call-tree": call_tree.frames,
    "trace": window.traces,
}


def main(names):
    if unknown := set(names) - set(SECTIONS):
        sys.exit(f"no section {unknown.pop()}; there are: {', '.join(SECTIONS)}")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as folder:
        for name in names or SECTIONS:
            print(f"\n## {name}")
            SECTIONS[name](Path(folder))


if __name__ == "__main__":
    main(sys.argv[1:])
