"""Builds the message that tells our Java process which program to run, and with what limits."""

import json
from collections.abc import Iterable
from pathlib import Path

from game.coach.running.java.building import Build, as_request
from game.coach.running.java.named_call import simple_name, steps_of
from game.coach.running.java.sources import programs_using, several_programs
from game.coach.running.language import ChildJob, ProgramError, Swap
from game.coach.running.protocol import LINES, MAX_OUTPUT, MAX_RUNS

STACK = 128 << 20  # bytes, of which only what is used is taken; filling more would take seconds

_LARGEST_STACK = 1 << 30  # for a maze of ours that needs it
_BYTES_A_CALL = 400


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
        "scratch": writable or build.class_path[0],
    }
    if writable:
        fields["writable"] = writable
    if job.seed is not None:
        fields["seed"] = job.seed % 2**63
    if job.edit is not None:
        fields["edit"] = job.edit
    if job.swap:
        fields |= _swap_fields(build, job.swap)
    if job.redrawing:
        fields |= {"old_maze": job.redrawing.old, "new_maze": job.redrawing.new}
    if job.call:
        fields["step"] = steps_of(build, job)
        fields["row"] = ["\n".join(map(str, row)) for row in job.rows]
    else:
        fields["main"] = _main_class(build)
        fields["arg"] = job.args
    return as_request(fields)


def _swap_fields(build: Build, swap: Swap) -> dict[str, object]:
    """Return the request's fields for a `Swap`, which changes the walls of a program's maze."""

    def as_text(row: Iterable[object]) -> str:
        return "".join(f"{cell if isinstance(cell, str) else json.dumps(cell)}\t" for cell in row)

    names = [function["full_name"] for function in build.functions]
    return {
        "swap_function": [number for number, name in enumerate(names) if name in swap.functions],
        "swap_grid": ["".join(f"{as_text(row)}\n" for row in rows) for rows in swap.grids],
        "swap_change": [" ".join(map(str, change)) for change in swap.changes],
    }


def _main_class(build: Build) -> str:
    """Return the name of a class in the program's first file that has a `main` method.

    A class that is named after the file is preferred.
    """
    first = build.files[0]
    owners = [m.owner for m in build.methods if m.name == "main" and m.place < LINES]
    if not owners:
        users = programs_using(first)
        cause = "there is no `public static void main(String[] args)` to start from"
        raise ProgramError(several_programs(users) if users else cause, source=first.name)
    return min(owners, key=lambda owner: simple_name(owner) != first.path.stem)
