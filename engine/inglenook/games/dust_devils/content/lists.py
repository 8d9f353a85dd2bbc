"""The house content as options that a pack can replace, and the cast that a sequel inherits."""

from collections.abc import Iterator, Mapping
from typing import Any

from inglenook.basics import limits
from inglenook.basics.answers import Answers
from inglenook.basics.frozen import replace
from inglenook.chance import dealt
from inglenook.errors import BadSetup
from inglenook.fields import (
    Number,
    Option,
    Pick,
    Rows,
    Stock,
    Text,
    check_fields,
    entries,
    use_of,
    with_stock_cells,
)
from inglenook.game import Setup
from inglenook.games.dust_devils import content
from inglenook.games.dust_devils.content import OWN_SCENE, Gone, House, Scene, Sheet
from inglenook.games.dust_devils.state import (
    DEALER,
    MOST_CARDS,
    MOST_IN_A_SCORE,
    MOST_SEATED,
    ROLE_POINTS,
    SCORE_POINTS,
    SCORES,
    Character,
    State,
)
from inglenook.games.dust_devils.translatable import _
from inglenook.games.dust_devils.words import labelled, labels, refusals
from inglenook.toolkit.typed_text import MOST_DEPARTED, check_name

_MOST, _ENDED = 40, "ended"
_Columns = tuple[Pick | Number | Text, ...]
_NAME = Text("name", _("Name"), Stock("devils.stranger", "The Stranger"), limits.NAME)
_WORDS = (
    Text("devil", labels.DEVIL, longest=limits.NAME),
    Text("gloss", labels.GLOSS),
    Text("past", labels.PAST, longest=limits.NAME),
    Text("present", labels.PRESENT, longest=limits.NAME),
    Text("trait1", _("First Trait"), longest=limits.NAME),
    Text("trait2", _("Second Trait"), longest=limits.NAME),
)
_NUMBERS = (
    *(
        Number(s, labels.SCORE_NAMES[s], 1, MOST_IN_A_SCORE, 4 if s == "hand" else 3)
        for s in SCORES
    ),
    Number(
        "past_points",
        _("Points in the Past, of {total}").format(total=ROLE_POINTS),
        0,
        ROLE_POINTS,
        2,
    ),
    Number("rating", _("Devil's rating"), 1, 3, 2),
)
_SHEET: _Columns = (_NAME, *_WORDS, *_NUMBERS)
_SPARES = entries("devils.spares", _WORDS, content.SPARES)
_EXTRA = (
    Text("name", _("Name"), Stock("devils.extra", "A hired gun"), limits.NAME),
    Number("cards", _("Cards dealt"), 1, MOST_CARDS, 6),
)
_SCORES = tuple(Option(*each) for each in labels.SCORE_NAMES.items())
_SCENE = (
    Text("title", _("The scene"), Stock("devils.scene", "Trouble in town")),
    Text("goal", _("The players mean to"), OWN_SCENE.goal),
    Text("foes_goal", _("Their foes mean to"), OWN_SCENE.foes_goal),
    Pick("score1", _("First Score"), _SCORES, OWN_SCENE.scores[0]),
    Pick("score2", _("Second Score"), _SCORES, OWN_SCENE.scores[1]),
)
_PLACES = (
    Option(DEALER, _("The Dealer")),
    *(Option(f"p{n + 1}", _("Player {n}").format(n=n)) for n in range(1, MOST_SEATED)),
    Option(_ENDED, _("Nobody: their story has ended")),
)


def _row(who: Sheet | Character, scores: tuple[int, ...]) -> dict[str, Any]:
    words = who.name, who.devil, who.gloss, who.past, who.present, *who.traits
    values = *words, *scores, who.past_points, who.devil_rating
    return {column.name: value for column, value in zip(_SHEET, values, strict=True)}


def _sheet(given: Mapping[str, Any], place: int = 0) -> Sheet:
    """Blanks are filled by the row's place in its list, so that neighbours differ."""
    spare = dict(_SPARES[place % len(_SPARES)])
    if given["devil"] or given["gloss"]:
        spare |= {"devil": content.ANY_DEVIL, "gloss": content.ANY_GLOSS}
    row = {**given, **{name: given[name] or words for name, words in spare.items()}}
    hand, eye, guts, heart = scores = [row[score] for score in SCORES]
    if sum(scores) != SCORE_POINTS:
        raise BadSetup(refusals.LISTED_SCORES.format(name=row["name"], points=sum(scores)))
    return Sheet(
        row["name"],
        (hand, eye, guts, heart),
        (row["trait1"], row["trait2"]),
        *(row[name] for name in ("past", "present", "past_points", "devil", "gloss", "rating")),
    )


