import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given

from game.jobs import run_to_end
from game.maze.directions import neighbours
from game.replay.searching import RECURSION
from game.window.export.worksheet.page import HEIGHT, WIDTH
from game.window.export.worksheet.questions import path_found, questions_on
from tests.support import level, mazes, orders, passages, room, textbook
from tests.window.export.exporting import SVG, export, texts_in


def questions_for(maze, order="NSEW"):
    recording = RECURSION.record(maze, order)
    return run_to_end(questions_on(recording, run_to_end(path_found(recording))))


def drawn(path, **attributes):
    [(key, value)] = attributes.items()
    paths = ElementTree.parse(path).iter(f"{SVG}path")
    return [each.get("d") for each in paths if each.get(key.rstrip("_")) == value]


@given(mazes(most=7), orders)
def test_the_answers_are_those_of_a_plain_recursion(maze, order):
    moves, calls = textbook(maze, order)
    questions = questions_for(maze, order)
    assert questions.numbered == [cell for cell in dict.fromkeys(calls) if cell in passages(maze)]
    steps = questions.items[-1].answer
    assert steps == "No path" if moves is None else steps.startswith(f"{len(moves)} step")


def test_a_sheet_and_its_key_differ_only_in_the_answers():
    sheet, key = export("m2", "-o", "sheet.svg", "--blank"), export("m2", "-o", "key.svg")
    assert texts_in(key, "answer") == [
        "26 calls: … (2, 8) (3, 8) (4, 8) (5, 8) (6, 8) (6, 9)",
        "(6, 7), from (6, 8)",
        "28 steps",
    ]
    assert texts_in(key, "order") == [str(number) for number in range(1, 37)]
    assert texts_in(sheet, "answer") == texts_in(sheet, "order") == drawn(sheet, id="answer") == []
    assert set(texts_in(sheet)) - set(texts_in(key)) == {"Name", "Date"}
    assert {"Tracing a search: m2", "0", "11", "S", "F"} <= set(texts_in(sheet))


def test_the_walls_and_the_path_are_the_mazes():
    key = export("example", "-o", "key.svg")
    assert drawn(key, class_="walls")[0].startswith("M0 0H9v1H0z M0 1H1v1H0zM4 1H5v1H4z")
    moves = "l0 1" * 3 + "l1 0" * 4 + "l0 -1" * 3 + "l1 0" * 2 + "l0 1" * 3
    assert drawn(key, id="answer") == [f"M1.5 1.5{moves}"]


def test_a_search_with_a_queue_is_asked_about_its_queue():
    Path("room.txt").write_text("S.\n.F")
    key = export("room.txt", "-o", "key.svg", "--algorithm", "bfs", "--order", "ESWN")
    assert texts_in(key, "answer") == ["(0, 1) (1, 0)", "2 steps"]
    assert "just before cell 2 is taken" in " ".join(texts_in(key))
    assert "tries east, south, west and then north" in " ".join(texts_in(key))


@pytest.mark.parametrize("maze", [level("large"), room(40)], ids=["large", "room"])
def test_the_enlarged_part_holds_all_that_the_questions_need(maze):
    questions = questions_for(maze)
    needed = {near for cell in questions.numbered for near in neighbours(cell)}
    for row, col in filter(maze.is_inside, needed):
        assert (row in questions.part.rows, col in questions.part.cols) == (True, True)
    assert questions.items[0].words.endswith(f"Stop at {len(questions.numbered)}.")


@pytest.mark.parametrize(("rows", "cols"), [(1, 2), (27, 31), (300, 3), (3, 300), (150, 150)])
def test_everything_is_on_the_page(rows, cols):
    Path("maze.txt").write_text(
        re.sub(r"\A.|.\Z", lambda end: "F" if end.start() else "S", "\n".join(["." * cols] * rows))
    )
    texts = list(ElementTree.parse(export("maze.txt", "-o", "key.svg")).iter(f"{SVG}text"))
    assert min(float(text.get("x")) for text in texts) >= 0
    assert max(float(text.get("x")) for text in texts) <= WIDTH
    assert max(float(text.get("y")) for text in texts) <= HEIGHT


def test_a_title_stays_text():
    assert "<b> & \\x1b" in texts_in(export("m2", "-o", "a.svg", "--title", "<b> & \x1b"))
