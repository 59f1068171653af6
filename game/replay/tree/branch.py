"""Picks the calls on the stack, from the first to the current one, to show in the call tree."""

from collections.abc import Iterator
from itertools import islice, pairwise

from game.replay import events as ev
from game.replay.tree.calls import CallIndex

_NEAR = 2  # with no grid, the calls this near to the running one are never folded


class Branch:
    """The calls from the first to the running one, cut down to fit `levels` rows of the tree.

    `scroll` moves the view so many levels down from the running call, or up if it is negative.
    """

    def __init__(self, calls: CallIndex, moment: int, levels: int, scroll: int) -> None:
        self._calls, self._moment = calls, moment
        self.running, newest = calls.running(moment), calls.newest(moment)
        root = calls.root(self.running)
        self._kept = {root, self.running, newest}
        if calls.ended[root] > moment:  # the call that has just answered
            self._kept.update(islice(calls.children(self.running, moment), 1))
        # A corridor is always worth folding, but factorial's calls are all that there is to see.
        self._shortest_fold = 1
        if not calls.trace.ground.is_maze:
            self._kept.update(range(self.running - _NEAR, self.running + _NEAR + 1))
            self._shortest_fold = levels

        above = list(islice(self._upward(), levels + max(0, -scroll)))
        whole = [*reversed(above), self.running, *islice(self._downward(), levels + max(0, scroll))]
        usual_end = min(max(len(above) + 1 + levels // 3, levels), len(whole))
        end = min(max(usual_end + scroll, levels), len(whole))
        self.scroll = end - usual_end
        self.shown = [root, *whole[max(0, end - levels) + 1 : end]]
        if self.running > self.shown[-1]:
            self.shown[-1] = self.running
        elif self.running < self.shown[-1] and self._has_found(self.shown[-1]):
            self.shown[-1] = newest
        self.next_on_branch = dict(pairwise(whole))

    def past_straight_run(self, call: int) -> int:
        """Return the call to show in place of `call`, which may be hidden in a folded chain.

        A chain is a series of calls that each made exactly one call. A long chain is folded.
        """
        run = self._calls.straight_run(call)
        if len(run) < self._shortest_fold:
            return call
        return min([run.stop, *(kept for kept in self._kept if call <= kept < run.stop)])

    def _upward(self) -> Iterator[int]:
        calls, call = self._calls, self.running
        while (call := calls.callers[call]) >= 0:
            if len(run := calls.straight_run(call)) >= self._shortest_fold:
                kept = (kept for kept in self._kept if run.start <= kept <= call)
                call = max(kept, default=calls.callers[run.start])
            yield call

    def _downward(self) -> Iterator[int]:
        call = self.running
        while child := next(self._calls.children(call, self._moment), None):
            yield (call := self.past_straight_run(child))

    def _has_found(self, call: int) -> bool:
        ended = self._calls.ended[call]
        return ended <= self._moment and self._calls.trace.kind_at(ended) == ev.FOUND
