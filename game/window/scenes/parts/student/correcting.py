"""Shows what we took for the wall and the exit in a student's grid, and lets a click correct it."""

from collections.abc import Callable
from functools import partial

from game.coach.following.board import FollowedBoard
from game.maze.model import Cell
from game.maze.reading.sheet import Hints
from game.window.panels.frame import Buttons
from game.window.panels.notes_panel import Note
from game.window.ui.commands import Command
from game.window.ui.theme import Theme

_WALL, _EXIT = "wall", "exit"
_ASKS = {_WALL: "Click any cell that is a wall.", _EXIT: "Click the cell that is the exit."}


class Correcting:
    """The notes and buttons with which the user corrects how a program's grid was read.

    Each correction calls `correct(hints, is_a_maze)`.
    """

    def __init__(
        self, board: FollowedBoard, hints: Hints, correct: Callable[[Hints, bool], object]
    ) -> None:
        self._board, self._hints, self._judge_again = board, hints, correct
        self.picking = ""

    def commands(self) -> list[Command]:
        if self.picking:
            return [self._cancel]
        return [self._pick(_WALL), self._pick(_EXIT)] * self._board.is_searched + [self._switch]

    def buttons(self) -> Buttons:
        return {"Not a maze" if self._board.is_searched else "It is a maze": self._switch}

    def notes(self, theme: Theme) -> list[Note]:
        return [self._note(theme)] if self._board.is_searched else []

    def _note(self, theme: Theme) -> Note:
        board = self._board
        if self.picking:
            return Note("click", _ASKS[self.picking], theme.accent, {"Cancel": self._cancel}, True)
        conclusion = f"{board.conclusion[0].upper()}{board.conclusion[1:]}."
        if not board.question:
            buttons = {"Other wall": self._pick(_WALL), "Other exit": self._pick(_EXIT)}
            return Note("maze", conclusion, theme.faint, buttons)
        if not board.wall_is_sure and board.walls:
            buttons = {"Yes": Command("Yes", self._confirm_wall), "No": self._pick(_WALL)}
        elif board.finish:
            yes = Command("Yes", partial(self._set_exit, board.finish))
            buttons = {"Yes": yes, "No": self._pick(_EXIT)}
        else:
            buttons = {"Point it out": self._pick(_EXIT)}
        words = f"{conclusion} {board.question}"
        return Note("unsure", words, theme.accent, buttons, True)

    def click(self, cell: Cell) -> None:
        picked, self.picking = self.picking, ""
        if picked == _EXIT:
            self._set_exit(cell)
        else:
            self._correct(self._hints._replace(wall=self._board.symbol_at(cell)))

    @property
    def _cancel(self) -> Command:
        return Command("Leave it as it is", partial(setattr, self, "picking", ""), ("Esc",))

    @property
    def _switch(self) -> Command:
        is_a_maze = not self._board.is_searched
        label = "This is a maze" if is_a_maze else "This is not a maze"
        return Command(label, partial(self._judge_again, self._hints, is_a_maze))

    def _correct(self, hints: Hints) -> None:
        self._judge_again(hints, True)

    def _pick(self, what: str) -> Command:
        return Command(f"Point out the {what}", partial(setattr, self, "picking", what))

    def _confirm_wall(self) -> None:
        walls = self._board.walls
        are_letters = all(len(wall) == 1 for wall in walls)
        self._correct(self._hints._replace(wall="".join(walls) if are_letters else walls[0]))

    def _set_exit(self, cell: Cell) -> None:
        self._correct(self._hints._replace(finish=cell))
