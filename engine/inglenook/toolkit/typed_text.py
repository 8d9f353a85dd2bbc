"""Helpers for text that players type: keeping names distinct, and correcting typos."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, count

from inglenook.basics import limits
from inglenook.basics.answers import Answers
from inglenook.basics.frozen import replace
from inglenook.basics.grammar import shortened
from inglenook.basics.names import name_key, same_name, shows_something
from inglenook.basics.stock import Stock, met_by_rewording
from inglenook.errors import IllegalMove
from inglenook.fields import Field, Option, Pick, Rows, Text
from inglenook.lines import Line
from inglenook.messages import (
    _,
    joined,
)

TypedTexts = tuple[tuple[str, str, str], ...]  # (target, whose words they are, the words)

_WORDS = Text("words", _("They should read"), longest=limits.TEXT)
NAMESAKES = (
    # Translators: Tells two characters of one name apart. It must suit a person of any gender.
    Stock("namesakes.1", "Young {name}"),
    Stock("namesakes.2", "Old {name}"),
    Stock("namesakes.3", "Tall {name}"),
    Stock("namesakes.4", "Little {name}"),
    Stock("namesakes.5", "Red {name}"),
    Stock("namesakes.6", "Quiet {name}"),
    Stock("namesakes.7", "Lucky {name}"),
    Stock("namesakes.8", "Grey {name}"),
    Stock("namesakes.9", "Bold {name}"),
    Stock("namesakes.10", "Lean {name}"),
    Stock("namesakes.11", "Merry {name}"),
    Stock("namesakes.12", "Sly {name}"),
    Stock("namesakes.13", "Honest {name}"),
    Stock("namesakes.14", "Wild {name}"),
    Stock("namesakes.15", "Proud {name}"),
    Stock("namesakes.16", "Poor {name}"),
)
MOST_DEPARTED = 60


def if_typed(text: str) -> str:
    """The text if a player wrote it, or blank if it is stock."""
    return "" if isinstance(text, Stock) else text


def stock_line(text: str, plain: str, *facts: int | str, tag: str = "") -> Line:
    """A story line, marked as stock if `text` differs from `plain`, its unadorned version."""
    made_up = text != plain
    return Line(text, facts=facts, tag=tag, stock=made_up, plain=plain if made_up else "")


def departed(known: Iterable[str] = ()) -> Rows:
    """The option in which a sequel lists dead characters, so that their names are not reused."""
    name = Text("name", _("Name"), longest=60, known=tuple(known))
    return Rows("departed", _("Gone in earlier games"), (name,), 0, MOST_DEPARTED, carried=True)


def departed_rows(names: Iterable[str]) -> list[dict[str, str]]:
    """A value for the `departed` option, holding the most recent of these names."""
    return [{"name": name} for name in dict.fromkeys(names)][-MOST_DEPARTED:]


def check_name(name: str, taken: Iterable[str], error: type[ValueError] = IllegalMove) -> None:
    """Raise `error` if the name is invisible, or looks the same as one that is `taken`."""
    if not shows_something(name):
        raise error(_("A name needs at least one letter or sign that shows."))
    for other in taken:
        if same_name(name, other) and not met_by_rewording(name, other):
            why = _("Someone is called {name} already. Give each a different name.")
            raise error(why.format(name=other))


@lru_cache(maxsize=64)
def with_free_names(
    field: Text, taken: tuple[str, ...], namesakes: tuple[str, ...] = NAMESAKES
) -> Text:
    """A copy of a name field whose default and suggestions avoid the `taken` names."""
    keys, usual = set(map(name_key, taken)), field.default
    free = tuple(name for name in field.suggestions if name_key(name) not in keys)
    short = len(usual) <= field.longest - 4
    names = chain(
        (usual, *free),
        (name for way in namesakes if len(name := way.format(name=usual)) + 2 <= field.longest),
        (joined(" ", (usual if short else usual[: field.longest - 4], str(n))) for n in count(2)),
    )
    default = next(name for name in names if name_key(name) not in keys)
    known = usual, *field.suggestions, *field.known
    return replace(field, default=default, suggestions=free, known=known)


@lru_cache(maxsize=16)
def correction_fields(typed: TypedTexts, long: bool = False) -> tuple[Field, ...]:
    """The fields of a move that corrects one of the `typed` texts."""
    options = (
        Option(
            target,
            shortened(words if words == whose else joined(": ", (whose, words)), 60),
            group=whose,
        )
        for target, whose, words in typed
    )
    return Pick("target", _("Which words?"), tuple(options)), replace(_WORDS, long=long)


def apply_correction(
    typed: TypedTexts, fields: Answers, longest: int = limits.TEXT
) -> tuple[str, Line]:
    """Check the `fields` of a correction, and return the new text and its line for the log."""
    target, now = fields.text("target"), fields.text("words")
    was = next(words for each, _whose, words in typed if each == target)
    if not now or (now == was and not met_by_rewording(now, was)):
        raise IllegalMove(_("Type the words as they should read."))
    replace(_WORDS, longest=longest).check(now)
    text = _("The table corrects “{old}” to “{new}”.").format(old=was, new=now)
    return now, Line(text, "table", facts=(target,))
