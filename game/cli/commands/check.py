"""The `check` command: says whether the answer that a program printed for a maze is right."""

from argparse import ArgumentParser, Namespace

from game.cli import options
from game.cli.inputs import one_maze, read_text
from game.cli.terminal import FAILURE, GREEN, RED, SUCCESS, paint
from game.coach.answers.judging import check_answer
from game.maze.errors import MazeError
from game.maze.reading.source import STDIN, source_name


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="MAZE", help="a maze file, or a level such as m2")
    add("answer", metavar="ANSWER", help="a file with the printed answer, or - for stdin")
    options.add_maze_number(parser)
    options.add_reading(parser)


def run(arguments: Namespace) -> int:
    if arguments.file == arguments.answer == STDIN:
        raise MazeError("standard input cannot hold both the maze and the answer")
    maze, text = one_maze(arguments), read_text(arguments.answer)
    try:
        ruling = check_answer(maze, text)
    except MazeError as error:
        error.source = source_name(arguments.answer)
        raise
    verdict = paint("Right:", GREEN) if ruling.right else paint("Wrong:", RED)
    print(f"{verdict} {ruling.reason}.")
    print(f"Judged: {', '.join(map(str, ruling.claims))}.")
    return SUCCESS if ruling.right else FAILURE
