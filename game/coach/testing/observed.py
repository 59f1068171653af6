"""Learns from a program's tests how it gives its answer: yes or no, a path, a length, a count.

The hard part is knowing what a program means by yes. Whatever it returns, prints or marks is taken
for an answer only if the tests show it to behave as one.
"""

import re
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product
from typing import Any

from game.coach.answers.lines import read_line
from game.coach.diagnosis.answer import Terms, flaw_in, from_start
from game.coach.diagnosis.marks import marks_a_path
from game.coach.diagnosis.run import Run
from game.coach.following.board import FOUR_WAYS, Moves
from game.coach.following.calls import FALSE, NONE, OTHER, TRUE
from game.coach.following.claims import (
    EACH_ON_A_LINE,
    PRINTED,
    RETURNED,
    WHOLE_RESULT,
    Channel,
    source_of,
)
from game.coach.following.written_moves import MIX_UPS, UPSIDE_DOWN
from game.coach.running import protocol
from game.coach.testing.tests import Test
from game.maze.directions import walk
from game.maze.model import PASSAGE

OFFSETS = 0, 1, -1, 2  # from the steps on a path to the length that a program may give
_SUCCESS = re.compile(
    r"(?i)((a|the|maze|path|exit|solution|is|was) )*(solved|found( a path)?)[.!]*"
)
_FAILURE = re.compile(  # the whole line, unlike "No more paths" or a legend
    r"(?i)(sorry,? )?"
    r"((there (is|was) )?no (path|solution|route|exit|way out)( (was )?found| exists)?"
    r"|(path|solution|exit) (not found|does(n't| not) exist))[.!]*"
)


