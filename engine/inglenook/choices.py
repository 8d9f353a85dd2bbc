"""Listing the answers that asks allow."""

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

MOST = 1000
_TRIED_IN_FULL = 10_000  # answers to one ask; more than that are built up field by field

Values = dict[str, Any]


def legal(asks: Sequence[Ask], allows: Callable[[str, Answers], bool]) -> list[tuple[str, Values]]:
    """Every (kind, fields) that the rules allow, or a repeatable sample with some of each kind."""
    rng = Random(" ".join(ask.id for ask in asks))
    found = {ask.kind: _answers(ask.fields, partial(allows, ask.kind), rng) for ask in asks}
    room = MOST
    for left, kind in enumerate(sorted(found, key=lambda kind: len(found[kind]))):
        if len(found[kind]) > (share := room // (len(found) - left)):
            found[kind] = rng.sample(found[kind], share)
        room -= len(found[kind])
    return [(ask.kind, _blanked(ask, each)) for ask in asks for each in found[ask.kind]]


def _blanked(ask: Ask, answers: Answers) -> Values:
    return answers.plain() | {field.name: "" for field in ask.fields if isinstance(field, Text)}


def _answers(
    fields: Sequence[Field], allows: Callable[[Answers], bool], rng: Random
) -> list[Answers]:
    values = {field.name: _values(field, rng) for field in fields}
    if prod(map(len, values.values())) <= _TRIED_IN_FULL:
        every = (Answers(zip(values, each, strict=True)) for each in product(*values.values()))
        return list(filter(allows, every))
    # Where points are spent, few of the combinations are affordable. So start from one that is,
    # and vary each field in turn.
    usual = {field.name: field.usual() for field in fields}
    drawn = ({name: rng.choice(each) for name, each in values.items()} for _ in range(MOST))
    starts = (
        each | {name: value for name, value in usual.items() if not n and value in values[name]}
        for n, each in enumerate(drawn)
    )
    found = list(islice(filter(allows, map(Answers, starts)), 1))
    for name, offered in values.items():
        each = len(offered) if len(found) <= MOST and len(found) * len(offered) < 20 * MOST else 1
        varied = (
            Answers({**old, name: value})
            for old in found
            for value in rng.sample(offered, each)
            if value != old[name]
        )
        found = list(dict.fromkeys([*found, *filter(allows, varied)]))
        if len(found) > MOST:
            found = rng.sample(found, MOST + 1)
    return found


def _values(field: Field, rng: Random) -> list[Any]:
    """Each checked value of a field, or a sample if there are too many."""
    every = [] if isinstance(field, Rows) else list(islice(_every(field), _TRIED_IN_FULL + 1))
    if not isinstance(field, Rows) and len(every) <= _TRIED_IN_FULL:
        return every
    return list(dict.fromkeys(field.check(field.random(rng)) for _ in range(2 * MOST)))


def _every(field: Pick | Picks | Number | Split | Text | Flag) -> Iterator[Any]:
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
            yield from map(Answers, _shared(field.shares, field.total, field.exact))
        case Text():
            yield field.default
        case Flag():
            yield from (False, True)


def _shared(shares: Sequence[Share], total: int, exact: bool) -> Iterator[dict[str, int]]:
    if not shares:
        yield {}
        return
    first, *rest = shares
    least = max(first.low, total - sum(share.high for share in rest)) if exact else first.low
    for amount in range(least, min(first.high, total - sum(share.low for share in rest)) + 1):
        for others in _shared(rest, total - amount, exact):
            yield {first.value: amount, **others}
