"""Why a program gave nothing to follow, in plain words."""

import re

from game.coach.diagnosis.endings import limit_passed
from game.coach.running import protocol
from game.coach.running.language import Language, Limits, ProgramError
from game.coach.running.transcript import Code, Ending, Error, Transcript

NO_DISPLAY = "HeadlessException"
_SYNTAX = "SyntaxError", "IndentationError", "TabError"
_OF_PYTHON_2 = re.compile(
    r"Missing parentheses in call to|multiple exception types must be|"
    r"'(?:raw_input|xrange|unicode|Tkinter|Queue)'"
)


def lacked_something(ending: Ending, language: Language) -> bool:
    """Input, a file or a library. That says nothing about its recursion."""
    lacked = ending.error and ending.error.kind in (*language.no_input, *language.missing)
    return bool(lacked or ending.limit == protocol.INPUT)


def problem_of(transcript: Transcript, limits: Limits, name: str) -> ProgramError:
    ending, code = transcript.ending, transcript.code
    assert ending
    error = ending.error
    if ending.limit == protocol.INPUT or (error and error.kind in code.language.no_input):
        prompt = transcript.output.rstrip().rpartition("\n")[2].strip()[:80]
        asked = f' ("{prompt}")' if prompt else ""
        cause = f"it asks for input{asked}, and there is no more; give it with --input"
    elif error:
        cause = _cause(error, code)
    elif ending.limit:
        cause = (
            f"before any recursion, it was stopped because it {limit_passed(ending.limit, limits)}"
        )
    elif ending.death:
        cause = ending.death
    elif code.functions:
        function = code.functions[0]
        source, line = code.locate(function.place)
        cause = f"it ended with no recursion: {function.name}() never got to call itself"
        return ProgramError(cause, line, source=source or name)
    else:
        cause = f"no {code.language.function} in it calls itself, so there is no recursion to show"
    source, line = code.locate(error.place if error else ending.place)
    return ProgramError(cause, line, source=source or name)


def _cause(error: Error, code: Code) -> str:
    if _OF_PYTHON_2.search(error.message):
        return f"this is Python 2, and Backtrack runs Python 3: {error.message}"
    if error.kind in _SYNTAX:
        return f"syntax error: {error.message}"
    if module := re.match(r"No module named '([\w.]+)'", error.message):
        return f"it imports {module[1]}, which is neither installed nor beside it"
    if error.kind == NO_DISPLAY:
        return "it opens a window, and there is no display here"
    if error.kind.startswith(("FileNotFound", "NoSuchFile")):
        file = re.sub(r"^\[\w+ \d+\] [^:]*: | \([^()]*\)$", "", error.message)
        is_absolute = re.match(r"'?(?:[A-Za-z]:)?[/\\]", file)
        advice = (
            "give only the file's name" if is_absolute else "run it from the folder that has it"
        )
        return f"it opens {file}, which is not there; {advice}"
    line = "".join(code.lines_from(error.place)[:1])
    if error.kind in code.language.out_of_range and re.search(r"\barg[sv]\[", line):
        return "it wants arguments; give them after --"
    if error.message.startswith("the file must define"):
        return error.message
    return f"it stopped with {error}"