def _scene(row: Answers) -> Scene:
    if row["score1"] == row["score2"]:
        raise BadSetup(labelled(row["title"], refusals.TWO_SCORES))
    return Scene(row["title"], row["goal"], row["foes_goal"], (row["score1"], row["score2"]))


def _sheets(name: str, stock: Mapping[str, Sheet]) -> tuple[Answers, ...]:
    rows = {id: tuple(_row(sheet, sheet.scores).values()) for id, sheet in stock.items()}
    return entries(f"devils.{name}", _SHEET, rows)


_CAST, _VILLAINS = _sheets("cast", content.SHEETS), _sheets("villains", content.VILLAINS)
_EXTRAS = entries("devils.extras", _EXTRA, content.EXTRAS)
_SCENES = entries(
    "devils.scenes", _SCENE, {id: (*each[:3], *each.scores) for id, each in content.SCENES.items()}
)
# A stock name is the same character in every list, even on a sheet that a group has changed.
_KNOWN_NAME = with_stock_cells(_NAME, _CAST, _VILLAINS, _EXTRAS)
_LISTED: _Columns = _KNOWN_NAME, *_WORDS, *_NUMBERS

CAST = Rows(
    "cast", _("Ready-made characters"), _LISTED, 1, _MOST, _CAST, note=refusals.SCORE_POINTS
)
VILLAINS = replace(CAST, name="villains", label=_("Villains"), default=_VILLAINS)
EXTRAS = Rows(
    "extras", _("Extras"), (with_stock_cells(_EXTRA[0], _EXTRAS), _EXTRA[1]), 1, _MOST, _EXTRAS
)
SCENES = Rows("scenes", _("Scenes"), _SCENE, 1, _MOST, _SCENES)
SURVIVORS = Rows(
    "survivors",
    _("Characters from the last game"),
    (
        _KNOWN_NAME,
        *(with_stock_cells(column, _CAST, _VILLAINS, _SPARES) for column in _WORDS),
        *_NUMBERS,
        Pick("seat", _("Played by"), _PLACES, DEALER),
    ),
    0,
    2 * _MOST,
    carried=True,
)
SPARE_SHEETS = tuple(_sheet(check_fields(_SHEET, {}), n) for n in range(len(_SPARES)))
LISTED_GOALS = (
    *(row[side] for row in _SCENES for side in ("goal", "foes_goal")),
    *(OWN_SCENE.goal, OWN_SCENE.foes_goal),
)
OPTIONS = (
    *(field for rows in (CAST, VILLAINS, EXTRAS, SCENES) for field in (rows, use_of(rows))),
    SURVIVORS,
)


def house(setup: Setup) -> House:
    """The lists for this game, or BadSetup."""

    def rows(listed: Rows) -> tuple[Answers, ...]:
        # The stock entries are written in a good order. The group's own would always come last.
        return dealt(
            setup, listed, shuffled=bool(listed.custom_rows(setup.options.rows(listed.name)))
        )

    cast = rows(CAST)
    found = House(
        tuple(_sheet(row, n) for n, row in enumerate(cast)),
        tuple(_sheet(row, -n) for n, row in enumerate(rows(VILLAINS), 1)),
        tuple((row["name"], row["cards"]) for row in rows(EXTRAS)),
        tuple(map(_scene, rows(SCENES))),
    )
    names = found.names
    for n, name in enumerate(names):
        check_name(name, names[:n], BadSetup)
    return found


def survivors(setup: Setup) -> Iterator[tuple[str, Sheet]]:
    """Each with its seat. The Dealer takes any whose seat is missing or has a character."""
    free, names = {seat.id for seat in setup.seats}, list[str]()
    for place, row in enumerate(setup.options.rows(SURVIVORS.name)):
        if row["seat"] != _ENDED:
            check_name(row["name"], names, BadSetup)
            yield row["seat"] if row["seat"] in free else DEALER, _sheet(row, place)
            free.discard(row["seat"])
            names.append(row["name"])


def ended(setup: Setup) -> tuple[Gone, ...]:
    rows = (row for row in setup.options.rows(SURVIVORS.name) if row["seat"] == _ENDED)
    return tuple(Gone(row["name"], row["devil"], (row["trait1"], row["trait2"])) for row in rows)


def sequel(state: State) -> dict[str, Any]:
    """Survivors come back with their sheets as first written, and the dead stay away."""
    seats = {seat: f"p{n}" for n, seat in enumerate(state.seated, 1)}
    living = [_row(c, c.written) | {"seat": seats[c.seat]} for c in state.living() if c.scores]
    gone = (
        {"name": each.name, "devil": each.devil, "seat": _ENDED}
        | dict(zip(("trait1", "trait2"), each.traits, strict=False))
        for each in state.gone
        if each.name not in state.names()
    )
    dead = [check_fields(SURVIVORS.columns, row).plain() for row in gone]
    return {SURVIVORS.name: living + dead[-MOST_DEPARTED:]}
