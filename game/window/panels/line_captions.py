"""Says which line is about to run, and how the test just before it came out."""

import re

from game.replay.playhead import Playhead

_TEST = re.compile(r"\s*(?:} *else +)?(?:if|elif)\b.*[:{]\s*")  # that opens a block
_HANDLER = re.compile(r"\s*}?\s*(?:except|catch|finally)\b")  # then the test did not finish


def line_caption(playhead: Playhead) -> str:
    listing, detail, step = playhead.trace.algorithm.listing, playhead.trace.detail, playhead.step
    if not listing or not playhead.line:
        return ""
    source, line = listing.locate(playhead.line)
    words = f"Next, line {line}: {source.lines[line - 1].strip()}"
    earlier_source, earlier = listing.locate(detail.lines[step - 1])
    if earlier_source is source and detail.calls[step - 1] == detail.calls[step]:
        was_true = _was_true(source.lines, earlier, line)
        if was_true is not None:
            return f"Line {earlier} is {'true' if was_true else 'false'}. {words}"
    return words


def _was_true(lines: tuple[str, ...], test: int, line: int) -> bool | None:
    """Did it go from the test into the test's block? None if that cannot be told."""
    if not test or test == line or not _TEST.fullmatch(lines[test - 1]):
        return None
    indents = [_indent(code) for code in lines[test - 1 : max(line, test + 1)] if code.strip()]
    if _HANDLER.match(lines[line - 1]) or len(indents) < 2 or indents[1] <= indents[0]:
        return None
    return line > test and min(indents[1:]) > indents[0]


def _indent(code: str) -> int:
    code = code.expandtabs()
    return len(code) - len(code.lstrip())