class Observed:
    """The tests that ran to the end, sorted into mazes with a path and mazes without one."""

    def __init__(self, tests: list[Test], moves: Moves) -> None:
        self.blocked: list[Run] = []  # there was no path
        self.crashed: list[Run] = []  # likewise, and the code after the search could not cope
        self.solved: list[Run] = []  # there was one, and it got to the exit or next to it
        self.corridors: list[Run] = []  # those of them in which there was no choice to make
        self.steps: dict[Run, int] = {}  # on a shortest path
        walks = [test.run.walk for test in tests if test.run]
        self.looks_ahead = not any(w.board and w.board.finish in w.calls.first_on for w in walks)
        for test in tests:
            run = test.run
            if not (run and run.board) or run.limit:
                continue
            route = test.route(moves)
            if run.ending.error and not run.ending.error.raised:
                self.crashed += [run] * (not route and not run.walk.calls.stack)
            elif not route:
                self.blocked.append(run)
            elif run.walk.arrival is not None or (self.looks_ahead and run.walk.may_have_seen_exit):
                self.solved.append(run)
                self.steps[run] = len(route) - 1
                if len(run.board.reach(FOUR_WAYS)) == len(test.route()):
                    self.corridors.append(run)
        # Some grids have no room for a plain corridor, but the search may not have left the path.
        direct = [run for run in self.solved if len(run.walk.stood_on) <= self.steps[run] + 1]
        self.corridors = self.corridors or direct

    def returned(self, terms: Terms) -> Terms:
        """Return `terms`, updated with whether and how the return value says "there is a path"."""
        runs = [run for run in self.blocked + self.solved if run.walk.calls.ended[0]]
        tops = {run.walk.calls.answers[0] for run in runs}
        results = [run.walk.reported.result for run in self.blocked if run.walk.calls.ended[0]]
        has_news = any(_at_arrival(run) in (TRUE, OTHER) for run in self.solved)
        if terms.refusal and tops == {FALSE} and not has_news:  # it says no so as to search on
            return replace(terms, returns_answer=False)
        if any(isinstance(run.walk.reported.result, bool) for run in runs) or not runs:
            return terms
        if tops == {NONE}:
            return replace(terms, returns_answer=has_news)
        if results and all(type(result) in (int, float, str) for result in results):
            no = results[0]
            is_plain = all(result == no for result in results)
            if is_plain and isinstance(no, str) and read_line(no).solved:
                return replace(terms, no_value="")  # it says yes to these mazes too
            if is_plain and all(run.walk.reported.result != no for run in self.corridors):
                return replace(terms, no_value=no)
            if is_plain and self._loses_news(no):
                return replace(terms, no_value=no)
            is_lost = is_plain and no == 0 and any(_at_arrival(run) == TRUE for run in self.solved)
            return replace(terms, returns_answer=is_lost)
        unsolvable = self.blocked or self.crashed
        noes = sum(run.walk.calls.answers[0] in (FALSE, NONE) for run in unsolvable)
        return replace(terms, returns_answer=2 * noes >= len(unsolvable))

    def _loses_news(self, no: Any) -> bool:
        """Whether the search finds the exit, but the result never gets back to the first call.

        The program then returns and prints the value `no` on every maze, though a deeper call
        returns another value when there is a path.
        """
        runs = self.blocked + self.solved
        is_shown = (run.walk.reported.result == no and prints_its_result(run) for run in runs)
        return (
            bool(self.corridors)
            and all(is_shown)
            and all(run.walk.first_return_unlike(no) for run in self.corridors)
            and not any(run.walk.first_return_unlike(no) for run in self.blocked)
        )

    def notices_the_exit(self, terms: Terms) -> bool:
        """Whether the program does anything different when the exit can be reached."""
        results = {str(run.walk.reported.result) for run in self.blocked + self.solved}
        stops_early = (
            run.board and len(run.walk.stood_on) < len(run.board.reach(run.board.moves or ())) - 1
            for run in self.solved
        )
        return not terms.is_mute or len(results) > 1 or any(stops_early)

    def refusal(self) -> str:
        """Return the message that the program prints only when there is no path, or "" if none."""
        if not (self.blocked and self.corridors):
            return ""
        said_yes = [run for run in self.solved if run.walk.calls.answers[0] == TRUE]
        for words in self.blocked[0].claims.sayings:
            is_always = all(run.claims.sayings[words] == 1 for run in self.blocked)
            is_single = all(run.claims.sayings[words] <= 1 for run in self.solved)
            # A remark such as "Backtracking" is made on the way to a yes too.
            silent = self.corridors + said_yes * (read_line(words).solved is None)
            if is_always and is_single and not any(run.claims.sayings[words] for run in silent):
                return words
        return ""

    def denial(self, terms: Terms) -> str:
        """Return its sentence for "no path", if it sometimes prints that with a path too, or ""."""
        # If another search follows, the sentence may be its heading.
        if terms.refusal or not (self.blocked and self.blocked[0].is_the_last_search):
            return ""
        found = [run for run in self.solved if run.walk.calls.answers[0] != FALSE]
        for line in filter(_FAILURE.fullmatch, self.blocked[0].claims.lines):
            is_said_once = all(run.claims.lines.count(line) == 1 for run in self.blocked)
            if is_said_once and any(line in run.claims.lines for run in found):
                return line
        return ""

    def only_result(self, terms: Terms) -> Terms:
        """Return `terms`, updated for a program that prints the same result on every maze.

        It does not even stop at its exit, so that result can only mean "no path".
        """
        board, runs = terms.like and terms.like.board, self.blocked + self.solved
        if board and board.finish_is_named and self.solved and any(map(prints_its_result, runs)):
            return replace(terms, no_value=runs[0].walk.reported.result, returns_answer=True)
        return terms

    def marks(self, terms: Terms) -> Terms:
        """Return `terms`, updated with which mark shows the path, rather than meaning "visited"."""
        is_seen = (
            run.claims.shows_a_grid or run.has_a_window or run.launch.call for run in self.corridors
        )
        if not (self.corridors and (terms.asked.mark or all(is_seen))):
            return terms

        # Only where it has been in a dead end do the cells that it saw differ from its path.
        winding = [run for run in self.solved if self.has_strayed(run)]
        channels = max((run.claims.marks for run in self.corridors), key=len)
        has_a_picture = any(channel[0] == PRINTED for channel in channels)
        for channel in channels:
            fits = [_marks_a_path(run, channel) for run in self.corridors]
            if not is_most(fits):
                continue
            right = [run for run in winding if _marks_a_path(run, channel)]
            if 2 * len(right) > len(winding) and any(_skips_a_cell(run, channel) for run in right):
                return replace(terms, marks=channel, loose_marks=None)
            if self.corridors[0].walk.is_a_loop or not all(fits):  # a loop must mark what it saw
                continue
            is_unread = terms.like and channel[0] in terms.like.unread_grids
            if (is_unread or self._is_taken_back(channel)) and not terms.marks:
                terms = replace(terms, marks=channel)
            is_shown = self._is_only_where_it_went(channel) if has_a_picture else True
            is_a_result = _at_arrival(self.corridors[0]) == TRUE or self._shows_only_when_solved()
            if is_shown and is_a_result and not terms.marks:
                terms = replace(terms, loose_marks=channel)
        return terms

    def has_strayed(self, run: Run) -> bool:
        """Whether the search was in a dead end, and took it off its stack, before the exit."""
        if not run.walk.path:
            return len(run.walk.stood_on) > self.steps[run] + 2
        return run.walk.has_backed_out and not run.walk.back_at_the_start

    def _is_taken_back(self, channel: Channel) -> bool:
        """Whether a search that fails leaves this mark nowhere, so that it cannot mean "seen"."""
        runs = [run for run in self.blocked if len(run.walk.stood_on) > 3]
        is_clear = (len(run.claims.marks.get(channel, ())) <= 1 for run in runs)  # of the start
        return channel[0] != PRINTED and bool(runs) and all(is_clear)

    def _is_only_where_it_went(self, channel: Channel) -> bool:
        """Whether this is a printed mark that, unlike a passage, is only on cells that it saw."""
        runs = [(run, run.claims.marks.get(channel, set())) for run in self.solved + self.blocked]
        is_on_the_way = all(len(marks - run.walk.stood_on) <= 1 for run, marks in runs)  # the exit
        leaves_some = (
            marks and run.board and len(marks) + 2 < "".join(run.board.grid).count(PASSAGE)
            for run, marks in runs
        )
        return channel[0] == PRINTED and is_on_the_way and any(leaves_some)

    def _shows_only_when_solved(self) -> bool:
        """Whether the program prints its grid when it has found a path, and never otherwise."""
        shows = self.corridors[0].claims.shows_a_grid
        return shows and not any(run.claims.shows_a_grid for run in self.blocked)

    def length(self, terms: Terms) -> Terms:
        """Return `terms`, updated with which printed or returned number is the path's length.

        That is the number which grows as the path gets longer.
        """
        best = 0
        longest = max(self.corridors, key=self.steps.__getitem__, default=None)
        if not longest or len(set(self.steps.values())) < 2 - terms.asked.length:
            return terms
        for channel, number in longest.claims.numbers.items():
            offset = number - self.steps[longest]
            gaps = {
                run: run.claims.numbers.get(channel, -9) - offset - steps
                for run, steps in self.steps.items()
            }
            hits = 1 + sum(not gap for gap in gaps.values())
            is_a_length = offset in OFFSETS and not any(gaps[run] for run in self.corridors)
            follows = {self.steps[run] for run, gap in gaps.items() if not gap}
            is_a_length &= len(follows) > 1 or terms.asked.length
            # A count of the cells that it saw is never less than the length.
            is_no_tally = any(gaps[run] < 0 for run in gaps if channel in run.claims.numbers)
            is_a_length &= terms.asked.length or 2 * hits > len(gaps) or is_no_tally
            if is_a_length and hits > best:
                best, terms = hits, replace(terms, length=channel, length_offset=offset)
        if not terms.length and (lost := self._lost_length(terms.no_value)) is not None:
            return replace(terms, length=WHOLE_RESULT, length_offset=lost)
        exact = (
            run.claims.numbers.get(terms.length) == len(run.walk.path) - 1 + terms.length_offset
            for run in self.solved
            if terms.length and run.walk.has_backed_out
        )
        return replace(terms, skips_dead_ends=any(exact))

    def _lost_length(self, no: Any) -> int | None:
        """Return the offset of a length that is returned at the exit, but lost on the way back.

        The program then prints one and the same number, however long the path is. Return None if
        it does no such thing.
        """
        offsets, results = set(), set()
        for run in self.corridors:
            news = run.walk.first_return_unlike(no)
            if not (news and type(news[1]) is int and prints_its_result(run)):
                return None
            offsets.add(news[1] - self.steps[run])
            results.add(run.walk.reported.result)
        lengths = {self.steps[run] for run in self.corridors}
        is_lost = len(lengths) > 1 and len(offsets) == len(results) == 1
        return offsets.pop() if is_lost and offsets <= set(OFFSETS) else None

    def count(self, terms: Terms) -> Terms:
        """Return `terms`, updated with whether the program lists or counts every path.

        Something that it gives must grow each time that it gets to the exit, unless it works the
        number out.
        """
        if not set(terms.moves or ()) <= set(FOUR_WAYS):
            return terms
        if self._works_out_a_count(terms.moves or ()):
            return replace(terms, gives_all_paths=True, returns_a_count=True)
        runs = [run for run in self.solved if run.walk.arrivals and not run.claims.is_cut]
        if not any(map(_wants_any_path, runs)):
            return terms
        times = [len(run.walk.arrivals) for run in runs]
        for channel in runs[0].claims.amounts:
            amounts = [run.claims.amounts.get(channel) for run in runs]
            if len(set(amounts)) == len(set(times)) == len(set(zip(amounts, times, strict=True))):
                return replace(terms, gives_all_paths=True)
        return terms

    def _works_out_a_count(self, moves: Moves) -> bool:
        """Whether the search returns how many paths there are, without walking each of them.

        It returns 0 for no path and 1 for a corridor. If it sometimes returns too few, and never
        too many, it may be counting only the shortest.
        """
        given = {run: run.claims.numbers.get(WHOLE_RESULT) for run in self.blocked + self.solved}
        plain = [{given[run] for run in runs} for runs in (self.blocked, self.corridors)]
        is_worked_out = any((given[run] or 0) > len(run.walk.arrivals) + 1 for run in self.solved)
        if plain != [{0}, {1}] or not is_worked_out:
            return False
        right = {run: run.board and run.board.count_paths(moves) for run in self.solved}
        errors = {(given[run] or 0) - count for run, count in right.items() if count}
        return max(errors, default=-1) > 0 or errors == {0}

    def path(self, terms: Terms) -> Terms:
        """Return `terms`, updated with which printed or returned list of cells is the path.

        Another list may only be the cells in the order visited.
        """

        @cache
        def is_a_path(run: Run, channel: Channel) -> bool:
            board, paths = run.board, run.claims.paths.get(channel)
            return bool(
                board and paths and not any(flaw_in(from_start(p, board), board) for p in paths)
            )

        def leaves_out_a_dead_end(run: Run, channel: Channel) -> bool:
            return (
                is_a_path(run, channel)
                and len(run.walk.stood_on_first) > len(run.claims.paths[channel][0]) + 2
            )

        given = dict.fromkeys(channel for run in self.corridors for channel in run.claims.paths)
        fits = {channel: [is_a_path(run, channel) for run in self.corridors] for channel in given}
        likely = (channel for channel in given if is_most(fits[channel]))
        proved = [c for c in likely if any(leaves_out_a_dead_end(run, c) for run in self.solved)]
        channels = sorted((c for c in given if all(fits[c])), key=lambda c: c[0] != PRINTED)
        proved.sort(key=lambda c: sum(is_a_path(run, c) for run in self.solved), reverse=True)
        # What it prints is its answer. What its search returns may only be the makings of that.
        readings = {source_of(c): c for c in reversed(proved) if c[0] == PRINTED}
        printed = [channel for channel in proved if channel in readings.values()]
        unproved = (c for c in given if not (printed or is_most(fits[c])))
        for channel, mix_up in product(unproved, MIX_UPS):
            may_be_meant = mix_up == UPSIDE_DOWN and terms.like and terms.like.may_be_upside_down
            is_an_answer = channel[0] == PRINTED or not proved
            if is_an_answer and not may_be_meant and self._is_mixed_up(channel, mix_up):
                return replace(terms, path=channel, mix_up=mix_up)
        if proved:
            sound = [c for c in proved if all(is_a_path(run, c) for run in self.solved)]
            best, *others = dict.fromkeys([*(printed or proved[:1]), *sound])
            terms = replace(terms, path=best, other_paths=tuple(others))
            return replace(terms, loose_marks=None, skips_dead_ends=True)
        # If it gives just one list, and only when it has found the way, that is its path.
        unsolvable = self.blocked + self.crashed
        for channel in channels if unsolvable and not (terms.marks or terms.length) else ():
            is_whole = channel[0] == RETURNED and len(channel) <= 3
            may_draw_it = self.corridors[0].claims.shows_a_grid and not terms.loose_marks
            is_sound = all(is_a_path(run, channel) for run in self.solved)
            is_alone = is_whole or (channel[0] == PRINTED and (is_sound or not may_draw_it))
            sources = (other[0] for run in unsolvable for other in run.claims.paths)
            if is_alone and channel[0] not in sources:
                if self._lists_its_visits(channel) and not is_sound:
                    return replace(terms, loose_path=channel, gives_only_visits=True)
                return replace(terms, path=channel)
            if is_alone and EACH_ON_A_LINE not in channel and not terms.loose_path:
                terms = replace(terms, loose_path=channel)
        return terms

    def _is_mixed_up(self, channel: Channel, mix_up: str) -> bool:
        """Whether the moves that it gives would lead down every corridor, but for this mistake."""

        def is_mended(run: Run) -> bool:
            board, routes = run.board, run.claims.routes.get(channel, [])
            assert board
            paths = [list(walk(board.start, MIX_UPS[mix_up](moves))) for moves in routes]
            return bool(paths) and not any(flaw_in(path, board) for path in paths)

        return len(self.corridors) > 1 and all(map(is_mended, self.corridors))

    def _lists_its_visits(self, channel: Channel) -> bool:
        """Whether a loop's list of cells is just every cell that it has taken, as may be meant."""
        return all(
            run.walk.is_a_loop and len(run.walk.stood_on.difference(*lists)) <= 1
            for run in self.solved
            if (lists := run.claims.paths.get(channel))
        )

    def fixed_words(self, terms: Terms) -> Terms:
        """Return `terms`, updated with any yes or no message that is printed whatever the maze.

        Such a message must be wrong on some mazes. This also learns whether the program gives no
        answer that we can check (`is_mute`).
        """
        if not (self.blocked and self.solved):
            return terms
        runs = self.blocked + self.solved
        sayings = [
            Counter(words for run in some for words in run.claims.sayings)
            for some in (self.blocked, self.solved)
        ]
        cheers = [w for w, n in sayings[1].items() if n == len(self.solved) and w not in sayings[0]]
        differs, terms = bool(cheers), replace(terms, cheer=next(iter(cheers), ""))
        answers = terms.refusal, terms.path, terms.marks, terms.length, terms.gives_all_paths
        terms = replace(terms, is_mute=not (differs or any(answers)))
        terms = replace(terms, has_one_wording=not (differs or terms.refusal))
        lines = runs[0].claims.lines
        if (denial := self.denial(terms)) and all(denial in run.claims.lines for run in runs):
            terms = replace(terms, fixed_words=denial, fixed_is_yes=False)
        if _SUCCESS.fullmatch(terms.refusal):  # its two messages have changed places
            for line in filter(_SUCCESS.fullmatch, lines):
                terms = replace(terms, fixed_words=line, fixed_is_yes=True)
        for line in filter(_SUCCESS.fullmatch, lines) if not (differs or terms.refusal) else ():
            if all(line in run.claims.lines for run in runs):
                terms = replace(terms, fixed_words=line, fixed_is_yes=True)
        has_a_slip = any(slip.kind == protocol.SLIP_IN_ANSWER for slip in runs[0].walk.code.slips)
        if has_a_slip or all(run.claims.lines == lines for run in runs):
            for line in lines:
                says = read_line(line).solved
                if says is not None and all(line in run.claims.lines for run in runs):
                    terms = replace(terms, fixed_words=line, fixed_is_yes=says)
        return terms


