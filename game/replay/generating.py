"""Records our maze generators as they work, and says how to show each one."""

from dataclasses import dataclass, field
from typing import SupportsIndex

from game.generate.building_site import OPEN, Site
from game.generate.recipe import CLASSIC, DEFAULT_SIZE, Recipe
from game.generate.styles import CARVED_STYLES, construct, generate
from game.jobs import Work
from game.maze.lattice import WALL_BIT
from game.maze.model import PASSAGE, Maze
from game.replay import events as ev
from game.replay.algorithm import ENDS, Algorithm, Holds
from game.replay.ground import Ground
from game.replay.instrumenting import instrumented
from game.replay.listing import Listing
from game.replay.recorder import Recorder
from game.replay.recording import Recording
from game.replay.trace import Trace
from game.search.trampoline import Call

_CAPTIONS = {
    ev.NOTHING: "",
    ev.CARVE: "Carve out {cell}",
    ev.BUILD: "Put up a wall at {cell}",
    ev.STRIDE: "Go on to the untouched room at {cell}",
    ev.CHAMBER: "A new call: divide the chamber that starts at {cell}",
    ev.MEASURE: "It reaches to {cell}. If it is more than a corridor, wall it in two",
    ev.UNWIND: "Nothing is left to do from {cell}: return",
}
_CELLS = frozenset({"room", "neighbour", "door", "earlier"})


@dataclass(frozen=True)
class StyleDisplay:
    """The title, code and captions with which the window shows one maze generator."""

    shown: tuple[str, ...] = ()  # its variables; a recursion's parameters come first
    holds: Holds = Holds.NOTHING
    moments_a_tile: float = 1.2  # about
    seconds: float = 15  # that it should take to watch
    captions: dict[int, str] = field(default_factory=dict)


STYLE_DISPLAYS = {
    CLASSIC: StyleDisplay(moments_a_tile=0.6, seconds=0.3),
    "backtracker": StyleDisplay(("room", "neighbour"), Holds.CALLS),
    "division": StyleDisplay(("top", "left", "bottom", "right", "row", "col"), Holds.CALLS),
    "prim": StyleDisplay(("room", "neighbour")),
    "kruskal": StyleDisplay(("door", "room", "neighbour")),
    "wilson": StyleDisplay(
        ("room", "earlier"),
        Holds.WALK,
        moments_a_tile=4,
        captions={ev.UNWIND: "The walk gives up {cell}: it is carved, or was part of a loop"},
    ),
}


def record_generation(recipe: Recipe) -> Work[Recording[Maze]]:
    """Start recording a generator. The recording's result will be the finished maze."""
    how, style = STYLE_DISPLAYS[recipe.style], CARVED_STYLES.get(recipe.style)
    listing = Listing.of(style.function) if style else None
    captions = _CAPTIONS | how.captions
    algorithm = Algorithm(recipe.style, how.holds, ENDS, captions, listing, _CELLS, builds=True)
    if not style:
        maze = yield from generate(recipe)
        trace = Trace(
            Ground((PASSAGE * maze.cols,) * maze.rows, maze.start, maze.finish), algorithm
        )
        return Recording(trace, _raise_walls(maze, trace))
    site = _WatchedSite(*recipe.size or DEFAULT_SIZE, recipe.seed, style.hollow)
    recorder = site.recorder = Recorder(Trace(Ground.of(site.maze()), algorithm))
    arguments = style.arguments(site)
    if how.holds is Holds.WALK:
        walk = _WatchedWalk()
        walk.recorder, arguments = recorder, (walk,)

    def on_call(*arguments: int) -> None:
        """Record a call of the generator. The arguments are one room, or a rectangle's sides."""
        recorder.begin(style.function.__name__, (how.shown, arguments), 1)
        match arguments:
            case [room]:
                recorder.happened(ev.STRIDE, room, 1)
            case [top, left, bottom, right]:
                recorder.happened(ev.CHAMBER, site.lattice.index(top, left), 1)
                recorder.happened(ev.MEASURE, site.lattice.index(bottom, right), 1)

    def on_return(_: None) -> None:
        recorder.happened(ev.UNWIND, 0, recorder.end())

    waiting: list[Call] = []
    function = instrumented(style.function, how.shown, recorder, on_call)
    steps = function.start(site, *arguments, waiting=waiting, on_return=on_return)
    return Recording(recorder.trace, construct(recipe, site, steps), waiting)


def _raise_walls(maze: Maze, trace: Trace) -> Work[Maze]:
    """Record the walls of a finished maze as if they were built one by one, row by row."""
    tiles, recorder = trace.lattice.tiles(maze.grid), Recorder(trace)
    for row in range(maze.rows):
        left = trace.lattice.index(row, 0)
        for tile in range(left, left + maze.cols):
            if tiles[tile] == WALL_BIT:
                recorder.happened(ev.BUILD, tile)
        yield row / maze.rows
    return maze


class _WatchedSite(Site):
    recorder: Recorder

    def carve(self, room: int) -> None:
        self._report_opening(room)
        super().carve(room)

    def open_door(self, room: int, neighbour: int) -> None:
        self._report_opening((room + neighbour) // 2)
        super().open_door(room, neighbour)

    def tunnel(self, room: int, neighbour: int) -> None:
        self.open_door(room, neighbour)
        self.carve(neighbour)

    def build_wall(self, wall: range, door: int) -> None:
        super().build_wall(wall, door)
        for tile in wall:
            if tile != door:
                self.recorder.happened(ev.BUILD, tile)

    def _report_opening(self, tile: int) -> None:
        if self.tiles[tile] != OPEN:
            self.recorder.happened(ev.CARVE, tile)


class _WatchedWalk(list[int]):
    recorder: Recorder

    def append(self, room: int) -> None:
        super().append(room)
        self.recorder.happened(ev.STRIDE, room)

    def pop(self, index: SupportsIndex = -1) -> int:
        self.recorder.happened(ev.UNWIND, 0)
        return super().pop(index)
