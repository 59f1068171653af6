"""Looks for a part of a program's answer that we could not check, and that may well be wrong.

An answer is learned from the tests on which it is right, so one that is seldom right is not seen.
Its sign is that it changes with the path, and not on mazes that have none.
"""

import re
from itertools import chain

from game.coach.diagnosis.answer import Terms, flaw_in
from game.coach.diagnosis.run import Run
from game.coach.following.claims import EACH_ON_A_LINE, PRINTED, RETURNED, WHOLE_RESULT, Channel
from game.coach.testing.observed import OFFSETS, Observed, is_most, prints_its_result

_NO_LENGTH = "the number that it gives there is not its path's length, as may be meant"
_OF_A_LENGTH = re.compile(r"(?i)length|steps|moves")
_OF_THE_SEARCH = re.compile(r"(?i)visit|explor|expand|call|search|tried|back")


def unread_answer(seen: Observed, terms: Terms) -> str:
    """Return what we could not read, as words to follow "but", or "" if there is nothing."""
    if not (seen.blocked and seen.corridors):
        return ""
    if denial := seen.denial(terms):
        return f'it prints "{denial}" even when it has found a path'
    prints_its_path = terms.path and terms.path[0] == PRINTED
    if not (prints_its_path or terms.asked.mark) and _hides_its_marks(seen, terms):
        return "we could not find the path that it has marked in the picture that it prints"
    if not terms.mix_up and _prints_wrong_moves(seen):
        return "the moves that it prints, which may be meant as its path, lead elsewhere"
    if not terms.length and _names_a_wrong_length(seen):
        return _NO_LENGTH
    shows_its_path = terms.marks or prints_its_path
    may_show_it = not (shows_its_path or terms.asked.mark)
    if may_show_it and (_prints_more_with_a_path(seen, terms) or _draws_more_with_a_path(seen)):
        return "we could not read what it prints there as a path"
    if not (terms.path or terms.loose_path or terms.marks) and _gives_only_its_ends(seen):
        return "the cells that it gives, which may be meant as its path, are only its ends"
    if shows_its_path or terms.length or terms.gives_all_paths:
        return ""
    if _gives_a_growing_number(seen):
        return _NO_LENGTH
    if _counts_only_to_one(seen):
        return "it gives 1 however many paths there are, which may be meant as their count"
    return ""


def _hides_its_marks(seen: Observed, terms: Terms) -> bool:
    """Whether it marks its path in a table, but then prints a picture that shows something else."""
    if not (channel := terms.marks) or channel[0] == PRINTED:
        return False

    def is_hidden(run: Run) -> bool:
        assert run.board
        ends, marks = {run.board.start, run.board.finish}, run.claims.marks
        printed = [cells - ends for each, cells in marks.items() if each[0] == PRINTED]
        return bool(printed) and marks.get(channel, set()) - ends not in printed

    winding = [run for run in seen.solved if seen.has_strayed(run)]
    return is_most(list(map(is_hidden, winding)))


def _prints_wrong_moves(seen: Observed) -> bool:
    """Whether it prints a move for each step of a corridor, and yet they may miss the exit."""
    for channel in (each for each in seen.corridors[0].claims.routes if each[0] == PRINTED):
        paths = {run: run.claims.paths.get(channel, [[]])[0] for run in seen.corridors}
        if all(len(path) - 1 == seen.steps[run] for run, path in paths.items()):
            return any(run.board and flaw_in(path, run.board) for run, path in paths.items())
    return False


def _names_a_wrong_length(seen: Observed) -> bool:
    """Whether it prints a number as its "length" or "steps", which fits none of its paths."""

    def fits(run: Run, channel: Channel) -> bool:
        paths = [run.walk.path, *chain(*run.claims.paths.values())]
        lengths = {seen.steps[run], *(len(path) - 1 for path in paths if path)}
        number = run.claims.numbers.get(channel)
        return number is None or any(number - offset in lengths for offset in OFFSETS)

    first = seen.corridors[0].claims
    for wording, lines in first.messages.items():
        if len(lines) == 1 and _OF_A_LENGTH.search(wording) and not _OF_THE_SEARCH.search(wording):
            channels = [channel for channel in first.numbers if channel[:2] == (PRINTED, wording)]
            if channels and not any(all(fits(run, c) for run in seen.solved) for c in channels):
                return True
    return False


