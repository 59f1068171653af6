"""Explains in plain words why a program gave us no search to follow."""

from pathlib import PureWindowsPath

from game.coach.diagnosis.endings import limit_passed
from game.coach.running import protocol
from game.coach.running.language import Language, Limits, MachineError, ProgramError
from game.coach.running.transcript import Ending, Error, Transcript
from game.maze.errors import BacktrackError

NO_DISPLAY = "HeadlessException"
_LACKS = protocol.NO_MODULE, protocol.NO_FILE, protocol.NO_INPUT, protocol.REFUSED


def lacked_something(ending: Ending, language: Language) -> bool:
    """Whether the program ended because input, a file, a library or a permission was missing."""
    error = ending.error
    lacked = error and (error.cause in _LACKS or error.kind in language.missing)
    return bool(lacked or ending.limit == protocol.INPUT)


def problem_of(transcript: Transcript, limits: Limits, name: str) -> BacktrackError:
    """Return an error that explains to the user why the program ended.

    It is a MachineError if a package is missing, and otherwise a ProgramError.
    """
    ending, code = transcript.ending, transcript.code
    assert ending
    error = ending.error
    place = error.place if error else ending.place
    if (error and error.cause == protocol.NO_INPUT) or ending.limit == protocol.INPUT:
        prompt = transcript.output.rstrip().rpartition("\n")[2].strip()[:80]
        asked = f' ("{prompt}")' if prompt else ""
        cause = f"it asks for input{asked}, and there is no more; give it with --input"
    elif error:
        may_be_ours = bool(ending.stand_ins and not error.cause)
        cause = _cause(error) + " (it had no real window here, which may be why)" * may_be_ours
    elif ending.spawned:
        cause = (
            "it does its work in another process, where Backtrack cannot follow it; "
            "call the function directly, or in a thread"
        )
    elif ending.limit == protocol.CALLS:
        cause = f"a loop was stopped after going round {limits.calls:,} times. Does it ever end?"
    elif ending.limit == protocol.TIME and ending.stand_ins:
        cause = "it ran on in its window's own loop, and we found no way to start its search"
    elif ending.limit:
        cause = (
            f"before any recursion, it was stopped because it {limit_passed(ending.limit, limits)}"
        )
    elif ending.death:
        cause = ending.death
    elif code.recursive and not ending.stand_ins:  # in a window, it may only set a timer for itself
        place = code.recursive[0].place
        cause = f"it ended with no recursion: {code.recursive[0].name}() never got to call itself"
        cause += ", and we could follow none of its loops" * any(f.loop for f in code.functions)
    else:
        cause = (
            f"no {code.language.function} in it calls itself, and we could follow no loop through "
            "a stack or a queue of a grid's cells, so there is no search to show"
        )
    source, line = code.locate(place)
    kind = MachineError if error and error.cause == protocol.NO_MODULE else ProgramError
    return kind(cause, line, source=source or name)


def _cause(error: Error) -> str:
    is_named_in_full = PureWindowsPath(error.name).root
    advice = (
        "give only the file's name" if is_named_in_full else "run it from the folder that has it"
    )
    return {
        protocol.PYTHON_2: f"this is Python 2, and Backtrack runs Python 3: {error.message}",
        protocol.BAD_SYNTAX: f"syntax error: {error.message}",
        protocol.NO_MODULE: f"it imports {error.name}, which is neither beside it nor installed "
        f"for {error.runtime}; install it there, or name another Python with --python",
        protocol.NO_DISPLAY: "it opens a window, and there is no display here",
        protocol.NO_FILE: f"it opens '{error.name}', which is not there; {advice}",
        protocol.NO_ARGUMENTS: "it wants arguments; give them after --",
        protocol.NOT_DEFINED: error.message,
        protocol.REFUSED: f"it ran confined, and Backtrack refused it something: {error.message}",
    }.get(error.cause, f"it stopped with {error}")