def is_most(truths: list[bool]) -> bool:
    return 2 * sum(truths) > len(truths)


def _marks_a_path(run: Run, channel: Channel) -> bool:
    assert run.board
    return marks_a_path(run.claims.marks.get(channel, set()), run.walk, run.board)


def _skips_a_cell(run: Run, channel: Channel) -> bool:
    """Whether the mark is missing from some dead end that the search was in."""
    unmarked = run.walk.stood_on_first - run.claims.marks.get(channel, set())
    return bool(unmarked.difference(run.walk.path)) if run.walk.path else len(unmarked) > 2


def _wants_any_path(run: Run) -> bool:
    """Whether the run gave a longer path after a shorter one, both with the same last step.

    A search for the shortest path would not, and nor would one that never takes back a mark. If it
    only moves right and down, no path is longer than another, so any second one is the sign.
    """
    calls, shortest = run.walk.calls, dict[object, int]()
    are_all_as_long = bool(run.board and len(run.board.moves or ()) == 2)
    for arrival in run.walk.arrivals:
        before, length = calls.cells[calls.callers[arrival]], len(calls.chain(arrival))
        if (are_all_as_long and before in shortest) or length > shortest.setdefault(before, length):
            return True
    return False


def prints_its_result(run: Run) -> bool:
    """Whether the search returns a number, and the program prints that number."""
    numbers = run.claims.numbers
    return numbers.get(WHOLE_RESULT) in {n for at, n in numbers.items() if at[0] == PRINTED}


def _at_arrival(run: Run) -> Any:
    """Return the answer of the call that reached the exit, or None if no call did."""
    arrival = run.walk.arrival
    return None if arrival is None else run.walk.calls.answers[arrival]
