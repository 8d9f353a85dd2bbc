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
from inglenook.basics.grammar import quoted_if_sentence
from inglenook.basics.seat import Seat
from inglenook.basics.stand_ins import as_stand_in
from inglenook.basics.stock import Stock as Stock
from inglenook.basics.stock import numbered as numbered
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
    """One choice in a `Pick` or `Picks`.

    Args:
        value: What the move holds. Saves hold it too, so never change it.
        label: What players see.
        note: A hint under the label.
        barred: Why it cannot be chosen now. It is then shown greyed out, and refused.
        group: A name that it shares with options of its kind, for `one_group` of `Picks`.
    """

    value: str
    label: str
    note: str = ""
    barred: str = ""
    group: str = ""


def _as_options(given: Any) -> tuple[Option, ...]:
    """Options from any of the forms that `Pick` accepts."""
    if type(given) is tuple:
        for each in given:
            if type(each) is not Option:
                break
        else:
            return given
    if isinstance(given, str):
        raise TypeError(f"Give the options as a tuple, as in ({given!r}, ...), not as one string.")
    if isinstance(given, Mapping):
        return tuple([replace(_as_option(value), label=label) for value, label in given.items()])
    if isinstance(given, set | frozenset):  # their order differs from one run to the next
        return tuple(sorted(map(_as_option, given), key=lambda option: option.value))
    return tuple(map(_as_option, given))


def _as_option(given: object) -> Option:
    if isinstance(given, Option):
        return given
    if isinstance(given, Seat):
        return Option(given.id, given.name)
    if isinstance(given, str):
        return Option(given if type(given) is Stock else str(given), given)
    raise TypeError(
        f"An option is a string, a Seat or an Option, not {brief(given)}. "
        "To ask for a number, use a Number."
    )


def options(*values: str) -> tuple[Option, ...]:
    """An Option for each value, labelled with that value capitalised, and so not translated."""
    return tuple(Option(value, value[:1].upper() + value[1:]) for value in values)


@frozen
class _Field:
    name: str
    label: str
    _keywords: KW_ONLY
    note: str = ""
    refusal: str = ""

    @property
    def in_sentence(self) -> str:
        """The label, for use inside a sentence."""
        return quoted_if_sentence(self.label)

    def _illegal(self, why: Message, **slots: object) -> IllegalMove:
        return IllegalMove(self.refusal or why.format(label=self.in_sentence, **slots))

    def _malformed(self, wanted: str, value: object) -> MalformedMove:
        blank = isinstance(value, str) and not value.strip()
        # Translators: {label} names a field of a form, and {kind} is such as "a whole number".
        why = _("{label} takes {kind}.") if blank else _("{label} takes {kind}, not {value}.")
        error = MalformedMove(why.format(label=self.in_sentence, kind=wanted, value=brief(value)))
        error.add_note(f"The field is {self.name!r}.")  # for tracebacks; players never see it
        return error

    def _whole(self, value: object) -> int:
        if (number := as_int(value)) is None:
            raise self._malformed(pgettext("kind of value", "a whole number"), value)
        return number

    def _option(self, offered: tuple[Option, ...], value: object) -> Option:
        if not isinstance(value, str):
            raise self._malformed(pgettext("kind of value", "the name of an option"), value)
        if type(value) is Stock:  # a save may hold it in an earlier wording
            same = [o.value for o in offered if type(o.value) is Stock and o.value.id == value.id]
            value = same[0] if same and value not in same else value
        for option in offered:
            if option.value == value:
                if option.barred:
                    raise IllegalMove(option.barred)
                return option
        choices = ", ".join(option.value for option in offered if not option.barred)
        why = _("{label}: {value} is not on offer ({choices}).")
        raise IllegalMove(why.format(label=self.in_sentence, value=brief(value), choices=choices))


@frozen
class Pick(_Field):
    """A choice of one option. The move holds its value.

    Args:
        name: Its key in `move.fields`.
        label: What the player sees beside it.
        options: Each is a string, a `Stock`, a seat's id, a `Seat` or an `Option`. A seat is shown
            by its name, and a playing card such as "Qh" by its face. A dict gives a label for each
            value. More than eight make a drop-down list.
        default: The value of the option that is chosen at first. With None the player must choose.
        note: A hint under the control.
        refusal: Not used by this kind of field.
    """

    options: tuple[Option, ...]
    default: str | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "options", _as_options(self.options))

    def usual(self) -> str | None:
        return self.default

    def check(self, value: object) -> str:
        return self._option(self.options, value).value

    def random(self, rng: Random) -> str:
        return rng.choice([option.value for option in self.options if not option.barred])


