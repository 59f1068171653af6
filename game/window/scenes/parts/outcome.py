"""Handles the end of our search: reports the result, and can show the shortest path to compare."""

from collections.abc import Callable

from pygame import Rect

from game.jobs import Job, Work
from game.maze.model import Maze
from game.replay.playhead import Playhead
from game.search.algorithms import shortest_path
from game.search.solution import Solution
from game.window.board.contents import guide_for
from game.window.document.preferences import Preferences
from game.window.panels.caption_panel import draw_caption
from game.window.panels.captions import caption, headline, steps_in_words
from game.window.ui.canvas import cut
from game.window.ui.commands import Command, Group, toggle
from game.window.ui.widgets import Ui


class Outcome:
    def __init__(
        self,
        playhead: Playhead,
        maze: Maze,
        preferences: Preferences,
        report: Callable[[Solution], None],
    ) -> None:
        self._playhead, self._preferences, self._report = playhead, preferences, report
        self._shortest = Job(_shortest_with_guide(maze))
        self.reported = False

    @property
    def guide(self) -> bytearray | None:
        shown = self._preferences.shortest and self._shortest.done
        return self._shortest.result[1] if shown else None

    @property
    def command(self) -> Command:
        flip, shown = toggle(self._preferences, "shortest"), self._preferences.shortest
        return Command("Shortest path", flip, ("S",), on=shown, group=Group.SEARCH)

    def update(self) -> bool:
        solution = self._playhead.recording.result if self._playhead.at_end else None
        if solution is not None and not self.reported:
            self.reported = True
            self._report(solution)
        wanted = bool(solution or self._preferences.shortest)
        return wanted and not self._shortest.done and self._shortest.run(0.006)

    def draw_caption(self, ui: Ui, rect: Rect, words: str = "") -> None:
        """Draw the caption: `words` while the run goes on, and its result at the end."""
        words = words or caption(self._playhead)
        solution = self._playhead.recording.result
        if not self._playhead.step:
            draw_caption(ui, rect, f"{words} Press Solve.")
        elif solution is None or not self._playhead.at_end:
            draw_caption(ui, rect, words)
        elif not solution:
            words = f"Every cell within reach has been explored: {solution.explored:,} in all."
            draw_caption(ui, rect, words, headline(solution), ui.theme.dead)
        else:
            words = ""
            if self._shortest.done:
                least = self._shortest.result[0].steps or 0
                words = "No path is shorter."
                if least != solution.steps:
                    words = f"The shortest path has {steps_in_words(least)}."
                    button = cut(rect, "right", 120)
                    ui.button(button.inflate(0, 28 - button.height), self.command)
            draw_caption(ui, rect, words, headline(solution), ui.theme.path)


def _shortest_with_guide(maze: Maze) -> Work[tuple[Solution, bytearray]]:
    shortest = yield from shortest_path(maze)
    return shortest, (yield from guide_for(shortest))
