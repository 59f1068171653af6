"""Works out what to draw on the maze at one moment of a search: walls, marks and the runner."""

from collections.abc import Sequence
from typing import NamedTuple

from game.jobs import SLICE, Work
from game.maze.directions import COMPASS, direction
from game.maze.lattice import EXPLORED, MARK_BITS, PATH, WALL_BIT, Lattice
from game.maze.model import Cell
from game.replay import events as ev
from game.replay.ground import ThinWalls, Values
from game.replay.playhead import Playhead
from game.replay.trace import GivenPath
from game.search.solution import Solution

GUIDE = PATH + 0x10  # the mark for a shortest path, which lies on a layer of its own
_BUMP_REACH = 0.36  # of the way into a cell that turns the runner back
_MOODS = {
    **dict.fromkeys((ev.OFF_GRID, ev.HIT_WALL, ev.HIT_VISITED), "ouch"),
    **dict.fromkeys((ev.AT_FINISH, ev.FOUND, ev.TRACE_BACK), "glad"),
    ev.DEAD_END: "glum",
}
_WITHOUT_PATH = bytes(t - PATH + EXPLORED if t & MARK_BITS == PATH else t for t in range(256))
_LONGEST_THREAD = 400  # calls that are joined up on a board


class Runner(NamedTuple):
    row: float
    col: float
    sprite: str = "keen E"
    tether: Cell | None = None  # the thread runs from here to the runner
    entering: int = -1  # a tile whose mark must wait until the runner is on it


class BoardContents(NamedTuple):
    lattice: Lattice
    tiles: bytearray
    start: Cell | None
    finish: Cell | None
    walls_version: object = None  # changes whenever the walls do
    runner: Runner | None = None
    solved: bool = False  # then only the path is lit
    guide: bytearray | None = None
    probed: Cell | None = None
    chamber: tuple[Cell, Cell] | None = None
    written: dict[Cell, str] | None = None  # by the program, into its own grid
    given_path: GivenPath | None = None
    thin_walls: ThinWalls | None = None
    # For a board of values.
    values: Values = ()
    thread: Sequence[Cell] = ()  # the cells of the live calls
    in_hand: Cell | None = None
    erased: tuple[Cell, str] | None = None  # a value that has just been taken back


def contents_at(playhead: Playhead, phase: float = 1) -> BoardContents:
    """Return what to draw on the maze now. `phase`, 0 to 1, is how far the latest move has got."""
    trace, state = playhead.trace, playhead.state
    if trace.ground.values:
        return _values_at(playhead)
    given = trace.given_path if playhead.at_end else None
    is_bump = state.kind in ev.BUMPS or (state.kind == ev.TAKE and _is_in_wall(playhead))
    cell, chamber = trace.lattice.cell, None
    if trace.algorithm.builds and state.notes and state.notes[-1]:
        chamber = cell(state.stack[-1]), cell(state.notes[-1])
    return BoardContents(
        trace.lattice,
        state.tiles.translate(_WITHOUT_PATH) if given else state.tiles,
        trace.ground.start,
        trace.ground.finish,
        playhead.moment if trace.algorithm.builds else None,
        None if given else _runner(playhead, phase),
        solved=bool(given) or (playhead.at_end and state.tally.found),
        probed=cell(state.tally.focus) if is_bump and not given else None,
        chamber=chamber,
        given_path=given,
        thin_walls=trace.ground.thin_walls,
    )


def _values_at(playhead: Playhead) -> BoardContents:
    ground, state, lattice = playhead.trace.ground, playhead.state, playhead.trace.lattice
    thread = list(filter(ground.is_inside, map(lattice.cell, state.stack[-_LONGEST_THREAD:])))
    in_hand, erased = lattice.cell(state.stack[-1]) if state.stack else None, None
    if not playhead.trace.has_tree and state.tally.explored and not playhead.at_end:
        in_hand = lattice.cell(state.tally.focus)
    if (write := playhead.latest_write) and not playhead.at_end:
        in_hand = in_hand if in_hand and ground.is_inside(in_hand) else write.cell
        if write.replaced and write.replaced != write.text == ground.value_at(write.cell):
            erased = write.cell, write.replaced
    return BoardContents(
        lattice,
        state.tiles,
        start=None,
        finish=None,
        solved=playhead.at_end and not state.stack,
        written=playhead.marks,
        values=ground.values,
        thread=thread,
        in_hand=in_hand if in_hand and ground.is_inside(in_hand) else None,
        erased=erased,
    )


def _is_in_wall(playhead: Playhead) -> bool:
    focus, lattice = playhead.state.tally.focus, playhead.trace.lattice
    return focus >= lattice.size or bool(playhead.state.tiles[focus] & WALL_BIT)


def guide_for(shortest: Solution) -> Work[bytearray]:
    lattice = Lattice(shortest.maze.rows, shortest.maze.cols)
    guide, index = bytearray(lattice.size), lattice.index(*shortest.maze.start)
    for number, letter in enumerate(shortest.moves or ""):
        index += lattice.steps[letter]
        guide[index] = GUIDE | COMPASS.index(letter)
        if not number % SLICE:
            yield 1.0
    return guide


def _runner(playhead: Playhead, phase: float) -> Runner | None:
    state, cell = playhead.state, playhead.trace.lattice.cell
    kind, stack = state.kind, state.stack
    if kind == ev.NOTHING or not state.tally.focus:
        start = playhead.trace.ground.start
        return Runner(*start) if start else None
    if state.tally.focus == state.lattice.no_cell:
        return None
    focus, mood = cell(state.tally.focus), _MOODS.get(kind, "keen")
    if kind == ev.TAKE and _is_in_wall(playhead):
        mood = "ouch"
    calling = kind in ev.PUSHES
    if kind > ev.FOUND or len(stack) <= calling or stack[-1 - calling] == state.lattice.no_cell:
        return Runner(*focus, f"{mood} E")
    caller = cell(stack[-1 - calling])
    out = (phase if calling else 1 - phase) * (_BUMP_REACH if kind in ev.BUMPS else 1)
    row, col = (near + (far - near) * out for near, far in zip(caller, focus, strict=True))
    facing = direction(caller, focus) if calling or kind in ev.BUMPS else direction(focus, caller)
    entering = state.tally.focus if kind == ev.ENTER and phase < 1 else -1
    tether = None if mood == "glad" else caller
    return Runner(row, col, f"{mood} {facing or 'E'}", tether, entering)
