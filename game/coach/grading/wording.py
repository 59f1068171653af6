"""Each kind of finding in a few plain words."""

PATH_NOT_SHOWN = "path-not-shown"
OTHER_MAZE = "other-maze"

_TITLES = {
    "ignored-return": "It ignores what a call answered",
    "never-marks": "It goes round and round without end",
    "off-edge": "It steps off the edge of the grid",
    "through-wall": "It goes through a wall",
    "dead-ends-marked": "It leaves dead ends marked as path",
    "unmarks": "It explores the same dead ends again",
    "wrong-answer": "It gives the wrong answer",
    "wrong-start": "It starts in the wrong cell",
    "crash": "It stops with an error",
    "too-slow": "It does not finish",
    "no-recursion": "It does not use recursion",
    PATH_NOT_SHOWN: "It does not show its path",
    OTHER_MAZE: "It searches a different maze from the one given",
}


def title(code: str) -> str:
    return _TITLES.get(code) or code.replace("-", " ").capitalize()
