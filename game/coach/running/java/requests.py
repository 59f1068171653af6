"""A job, in the form that Job.java reads."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from game.coach.running.java.building import Build, as_request
from game.coach.running.java.sources import programs_using, several_programs
from game.coach.running.language import ChildJob, ProgramError, Swap
from game.coach.running.protocol import LINES, MAX_OUTPUT, MAX_RUNS

STACK = 128 << 20  # bytes, of which only what is used is taken; filling more would take seconds

_LARGEST_STACK = 1 << 30  # for a maze of ours that needs it
_BYTES_A_CALL = 400
_STEP = re.compile(r"(?:new\s+)?([\w$]+)\s*(?:\(([^()]*)\))?")


def request(build: Build, writable: Path | None, job: ChildJob) -> bytes:
    stack = min(max(STACK, _BYTES_A_CALL * job.limits.depth), _LARGEST_STACK)
    fields: dict[str, object] = {
        "classpath": [path.as_uri() + "/" * path.is_dir() for path in build.class_path],
        "source": [f"{file.package}.{file.name}".lstrip(".") for file in build.files],
        "functions": len(build.functions),
        "detail": job.detail,
        "reads": job.reads,
        "most_runs": MAX_RUNS,
        "most_output": MAX_OUTPUT,
        "millis": round(1000 * job.limits.seconds),
        "idle_millis": round(1000 * job.limits.idle_seconds),
        "calls": job.limits.calls,
        "depth": job.limits.depth,
        "greatest_depth": stack // _BYTES_A_CALL,
        "stack": stack,
    }
    if writable:
        fields["writable"] = writable
    if job.seed is not None:
        fields["seed"] = job.seed % 2**63
    if job.swap:
        fields |= _swap_fields(build, job.swap)
    if job.call:
        fields["step"] = list(_steps(build, job))
        fields["row"] = ["\n".join(map(str, row)) for row in job.rows]
    else:
        fields["main"] = _main_class(build)
        fields["arg"] = job.args
    return as_request(fields)


def _swap_fields(build: Build, swap: Swap) -> dict[str, object]:
    """In the form that Swap.java reads."""

    def as_text(row: Iterable[object]) -> str:
        return "".join(f"{cell if isinstance(cell, str) else json.dumps(cell)}\t" for cell in row)

    names = [function["name"] for function in build.functions]
    return {
        "swap_function": [number for number, name in enumerate(names) if name == swap.function],
        "swap_grid": ["".join(f"{as_text(row)}\n" for row in rows) for rows in swap.grids],
        "swap_change": [" ".join(map(str, change)) for change in swap.changes],
    }


def _main_class(build: Build) -> str:
    """Of those in the first file, the one that the file is named after, or else the first."""
    first = build.files[0]
    owners = [m.owner for m in build.methods if m.name == "main" and m.place < LINES]
    if not owners:
        users = programs_using(first)
        cause = "there is no `public static void main(String[] args)` to start from"
        raise ProgramError(several_programs(users) if users else cause, source=first.name)
    return min(owners, key=lambda owner: _simple_name(owner) != first.path.stem)


def _steps(build: Build, job: ChildJob) -> Iterator[str]:
    """`new Maze(maze).solve(row, col)` is made in two steps; see NamedCall.java."""
    (row, col), (end_row, end_col) = job.start, job.finish
    meanings = {"row": row, "col": col, "start": f"{row},{col}", "finish": f"{end_row},{end_col}"}
    meanings |= {"start[0]": row, "start[1]": col, "finish[0]": end_row, "finish[1]": end_col}
    classes = {_simple_name(method.owner): method.owner for method in build.methods}
    owner = None
    for name, listed in _STEP.findall(job.call):
        words = [str(meanings.get(word, word)) for word in listed.replace(",", " ").split()]
        if name in classes:
            owner = classes[name]
            if re.search(rf"{re.escape(name)}\s*\(", job.call):
                yield " ".join([owner, "new", *words])
            continue
        for method in build.methods:
            takes = len(method.parameters) - ("this" in method.parameters)
            if (method.name, takes) == (name, len(words)) and owner in (None, method.owner):
                yield " ".join([method.owner, name, *words])
                break
        else:
            cause = f"there is no method that can be called as {job.call}"
            if job.call.startswith("solve("):
                cause += ", such as `static boolean solve(char[][] maze, int row, int col)`"
            raise ProgramError(cause, source=build.files[0].name)


def _simple_name(class_name: str) -> str:
    return re.split(r"[.$]", class_name)[-1]
