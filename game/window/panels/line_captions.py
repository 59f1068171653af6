"""Says which line is about to run, and how the test just before it came out."""

import re

from game.replay.playhead import Playhead
from game.window.panels.code.rows import Row, lines_of

_TEST = re.compile(r"\s*(?:} *else +)?(?:if|elif)\b.*[:{)]")  # with its block on other lines
_HANDLER = re.compile(r"\s*}?\s*(?:except|catch|finally)\b")  # then the test did not finish


def line_caption(playhead: Playhead) -> str:
    listing, detail, step = playhead.trace.algorithm.listing, playhead.trace.detail, playhead.step
    if not listing or not playhead.line:
        return ""
    source, line = listing.locate(playhead.line)
    rows = lines_of(source)
    words = f"Next, line {line}: {rows[line - 1].code.strip()}"
    earlier_source, earlier = listing.locate(detail.lines[step - 1])
    if earlier_source is source and detail.calls[step - 1] == detail.calls[step]:
        was_true = _was_true(rows, earlier, line)
        if was_true is not None:
            return f"Line {earlier} is {'true' if was_true else 'false'}. {words}"
    return words


def _was_true(rows: list[Row], test: int, line: int) -> bool | None:
    """Tell whether the run went from a test into the test's block; None if that is unclear."""
    if not test or test == line or not _is_whole_test(rows[test - 1].code):
        return None
    onward = (row.code for row in rows[test - 1 : max(line, test + 2)])
    indents = [_indent(code) for code in onward if code.strip(" {")]
    if _HANDLER.match(rows[line - 1].code) or len(indents) < 2 or indents[1] <= indents[0]:
        return None
    passed = (row.code for row in rows[test:line])
    return line > test and all(_indent(code) > indents[0] for code in passed if code.strip(" {"))


def _is_whole_test(code: str) -> bool:
    return bool(_TEST.fullmatch(code)) and code.count("(") == code.count(")")


def _indent(code: str) -> int:
    return len(code) - len(code.lstrip())
