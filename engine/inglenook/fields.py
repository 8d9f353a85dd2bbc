"""The fields of an ask. One description drives validation, default forms and the random bot.

Each field has `usual()`, its value when none is given (None if it has none), `check(value)`,
which returns the value to record, and `random(rng)`, which returns a legal value.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY
from random import Random
from typing import Any

from inglenook.basics import limits, stock
from inglenook.basics.answers import Answers, Entry
from inglenook.basics.frozen import frozen, replace
from inglenook.basics.stand_ins import as_stand_in
from inglenook.basics.stock import Stock as Stock
from inglenook.errors import PLAIN, IllegalMove, MalformedMove, as_int, brief, from_numpy
from inglenook.messages import (
    Message,
    _,
    pgettext,
    reason,
)

# Control characters are removed from text, since a terminal would obey them.
_CONTROLS = dict.fromkeys({*range(0x20), *range(0x7F, 0xA0)} - {ord("\t")})


@frozen
class Option:
    """One choice in a Pick or Picks. A move holds its `value`, and players see its `label`."""

    value: str
    label: str
    note: str = ""
    barred: str = ""  # why it cannot be chosen now; it is shown, greyed out
    group: str = ""


def options(*values: str) -> tuple[Option, ...]:
    """An Option for each value, labelled with that value capitalised, and so not translated."""
    return tuple(Option(value, value[:1].upper() + value[1:]) for value in values)


@frozen
class _Field:
    name: str
    label: str
    _keywords: KW_ONLY
    note: str = ""
    refusal: str = ""  # the game's own words for a value out of bounds

    def _illegal(self, why: Message, **slots: object) -> IllegalMove:
        return IllegalMove(self.refusal or why.format(label=self.label, **slots))

    def _malformed(self, wanted: str, value: object) -> MalformedMove:
        blank = isinstance(value, str) and not value.strip()
        # Translators: {label} names a field of a form, and {kind} is such as "a whole number".
        why = _("{label} takes {kind}.") if blank else _("{label} takes {kind}, not {value}.")
        error = MalformedMove(why.format(label=self.label, kind=wanted, value=brief(value)))
        error.add_note(f"The field is {self.name!r}.")  # for tracebacks; players never see it
        return error

    def _whole(self, value: object) -> int:
        if (number := as_int(value)) is None:
            raise self._malformed(pgettext("kind of value", "a whole number"), value)
        return number

    def _option(self, offered: tuple[Option, ...], value: object) -> Option:
        if not isinstance(value, str):
            raise self._malformed(pgettext("kind of value", "the name of an option"), value)
        for option in offered:
            if option.value == value:
                if option.barred:
                    raise IllegalMove(option.barred)
                return option
        choices = ", ".join(option.value for option in offered if not option.barred)
        why = _("{label}: {value} is not on offer ({choices}).")
        raise IllegalMove(why.format(label=self.label, value=brief(value), choices=choices))


@frozen
class Pick(_Field):
    """A choice of one of the `options`. With no `default`, the player must choose."""

    options: tuple[Option, ...]
    default: str | None = None

    def usual(self) -> str | None:
        return self.default

    def check(self, value: object) -> str:
        return self._option(self.options, value).value

    def random(self, rng: Random) -> str:
        return rng.choice([option.value for option in self.options if not option.barred])


@frozen
class Picks(_Field):
    """A choice of `least` to `most` different `options`, kept in the order chosen."""

    options: tuple[Option, ...]
    least: int = 0
    most: int | None = None
    one_group: str = ""  # if set, the refusal for mixing options of different groups
    default: tuple[str, ...] = ()

    def usual(self) -> tuple[str, ...]:
        return self.default

    def check(self, value: object) -> tuple[str, ...]:
        if not isinstance(value, (list, tuple)):
            raise self._malformed(pgettext("kind of value", "a list"), value)
        chosen = [self._option(self.options, item) for item in value]
        values = tuple([option.value for option in chosen])
        if len(set(values)) < len(values):
            raise IllegalMove(_("{label}: the same one is chosen twice.").format(label=self.label))
        if len(values) < self.least:
            raise self._illegal(_("{label}: choose at least {n}."), n=self.least)
        if self.most is not None and len(values) > self.most:
            raise self._illegal(_("{label}: choose at most {n}."), n=self.most)
        if self.one_group and len({option.group for option in chosen}) > 1:
            raise IllegalMove(self.one_group)
        return values

    def random(self, rng: Random) -> list[str]:
        groups: dict[str, list[str]] = {}
        for option in self.options:
            if not option.barred:
                groups.setdefault(option.group if self.one_group else "", []).append(option.value)
        pool = rng.choice([pool for pool in groups.values() if len(pool) >= self.least] or [[]])
        most = len(pool) if self.most is None else min(self.most, len(pool))
        count = rng.randint(self.least, most)
        return rng.sample(pool, count) if count else []


@frozen
class Number(_Field):
    """A whole number from `low` to `high`. With no `default`, the player must choose."""

    low: int
    high: int
    default: int | None = None

    def usual(self) -> int | None:
        return self.default

    def check(self, value: object) -> int:
        number = value if type(value) is int else self._whole(value)
        if not self.low <= number <= self.high:
            why = _("{label}: choose a number from {low} to {high}.")
            raise self._illegal(why, low=self.low, high=self.high)
        return number

    def random(self, rng: Random) -> int:
        return rng.randint(self.low, self.high)


@frozen
class Share:
    """One part of a Split, which takes from `low` to `high`. `value` is its key in the answer."""

    value: str
    label: str
    low: int
    high: int


@frozen
class Split(_Field):
    """A `total` divided among `shares`, as {share: amount}. A share left out gets its `low`."""

    total: int
    shares: tuple[Share, ...]
    exact: bool = True  # False allows less than the total
    default: tuple[int, ...] = ()  # in the order of the shares

    def usual(self) -> dict[str, int]:
        amounts = self.default or tuple(share.low for share in self.shares)
        return {share.value: amount for share, amount in zip(self.shares, amounts, strict=True)}

    def check(self, value: object) -> Answers:
        if not isinstance(value, Mapping):
            raise self._malformed(pgettext("kind of value", "an amount for each share"), value)
        known = [share.value for share in self.shares]
        for name in value:
            if name not in known:
                why = _("{label}: {value} is not among {choices}.")
                raise self._illegal(why, value=brief(name), choices=", ".join(known))
        amounts = {s.value: self._whole(value.get(s.value, s.low)) for s in self.shares}
        for share in self.shares:
            if not share.low <= amounts[share.value] <= share.high:
                why = _("{label}: {share} takes from {low} to {high}.")
                raise self._illegal(why, share=share.label, low=share.low, high=share.high)
        given = sum(amounts.values())
        if given > self.total or (self.exact and given < self.total):
            exactly = _("{label}: share out exactly {total}, not {given}.")
            at_most = _("{label}: share out at most {total}, not {given}.")
            raise self._illegal(exactly if self.exact else at_most, total=self.total, given=given)
        return Answers(amounts)

    def random(self, rng: Random) -> dict[str, int]:
        amounts = {share.value: share.low for share in self.shares}
        left = self.total - sum(amounts.values())
        for _unit in range(left if self.exact else rng.randint(0, left)):
            if roomy := [s.value for s in self.shares if amounts[s.value] < s.high]:
                amounts[rng.choice(roomy)] += 1
        return amounts


@frozen
class Text(_Field):
    """Free text of at most `longest` characters. A blank answer takes the `default`.

    A default or a suggestion that is `Stock` is still stock when a player accepts it.
    """

    default: str = ""
    longest: int = 200
    long: bool = False  # several lines
    suggestions: tuple[str, ...] = ()
    known: tuple[str, ...] = ()  # more stock texts that belong here, though they are not shown

    def usual(self) -> str:
        return self.default

    def check(self, value: object) -> str:
        if not isinstance(value, str):
            raise self._malformed(pgettext("kind of value", "text"), value)
        if not value or value is self.default:
            return self.default
        if found := stock.find_text(value, (self.default, *self.suggestions, *self.known)):
            return found
        if value == self.default and len(value) > self.longest:
            return self.default  # a save may hold an over-long default that a blank answer took
        if not (words := self._tidied(value)):
            return self.default
        if stand_in := as_stand_in(words):
            return stand_in
        if type(value) is Stock:
            return value if words == value else words
        return stock.Verbatim(words) if type(value) in (stock.Verbatim, stock.Unmarked) else words

    def _tidied(self, value: str) -> str:
        longest = min(self.longest, limits.TEXT)
        if len(value) > longest:
            why = _("{label}: {length:,} characters is over the limit of {limit:,}.")
            raise self._illegal(why, length=len(value), limit=longest)
        if value.isprintable():  # so it is one line of whole characters, with no controls
            return value.strip()
        try:
            value.encode()
        except UnicodeEncodeError:
            raise self._malformed(pgettext("kind of value", "whole characters"), value) from None
        lines = (line.translate(_CONTROLS) for line in value.splitlines())
        return ("\n" if self.long else " ").join(lines).strip()

    def random(self, rng: Random) -> str:
        return rng.choice(self.suggestions) if self.suggestions else self.default


@frozen
class Flag(_Field):
    """Yes or no."""

    default: bool = False

    def usual(self) -> bool:
        return self.default

    def check(self, value: object) -> bool:
        if not isinstance(value, bool):
            raise self._malformed(pgettext("kind of value", "yes or no (True or False)"), value)
        return value

    def random(self, rng: Random) -> bool:
        return rng.random() < 0.5


@frozen
class Rows(_Field):
    """A list of `least` to `most` rows, each {column: value}. A house list is one of these."""

    columns: tuple[Pick | Number | Text | Flag, ...]
    least: int
    most: int
    default: tuple[Answers, ...] = ()
    row_labels: tuple[str, ...] = ()  # for a fixed table, what each row stands for
    added: tuple[str, ...] = ()  # columns that older saves lack, which take their defaults there
    carried: bool = False  # a sequel fills it in, so set-up leaves it out while it is empty

    def usual(self) -> tuple[Answers, ...]:
        return self.default

    def check(self, value: object) -> tuple[Answers, ...]:
        if not isinstance(value, list | tuple):
            raise self._malformed(pgettext("kind of value", "a list of rows"), value)
        if not self.least <= len(value) <= self.most:
            exact = _("{label}: it takes {most} rows, not {given}.")
            ranged = _("{label}: it takes {least} to {most} rows, not {given}.")
            why = exact if self.least == self.most else ranged
            raise self._illegal(why, least=self.least, most=self.most, given=len(value))
        rows = []
        for number, row in enumerate(value, 1):
            try:
                rows.append(self._row(row))
            except IllegalMove as error:
                why = _("{label}, row {n}. {reason}")
                raise type(error)(
                    why.format(label=self.label, n=number, reason=reason(error))
                ) from None
        return tuple(rows)

    def _row(self, row: object) -> Answers:
        if not isinstance(row, Mapping):
            return check_fields(self.columns, row)
        if entry := stock.find_entry(row, self.default):
            return Entry(entry.id, check_fields(self.columns, entry))
        return check_fields(self.columns, stock.without_id(row))

    def random(self, rng: Random) -> list[dict[str, Any]]:
        count = rng.randint(self.least, self.most)
        return [random_fields(self.columns, rng) for _ in range(count)]

    def custom_rows(self, rows: Iterable[Answers]) -> tuple[Answers, ...]:
        """The rows that the group added or changed."""
        return tuple(filter(self.is_custom, rows))

    def is_custom(self, row: Answers) -> bool:
        """Whether the group added or changed this row."""
        if self.default and type(self.default[0]) is Entry:
            return stock.find_entry(row, self.default) is None
        return row not in self.default

    def stored(self, rows: Iterable[Mapping[str, Any]]) -> list[dict[str, Any]]:
        """Unchecked rows in the form that a draft stores, with an id on each stock entry."""
        found = ((stock.find_entry(row, self.default), row) for row in rows)
        return [stock.with_ids(entry) if entry else dict(row) for entry, row in found]

    def current(self, rows: Iterable[Mapping[str, Any]]) -> list[dict[str, Any]]:
        """The rows of a stored draft, with stock entries updated to their current wording."""
        return [
            stock.without_id(
                stock.find_entry(row, self.default)
                or stock.find_entry(stock.read(dict(row), ids=False), self.default)
                or row
            )
            for row in rows
        ]


def with_stock_cells(column: Text, *lists: Iterable[Answers]) -> Text:
    """A copy of `column` that recognises its cells in these lists as stock text."""
    return replace(column, known=tuple(row[column.name] for rows in lists for row in rows))


def entries(
    prefix: str,
    columns: Sequence[Pick | Number | Text | Flag],
    rows: Mapping[str, Sequence[object]],
) -> tuple[Entry, ...]:
    """Build a house list's stock entries, for `Rows.default`.

    `rows` maps a permanent id to the cells, in the order of `columns`. Each id gets the
    `prefix`.
    """

    def entry(id: str, row: Sequence[object]) -> Entry:
        cells = {}
        for column, cell in zip(columns, row, strict=True):
            worded = isinstance(column, Text) and type(cell) in (str, Message)
            cells[column.name] = (
                Stock(f"{id}.{column.name}", str(cell)) if worded and cell else cell
            )
        return Entry(id, cells)

    return tuple(entry(f"{prefix}.{id}", row) for id, row in rows.items())


_USES = (
    Option("mixed", _("Mix ours in")),
    Option("first", _("Use ours first")),
    Option("only", _("Only ours")),
)


def use_of(rows: Rows) -> Pick:
    """The option by which a group mixes its own entries into this list, for `chance.dealt`."""
    label = _("{label}: which to use").format(label=rows.label)
    return Pick(f"{rows.name}_use", label, _USES, "mixed")


Field = Pick | Picks | Number | Split | Text | Flag | Rows


def check_fields(fields: Iterable[Field], given: object) -> Answers:
    """Check the `given` values and fill in defaults, or raise IllegalMove."""
    if type(given) is not dict and not isinstance(given, Mapping):
        raise MalformedMove(_("Expected named values, not {value}.").format(value=brief(given)))
    known = {field.name: field for field in fields}
    for name in given:
        if name not in known:
            names = ", ".join(known) or _("no fields")
            raise MalformedMove(
                _("{value} is not among: {names}.").format(value=brief(name), names=names)
            )
    checked = {}
    for name, field in known.items():
        value = given.get(name)
        if type(value) not in PLAIN:
            value = from_numpy(value)
        if value is None and (value := field.usual()) is None:
            raise IllegalMove(_("{label}: nothing is chosen yet.").format(label=field.label))
        checked[name] = field.check(value)
    return Answers.from_checked(checked)


def random_fields(fields: Iterable[Field], rng: Random) -> dict[str, Any]:
    """A random legal value for each field, by name."""
    return {field.name: field.random(rng) for field in fields}
