"""Shows a student's test results, and hints one by one: the failing maze, the line, the fix."""

from collections.abc import Callable
from enum import IntEnum
from functools import partial
from textwrap import dedent

from game.coach.diagnosis.findings import TABLE
from game.coach.testing.tests import Test
from game.coach.testing.verdict import Verdict
from game.replay.playhead import Playhead
from game.window.panels.notes_panel import Note
from game.window.panels.panel import PanelOptions
from game.window.ui.commands import Command
from game.window.ui.theme import Theme


class Step(IntEnum):
    """How much of the hint the student has asked to see."""

    MAZE = 0
    LINE = 1
    EDIT = 2


class Hinting:
    def __init__(self, verdict: Verdict, watch: Callable[[Test], object]) -> None:
        self.verdict, self._watch = verdict, watch
        self._step = Step.MAZE
        self._is_lit = False
        self._lit_at: tuple[Playhead, int] | None = None  # the line stays lit until the run moves

    def commands(self, is_at_a_fault: bool) -> list[Command]:
        has_hint = is_at_a_fault and self.verdict.mend and self._step < Step.EDIT
        return [*self._proofs()[:1], *([self._next_hint] if has_hint else [])]

    def verdict_notes(self, theme: Theme) -> list[Note]:
        """Return notes on how the program did in the tests, with buttons to watch them."""
        verdict = self.verdict
        if not verdict.is_tested:
            mazes = "a maze" if verdict.mended == 1 else f"{verdict.mended} mazes"
            news = f"Now right on {mazes} that it failed before. " * bool(verdict.mended)
            return [Note("testing", f"{news}Trying it on other mazes…", theme.accent)]
        if verdict.reason:
            # With no fault, the run's own summary gives the reason.
            return [Note("untested", verdict.summary, theme.faint)] * bool(verdict.run.faults)
        shows = dict(zip(verdict.proofs, self._proofs(), strict=True))
        if verdict.run.faults:
            buttons = {"Show me": shows.pop(verdict.proofs[0])} if verdict.failed else {}
            notes = [Note("wrong", verdict.summary, theme.dead, buttons, is_grave=True)]
        elif verdict.is_unsure:
            notes = [Note("unsure", verdict.summary, theme.thread, is_grave=True)]
        else:
            notes = [Note("right", verdict.summary, theme.path, is_grave=True)]
        told = {finding.code for finding in verdict.own_findings}
        for test, show in shows.items():
            finding = (test.faults or test.findings)[0]
            if finding.code not in told and not (finding.advice and verdict.run.faults):
                tag, ink = ("advice", theme.accent) if finding.advice else ("fault", theme.dead)
                words = f"{finding.title}, on another maze."
                notes.append(Note(tag, words, ink, {"Show me": show}))
        return notes

    def hint_notes(self, theme: Theme) -> list[Note]:
        """Return notes about the line to fix, giving only the hints that were asked for."""
        verdict, mend = self.verdict, self.verdict.mend
        if not (verdict.is_tested and verdict.failed):
            return []
        if not verdict.is_located:
            return [Note("hint", "Looking for the line to mend…", theme.faint)]
        if not mend:
            words = "We found no one small edit that mends it. Step back from here to see why."
            return [Note("hint", words, theme.faint)]
        if self._step is Step.MAZE:
            what = "it" if mend.is_whole else "some of the mazes, but not all"
            words = f"One small edit would mend {what}."
            return [Note("hint", words, theme.accent, {"Which line?": self._next_hint})]
        edit = mend.edit
        line = f"{edit.source}, line" if len(verdict.run.walk.code.sources) > 1 else "Line"
        fault = "" if mend.is_whole else f", for “{TABLE[mend.only].title}”"
        words = f"{line} {edit.line}{fault}. {edit.hint}"
        note = partial(Note, is_new=self._is_lit)
        if self._step is Step.LINE:
            return [note("hint", words, theme.accent, {"Show the edit": self._next_hint})]
        return [
            note("hint", words, theme.accent),
            note("now", _set_out(edit.before), theme.dead),
            note("edit", _set_out(edit.after), theme.path),
        ]

    def light(self, options: PanelOptions, playhead: Playhead, theme: Theme) -> None:
        """Highlight the line to fix, from when the student asks for it until the run is moved."""
        if self._is_lit:
            self._is_lit, self._lit_at = False, (playhead, playhead.step)
        mend, listing = self.verdict.mend, playhead.trace.algorithm.listing
        if mend and listing and self._lit_at == (playhead, playhead.step):
            options.lit_line = listing.number_in(mend.edit.source, mend.edit.line), theme.accent

    @property
    def _next_hint(self) -> Command:
        label = "Show the line to mend" if self._step is Step.MAZE else "Show the edit"
        return Command(label, self._tell_more, ("Ctrl+H",))

    def _tell_more(self) -> None:
        self._step, self._is_lit = Step(self._step + 1), True

    def _proofs(self) -> list[Command]:
        """Return a "Show…" command for each test maze worth watching. The first has key Ctrl+T."""
        proofs = self.verdict.proofs if self.verdict.is_tested else []
        return [
            Command(
                "Show another maze" if number else "Show the simplest maze",
                partial(self._watch, test),
                () if number else ("Ctrl+T",),
            )
            for number, test in enumerate(proofs)
        ]


def _set_out(code: str) -> str:
    """Prepare code for a note. Several lines start below its tag, so that their indents show."""
    code = dedent(code).strip("\n") or "Delete it."
    return "\n" * ("\n" in code) + code
