import re
from pathlib import Path
from random import Random

import pytest

from game.coach.course.chapter import chapter_paths, read_chapter
from game.coach.course.questions import question_at
from game.coach.course.slides import slides_of
from game.coach.course.starter import write_starter
from game.generate.recipe import Recipe
from game.generate.styles import generate
from game.jobs import run_to_end
from game.maze.directions import OFFSETS
from game.maze.errors import MazeError, SaveError
from game.replay.playhead import Playhead
from game.replay.searching import RECURSION
from tests.support import ROOT

HEAD = 'title = "T"\nidea = "I"\n[[page]]\nmaze = "S..F"\nsay = "Hello."\n'


def slides(text, encoding="utf-8"):
    Path("mine.toml").write_bytes(text.encode(encoding))
    return run_to_end(slides_of(read_chapter(Path("mine.toml"))))


def plain_log(maze, order):
    """For each call and return of a recursion written here: the stack after it, and what it was."""
    log, seen = [], set()

    def search(cell, stack):
        is_new = not maze.is_wall(cell) and cell not in seen
        log.append((stack, "step" if is_new else "bump", cell))
        seen.add(cell)
        around = ((cell[0] + down, cell[1] + right) for down, right in map(OFFSETS.get, order))
        found = is_new and (cell == maze.finish or any(search(c, [*stack, c]) for c in around))
        log.append((stack[:-1], str(found), cell))
        return found

    search(maze.start, [maze.start])
    return log


@pytest.mark.parametrize("seed", range(4))
def test_every_right_answer_is_what_a_plain_recursion_does(seed):
    maze = run_to_end(generate(Recipe("prim", (7, 7), seed, 0.3)))
    order = "".join(Random(seed).sample("NSEW", 4))
    recording, log = RECURSION.record(maze, order), plain_log(maze, order)
    run_to_end(recording.record())
    for moment, (stack, _, _) in enumerate(log[:-1], 1):
        later = log[moment:]
        expected = {
            "next call": next((c for _, what, c in later if what in ("step", "bump")), None),
            "next step": next((c for _, what, c in later if what == "step"), None),
            "returns": next(what for after, what, _ in later if len(after) < len(stack)),
            "does next": {"True": "Return True", "False": "Return False"}.get(
                later[0][1], "Make another call"
            ),
            "gets the answer": len(stack) - 2 if stack[1:] else None,
            "variable col": f"col = {stack[-2][1]}" if len({col for _, col in stack}) > 1 else None,
        }
        for ask, right in expected.items():
            playhead = Playhead(recording)
            playhead.seek(moment)
            if right is None:
                with pytest.raises(MazeError):
                    question_at(playhead, ask)
            else:
                assert question_at(playhead, ask).right == right, (moment, ask)


@pytest.mark.parametrize(
    ("ask", "reply", "why"),
    [
        ("next call", (0, 2), "It has tried north already. From (1, 2) it tries south."),
        (
            "next call",
            (1, 3),
            "East must wait for its turn: the order is north, south, east, west.",
        ),
        ("next call", (1, 2), "That call is running already."),
        ("next call", (0, 0), "only about the four cells next to its own"),
        ("next step", (2, 2), "cannot go into a wall"),
        ("next step", (1, 1), "(1, 1) is not new"),
        ("gets the answer", 1, "That is the call that gives the answer."),
        ("variable col", "col = 2", "That is the col of the call on (1, 2)."),
        ("does next", "Return False", "it has not tried south"),
    ],
)
def test_a_wrong_reply_is_told_what_is_wrong_with_it(ask, reply, why):
    page = f'run_to = "return (0, 2)"\nshow = ["stack"]\nask = "{ask}"'
    [slide] = slides(HEAD.replace("S..F", r"#####\n#S.F#\n#####") + page)
    assert why in slide.question.explain(reply)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("title = ", "mine.toml: this is not TOML"),
        ('title = "T"\nidea = "I"', "mine.toml: it has no [[page]]"),
        (HEAD.replace('title = "T"', ""), "mine.toml: title is missing"),
        (HEAD.replace("[[page]]", "[page]"), "page must be a list"),
        (HEAD.replace('maze = "S..F"', ""), "page 1: maze is missing"),
        (HEAD.replace("S..F", "S" + "." * 50 + "F"), "page 1: maze: it may have 41 rows"),
        (HEAD.replace("S..F", ""), "page 1: maze: "),
        (HEAD + "[[page]]\nsay = 3", "page 2: say must be text in quotes"),
        (HEAD + f"[[page]]\nsay = '{'la ' * 200}'", "page 2: it says more than 400 characters"),
        (HEAD + 'answer = "True"', "page 1: there is no key 'answer' here; use say, maze"),
        (HEAD + 'show = "code"', "show must be a list"),
        (HEAD + 'show = ["heap"]', "it cannot show 'heap'"),
        (HEAD + 'order = "NNNN"', "the order must hold"),
        (HEAD + 'run_to = "finish"', 'run_to is "call (ROW, COL)"'),
        (HEAD + 'run_to = "call (7, 7)"', "page 1: from here on, the run never comes to"),
        (HEAD + 'light = "while"', "no line of the code has 'while'"),
        (HEAD + 'ask = "returns"', "add a run_to"),
        (HEAD + 'run_to = "depth 2"\nask = "why"', "it cannot ask 'why'; use next call"),
        (HEAD + 'run_to = "depth 2"\nask = "variable x"', "has no variable 'x'"),
        (HEAD + 'run_to = "depth 2"\nask = "gets the answer"', "it must show the stack"),
        (HEAD + 'solver = "lost.py"', "page 1: lost.py: cannot read it"),
        (HEAD + 'solver = "mine.toml"', "page 1: the solver cannot be followed"),
    ],
)
def test_a_bad_chapter_says_where_and_why(text, message):
    with pytest.raises(MazeError, match=re.escape(message)):
        slides(text)


@pytest.mark.parametrize(("newline", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig")])
def test_the_chapter_in_the_docs_works_however_it_is_saved(newline, encoding):
    docs = (ROOT / "docs" / "learn.md").read_text(encoding="utf-8")
    text = re.search(r"```toml\n(.*?)```", docs, re.DOTALL)[1]
    first, last = slides(text.replace("\n", newline), encoding)
    assert first.question.right == (1, 4)
    assert last.words.endswith("only 2 steps.")


def test_the_course_asks_in_each_chapter_and_reads_in_ten_minutes():
    course = [run_to_end(slides_of(read_chapter(path))) for path in chapter_paths()]
    assert [any(slide.question for slide in chapter) for chapter in course] == [True] * 8 + [False]
    said = [slide.words for chapter in course for slide in chapter]
    said += [slide.question.reason for chapter in course for slide in chapter if slide.question]
    assert len(" ".join(said).split()) < 10 * 140
    for term in "base case", "recursion", "call stack", "dead end", "backtracking":
        assert f"*{term}*" in next(words for words in said if term in words.lower())


def test_the_starter_never_replaces_a_file(tmp_path):
    Path("mine.py").write_text("my work")
    Path("mine2.py").mkdir()
    assert write_starter(tmp_path).name == "mine3.py"
    assert Path("mine.py").read_text() == "my work"
    assert "--solver mine3.py" in Path("mine3.py").read_text()
    with pytest.raises(SaveError, match="cannot write it"):
        write_starter(tmp_path / "gone")
