"""Lays out the worksheet as an SVG. Lengths are in millimetres."""

from collections.abc import Iterator

from game.maze.model import Cell
from game.replay.ground import Ground
from game.window.export.worksheet.maze_figure import MazeFigure
from game.window.export.worksheet.questions import Part, Questions, TracingQuestion
from game.window.export.worksheet.svg_text import ANSWER_INK, FAINT_INK, INK, text, wrapped

WIDTH, HEIGHT, _MARGIN = 180, 250, 3
_PAGE = WIDTH + 2 * _MARGIN, HEIGHT + 2 * _MARGIN  # fits inside the margins of A4 and US Letter
_TITLE, _TEXT, _LINE, _WRITING_LINE, _GAP, _INDENT = 6.5, 3.6, 4.7, 7.5, 3, 6
_RULE_TOP, _ENLARGED = 26, 72


def worksheet_svg(
    ground: Ground,
    questions: Questions,
    title: str,
    path: list[Cell] | None,
    pixels: tuple[int, int] | None = None,
) -> Iterator[str]:
    """Yield the SVG text of the worksheet, piece by piece.

    If `path` is not None, even if it is empty, the page is the answer key.
    """
    width, height = _PAGE
    scale, unit = (min(pixels[0] / width, pixels[1] / height), "px") if pixels else (1, "mm")
    yield (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{width * scale:g}{unit}" height="{height * scale:g}{unit}" '
        'font-family="Helvetica, Arial, sans-serif">\n'
        f'<rect width="{width}" height="{height}" fill="#fff"/>\n'
        f'<g transform="translate({_MARGIN} {_MARGIN})">\n'
    )
    is_key, part = path is not None, questions.part
    yield from _heading(title, is_key)
    rule = wrapped(questions.rule, WIDTH, _TEXT)
    for number, line in enumerate(rule):
        yield text(line, 0, _RULE_TOP + number * _LINE, _TEXT)

    top, left = _RULE_TOP + (len(rule) - 0.6) * _LINE, _ENLARGED + _GAP if part else 0
    below = sum(_height(question, left) for question in questions.items)
    below = max(below, _ENLARGED + _GAP if part else 0) + 2 * _GAP
    whole = Part(range(ground.rows), range(ground.cols))
    figure = MazeFigure.fitted(ground, whole, top, WIDTH, HEIGHT - top - below)
    yield from figure.draw("maze", path or [], part)
    top = figure.bottom + 2 * _GAP
    if part:
        yield text("The framed part, enlarged", 0, top + _TEXT, _TEXT, FAINT_INK)
        figure = MazeFigure.fitted(ground, part, top + _GAP, _ENLARGED, _ENLARGED - 1)
        yield from figure.draw("enlarged", [])
    if is_key:
        yield from figure.number(questions.numbered)
    for number, question in enumerate(questions.items, 1):
        yield from _question(number, question, left, top, is_key)
        top += _height(question, left)
    yield "</g>\n</svg>\n"


def _heading(title: str, is_key: bool) -> Iterator[str]:
    size = min(_TITLE, WIDTH / (0.72 * max(1, len(title))))
    yield text(title, 0, 6.5, size, INK, 'font-weight="bold"')
    if is_key:
        yield text("Answer key", 0, 17, 4.5, ANSWER_INK, 'font-weight="bold"')
    else:
        yield text("Name", 0, 17, _TEXT) + _line_to_write_on(13, 122, 17.5)
        yield text("Date", 127, 17, _TEXT) + _line_to_write_on(138, WIDTH, 17.5)


def _question(
    number: int, question: TracingQuestion, left: float, top: float, is_key: bool
) -> Iterator[str]:
    yield text(f"{number}.", left, top + _TEXT, _TEXT, INK, 'font-weight="bold"')
    for line in _lines(question.words, left):
        yield text(line, left + _INDENT, top + _TEXT, _TEXT)
        top += _LINE
    answer = _lines(question.answer, left) if is_key else []
    for index, line in enumerate(answer):  # print needs less room than a pencil does
        y = top + _TEXT + 1 + index * _LINE
        yield text(line, left + _INDENT, y, _TEXT, ANSWER_INK, 'class="answer"')
    for index in range(0 if is_key else question.lines):
        yield _line_to_write_on(left + _INDENT, WIDTH, top + (index + 1) * _WRITING_LINE)


def _lines(words: str, left: float) -> list[str]:
    return wrapped(words, WIDTH - left - _INDENT, _TEXT)


def _height(question: TracingQuestion, left: float) -> float:
    return len(_lines(question.words, left)) * _LINE + question.lines * _WRITING_LINE + _GAP


def _line_to_write_on(left: float, right: float, y: float) -> str:
    return f'<path d="M{left:g} {y:.2f}H{right:g}" stroke="#888" stroke-width=".2"/>\n'
