"""The scene for a chapter of the course: the usual panels, above a card of text and questions."""

from functools import partial

from pygame import Rect

from game.coach.course.chapter import CODE, MARKS, SHORTEST, STACK, chapter_paths
from game.coach.course.questions import Pick, Question, Reply
from game.jobs import run_to_end
from game.maze.model import Cell
from game.search.algorithms import solve
from game.window.board.contents import guide_for
from game.window.context import Context, Scene, modes
from game.window.dialogs import course
from game.window.panels.panel import PanelOptions
from game.window.scenes.parts.learn import overlay
from game.window.scenes.parts.learn.card import draw_card, draw_verdict
from game.window.scenes.parts.learn.prose import cells_in, draw_prose
from game.window.scenes.parts.learn.replies import reply_commands
from game.window.scenes.parts.learn.slideshow import Slideshow
from game.window.scenes.parts.presenting import text_zoom
from game.window.ui.canvas import cut
from game.window.ui.commands import Command
from game.window.ui.theme import Colour, Theme
from game.window.ui.widgets import Ui

_CARD_HEIGHT, _BUTTONS_WIDTH, _CHOICES_WIDTH, _SIZE = 158, 160, 156, 21
_ZOOM_WHEN_ALONE = 1.25  # for the stack, when it has the side to itself
_ONWARD_KEYS = "Enter", "Space", "PageDown"
_PROMPTS = {
    Pick.CELL: "Click a cell in the maze",
    Pick.CALL: "Click a call in the stack",
    Pick.CHOICE: "‹ Choose one",
}


