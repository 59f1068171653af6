"""A build takes a second, so tests share one wherever they can."""

from pathlib import Path

from game.coach.diagnosis.review import Review
from game.coach.running.program import Launch, Program
from game.jobs import run_to_end

PROGRAMS = Path(__file__).with_name("programs")


def program(name):
    return Program.find(str(PROGRAMS / name))


def reviewed(child, launch=None):
    return run_to_end(Review(child.program, launch or Launch()).work(child))


def line_with(name, words):
    lines = (PROGRAMS / name).read_text("utf-8").splitlines()
    return next(number for number, line in enumerate(lines, 1) if words in line)


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")


def transcribed(child, launch=None):
    """All that the child reports of one job."""
    launch = launch or Launch(detail=False)
    transcript, lines = run_to_end(child.start(launch)), iter(launch.input.splitlines())
    while not transcript.ending:
        child.listen(transcript)
        if transcript.is_asking:
            child.answer(transcript, next(lines, None))
    return transcript


def runs_by_name(transcript):
    functions = transcript.code.functions
    return {functions[next(run.batches())[0][1]].name: run for run in transcript.runs}


def events(run, *kinds):
    return [event for batch in run.batches() for event in batch if event[0] in kinds]
