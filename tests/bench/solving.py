"""Solving from file to path, whole process, in CPU seconds."""

from tests.bench.measuring import SHAPES, game, maze_file, process, show

_PATIENCE = 20


def peer(name, path, runs):
    return process("tests/bench/peers.py", name, path, runs=runs, patience=_PATIENCE)


def against_peers(folder):
    for side in 12, 101, 1001:
        for shape in SHAPES:
            path, judged = maze_file(folder, shape, side), side == 1001
            ours, bfs = (
                game("solve", "--json", path),
                game("solve", "--json", "--algorithm=bfs", path),
            )
            best = peer("pathfinding", path, 3)
            print(f"{shape} {side}x{side}")
            show(
                "  recursive: times as fast as pathfinding",
                best.cpu / ours.cpu,
                least=2.5,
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
                most=1,
                detail=f"{ours.megabytes:.0f} MB (bfs {bfs.megabytes:.0f}) against {best.megabytes:.0f}",
            )
            for name in "networkx", "mazelib", "tcod", "scipy":
                label = f"  bfs: times as fast as {name}"
                if other := peer(name, path, 1 if name in ("networkx", "mazelib") else 3):
                    show(label, other.cpu / bfs.cpu, detail=f"{other.cpu:.3f} s")
                else:
                    show(label, detail=f"it had no answer after {_PATIENCE} s")


def scaling(folder):
    print("ten times the cells: 3163x3163 against 1001x1001")
    for shape in SHAPES:
        small, large = (
            game("solve", "--json", maze_file(folder, shape, side), runs=2) for side in (1001, 3163)
        )
        show(f"  {shape}: time", large.cpu / small.cpu, most=13, detail=f"{large.cpu:.1f} s")
        show(
            f"  {shape}: memory",
            large.megabytes / small.megabytes,
            most=13,
            detail=f"{large.megabytes:.0f} MB",
        )