@frozen
class Picks(_Field):
    """A choice of several different options. The move holds their values, in the order chosen.

    Args:
        name: Its key in `move.fields`.
        label: What the player sees beside it.
        options: As for `Pick`.
        least: The fewest that may be chosen.
        most: The most that may be chosen, or None for no limit.
        one_group: If all must be of one `group`, the words that refuse a mixture.
        default: The values that are chosen at first.
        note: A hint under the control.
        refusal: Your own words for an answer that is out of bounds.
    """

    options: tuple[Option, ...]
    least: int = 0
    most: int | None = None
    one_group: str = ""
    default: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "options", _as_options(self.options))

    def usual(self) -> tuple[str, ...]:
        return self.default

    def check(self, value: object) -> tuple[str, ...]:
        if not isinstance(value, (list, tuple)):
            raise self._malformed(pgettext("kind of value", "a list"), value)
        chosen = [self._option(self.options, item) for item in value]
        values = tuple([option.value for option in chosen])
        if len(set(values)) < len(values):
            raise IllegalMove(
                _("{label}: the same one is chosen twice.").format(label=self.in_sentence)
            )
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
    """A whole number.

    Args:
        name: Its key in `move.fields`.
        label: What the player sees beside it.
        low: The smallest that is allowed.
        high: The largest that is allowed.
        default: The number that is filled in at first. With None the player must choose.
        note: A hint under the control.
        refusal: Your own words for an answer that is out of bounds.
    """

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
    """One part of a `Split`.

    Args:
        value: Its key in the answer.
        label: What players see.
        low: The least that it takes, which it also gets if the answer leaves it out.
        high: The most that it takes.
    """

    value: str
    label: str
    low: int
    high: int


@frozen
class Split(_Field):
    """An amount to divide, such as points among traits. The move holds {share: amount}.

    Args:
        name: Its key in `move.fields`.
        label: What the player sees beside it.
        total: The amount.
        shares: Each is a `Share`. Anything that `Pick` accepts is a share with no limits.
        exact: With False, some of the total may be left over.
        default: The amounts that are filled in at first, in the order of the shares.
        note: A hint under the control.
        refusal: Your own words for an answer that is out of bounds.
    """

    total: int
    shares: tuple[Share, ...]
    exact: bool = True
    default: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        given: Any = self.shares
        listed = given if isinstance(given, tuple | list) else _as_options(given)
        shares = [each if type(each) is Share else self._unlimited(each) for each in listed]
        object.__setattr__(self, "shares", tuple(shares))

    def _unlimited(self, given: object) -> Share:
        option = _as_option(given)
        return Share(str(option.value), option.label, 0, self.total)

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
    """Words that the player may type. Rules must not read them: people judge the fiction.

    A default or a suggestion that is `Stock` is still stock when a player accepts it.

    Args:
        name: Its key in `move.fields`.
        label: What the player sees beside it.
        default: What a blank answer becomes, so that nobody has to type.
        longest: The most characters.
        long: Whether it is a box for several lines.
        suggestions: Texts that the Suggest button offers in turn. The random bot takes one.
        known: More stock texts that it recognises, but does not show.
        note: A hint under the control.
        refusal: Your own words for an answer that is out of bounds.
    """

    default: str = ""
    longest: int = 200
    long: bool = False
    suggestions: tuple[str, ...] = ()
    known: tuple[str, ...] = ()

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
    """Yes or no, as a tick box. The move holds True or False.

    Args:
        name: Its key in `move.fields`.
        label: What the player sees beside it.
        default: Whether it is ticked at first.
        note: A hint under the control.
        refusal: Not used by this kind of field.
    """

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
    """A list of rows, each {column: value}. As a game's option, it is a list that groups can edit.

    Args:
        name: Its key in `move.fields`.
        label: What the player sees beside it.
        columns: A field for each cell of a row.
        least: The fewest rows.
        most: The most rows.
        default: The rows that come with the game. Make them with `entries`, so that they have
            ids. A dict is a row too, and a string or a `Stock` is a row's first cell.
        row_labels: For a table of fixed size, what each row stands for.
        added: The names of columns that older saves lack, which take their defaults there.
        carried: Whether a sequel fills it in, so that set-up leaves it out while it is empty.
        note: A hint under the control.
        refusal: Your own words for an answer that is out of bounds.
    """

    columns: tuple[Pick | Number | Text | Flag, ...]
    least: int
    most: int
    default: tuple[Answers, ...] = ()
    row_labels: tuple[str, ...] = ()
    added: tuple[str, ...] = ()
    carried: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "default", tuple(map(self._as_row, self.default)))

    def _as_row(self, given: object) -> Answers:
        if isinstance(given, Answers):
            return given
        cells = {self.columns[0].name: given} if isinstance(given, str) else given
        row = check_fields(self.columns, cells)
        return Entry(given.id, row) if type(given) is Stock else row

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
                    why.format(label=self.in_sentence, n=number, reason=reason(error))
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
    """The entries that come with a list, for the `default` of `Rows`.

    Args:
        prefix: Starts each entry's id, to tell it from those of other lists.
        columns: The list's columns.
        rows: By a permanent id, the entry's cells in the order of the columns. With one column,
            give just the text.
    """

    def entry(id: str, row: Sequence[object]) -> Entry:
        cells = {}
        for column, cell in zip(columns, (row,) if isinstance(row, str) else row, strict=True):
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
    """An option by which a group has `dealt` mix its own entries in, or use them first or alone."""
    label = _("{label}: which to use").format(label=rows.in_sentence)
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
            raise IllegalMove(_("{label}: nothing is chosen yet.").format(label=field.in_sentence))
        checked[name] = field.check(value)
    return Answers.from_checked(checked)


def random_fields(fields: Iterable[Field], rng: Random) -> dict[str, Any]:
    """A random legal value for each field, by name."""
    return {field.name: field.random(rng) for field in fields}
