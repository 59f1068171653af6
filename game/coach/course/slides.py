"""Runs a chapter's example solvers, and finds which steps of the search each page shows."""

import re
from dataclasses import dataclass
from typing import Any

from game.coach.course.chapter import Chapter, Page, Setup
from game.coach.course.questions import Question, question_at
from game.coach.course.solvers import read_code, run_code
from game.coach.course.toml_table import errors_in
from game.jobs import Work, run_to_end
from game.maze.errors import MazeError
from game.replay import events as ev
from game.replay import lookahead
from game.replay.playhead import Playhead
from game.replay.recording import Recording
from game.replay.searching import RECURSION
from game.search.algorithms import solve


@dataclass(frozen=True)
class Slide:
    """A page of a chapter, with the part of the recorded search that plays while it is shown."""

    page: Page
    words: str
    recording: Recording[Any]
    begins: int
    stops: int
    line: int  # to point at, or 0
    question: Question | None

    @property
    def ends(self) -> int:
        return self.question.shown_at if self.question else self.stops


def slides_of(chapter: Chapter) -> Work[list[Slide]]:
    slides: list[Slide] = []
    for number, page in enumerate(chapter.pages, 1):
        with errors_in(f"{chapter.path.name}: page {number}"):
            if page.starts_run:
                slides.append(_slide(page, (yield from _record(page.setup)), 0))
            else:
                slides.append(_slide(page, slides[-1].recording, slides[-1].ends))
    return slides


def _record(setup: Setup) -> Work[Recording[Any]]:
    if setup.solver:
        return (yield from run_code(read_code(setup.solver), setup.maze)).recording()
    recording = RECURSION.record(setup.maze, setup.order)
    yield from recording.record()
    return recording


def _slide(page: Page, recording: Recording[Any], begins: int) -> Slide:
    playhead = Playhead(recording)
    playhead.seek(begins)
    stops = _moment_of(page.run_to, playhead) if page.run_to else begins
    playhead.seek(recording.length)
    shortest = solve(page.setup.maze, "bfs").steps
    words = page.words.replace("{steps}", str(playhead.state.steps))
    words = words.replace("{shortest}", str(shortest))
    playhead.seek(stops)
    line = _line_with(page.light, playhead) if page.light else 0
    question = question_at(playhead, page.ask) if page.ask else None
    return Slide(page, words, recording, begins, stops, line, question)


def _moment_of(cue: str, playhead: Playhead) -> int:
    """Find the search's next step that matches `cue`, such as "call (1, 2)" or "end"."""
    if cue == "end":
        return playhead.length
    if not (
        parts := re.fullmatch(
            r"(call|return) *\(?(-?\d{1,4}), *(-?\d{1,4})\)?|depth (\d{1,4})", cue
        )
    ):
        raise MazeError(
            f'run_to is "call (ROW, COL)", "return (ROW, COL)", "depth N" or "end"; not {cue!r}'
        )
    cell = (int(parts[2]), int(parts[3])) if parts[1] else None
    kinds = ev.RETURNS if parts[1] == "return" else ev.CALLS
    while (moment := run_to_end(lookahead.next_of(playhead, *kinds))) is not None:
        playhead.seek(moment)
        state = playhead.state
        if state.lattice.cell(state.tally.focus) == cell or str(state.held) == parts[4]:
            return moment
    raise MazeError(f"from here on, the run never comes to {cue!r}")


def _line_with(text: str, playhead: Playhead) -> int:
    listing = playhead.trace.algorithm.listing
    for number, line in enumerate(listing.sources[0].lines if listing else (), 1):
        if text in line:
            return number
    raise MazeError(f"no line of the code has {text!r} in it")