class ChapterScene(Scene):
    mouse_help = "Answer with a click: on a cell, on a call or on a button."
    # A late answer must not open a level, and it is the page that chooses the panels.
    ignored_keys = tuple("123CKYB*")

    def __init__(self, context: Context, mode: modes.Chapter) -> None:
        self._context, self._chapter = context, mode.chapter
        self.show = Slideshow(mode.slides, mode.page, mode.has_scored)
        paths = chapter_paths()
        self._number = sum(path <= mode.chapter.path for path in paths)
        self._next_path = next(iter(paths[self._number :]), None)

    def enter(self) -> None:
        self._context.panels.board.on_click = self._click_cell
        self._context.panels.board.camera.fit()

    def commands(self) -> list[Command]:
        return [*self._answers(), *self._onward(), *self._asides()]

    def update(self, seconds: float) -> bool:
        show, before = self.show, self.show.playhead.moment
        changed = show.playback.update(seconds)
        if show.playhead.moment != before:
            self._context.sound.play_event(show.playhead.state)
        if show.earns_tick:
            course.mark_done(self._context, self._chapter.path)
        if show.is_over:
            course.set_bookmark(self._context, self._next_path)
        else:
            course.set_bookmark(self._context, self._chapter.path, show.number, show.has_scored)
        return changed

    def draw(self, ui: Ui, area: Rect) -> None:
        card = cut(area, "bottom", round(_CARD_HEIGHT * max(1, text_zoom(self._context))))
        self._context.panels.draw(ui, area, self.show.playhead, self._options(ui.theme))
        self._draw_overlay(ui)
        self._draw_card(ui, card)

    # What can be done

    def _answers(self) -> list[Command]:
        question, calls = self.show.open_question, self.show.playhead.state.held
        return reply_commands(question, calls, self._reply) if question else []

    def _onward(self) -> list[Command]:
        """List the commands for moving on, such as Next or Skip. Enter runs the first of them."""
        show, context = self.show, self._context
        if not show.has_arrived:
            return [Command("Skip", show.skip, _ONWARD_KEYS)]
        if show.open_question:
            return []
        if show.owes_answer:
            return [Command("Show me", show.show_answer, _ONWARD_KEYS)]
        puzzles = Command("Find the bug", partial(course.show_puzzles, context))
        if not show.is_over:
            onward = [Command("Next", partial(show.turn, 1))]
        elif self._next_path:
            onward = [
                Command("Next chapter", partial(course.open_chapter, context, self._next_path))
            ]
        else:
            onward = [puzzles]
        if show.is_over and not (show.earns_tick or course.is_done(context, self._chapter.path)):
            onward.append(Command("Retry, for a tick", partial(show.turn, -show.number)))
        if show.slide.page.offers_starter:
            start = partial(course.begin_own_solver, context, show.slide.page.setup.maze)
            onward.insert(0, Command("Write my file", start))
        return [onward[0]._replace(keys=_ONWARD_KEYS), *onward[1:]]

    def _asides(self) -> list[Command]:
        show, context = self.show, self._context
        return [
            Command("Leave", partial(context.go, modes.Watch()), ("Esc",)),
            Command("Chapters", partial(course.show_contents, context)),
            Command("Replay", partial(show.turn, 0), ("R",), show.slide.ends > show.slide.begins),
            Command("Back", partial(show.turn, -1), ("PageUp", "Backspace"), show.number > 0),
        ]

    def _click_cell(self, cell: Cell) -> None:
        """Answer the question with the clicked cell or, if it asks for a call, that cell's call."""
        question, state = self.show.open_question, self.show.playhead.state
        depths = [n for n, index in enumerate(state.stack) if state.lattice.cell(index) == cell]
        if question and question.pick is Pick.CELL:
            self._reply(cell)
        elif question and question.pick is Pick.CALL and depths:
            self._reply(depths[-1])

    def _reply(self, reply: Reply) -> None:
        if self.show.open_question and reply != self.show.reply:  # a double click is one try
            self.show.answer(reply)
            self._context.sound.play("gem" if self.show.is_right else "bump")

    # What is shown

    def _options(self, theme: Theme) -> PanelOptions:
        show, question = self.show, self.show.open_question
        page = show.slide.page
        options = PanelOptions("", set(page.panels), show.playback.phase, text_zoom(self._context))
        if CODE not in page.panels:
            options.zoom *= _ZOOM_WHEN_ALONE
        if show.playhead.moment == show.slide.stops:
            options.lit_line = (show.slide.line, theme.accent) if show.slide.line else None
        if SHORTEST in page.panels and show.has_arrived:
            options.guide = run_to_end(guide_for(solve(page.setup.maze, "bfs")))
        if question and question.pick is Pick.CALL:
            options.on_click[STACK] = self._reply
        return options

    def _draw_overlay(self, ui: Ui) -> None:
        show, camera = self.show, self._context.panels.board.camera
        overlay.draw_grid(ui, camera)
        if isinstance(show.reply, tuple):
            overlay.draw_outline(ui, camera, show.reply, self._verdict_ink(ui.theme))
        overlay.draw_tags(
            ui, camera, show.playhead, cells_in(show.words), MARKS in show.slide.page.panels
        )

    def _verdict_ink(self, theme: Theme) -> Colour:
        return theme.path if self.show.is_right else theme.dead

    def _draw_card(self, ui: Ui, rect: Rect) -> None:
        show, theme, question = self.show, ui.theme, self.show.open_question
        edge = theme.thread if question else theme.accent
        if show.reply is not None:
            edge = self._verdict_ink(theme)
        title = f"{self._number}. {self._chapter.title}"
        bar, inside = draw_card(ui, rect, title, self._asides(), edge)
        for number in range(min(len(show.slides), bar.width // 14)):
            pip, is_seen = (
                Rect(bar.left + 14 * number, bar.centery - 4, 9, 9),
                number <= show.number,
            )
            ui.box(pip, theme.accent if is_seen else theme.faint, 4, outline=not is_seen)
        self._draw_onward(ui, cut(inside, "right", _BUTTONS_WIDTH, 12))
        if show.has_arrived and show.slide.question and show.slide.question.choices:
            self._draw_choices(ui, cut(inside, "right", _CHOICES_WIDTH, 18), show.slide.question)
        if show.reply is not None:
            verdict = "Right!" if show.is_right else "Not quite" + "! Try again" * bool(question)
            draw_verdict(ui, inside, verdict, edge)
        size = round(_SIZE * text_zoom(self._context))
        if show.has_arrived:
            draw_prose(ui, inside, show.words, size)
        else:
            draw_prose(ui, inside, "Watch the runner…", size, theme.faint)

    def _draw_onward(self, ui: Ui, rect: Rect) -> None:
        if question := self.show.open_question:
            ui.paragraph(_PROMPTS[question.pick], rect, 17, ui.theme.thread)
        for number, command in enumerate(self._onward()):
            ui.button(cut(rect, "bottom", 46, 6), command, lit=not number)

    def _draw_choices(self, ui: Ui, rect: Rect, question: Question) -> None:
        """Draw the answers in their own column, so that a double click cannot also press Next."""
        show = self.show
        height = min(46, (rect.height + 4) // len(question.choices) - 4)
        for command in reply_commands(question, 0, self._reply):
            is_open = bool(show.open_question) and command.label not in show.replies
            ui.button(cut(rect, "top", height, 4), command._replace(enabled=is_open))
