"""Fills in the marks in the gradebook that Canvas exports, or in Moodle's grading worksheet.

Each site imports only its own export, so nothing but the marks is changed. The importers are
lib/gradebook_importer.rb in Canvas, and mod/assign/feedback/offline/importgradeslib.php in Moodle.
"""

import codecs
import csv
import io
import re
from pathlib import Path

from game.coach.grading.grades import Grade
from game.coach.grading.submissions.course_sites import CANVAS, MOODLE
from game.maze.errors import MazeError

_CANVAS_ASSIGNMENT = re.compile(r".* \(\d+\)")  # its title and its id
_MOODLE_PARTICIPANT = re.compile(r"\D+(\d+)")  # "Participant 7", in the teacher's language


class Gradebook:
    """A gradebook exported from Canvas or Moodle, with one column to fill with marks."""

    def __init__(self, path: Path, column: str = "") -> None:
        self._name = str(path)
        try:
            data = path.read_bytes()
            self._encoding = "utf-8-sig" if data.startswith(codecs.BOM_UTF8) else "utf-8"
            text = data.decode(self._encoding)
            first = text.partition("\n")[0]
            self._delimiter = max(",;", key=first.count)
            self._rows = list(csv.reader(io.StringIO(text, None), delimiter=self._delimiter))
        except OSError as error:
            raise self._refusal(f"cannot read it: {error.strerror}") from error
        except (UnicodeDecodeError, csv.Error) as error:
            raise self._refusal("give the CSV file in UTF-8, just as it was exported") from error
        header, *rows = self._rows or [[]]
        rows = [row for row in rows if len(row) == len(header)]
        if "ID" in header[1:3] and "Section" in header:
            self._read_canvas(header, rows, column)
        elif rows and header and all(_MOODLE_PARTICIPANT.fullmatch(row[0]) for row in rows):
            self._read_moodle(header, rows, column)
        else:
            raise self._refusal("it is neither Canvas's gradebook nor Moodle's grading worksheet")

    def fill(self, grades: list[Grade]) -> list[Grade]:
        """Enter each student's score, and return the grades that match no row.

        Each score is scaled to the points that the column is out of.
        """
        unplaced = []
        ids = [grade.submission.id for grade in grades]
        for grade in grades:
            who = grade.submission
            if who.site != self._site or who.id not in self._students or ids.count(who.id) > 1:
                unplaced.append(grade)
            elif grade.score is not None:
                self._students[who.id][self._column] = f"{grade.score * self._most / 100:.2f}"
        return unplaced

    def __bytes__(self) -> bytes:
        text = io.StringIO()
        csv.writer(text, delimiter=self._delimiter, lineterminator="\n").writerows(self._rows)
        return text.getvalue().encode(self._encoding)

    def _read_canvas(self, header: list[str], rows: list[list[str]], wanted: str) -> None:
        assignments = [name for name in header if _CANVAS_ASSIGNMENT.fullmatch(name)]
        exact = [name for name in assignments if wanted in (name, name.rpartition(" (")[0])]
        found = exact or [name for name in assignments if wanted.lower() in name.lower()]
        self._site, self._column = CANVAS, header.index(self._only(found, assignments))
        points = (row[self._column] for row in rows if "Points Possible" in row[0])
        self._most = self._number(next(points, ""))
        self._students = {row[header.index("ID")]: row for row in rows}

    def _read_moodle(self, header: list[str], rows: list[list[str]], wanted: str) -> None:
        found = [name for name in header[:-1] if name.lower() == (wanted or "grade").lower()]
        self._site, self._column = MOODLE, header.index(self._only(found, header))
        self._most = self._number(rows[0][self._column + 1])  # the maximum always comes next
        self._students = {re.sub(r"\D", "", row[0]): row for row in rows}

    def _only(self, found: list[str], choices: list[str]) -> str:
        if len(found) != 1:
            listed = ", ".join(found or choices) or "there is none for an assignment"
            raise self._refusal(f"say with --column which column takes the marks: {listed}")
        return found[0]

    def _number(self, text: str) -> float:
        """Read the assignment's maximum points from text such as 1,000.00 or 1.000,00."""
        if not (match := re.fullmatch(r"(\d[\d.,]*?)(?:[.,](\d\d?))?", text.strip())):
            raise self._refusal("it does not say how many points the assignment is out of")
        return float(re.sub("[.,]", "", match[1]) + f".{match[2] or 0}")

    def _refusal(self, cause: str) -> MazeError:
        return MazeError(cause, source=self._name)
