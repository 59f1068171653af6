"""One way to hand a maze to a program: in a call, in a file, or on standard input."""

from dataclasses import dataclass

from game.coach.running.program import Launch, Symbols
from game.maze.model import FINISH, PASSAGE, START, WALL, Maze

MAZE_FILE = "the_graders_maze.txt"


@dataclass(frozen=True)
class Handover:
    entry: str  # the file to run, within the submission; for Java, its folder
    symbols: Symbols
    call: str = ""
    args: tuple[str, ...] = ()
    input: str = ""  # {maze} stands for the maze's text
    files: tuple[str, ...] = ()  # each is given the maze's text
    size_first: bool = False  # the text begins with a line of rows and columns

    def launch(self, maze: Maze, detail: bool = True) -> Launch:
        text = "" if self.call else self._text(maze)
        return Launch(
            args=self.args,
            input=self.input.replace("{maze}", text),
            seed=0,
            maze=maze,
            call=self.call,
            symbols=self.symbols,
            files=dict.fromkeys(self.files, f"{text}\n"),
            detail=detail,
        )

    def _text(self, maze: Maze) -> str:
        symbols = self.symbols
        theirs = symbols.wall + symbols.passage + symbols.start + symbols.finish
        text = str(maze).translate(str.maketrans(WALL + PASSAGE + START + FINISH, theirs))
        return f"{maze.rows} {maze.cols}\n{text}" if self.size_first else text

    def __str__(self) -> str:
        if self.call:
            return f"as {self.call}"
        return "in a file" if self.files else "on standard input"
