"""Names, layout and comments change nothing that we say of a program, but its names and lines."""

import json
import random
import re

import pytest

from game.cli.main import main

# Each name of a program's own has a $ before it.
RIGHT = """
import java.util.*;
class $Solver {
    record $Spot(int $down, int $across) {}
    static int[][] $grid = {{0, 1, 0, 0, 0}, {0, 1, 0, 1, 0}, {0, 0, 0, 1, 0}, {1, 0, 1, 0, 0}};
    static boolean $search($Spot $first, $Spot $last) {
        Deque<$Spot> $waiting = new ArrayDeque<>(List.of($first));
        while (!$waiting.isEmpty()) {
            $Spot $here = $waiting.poll();
            int $row = $here.$down, $col = $here.$across;
            if ($row < 0 || $row > 3 || $col < 0 || $col > 4 || $grid[$row][$col] != 0) continue;
            if ($here.equals($last)) return true;
            $grid[$row][$col] = 2;
            $waiting.add(new $Spot($row - 1, $col));
            $waiting.add(new $Spot($row + 1, $col));
            $waiting.add(new $Spot($row, $col + 1));
            $waiting.add(new $Spot($row, $col - 1));
        }
        return false;
    }
    public static void main(String[] $words) {
        System.out.println($search(new $Spot(0, 0), new $Spot(3, 4)));
    }
}
"""
NEVER_GOES_WEST = """
class $Solver {
    static char[][] $grid = {
        "#######".toCharArray(), "#..#..#".toCharArray(), "#.##.##".toCharArray(),
        "#.....#".toCharArray(), "#.#.#.#".toCharArray(), "#..#..#".toCharArray(),
        "#.#..E#".toCharArray(), "#######".toCharArray()};
    static boolean $open(int $down, int $across) {
        return $grid[$down][$across] != '#' && $grid[$down][$across] != 'v';
    }
    static boolean $search(int $row, int $col) {
        if (!$open($row, $col)) return false;
        if ($grid[$row][$col] == 'E') return true;
        $grid[$row][$col] = 'v';
        return $search($row - 1, $col) || $search($row + 1, $col)
            || $search($row, $col + 1) || $search($row, $col + 1);
    }
    public static void main(String[] $words) {
        System.out.println($search(1, 1));
    }
}
"""
MISLEADING = "row col x y wall exit finish start visited maze path solve found deadEnd goal stack"
COMMENTS = "// return true; }\n", "/* maze[col][row] == '#' */", "\n// finish = (0, 0)\n"
TOKEN = re.compile(r"""".*?"|'.'|[$\w]+|[=!]=|&&|\|\||\S""")


def disguised(program, chance):
    names = sorted(set(re.findall(r"\$\w+", program)))
    renamed = dict(zip(names, chance.sample(MISLEADING.split(), len(names)), strict=True))
    gaps = chance.choice([(" ",), (" ", " ", "\n", "\n\t\t")]) * 8 + COMMENTS
    tokens = TOKEN.findall(program)
    return "".join(renamed.get(token, token) + chance.choice(gaps) for token in tokens)


@pytest.fixture
def what_is_said(tmp_path, capsys, few_tests):
    def run(text):
        file = tmp_path / "Program.java"
        file.write_text(text, "utf-8")
        status = main(["run", str(file), "--json"])
        report = json.loads(capsys.readouterr().out)
        del report["function"]
        for finding in report["findings"]:
            finding.update(line=None, edit=bool(finding["edit"]))
        return status, report

    return run


@pytest.mark.parametrize(
    ("program", "status"), [(RIGHT, 0), (NEVER_GOES_WEST, 1)], ids=["right", "wrong"]
)
def test_a_disguise_changes_nothing(what_is_said, program, status):
    plain = what_is_said(program.replace("$", ""))
    assert (plain[0], plain[1]["solved"]) == (status, True)
    assert plain[1]["tested"]
    assert what_is_said(disguised(program, random.Random(2))) == plain
