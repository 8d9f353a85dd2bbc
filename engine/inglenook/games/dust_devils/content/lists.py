"""The house content as options that a pack can replace, and the cast that a sequel inherits."""

from collections.abc import Iterable, Iterator
from typing import Any

from inglenook.basics import limits
from inglenook.basics.answers import Answers
from inglenook.chance import dealt
from inglenook.errors import BadSetup
from inglenook.fields import Number, Option, Pick, Rows, Text, check_fields, options, use_of
from inglenook.game import Setup
from inglenook.games.dust_devils import content
from inglenook.games.dust_devils.content import OWN_SCENE, House, Scene, Sheet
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
from inglenook.games.dust_devils.words import labels, refusals
from inglenook.typed import check_name

_MOST, _ENDED = 40, "ended"
_Columns = tuple[Pick | Number | Text, ...]
_SHEET: _Columns = (
    Text("name", "Name", "The Stranger", limits.NAME),
    Text("devil", labels.DEVIL, "Wanderlust", limits.NAME),
    Text("gloss", labels.GLOSS, "leaves just when needed most"),
    Text("past", labels.PAST, "a farmhand", limits.NAME),
    Text("present", labels.PRESENT, "a drifter", limits.NAME),
    Text("trait1", "First Trait", "lean as a winter wolf", limits.NAME),
    Text("trait2", "Second Trait", "close as a locked trunk", limits.NAME),
    *(Number(s, s.title(), 1, MOST_IN_A_SCORE, 4 if s == "hand" else 3) for s in SCORES),
    Number("past_points", f"Points in the Past, of {ROLE_POINTS}", 0, ROLE_POINTS, 2),
    Number("rating", "Devil's rating", 1, 3, 2),
)
_EXTRA = (
    Text("name", "Name", "A hired gun", limits.NAME),
    Number("cards", "Cards dealt", 1, MOST_CARDS, 6),
)
_SCENE = (
    Text("title", "The scene", "Trouble in town"),
    Text("goal", "The players mean to", OWN_SCENE.goal),
    Text("foes_goal", "Their foes mean to", OWN_SCENE.foes_goal),
    Pick("score1", "First Score", options(*SCORES), OWN_SCENE.scores[0]),
    Pick("score2", "Second Score", options(*SCORES), OWN_SCENE.scores[1]),
)
_PLACES = (
    Option(DEALER, "The Dealer"),
    *(Option(f"p{n + 1}", f"Player {n}") for n in range(1, MOST_SEATED)),
    Option(_ENDED, "Nobody: their story has ended"),
)


def _row(who: Sheet | Character, scores: tuple[int, ...]) -> dict[str, Any]:
    words = who.name, who.devil, who.gloss, who.past, who.present, *who.traits
    values = *words, *scores, who.past_points, who.devil_rating
    return {column.name: value for column, value in zip(_SHEET, values, strict=True)}


def _sheet(row: Answers) -> Sheet:
    hand, eye, guts, heart = scores = [row.number(score) for score in SCORES]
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
        raise BadSetup(f"{row['title']}: {refusals.TWO_SCORES}")
    return Scene(row["title"], row["goal"], row["foes_goal"], (row["score1"], row["score2"]))


def _sheets(name: str, label: str, *stock: Sheet) -> Rows:
    rows = tuple(Answers(_row(sheet, sheet.scores)) for sheet in stock)
    return Rows(name, label, _SHEET, 1, _MOST, rows, note=refusals.SCORE_POINTS)


def _listed(name: str, label: str, columns: _Columns, stock: Iterable[tuple[object, ...]]) -> Rows:
    names = [column.name for column in columns]
    rows = tuple(Answers(zip(names, each, strict=True)) for each in stock)
    return Rows(name, label, columns, 1, _MOST, rows)


CAST = _sheets("cast", "Ready-made characters", *content.SHEETS)
VILLAINS = _sheets("villains", "Villains", content.VILLAIN)
EXTRAS = _listed("extras", "Extras", _EXTRA, content.EXTRAS)
SCENES = _listed("scenes", "Scenes", _SCENE, ((*each[:3], *each.scores) for each in content.SCENES))
SURVIVORS = Rows(
    "survivors",
    "Characters from the last game",
    (*_SHEET, Pick("seat", "Played by", _PLACES, DEALER)),
    0,
    2 * _MOST,
    note="A sequel fills this in.",
)
OPTIONS = (
    *(field for rows in (CAST, VILLAINS, EXTRAS, SCENES) for field in (rows, use_of(rows))),
    SURVIVORS,
)


def house(setup: Setup) -> House:
    """The lists for this game, or BadSetup."""

    def rows(listed: Rows) -> tuple[Answers, ...]:
        # The stock entries are written in a good order. The group's own would always come last.
        return dealt(setup, listed, shuffled=bool(listed.ours(setup.options.rows(listed.name))))

    found = House(
        tuple(map(_sheet, rows(CAST))),
        tuple(map(_sheet, rows(VILLAINS))),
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
    for row in setup.options.rows(SURVIVORS.name):
        if row["seat"] != _ENDED:
            check_name(row["name"], names, BadSetup)
            yield row["seat"] if row["seat"] in free else DEALER, _sheet(row)
            free.discard(row["seat"])
            names.append(row["name"])


def ended(setup: Setup) -> tuple[str, ...]:
    rows = setup.options.rows(SURVIVORS.name)
    return tuple(row["name"] for row in rows if row["seat"] == _ENDED)


def sequel(state: State) -> dict[str, Any]:
    """Survivors come back with their sheets as first written, and the dead stay away."""
    seats = {seat: f"p{n}" for n, seat in enumerate(state.seated, 1)}
    living = [_row(c, c.written) | {"seat": seats[c.seat]} for c in state.living() if c.scores]
    gone = ({"name": name, "seat": _ENDED} for name in state.gone if name not in state.names())
    dead = [check_fields(SURVIVORS.columns, row).plain() for row in gone]
    return {SURVIVORS.name: living + dead[-_MOST:]}
