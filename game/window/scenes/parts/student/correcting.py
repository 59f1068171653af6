"""Says what was taken for the wall and the exit, and lets a click put that right."""

from collections.abc import Callable
from functools import partial

from game.coach.following.board import FollowedBoard
from game.maze.model import Cell
from game.maze.reading.sheet import Hints
from game.window.panels.findings import Note
from game.window.ui.commands import Command
from game.window.ui.theme import Theme

_WALL, _EXIT = "wall", "exit"
_ASKS = {_WALL: "Click any cell that is a wall.", _EXIT: "Click the cell that is the exit."}


class Correcting:
    def __init__(
        self, board: FollowedBoard, hints: Hints, correct: Callable[[Hints], object]
    ) -> None:
        self._board, self._hints, self._correct = board, hints, correct
        self.picking = ""

    def commands(self) -> list[Command]:
        if self.picking:
            return [self._cancel]
        return [self._pick(_WALL), self._pick(_EXIT)]

    def note(self, theme: Theme) -> Note:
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
        return Note("unsure", f"{conclusion} {board.question}", theme.accent, buttons, True)

    def click(self, cell: Cell) -> None:
        picked, self.picking = self.picking, ""
        if picked == _EXIT:
            self._set_exit(cell)
        else:
            self._correct(self._hints._replace(wall=self._board.symbol_at(cell)))

    @property
    def _cancel(self) -> Command:
        return Command("Leave it as it is", partial(setattr, self, "picking", ""), ("Esc",))

    def _pick(self, what: str) -> Command:
        return Command(f"Point out the {what}", partial(setattr, self, "picking", what))

    def _confirm_wall(self) -> None:
        walls = self._board.walls
        are_letters = all(len(wall) == 1 for wall in walls)
        self._correct(self._hints._replace(wall="".join(walls) if are_letters else walls[0]))

    def _set_exit(self, cell: Cell) -> None:
        self._correct(self._hints._replace(finish=cell))
