"""Lists the legal moves for a set of asks. `Frame.choices` is the public way in."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations, islice, product
from math import prod
from random import Random
from typing import Any

from inglenook.asks import Ask
from inglenook.basics.answers import Answers
from inglenook.fields import Field, Flag, Number, Pick, Picks, Rows, Share, Split, Text

MAX_MOVES = 1000  # a longer list of moves is sampled
_MAX_EXHAUSTIVE = 10_000  # an ask with more possible answers is searched one field at a time

Values = dict[str, Any]


def legal_moves(
    asks: Sequence[Ask], allows: Callable[[str, Answers], bool]
) -> list[tuple[str, Values]]:
    """Every (kind, fields) that the rules allow, or a repeatable sample with some of each kind."""
    rng = Random(" ".join(ask.id for ask in asks))
    found = {ask.kind: _allowed_answers(ask.fields, partial(allows, ask.kind), rng) for ask in asks}
    # Share the limit among the kinds. The smallest go first, and pass on their spare room.
    room = MAX_MOVES
    for left, kind in enumerate(sorted(found, key=lambda kind: len(found[kind]))):
        if len(found[kind]) > (share := room // (len(found) - left)):
            found[kind] = rng.sample(found[kind], share)
        room -= len(found[kind])
    return [(ask.kind, _with_blank_texts(ask, each)) for ask in asks for each in found[ask.kind]]


def _with_blank_texts(ask: Ask, answers: Answers) -> Values:
    return answers.plain() | {field.name: "" for field in ask.fields if isinstance(field, Text)}


def _allowed_answers(
    fields: Sequence[Field], allows: Callable[[Answers], bool], rng: Random
) -> list[Answers]:
    """The answers to one ask that `allows` accepts, or a sample if there are too many."""
    values = {field.name: _candidate_values(field, rng) for field in fields}
    if prod(map(len, values.values())) <= _MAX_EXHAUSTIVE:
        every = (Answers(zip(values, each, strict=True)) for each in product(*values.values()))
        return list(filter(allows, every))
    # There are too many to try, and few may be allowed, as when points are spent. So find one
    # allowed answer, trying the defaults first, and vary each of its fields in turn.
    usual = {field.name: field.usual() for field in fields}
    drawn = ({name: rng.choice(each) for name, each in values.items()} for _ in range(MAX_MOVES))
    starts = (
        each | {name: value for name, value in usual.items() if not n and value in values[name]}
        for n, each in enumerate(drawn)
    )
    found = list(islice(filter(allows, map(Answers, starts)), 1))
    for name, offered in values.items():
        tries = (
            len(offered)
            if len(found) <= MAX_MOVES and len(found) * len(offered) < 20 * MAX_MOVES
            else 1
        )
        varied = (
            Answers({**old, name: value})
            for old in found
            for value in rng.sample(offered, tries)
            if value != old[name]
        )
        found = list(dict.fromkeys([*found, *filter(allows, varied)]))
        if len(found) > MAX_MOVES:
            found = rng.sample(found, MAX_MOVES + 1)
    return found


def _candidate_values(field: Field, rng: Random) -> list[Any]:
    """Each checked value of a field, or a sample if there are too many."""
    every = [] if isinstance(field, Rows) else list(islice(_all_values(field), _MAX_EXHAUSTIVE + 1))
    if not isinstance(field, Rows) and len(every) <= _MAX_EXHAUSTIVE:
        return every
    return list(dict.fromkeys(field.check(field.random(rng)) for _ in range(2 * MAX_MOVES)))


def _all_values(field: Pick | Picks | Number | Split | Text | Flag) -> Iterator[Any]:
    """Every value that this field accepts. A text has only its default."""
    match field:
        case Pick():
            yield from (option.value for option in field.options if not option.barred)
        case Picks():
            groups: dict[str, list[str]] = {"": []}
            for option in field.options:
                if not option.barred:
                    group = option.group if field.one_group else ""
                    groups.setdefault(group, []).append(option.value)
            most = len(field.options) if field.most is None else field.most
            for size in range(field.least, most + 1):
                for pool in groups.values() if size else [[]]:
                    yield from combinations(pool, size)
        case Number():
            yield from range(field.low, field.high + 1)
        case Split():
            yield from map(Answers, _all_splits(field.shares, field.total, field.exact))
        case Text():
            yield field.default
        case Flag():
            yield from (False, True)


def _all_splits(shares: Sequence[Share], total: int, exact: bool) -> Iterator[dict[str, int]]:
    """Every way to split `total` among the shares, or at most `total` if not `exact`."""
    if not shares:
        yield {}
        return
    first, *rest = shares
    least = max(first.low, total - sum(share.high for share in rest)) if exact else first.low
    for amount in range(least, min(first.high, total - sum(share.low for share in rest)) + 1):
        for others in _all_splits(rest, total - amount, exact):
            yield {first.value: amount, **others}
