"""Find leaked secrets by comparing a game with a twin that differs from it in one secret.

The two must look the same to everyone who may not know that secret. A secret is the order of a
Deck, the answer to a secret ask, or a card or roll that appears in a secret ask or a private line.
A public line with `facts` or `reveal=True` makes a secret public.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import fields, is_dataclass, replace
from random import Random
from typing import Any
from unittest.mock import patch

import inglenook
from inglenook import Frame, IllegalMove, Table
from inglenook.basics.answers import Answers
from inglenook.chance import Deck
from inglenook.fields import random_fields
from inglenook.lines import Drawn, Line
from inglenook.table.steps import Step
from inglenook_site.own.game_files import GameFile
from inglenook_site.own.mistakes import mistake_in
from inglenook_site.own.trial import frames, sample_moves

SAMPLE_SIZE = 12  # secrets of each kind, in each game
EARLY_MOVES = (
    60  # a twin deal is replayed from the start, so only these first moves' draws are changed
)
MOVES_FOLLOWED = 12  # moves for which twins are played on


def compare(file: GameFile, table: Table) -> int:
    """Compare the table with its twins, and return how many. A leak raises a Mistake."""
    rng = Random(table.setup.seed)
    steps = list(enumerate(table.record.steps))
    sealed = [at for at, step in steps if step.secret and not step.exposes]
    drawn = [
        (at, each.stream, n)
        for at, step in steps[:EARLY_MOVES]
        for each in step.told
        if isinstance(each, Drawn)
        for n in range(len(each.values))
    ]
    twins = _Twins(file, table, rng)
    return sum(
        [twins.compare_reshuffled(at) for at in sample_moves(table, SAMPLE_SIZE)]
        + [
            twins.compare_other_answer(at)
            for at in rng.sample(sealed, min(SAMPLE_SIZE, len(sealed)))
        ]
        + [
            twins.compare_other_draw(*each)
            for each in rng.sample(drawn, min(SAMPLE_SIZE, len(drawn)))
        ]
    )


class _Twins:
    """Makes one table's twins. Each `compare_` method returns whether it could make one."""

    def __init__(self, file: GameFile, table: Table, rng: Random) -> None:
        self.file, self.table, self.rng = file, table, rng

    def compare_reshuffled(self, at: int) -> bool:
        """Compare with a twin whose Decks are in another order after move `at`."""
        table, step = self.table, self.table.step(at)
        if any(table.setup.seed in repr(frame) + repr(frame.view) for frame in frames(table, at)):
            cause = "A secret leaks: a view holds the seed, which foretells every card and roll."
            raise mistake_in(
                self.file.game.view, self.file.path, f"{cause} Leave out Deck and Dice."
            )
        if (state := _with_decks_reversed(step.state)) == step.state:
            return False
        twin = self._fork_at(at)
        twin.record.steps[-1] = replace(step, state=state)
        twin.resume_from(twin.record)
        self._check_alike(twin, set(), "the order of a deck")
        return True

    def compare_other_answer(self, at: int) -> bool:
        """Compare with a twin in which the secret ask at move `at` got another answer."""
        twin, move = self._fork_at(at - 1), self.table.moves[at - 1]
        frame = twin.frame(move.seat)
        # The game's own bot knows of any rule that refuses more than the fields do.
        kind, answer = inglenook.bot(twin.game, seed=self.rng.randrange(10**9)).move(frame)
        if kind != move.kind and (ask := frame.ask(move.kind)):
            answer = random_fields(ask.fields, self.rng)
        try:
            twin.answer(move.seat, move.kind, answer)
        except IllegalMove:
            return False
        if twin.moves[-1] == move or self._is_revealed(twin):
            return False
        self._check_alike(twin, {move.seat}, f"{move.seat}'s sealed answer to {move.kind!r}")
        return True

    def compare_other_draw(self, at: int, stream: str, within: int) -> bool:
        """Compare with a twin in which one card or roll of move `at` came out differently."""
        table = self.table
        last = min(at + MOVES_FOLLOWED, table.move_count)
        order = [v for n in range(last + 1) for v in _drawn_values(table.step(n), stream)]
        place = within + sum(len(_drawn_values(table.step(n), stream)) for n in range(at))
        secret = order[place]
        was = list(order)
        owners: set[str] = set()
        if spare := self._alternatives(stream, order, secret, last):
            order[place] = self.rng.choice(spare)
        elif isinstance(secret, str) and (
            held := self._holders(_drawn_values(table.step(at), stream), at)
        ):
            # The whole deck is dealt, so it changes places with a card of another hand.
            other = self.rng.choice(list(held))
            if secret not in held or other == secret:
                return False
            order[place], order[was.index(other, place - within)] = other, secret
            owners = held[secret] | held[other]
        else:
            return False
        stack = Answers({**table.setup.stack, stream: order})
        twin = Table(table.game, replace(table.setup, stack=stack))
        compared = False
        for now in range(last + 1):
            if now and not _try_move(twin, table.step(now)):
                break
            if now < at:
                continue
            dealt = [v for n in range(now + 1) for v in _drawn_values(twin.step(n), stream)]
            if self._is_revealed(twin) or Counter(dealt) != Counter(order[: len(dealt)]):
                break
            owners |= _seats_told_differently(
                table.step(now), twin.step(now)
            ) | self._seats_offered(secret, now)
            if owners:
                self._check_alike(twin, owners, f"the {secret} that went to {min(owners)}")
                compared = True
        return compared

    def _alternatives(
        self, stream: str, order: list[Any], secret: int | str, last: int
    ) -> list[Any]:
        """List what could have been drawn instead: other faces, or cards that nobody has drawn."""
        if isinstance(secret, int):
            return [face for face in range(1, max(map(int, order)) + 1) if face != secret]
        # A game that deals all at the start need not keep its Deck.
        with patch.object(Deck, "draw", autospec=True, side_effect=Deck.draw) as draw:
            self.table.game.start(self.table.setup)
        decks = [*_decks(self.table.step(last).state)] or [c.args[0] for c in draw.call_args_list]
        return sorted({c for deck in decks if deck.name == stream for c in deck.cards} - {*order})

    def _seats_offered(self, card: int | str, at: int) -> set[str]:
        """Return the seats whose secret asks offer this card after move `at`."""
        return {
            ask.seat
            for ask in self.table.game.asks(self.table.step(at).state)
            for field in ask.fields
            if ask.secret and any(each.value == card for each in getattr(field, "options", ()))
        }

    def _holders(self, cards: list[Any], at: int) -> dict[Any, set[str]]:
        """Map each card to the seats that it is first offered to, from move `at` on."""
        soon = range(at, min(at + MOVES_FOLLOWED, self.table.move_count) + 1)
        firsts = (
            next(filter(None, (self._seats_offered(c, n) for n in soon)), None) for c in cards
        )
        return {card: seats for card, seats in zip(cards, firsts, strict=True) if seats}

    def _fork_at(self, at: int) -> Table:
        twin = self.table.fork()
        twin.cut(at)
        return twin

    def _is_revealed(self, twin: Table) -> bool:
        """Whether the twin's last move makes the secret public on purpose."""
        steps = self.table.step(twin.move_count), twin.step(-1)
        one, other = ([line.facts for line in step.lines_for(None) if line.facts] for step in steps)
        return one != other or any(step.exposes for step in steps)

    def _check_alike(self, twin: Table, knowing: set[str], secret: str) -> None:
        """Raise a Mistake if anyone outside `knowing` can tell the twin from the table."""
        at, game = twin.move_count, self.file.game
        for seat in *twin.seats, None:
            if seat in knowing:
                continue
            one, other = self.table.frame(seat, at), twin.frame(seat)
            for function, difference in (
                (game.view, _difference("view", one.view, other.view)),
                (game.asks, _difference("asks", _all_asks(one), _all_asks(other))),
                (game.apply if at else game.opening, _difference("log", one.log, other.log)),
            ):
                if difference:
                    cause = (
                        f"A secret leaks: {seat or 'a spectator'} can tell {secret}, after move "
                        f"{at} (seed {twin.setup.seed!r}). In twin games, {difference}.\n"
                        "If it is meant to be public, say it in a Line with facts= or reveal=True."
                    )
                    raise mistake_in(function, self.file.path, cause)


