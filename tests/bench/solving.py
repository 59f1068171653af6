"""Solving from file to path, whole process, in CPU seconds."""

from tests.bench.measuring import SHAPES, in_turn, maze_file, process, show

_PEERS = "tests/bench/peers.py"
_PATIENCE = 15


def against_peers(folder):
    for side in 12, 101, 1001:
        for shape in SHAPES:
            path = maze_file(folder, shape, side)
            judged = side == 1001  # on the smaller ones, both sides are mostly start-up
            solve = "-m", "game", "solve", "--json", path
            ours, bfs, best = in_turn(
                solve,
                (*solve, "--algorithm=bfs"),
                (_PEERS, "pathfinding", path),
                runs=4 if judged else 15,
            )
            print(f"{shape} {side}x{side}")
            show(
                "  recursive: times as fast as pathfinding",
                best.cpu / ours.cpu,
                least=8 if judged else 1,
                detail=f"{ours.cpu:.3f} s against {best.cpu:.3f} s",
            )
            show(
                "  bfs: times as fast as pathfinding",
                best.cpu / bfs.cpu,
                least=5 * judged,
                detail=f"{bfs.cpu:.3f} s",
            )
            show(
                "  peak memory, as a share of pathfinding's",
                max(ours.megabytes, bfs.megabytes) / best.megabytes,
                most=1 * judged,
                detail=f"{ours.megabytes:.0f} MB against {best.megabytes:.0f} MB",
            )
            for name in "networkx", "mazelib", "tcod", "scipy":
                label = f"  bfs: times as fast as {name}"
                if other := process(
                    _PEERS,
                    name,
                    path,
                    runs=1 if name in ("networkx", "mazelib") else 3,
                    patience=_PATIENCE,
                ):
                    show(label, other.cpu / bfs.cpu, detail=f"{other.cpu:.3f} s")
                else:
                    show(label, detail=f"it found no path, or not within {_PATIENCE} s")


def scaling(folder):
    print("ten times the cells: 3163x3163 against 1001x1001")
    for shape in SHAPES:
        _growth(shape, [maze_file(folder, shape, side) for side in (1001, 3163)], runs=4)
    print("the same for a student's solver, deep in a corridor: 1001x1001 against 317x317")
    paths = [maze_file(folder, "corridor", side) for side in (317, 1001)]
    _growth("corridor", paths, "--solver=levels/lessons/correct.py", runs=2)


def _growth(label, paths, *options, runs):
    commands = (("-m", "game", "solve", "--json", *options, path) for path in paths)
    small, large = in_turn(*commands, runs=runs)
    show(f"  {label}: time", large.cpu / small.cpu, most=13, detail=f"{large.cpu:.1f} s")
    memory = large.megabytes / small.megabytes
    show(f"  {label}: memory", memory, most=13, detail=f"{large.megabytes:.0f} MB")
