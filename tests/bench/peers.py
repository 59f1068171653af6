"""Other libraries, from file to path, as their docs suggest: `peers.py NAME FILE`."""

import sys


def pathfinding(lines, start, finish):
    sys.modules["numpy"] = None  # it needs none, but would spend 0.1 s importing the other peers'
    from pathfinding.core.grid import Grid
    from pathfinding.finder.breadth_first import BreadthFirstFinder

    grid = Grid(matrix=[[int(symbol != "#") for symbol in line] for line in lines])
    ends = (grid.node(col, row) for row, col in (start, finish))
    return BreadthFirstFinder().find_path(*ends, grid)[0]


def networkx(lines, start, finish):
    import networkx

    cells = {(r, c) for r, line in enumerate(lines) for c, s in enumerate(line) if s != "#"}
    graph = networkx.Graph(
        ((r, c), near) for r, c in cells for near in ((r + 1, c), (r, c + 1)) if near in cells
    )
    return networkx.shortest_path(graph, start, finish)


def mazelib(lines, start, finish):
    from mazelib import Maze
    from mazelib.solve.ShortestPath import ShortestPath

    maze = Maze(1)
    maze.grid, maze.start, maze.end = (~_passages(lines)).astype("int8"), start, finish
    maze.solver = ShortestPath()
    maze.solve()
    return maze.solutions[0] if maze.solutions else []


def tcod(lines, start, finish):
    import tcod.path

    graph = tcod.path.SimpleGraph(cost=_passages(lines).astype("int8"), cardinal=1, diagonal=0)
    finder = tcod.path.Pathfinder(graph)
    finder.add_root(start)
    return finder.path_to(finish)


def scipy(lines, start, finish):
    import numpy
    from scipy.sparse import csgraph, csr_array

    passages, width = _passages(lines), len(lines[0])
    number = numpy.arange(passages.size).reshape(passages.shape)
    south = number[:-1][passages[:-1] & passages[1:]]
    east = number[:, :-1][passages[:, :-1] & passages[:, 1:]]
    edges = numpy.concatenate([south, east]), numpy.concatenate([south + width, east + 1])
    graph = csr_array((numpy.ones(len(edges[0])), edges), shape=(passages.size,) * 2)
    before = csgraph.breadth_first_order(graph, number[start], directed=False)[1]
    path = [number[finish]]
    while before[path[-1]] >= 0:
        path.append(before[path[-1]])
    return path


def _passages(lines):
    import numpy

    return numpy.frombuffer("".join(lines).encode(), "uint8").reshape(len(lines), -1) != ord("#")


if __name__ == "__main__":
    with open(sys.argv[2]) as file:  # noqa: PTH123
        text = file.read()
    rows = text.split()
    marked = (divmod(text.index(marker), len(rows[0]) + 1) for marker in "SF")
    if len(globals()[sys.argv[1]](rows, *marked)) < 2:
        sys.exit(3)
