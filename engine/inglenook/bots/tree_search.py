"""Information-set Monte Carlo tree search, for any game that has `imagine` and `score`.

Each playout guesses what is hidden, follows the moves that have done well so far, and then lets
a simple bot play on. A node stands for what one seat knows, so no seat's choice in the tree can
depend on a secret of another.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass
from math import inf, log, sqrt
from random import Random
from typing import Any

from inglenook.bots.imagining import game_of
from inglenook.bots.levels import game_bot
from inglenook.bots.worlds import World
from inglenook.errors import BadSetup, IllegalMove, as_int, brief
from inglenook.fields import check_fields
from inglenook.frame import Frame
from inglenook.game import LEVELS, Choice, Game, by_weight

PLAYOUTS = 60  # for each move
DEPTH = 6  # moves in a playout, by all seats together
PATIENCE = 6  # a playout may be this many times as long, while no score has changed
ARRIVALS = 6  # playouts that must reach a decision before it joins the tree
EXPLORATION = 0.5  # how much a seldom tried move is favoured, as a share of the scores' range


@dataclass
class Branch:
    """A move, and the total score of the playouts that made it."""

    choice: Choice
    visits: int = 0
    total: float = 0.0

    @property
    def mean(self) -> float:
        return self.total / (self.visits or 1)


class Node:
    """One seat's decision, with the moves tried so far. The first is the simple bot's."""

    def __init__(self, frame: Frame[Any], first: Choice) -> None:
        self.frame, self.branches = frame, [Branch(first)]
        self.visits, self.lowest, self.highest = 0, inf, -inf
        self._untried: dict[str, list[Choice]] | None = None

    def untried(self) -> dict[str, list[Choice]]:
        """The other legal moves, by kind. They are listed on first use, as that is slow."""
        if self._untried is None:
            kind, fields = self.branches[0].choice
            ask, self._untried = self.frame.ask(kind), {}
            first = ask and check_fields(ask.fields, fields)
            for each in self.frame.choices():
                if not (ask and each[0] == kind and check_fields(ask.fields, each[1]) == first):
                    self._untried.setdefault(each[0], []).append(each)
        return self._untried

    def select(self, rng: Random) -> Branch:
        """The move to try next: now and then a new one, and otherwise the best by UCB1."""
        if not self.visits:
            return self.branches[0]
        # There may be 1,000 moves, so their number grows only as the root of the visits.
        if len(self.branches) ** 2 <= 2 * self.visits:
            untried = self.untried()
            if asks := [ask for ask in self.frame.asks if ask.weight and untried.get(ask.kind)]:
                moves = untried[by_weight(asks, rng).kind]
                self.branches.append(Branch(moves.pop(rng.randrange(len(moves)))))
                return self.branches[-1]
        bonus = EXPLORATION * ((self.highest - self.lowest) or 1) * sqrt(log(self.visits))
        return max(self.branches, key=lambda each: each.mean + bonus / sqrt(each.visits or 1))

    def learn(self, branch: Branch, score: float) -> None:
        self.visits += 1
        self.lowest, self.highest = min(self.lowest, score), max(self.highest, score)
        branch.visits += 1
        branch.total += score


class Tree:
    """The search for one move. Call `playout` as often as you like, and then `best`."""

    def __init__(
        self,
        frame: Frame[Any],
        rng: Random,
        depth: int = DEPTH,
        level: str = "easy",
        game: Game[Any, Any] | None = None,
    ) -> None:
        self.game = check_searchable(game_of(frame, game))
        if not frame.asks:
            raise IllegalMove("The table is not waiting for this seat.")
        if level not in LEVELS:
            raise BadSetup(f"Playouts use one of {', '.join(LEVELS)}, not {brief(level)}.")
        self.rng, self.depth, self.bot = rng, _count("depth", depth), game_bot(self.game, level)
        self.root = Node(frame.bound_to(self.game), self.bot(frame, rng))
        self.nodes: dict[Hashable, Node] = {}
        self._arrivals: Counter[Hashable] = Counter()
        self._seed = rng.getrandbits(64)
        # The simple bot knows when to take an aside, such as ending a game that has run long.
        aside = all(ask.kind != self.root.branches[0].choice[0] for ask in frame.asks)
        self.settled = aside or not self.root.untried()  # there is nothing to think about

    def playout(self) -> None:
        """Guess a world, play on in it, and tell each node on the way how its seat scored."""
        path = [(self.root, first := self.root.select(self.rng))]
        # Every move's nth playout has the same luck, so that a few are enough to compare them.
        luck = Random(self._seed + first.visits)
        world = World(self.game, self.root.frame, luck)
        before = world.scores()
        world.play(self.root.frame.asks[0].seat, first.choice)
        in_tree = True
        for moves in range(1, PATIENCE * self.depth):
            if not world.waiting or (moves >= self.depth and world.scores() != before):
                break
            frame = world.frame(seat := luck.choice(world.waiting))
            choice = self.bot(frame, luck)
            if in_tree and (node := self._node(frame, choice)):
                path.append((node, branch := node.select(self.rng)))
                choice = branch.choice
            else:
                in_tree = False
            world.play(seat, choice)
        scores = world.scores()
        for node, branch in path:
            node.learn(branch, scores[node.frame.asks[0].seat])

    def _node(self, frame: Frame[Any], first: Choice) -> Node | None:
        """The node for what this seat knows, once enough playouts have come that way."""
        self._arrivals[key := _knowledge(frame)] += 1
        if self._arrivals[key] == ARRIVALS:
            self.nodes[key] = Node(frame, first)
        return self.nodes.get(key)

    def best(self) -> Choice:
        """The move that was tried most often, which is the one that kept doing well."""
        return max(self.root.branches, key=lambda each: (each.visits, each.mean)).choice


def search(
    frame: Frame[Any],
    rng: Random,
    playouts: int = PLAYOUTS,
    depth: int = DEPTH,
    level: str = "easy",
    game: Game[Any, Any] | None = None,
) -> Choice:
    """Choose a move by tree search. With its defaults, this is the level "search".

    Args:
        frame: What the seat to move knows.
        rng: The only source of chance, so the same seed gives the same move.
        playouts: How many guessed games to play.
        depth: The moves in each before `score` is read. While no seat's score has changed,
            a playout goes on, for up to six times as many.
        level: Which of the game's own bots plays on beyond the tree.
        game: Needed only with a copied or unpickled frame of your own game.
    """
    playouts, tree = _count("playouts", playouts), Tree(frame, rng, depth, level, game)
    for _ in range(0 if tree.settled else playouts):
        tree.playout()
    return tree.best()


def check_searchable(game: Game[Any, Any]) -> Game[Any, Any]:
    """Return the game, or raise BadSetup if it lacks a function that the search needs."""
    for name in "imagine", "score":
        if not getattr(game, name):
            raise BadSetup(f"{game.title} has no `{name}` function, which the search needs.")
    return game


def _knowledge(frame: Frame[Any]) -> Hashable:
    """A key that is equal for two frames when their seat cannot tell them apart."""
    try:
        hash(view := frame.view)
    except TypeError:  # a view may be made of lists and dicts
        view = repr(frame.view)
    return view, frame.asks


def _count(name: str, value: object) -> int:
    if (number := as_int(value)) is None or number < 1:
        raise BadSetup(f"{name} takes a whole number from 1 up, not {brief(value)}.")
    return number
