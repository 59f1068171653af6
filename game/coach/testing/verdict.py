"""What the tests of one run have established."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import chain

from game.coach.diagnosis.answer import Terms
from game.coach.diagnosis.findings import TABLE, Finding
from game.coach.diagnosis.run import Run
from game.coach.following.board import FOUR_WAYS
from game.coach.testing.locating import Mend
from game.coach.testing.tests import Test, directions_needed
from game.maze.directions import LETTERS, NAMES
from game.maze.model import Cell

_NOT_WORTH_A_MAZE = "slip", "unmarks", "searches-on"  # such advice is for its own maze only
_DOUBTS = {  # advice that is a fault if the program means what it seems to
    "dead-ends-marked": "its marks, which may be meant as its path, cover dead ends too",
    "wrong-path": "its list of cells, which may be meant as its path, has dead ends too",
    "wrong-answer": "it claims a path even where there is none",
    "through-wall": "on its own maze it stands on a wall, which may not be meant",
    "wrong-length": "its number, which may be meant as its path's length, counts dead ends too",
}


@dataclass
class Verdict:
    """The tests of one search and what they show, filled in while the tests are running."""

    run: Run
    tests: list[Test] = field(default_factory=list)  # those that count
    terms: Terms = field(default_factory=Terms)
    reason: str = ""  # why it could not be tested
    proofs: list[Test] = field(default_factory=list)  # for each kind of finding, the simplest maze
    mended: int = 0  # how many of the mazes that failed last time are now right
    own_findings: list[Finding] = field(default_factory=list)  # before any edit has moved them
    rules: list[str] = field(default_factory=list)  # for which tests were excused, as sentences
    other_exits: list[Cell] = field(default_factory=list)  # meant, or from a loose test
    mend: Mend | None = None
    is_tested: bool = False
    is_located: bool = False  # the search for an edit is over

    @property
    def failed(self) -> list[Test]:
        return [test for test in self.tests if test.faults]

    @property
    def is_unsure(self) -> bool:
        """Whether no fault was found, but we could not check what the program shows."""
        return bool(self._doubt) and not (self.failed or self.run.faults)

    @property
    def _doubt(self) -> str:
        """Why we cannot call the program right, as the end of a sentence, or ""."""
        for finding in self.run.findings:
            if finding.code in _DOUBTS and not (finding.maze and finding.code == "through-wall"):
                return _DOUBTS[finding.code]
        if self.other_exits:
            return "it says yes elsewhere as well, which may not be meant"
        if self.terms.shares_output and not (self.terms.path or self.terms.marks):
            return "the paths of two searches are printed together, and either may be its own"
        if self.terms.is_mute and not self._says_yes_or_no:
            return "gave no answer that we could check"
        if self.terms.most_steps and not (self.run.walk.has_a_counter and self.run.solved):
            return f"it finds no path of over {self.terms.most_steps} steps, which may not be meant"
        if self.terms.has_a_budget and self.run.answer is False:
            return "it gives up on long paths, which may not be meant"
        if self.terms.cuts_long_paths:
            return "it prints a long path in part, or in pieces that we could not put together"
        return self.terms.unread

    @property
    def _says_yes_or_no(self) -> bool:
        return any(test.run and test.run.answer is not None for test in self.tests)

    @property
    def _fails_only_with_no_path(self) -> bool:
        """Whether every maze that it failed has no path. Some assignments promise one."""
        return not any(test.route(self.terms.moves or FOUR_WAYS) for test in self.failed)

    @property
    def summary(self) -> str:
        if self.reason:
            return f"Could not be tested, because {self.reason}."
        count, wrong = len(self.tests), len(self.failed)
        maze = "this maze" if self.run.walked_given else "its own maze"
        if self.is_unsure:
            exits = " and ".join(map(str, self.other_exits))
            more = f" It takes {exits} for an exit too, and mazes that end there are not counted."
            checked = f" {self._checked()}" if self._doubt == self.terms.unread else ""
            return (
                f"Could not tell if it is right. On {maze} and {count} others it got to each exit "
                f"that it could, but {self._doubt}.{more * bool(exits)}{checked}"
            )
        if all(finding.advice for finding in self.own_findings):
            if wrong:
                where = ", and only where there is no path" * self._fails_only_with_no_path
                return f"Wrong on {wrong} of {count} other mazes{where}."
            scope = self._checked() + self._excuses() + self._untried() + self._kept_off()
            return f"Right on {maze} and {count} others. {scope}"
        if wrong:
            return f"Wrong on {maze}, and on {wrong} of {count} others."
        return f"Wrong on {maze}, but right on {count} others."

    def _checked(self) -> str:
        """Return a sentence that names the answers which we checked, since it may give others."""
        terms = self.terms
        answers = {
            "yes or no": self._says_yes_or_no,
            "path": terms.path or terms.marks or terms.asked.mark,
            "length": terms.length,
            "count of paths": terms.gives_all_paths,
        }
        names = [f"its {name}" for name, is_checked in answers.items() if is_checked]
        return f"Checked: {', '.join(names) or 'that it finds the exit'}."

    def _untried(self) -> str:
        """Return sentences on what no test maze tried: another size, or one of its directions.

        For example: " Every maze is 5×7. None of them needs a step north."
        """
        sizes = {f"{test.maze.rows}×{test.maze.cols}" for test in self.tests}
        size = f" Every maze is {sizes.pop()}." if len(sizes) == 1 else ""
        untried = {LETTERS[move] for move in self.terms.moves or () if move in LETTERS}
        untried -= directions_needed(self.tests)
        names = " or ".join(name for letter, name in NAMES.items() if letter in untried)
        return size + f" None of them needs a step {names}." * bool(names)

    def _kept_off(self) -> str:
        """Return a sentence on the cells that may be other exits, and so were kept out of reach."""
        board = self.run.board
        if not board or self.run.walked_given:
            return ""
        places = [f"{('row', 'column')[axis]} {at}" for axis, at in sorted(board.exit_lines)]
        places += [str(cell) for cell in sorted(board.exit_cells) if not board.is_wall(cell)]
        where = "its border" if len(board.exit_lines) >= len(NAMES) else " or ".join(places)
        return f" It may stop at {where} too, so no maze leads there but to its exit." * bool(where)

    def _excuses(self) -> str:
        """Return sentences on what we took to be the program's own rules, and so no fault."""
        moves = self.terms.moves or ()
        unused = " or ".join(NAMES[letter] for move, letter in LETTERS.items() if move not in moves)
        blocked = [test.run for test in self.tests if test.run and not test.route()]
        errors = (run.ending.error.kind for run in blocked if run.ending.error)
        caught = (run.walk.calls.raised for run in blocked if not run.walk.calls.has_exited)
        raised = next(filter(None, chain(errors, caught)), "")
        has_crashed = any(finding.code == "crash" for finding in self.run.advice)
        offset, limit = self.terms.length_offset, self.terms.most_steps
        fixed = self.terms.fixed_number
        is_odd = self.terms.length and offset not in (0, 1)  # it counts neither steps nor cells
        sentences = {
            f" Its length is always its steps {offset:+}, which we took to be its rule.": is_odd,
            f" It gives {fixed} for every path, which we did not take for a length.": fixed
            in (0, 1),
            f" It looks for no path of over {limit} steps, which we took to be its rule.": limit,
            " It gives up on some long paths, and those are not counted.": self.terms.has_a_budget,
            f" It never moves {unused}, which we took to be its rule.": unused,
            " It crashes if there is no path, and those mazes are not counted.": has_crashed,
            f" With no path it raises {raised}, which we took to be its answer.": raised,
        }
        own = "".join(f" {rule}" for rule in self.rules)
        return "".join(words for words, holds in sentences.items() if holds) + own

    def report(self) -> None:
        """Add the tests' findings to the run. A fault replaces advice that has the same code."""
        run = self.run
        self.own_findings = run.findings
        found = {finding.code: finding for finding in run.findings}
        for finding in (each for test in self.proofs for each in _telling(test)):
            known = found.get(finding.code)
            if not known or (known.advice and not finding.advice):
                found[finding.code] = finding
        run.findings = sorted(found.values(), key=lambda finding: finding.advice)
        run.tested, run.verdict, self.is_tested = len(self.tests), self.summary, True

    def report_mend(self, mend: Mend | None) -> None:
        """Store the edit that was found, if any, and point the run's faults at its line."""
        self.mend, self.is_located = mend, True
        if mend:
            self.run.findings = list(map(mend.blame, self.run.findings))


def simplest_of_each_kind(tests: list[Test]) -> list[Test]:
    """Return the test with the simplest maze for each kind of finding.

    Faults come before advice, and the commonest fault comes first.
    """
    counts = Counter(test.faults[0].code for test in tests if test.faults)
    symptoms = {code for cause in counts for code in TABLE[cause].outranks}
    symptoms -= {code for code, _ in counts.most_common(1)}
    simplest: dict[tuple[bool, str], Test] = {}
    for test in sorted(tests, key=lambda test: test.size):
        for finding in _telling(test):
            if finding.code not in symptoms:
                simplest.setdefault((finding.advice, finding.code), test)
    kinds = sorted(simplest, key=lambda kind: (kind[0], -counts[kind[1]]))
    return list(dict.fromkeys(map(simplest.__getitem__, kinds)))


def _telling(test: Test) -> list[Finding]:
    """Return the findings worth showing for a test: its first fault, or else its advice."""
    return test.faults[:1] or [each for each in test.findings if each.code not in _NOT_WORTH_A_MAZE]
