"""Simulated players. `python -m tests.window.arcade.players` prints how well each one does.

They press the same keys as a person, and know only what the screen shows. All of them turn back
when the stack is full, and avoid what they have tried, so they differ only in how they choose.
"""

from heapq import heappop, heappush
from itertools import permutations
from random import Random
from statistics import mean

from game.maze.directions import COMPASS, distance, neighbours, step
from game.window.arcade.game import Game, Phase

FRAME = 0.05
LAST_STAGE = 30


def wait(game, seconds):
    for _ in range(round(seconds / FRAME)):
        game.tick(FRAME)


def run(game, letters):
    """Press each arrow, and wait until the runner stops."""
    for letter in letters:
        game.press(letter)
        while game.is_running and game.phase is Phase.PLAYING:
            game.tick(FRAME)


class Player:
    thinks = 0.4  # seconds at each stop

    def choose(self, walk, ways):
        raise NotImplementedError

    def next_key(self, walk):
        """Search depth first. A cell is worth trying again only with more room on the stack."""
        room = walk.frames_left
        self.tried[walk.here] = max(room, self.tried.get(walk.here, 0))
        ways = [w for w in walk.open_ways() if self.tried.get(step(walk.here, w), -1) < room - 1]
        if not ways and not walk.way_back:
            self.tried, ways = {}, [way for way in COMPASS if walk.can_call(way)]
        return (ways and self.choose(walk, ways)) or walk.way_back

    def play_stage(self, game):
        self.tried, walk, decided_at = {}, game.walk, None
        while game.phase not in (Phase.CLEARED, Phase.OVER):
            if game.phase is Phase.CRASHED:
                self.tried = {}
            elif not game.is_running:
                wait(game, self.thinks)
                game.press(self.next_key(walk))
                decided_at = None
            if game.is_running and decided_at != (walk.came_from, walk.here):
                decided_at, key = (walk.came_from, walk.here), self.next_key(walk)
                if walk.only_way_on() not in (None, key):
                    game.press(key)
            game.tick(FRAME)

    def play(self, seed):
        """Play a whole run. Give its score, and how many stages were cleared."""
        game = Game(seed)
        while True:
            self.play_stage(game)
            if game.phase is Phase.OVER or game.stage.number == LAST_STAGE:
                return game.score, game.stage.number - 1
            game.next_stage()


class AtRandom(Player):
    def __init__(self):
        self.random = Random(0)

    def choose(self, walk, ways):
        return self.random.choice(ways)


class InOrder(Player):
    def __init__(self, order=COMPASS):
        self.order = order

    def choose(self, walk, ways):
        return min(ways, key=self.order.index)


class Thinker(Player):
    """Takes the way that looks shortest, and turns back if none can fit on the stack."""

    thinks = 0.8

    def choose(self, walk, ways):
        steps, way = min((self.guess(walk, step(walk.here, way)), way) for way in ways)
        return way if steps < walk.frames_left or not walk.way_back else None

    def guess(self, walk, first):
        """Count the steps from a cell to the star, hoping that the fog hides no walls."""
        maze = walk.stage.maze
        queue, reached = [(0, 0, first)], set(walk.thread)
        while queue:
            _, steps, cell = heappop(queue)
            if cell == maze.finish:
                return steps
            if cell in reached or not maze.is_inside(cell):
                continue
            reached.add(cell)
            if not (cell in walk.seen and maze.is_wall(cell)):
                for beside in neighbours(cell):
                    heappush(queue, (steps + 1 + distance(beside, maze.finish), steps + 1, beside))
        return maze.rows * maze.cols


def averages(player, seeds):
    """Give the mean score, and the mean number of stages cleared."""
    return [mean(figures) for figures in zip(*map(player.play, seeds), strict=True)]


if __name__ == "__main__":
    players = {"thought": Thinker(), "random": AtRandom()}
    players |= {"".join(order): InOrder(order) for order in permutations(COMPASS)}
    for name, player in players.items():
        print("{:8} {:6.0f} points {:5.1f} stages".format(name, *averages(player, range(30))))
