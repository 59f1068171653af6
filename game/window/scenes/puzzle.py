"""The Find the bug screen: the user watches a solver fail, clicks the bad line and picks a fix."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from pygame import Rect

from game.coach.course.puzzle import Fix, puzzle_paths
from game.coach.course.solvers import run_code
from game.coach.diagnosis.run import Run
from game.replay.playhead import Playhead
from game.search.algorithms import solve
from game.window.context import Context, Scene, modes
from game.window.dialogs import course
from game.window.panels.caption_panel import draw_caption
from game.window.panels.panel import CODE, MARKS, Panel, PanelOptions
from game.window.panels.playback import speed_to_last
from game.window.scenes.parts.learn.card import draw_card, draw_verdict
from game.window.scenes.parts.learn.prose import draw_prose
from game.window.scenes.parts.run_view import RunView
from game.window.ui.canvas import cut
from game.window.ui.commands import Command
from game.window.ui.widgets import Ui

_CARD_HEIGHT, _SIZE = 214, 17
_SYMBOLS = "`#` wall, `F` finish, `{0.path_mark}` on the path, `{0.dead_end_mark}` dead end"
_RUN_SECONDS = 8
_ENOUGH_OF_ENDLESS = 48  # moments; then it skips to where it was stopped
_MISSES_BEFORE_HELP = 2
_ENTER = ("Enter",)


class Step(Enum):
    FIND_LINE = auto()
    CHOOSE_FIX = auto()
    WATCH_FIX = auto()
    JUDGED = auto()


@dataclass(eq=False)
class _CardPanel(Panel):
    name = "card"

    draw_card: Callable[[Ui, Rect], None]

    def usual_height(self, ui: Ui, area: Rect, playhead: Playhead, options: PanelOptions) -> int:
        return round(_CARD_HEIGHT * max(1, options.zoom))

    def draw(self, ui: Ui, rect: Rect, playhead: Playhead, options: PanelOptions) -> None:
        self.draw_card(ui, rect)


class PuzzleScene(Scene):
    mouse_help = (
        "Click the line that you suspect, a cell to run to it, or a call for its variables."
    )
    ignored_keys = (*"123C",)  # a late choice must not open a level, and the code must stay

    def __init__(self, context: Context, mode: modes.Puzzle) -> None:
        self._context, self._puzzle, self._broken = context, mode.puzzle, mode.run
        self._step, self._misses = Step.FIND_LINE, 0
        self._line = 0  # the one that was clicked last
        self._tried: list[Fix] = []
        self._show(mode.run)
        self._next_path = next((path for path in puzzle_paths() if path > mode.puzzle.path), None)

    def enter(self) -> None:
        self._context.panels.board.on_click = lambda cell: self.view.go_to_cell(cell)
        self._context.panels.board.camera.fit()
        self.view.playback.play()

    def commands(self) -> list[Command]:
        playing = self.view.commands()
        if self._step is Step.JUDGED:  # Enter is for going on
            playing = [c._replace(keys=()) if c.keys == _ENTER else c for c in playing]
        return [*self._choices(), *self._asides(), *playing]

    def update(self, seconds: float) -> bool:
        changed, playback = self.view.update(seconds), self.view.playback
        if _is_endless(self._run) and playback.playing and playback.run.moment > _ENOUGH_OF_ENDLESS:
            self.view.transport.jump(None)
        if self._step is Step.WATCH_FIX and self.view.playhead.at_end:
            self._step, changed = Step.JUDGED, True
            if self._is_fixed:
                course.mark_done(self._context, self._puzzle.path)
        return changed

    def draw(self, ui: Ui, area: Rect) -> None:
        view, step = self.view, self._step
        is_original = self._run is self._broken
        options = view.options("With the bug" if is_original else "With your fix")
        options.shown |= {CODE, MARKS}
        options.aside = _CardPanel(self._draw_card)
        if step is Step.FIND_LINE:
            options.on_click[CODE] = self._accuse
        elif step is Step.CHOOSE_FIX and not view.playback.playing:
            options.lit_line = self._line, ui.theme.dead
        elif step is Step.JUDGED and view.playhead.at_end:
            options.lit_line = self._tried[-1].line, ui.theme.accent
        draw_caption(ui, view.draw(ui, area, options), self._caption())

    @property
    def _is_fixed(self) -> bool:
        run, has_path = self._run, bool(solve(self._puzzle.maze, "bfs"))
        return not (run.findings or run.limit) and run.solved == has_path

    def _show(self, run: Run) -> None:
        recording, self._run = run.recording(), run
        moments = _ENOUGH_OF_ENDLESS if _is_endless(run) else recording.length
        speed = speed_to_last(moments, _RUN_SECONDS, least=8)
        self.view = RunView(self._context, recording, speed)
        self.view.transport.on_reset = partial(self.view.transport.jump, 0)

    # What can be done

    def _choices(self) -> list[Command]:
        context = self._context
        if self._step is Step.FIND_LINE:
            show = Command("Show me the line", partial(self._accuse, self._puzzle.guilty[0]))
            return [show] * (self._misses >= _MISSES_BEFORE_HELP)
        if self._step is Step.CHOOSE_FIX:
            return [
                Command(fix.words, partial(self._try, fix), (str(number),), fix not in self._tried)
                for number, fix in enumerate(self._puzzle.fixes, 1)
            ]
        if self._step is Step.WATCH_FIX:
            return [Command("Skip to the result", self.view.transport.skip)]
        if not self._is_fixed:
            return [Command("Try another fix", self._choose_again, _ENTER)]
        if self._next_path:
            go_on = partial(course.open_puzzle, context, self._next_path)
            return [Command("Next puzzle", go_on, _ENTER)]
        return [Command("All the puzzles", partial(course.show_puzzles, context), _ENTER)]

    def _asides(self) -> list[Command]:
        return [
            Command("Leave", partial(self._context.go, modes.Watch()), ("Esc",)),
            Command("Puzzles", partial(course.show_puzzles, self._context)),
        ]

    def _accuse(self, line: int) -> None:
        self._line = line
        if line in self._puzzle.guilty:
            self._step = Step.CHOOSE_FIX
            self.view.playback.playing = False
        else:
            self._misses += 1
        self._context.sound.play("gem" if line in self._puzzle.guilty else "bump")

    def _try(self, fix: Fix) -> None:
        def watch(run: Run) -> None:
            self._tried.append(fix)
            self._step = Step.WATCH_FIX
            self._show(run)
            self.view.playback.play()

        running = run_code(fix.code, self._puzzle.maze, self._puzzle.path_mark)
        self._context.tasks.start("Running your fix", running, watch)

    def _choose_again(self) -> None:
        self._step = Step.CHOOSE_FIX
        self._show(self._broken)
        self.view.transport.jump(None)

    # What is shown

    def _caption(self) -> str:
        run = self._run
        if not self.view.playhead.at_end:
            return self.view.caption
        if run.limit:
            return f"It would not end, and was stopped after {run.calls:,} calls."
        if run.ending.error:
            return f"It crashed with {run.ending.error.kind}."
        return f"It answered {run.shown}, after {run.calls:,} calls."

    def _speech(self) -> tuple[str, bool, str]:
        """Return the card's heading, whether the heading is good news, and the card's text."""
        puzzle = self._puzzle
        if self._step is Step.FIND_LINE and not self._misses:
            return "", True, f"{puzzle.symptom}\n*Click the line of code that is to blame.*"
        if self._step is Step.FIND_LINE:
            return f"Not line {self._line}", False, f"{puzzle.hint} *Try another line.*"
        if self._step is Step.CHOOSE_FIX:
            return f"Line {self._line}! Now choose a fix", True, ""
        if self._step is Step.WATCH_FIX:
            return "", True, f"Running with your fix: {self._tried[-1].words}"
        if self._is_fixed:
            return "Fixed!", True, puzzle.lesson
        findings = self._run.findings
        return "Still wrong", False, findings[0].message if findings else self._run.summary

    def _draw_card(self, ui: Ui, rect: Rect) -> None:
        (verdict, is_good, words), theme = self._speech(), ui.theme
        ink = theme.thread if not verdict else theme.path if is_good else theme.dead
        _, inside = draw_card(ui, rect, self._puzzle.title, self._asides(), ink)
        if verdict:
            draw_verdict(ui, inside, verdict, ink)
        choices = self._choices()
        if self._step is Step.CHOOSE_FIX:
            cut(inside, "top", 4, 0)
            height = (inside.height + 4) // len(choices) - 4
            for command in choices:
                _draw_fix(ui, cut(inside, "top", height, 4), command)
            return
        for command in choices:
            button = cut(cut(inside, "bottom", 34, 4), "right", 176)
            ui.button(button, command, lit=command.keys == _ENTER)
        if self._step is Step.FIND_LINE:
            draw_prose(
                ui, cut(inside, "bottom", 20, 0), _SYMBOLS.format(self._puzzle), 13, theme.faint
            )
        draw_prose(ui, inside, words, _SIZE)


def _is_endless(run: Run) -> bool:
    return bool(run.limit or (run.ending.error and run.ending.error.kind == "RecursionError"))


def _draw_fix(ui: Ui, rect: Rect, command: Command) -> None:
    ui.quiet_button(rect, command._replace(label=f"Fix {command.keys[0]}"), " ")
    inside = rect.inflate(-16, -4)
    ui.text(command.keys[0], cut(inside, "left", 14).midleft, 14, ui.theme.accent)
    draw_prose(
        ui, inside, command.label, 15, None if command.enabled else ui.theme.faint, centred=True
    )