def _all_asks(frame: Frame[Any]) -> object:
    return *frame.asks, *frame.asides, frame.waiting


def _difference(name: str, one: Any, other: Any) -> str:
    """Describe the innermost part in which two values differ, or return "" if they are equal."""
    if one == other:
        return ""
    parts: list[tuple[str, Any, Any]] = []
    if type(one) is type(other):
        if names := _field_names(one):
            parts = [(f"{name}.{n}", getattr(one, n), getattr(other, n)) for n in names]
        elif isinstance(one, dict) and one.keys() == other.keys():
            parts = [(f"{name}[{key!r}]", one[key], other[key]) for key in one]
        elif isinstance(one, tuple | list) and len(one) == len(other):
            parts = [(f"{name}[{n}]", one[n], other[n]) for n in range(len(one))]
    inner = (_difference(*part) for part in parts)
    return next(filter(None, inner), f"{name} is {one!r:.80} and {other!r:.80}")


def _field_names(value: Any) -> list[str]:
    return [f.name for f in fields(value)] if is_dataclass(value) else getattr(value, "_fields", [])


def _try_move(twin: Table, step: Step) -> bool:
    """Play the step's move on the twin, and return whether it was legal there."""
    try:
        if step.move:
            twin.answer(step.move.seat, step.move.kind, step.move.fields)
    except IllegalMove:
        return False
    return True


def _drawn_values(step: Step, stream: str) -> list[int | str]:
    draws = (each for each in step.told if isinstance(each, Drawn) and each.stream == stream)
    return [value for each in draws for value in each.values]


def _seats_told_differently(step: Step, twin: Step) -> set[str]:
    """Return the seats whose private lines differ between the two steps."""
    lines = (each for each in step.told if isinstance(each, Line) and each not in twin.told)
    return {seat for line in lines for seat in line.audience or ()}


def _decks(value: Any) -> Iterator[Deck]:
    if isinstance(value, Deck):
        yield value
    elif is_dataclass(value) or isinstance(value, tuple):
        for part in (
            value if isinstance(value, tuple) else (getattr(value, n) for n in _field_names(value))
        ):
            yield from _decks(part)


def _with_decks_reversed(value: Any) -> Any:
    if isinstance(value, Deck):
        return replace(value, cards=value.cards[::-1])
    if not any(True for _ in _decks(value)):
        return value
    if is_dataclass(value) and not isinstance(value, type):
        return replace(
            value,
            **{name: _with_decks_reversed(getattr(value, name)) for name in _field_names(value)},
        )
    return getattr(type(value), "_make", tuple)(map(_with_decks_reversed, value))