def _prints_more_with_a_path(seen: Observed, terms: Terms) -> bool:
    """Whether some message changes from path to path, and is no report on the search.

    Such a report changes with no path too. But if the program has no other answer, it may be that.
    """
    says_no = terms.refusal or any(run.answer is False for run in seen.blocked)
    blocked = [run.claims.messages for run in seen.blocked if says_no or terms.length]
    solved = [
        run.claims.messages
        for run in seen.corridors
        if not (run.answer is False or run.claims.sayings[terms.refusal] or run.ending.error)
    ]

    def varies(wording: str, runs: list[dict[str, list[str]]]) -> bool:
        return any(each.get(wording) != runs[0].get(wording) for each in runs)

    wordings = {wording for each in solved for wording in each} - _traces(seen)
    return any(varies(each, solved) and not varies(each, blocked) for each in wordings)


def _traces(seen: Observed) -> set[object]:
    """Return the words with which it lists each cell as it visits it, with a path or without.

    The list may share its line with the answer, so that its words differ between the two.
    """

    def words_of(run: Run) -> set[object]:
        lists = ((c[1], paths) for c, paths in run.claims.paths.items() if c[0] == PRINTED)
        visited = run.walk.stood_on - {run.walk.first_cell}  # that may be printed before the run
        return {words for words, paths in lists if visited and visited <= set().union(*paths)}

    if not any(run.walk.reported.has_printed and words_of(run) for run in seen.blocked):
        return set()
    return set.intersection(*map(words_of, seen.solved))


def _draws_more_with_a_path(seen: Observed) -> bool:
    """Whether its pictures of the maze hold some symbol only when there is a path."""
    blocked, solved = (
        {channel for run in runs for channel in run.claims.marks if channel[0] == PRINTED}
        for runs in (seen.blocked, seen.corridors)
    )
    return len(solved - blocked) > 1  # one may be a mark on its exit


def _gives_only_its_ends(seen: Observed) -> bool:
    """Whether it returns a list of just its start or exit, or prints one with a word at most.

    More words may be a sentence about them, such as "There is a way from (0, 0) to (4, 6)".
    """

    def lists_of_ends(run: Run) -> set[Channel]:
        ends = {run.board.start, run.board.finish} if run.board else set()
        return {
            channel
            for channel, paths in run.claims.paths.items()
            if channel[0] == RETURNED
            or (EACH_ON_A_LINE not in channel and " " not in str(channel[1]))
            if all(ends.issuperset(path) for path in paths)
        }

    always = set.intersection(*map(lists_of_ends, seen.corridors))
    return bool(always.difference(*map(lists_of_ends, seen.blocked)))


def fixed_number(seen: Observed, terms: Terms) -> int | None:
    """Return a number that it gives with every path, and never without one, or None.

    That may be its way of saying yes, or a length that is never added to.
    """
    if terms.length or terms.gives_all_paths or len(set(seen.steps.values())) < 2:
        return None
    for channel, number in seen.solved[0].claims.numbers.items():
        with_a_path, without = (
            {run.claims.numbers.get(channel) for run in runs}
            for runs in (seen.solved, seen.blocked)
        )
        if with_a_path == {number} and number in (0, 1) and without <= {None, -1}:
            return number if without else None
    return None


def _gives_a_growing_number(seen: Observed) -> bool:
    """Whether it prints a number that may be a length gone wrong, unlike a time or a tally."""
    claims = seen.corridors[0].claims
    said_once = {wording for wording, lines in claims.messages.items() if len(lines) == 1}
    for channel in (each for each in claims.numbers if each[0] == PRINTED and each[1] in said_once):
        numbers = {run: run.claims.numbers.get(channel, 0) for run in seen.solved}
        is_in_range = [steps / 4 <= numbers[run] <= steps**2 for run, steps in seen.steps.items()]
        with_no_path = {run.claims.numbers.get(channel) for run in seen.blocked}
        is_of_the_path = len(with_no_path) == 1 < len(set(numbers.values()))
        if is_of_the_path and is_most(is_in_range):
            return True
    return False


def _counts_only_to_one(seen: Observed) -> bool:
    """Whether it searches on past its exit, as if to count paths, and yet always prints 1."""
    gives_one = (
        run.claims.numbers.get(WHOLE_RESULT) == 1 and prints_its_result(run) for run in seen.solved
    )
    return all(gives_one) and any(r.walk.stood_on != r.walk.stood_on_first for r in seen.solved)
