"""Recordings of recursions that have no grid."""

import inspect

from game.jobs import run_to_end
from game.replay.algorithm import student_program
from game.replay.events import Answer
from game.replay.ground import NO_GROUND
from game.replay.recorder import Recorder
from game.replay.recording import Recording
from game.replay.trace import Trace


def recorded(function, *arguments):
    """The function takes first the function to call in place of itself."""
    recorder = Recorder(Trace(NO_GROUND, student_program(None)))
    names = tuple(inspect.signature(function).parameters)[1:]

    def call(*values):
        recorder.call(function.__name__, None, (names, tuple(map(repr, values))))
        answer = function(call, *values)
        recorder.returned(Answer.NONE if answer is None else Answer.OTHER, repr(answer))
        return answer

    def work():
        call(*arguments)
        yield 1.0

    recording = Recording(recorder.trace, work())
    run_to_end(recording.record())
    return recording


def fib(fib, n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)


def factorial(factorial, n):
    return n * factorial(n - 1) if n else 1


def permute(permute, rest, chosen):
    for place, letter in enumerate(rest):
        permute(rest[:place] + rest[place + 1 :], chosen + letter)
