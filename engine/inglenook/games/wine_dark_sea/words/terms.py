"""Wording that the log, the asks and the board share."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from inglenook.games.wine_dark_sea.state import Character, Course, Orders, Telling
from inglenook.games.wine_dark_sea.state.chart import Island
from inglenook.games.wine_dark_sea.state.conflict import ISLAND, Conflict, Side
from inglenook.games.wine_dark_sea.state.dice import FACES
from inglenook.games.wine_dark_sea.state.fate import ODYSSEUS, TRACKS, Points
from inglenook.games.wine_dark_sea.translatable import _, ngettext
from inglenook.games.wine_dark_sea.words import fates
from inglenook.messages import listed

RESULT_LABELS = {
    "fails": _("Attempt fails"),
    "partial": _("Partial success"),
    "succeeds": _("Attempt succeeds"),
    "full": _("Full success"),
    "misses": _("No harm"),
    "wounds": _("Wounded"),
    "cripples": _("Crippled"),
    "kills": _("Killed"),
}
# The results as the heads of a table or a chart.
RESULT_HEADS = {
    "fails": _("Fails"),
    "partial": _("Partial"),
    "succeeds": _("Succeeds"),
    "full": _("Full"),
    "misses": _("Misses"),
    "wounds": _("Wounds"),
    "cripples": _("Cripples"),
    "kills": _("Kills"),
}
HEADINGS = {
    "west": _("West"),
    "north-west": _("North-west"),
    "south-west": _("South-west"),
    "north-east": _("North-east"),
    "south-east": _("South-east"),
    "east": _("East"),
}
# Translators: {deeds} is a list such as "recruits Bion and discards 1 point".
ORDERS = _("{name} {deeds}.")
THE_ISLAND = _("the island")
_OUTCOMES = (
    _("{resisting} gets the better of {active}."),
    _("{active} gains a little ground on {resisting}."),
    _("{active} prevails over {resisting}."),
    _("{active} wholly overcomes {resisting}."),
)
# With nobody to name on the other side, a conflict is told from the crew's side alone.
_ATTEMPTS = (
    _("{active} fails."),
    _("{active} half succeeds."),
    _("{active} wins through."),
    _("{active} triumphs."),
)
_ORDEALS = (
    _("{resisting} holds firm."),
    _("{resisting} gives some ground."),
    _("{resisting} is beaten."),
    _("{resisting} is overwhelmed."),
)
_BLOWS = (
    _("{active} cannot touch {resisting}."),
    _("{active} wounds {resisting}."),
    _("{active} cripples {resisting}."),
    _("{active} deals {resisting} a killing blow."),
)
STAKES = {
    "passing": (_("Nothing lasting"), _("A loss is only a setback.")),
    "death": (_("Death"), _("Whoever loses outright dies.")),
    "captivity": (_("Captivity"), _("Whoever loses outright is held or stranded for good.")),
    "combat": (_("Combat"), _("The active side strikes, to wound, cripple or kill.")),
}


def dice_count(n: int) -> str:
    return ngettext("{n} die", "{n} dice", n).format(n=n)


@lru_cache(maxsize=32)
def point_count(n: int) -> str:
    return ngettext("{n} point", "{n} points", n).format(n=n)


@lru_cache(maxsize=32)
def hit_count(n: int) -> str:
    return ngettext("{n} [[hit]]", "{n} [[hits|hit]]", n).format(n=n) if n else _("no hits")


def points_of(track: str, n: int) -> str:
    """So many points of one track, as “2 Mortality”."""
    return (_("{n} Mortality") if track == "mortality" else _("{n} Wanderlust")).format(n=n)


def holding(points: Points) -> str:
    held = [points_of(track, points.of(track)) for track in TRACKS if points.of(track)]
    return listed(held) or _("nothing")


@lru_cache(maxsize=32)
def bonus_dice(n: int) -> str:
    """No bonus dice; 1 bonus die; 2 dice fewer."""
    if n < 0:
        return ngettext("{n} die fewer", "{n} dice fewer", -n).format(n=-n)
    return ngettext("{n} bonus die", "{n} bonus dice", n).format(n=n) if n else _("no bonus dice")


def bonus_of(side: Side) -> str:
    return _("{name} has {dice}").format(name=side.name, dice=bonus_dice(side.bonus))


def hitting(hit: int) -> str:
    """The sentence that says which faces hit."""
    faces = listed([str(face) for face in FACES if face >= hit], "or")
    return _("A {faces} is a [[hit]].").format(faces=faces)


def sea_sentence(sea: int) -> str:
    if not sea:
        return _("The sea is getting up, but adds no dice yet.")
    calm = _("The sea is calm: the island's side has {dice}.")
    rough = _("The sea is rough: the island's side has {dice}.")
    wild = _("The sea is wild: the island's side has {dice}.")
    return (calm if sea < 0 else rough if sea < 4 else wild).format(dice=bonus_dice(sea))


def survivors(aboard: Sequence[Character]) -> str:
    """Who outlasts the voyage, of everyone aboard at its end."""
    mariners = [each.name for each in aboard if each.id != ODYSSEUS]
    if not mariners:
        return _("None of his [[Mariners|Mariner]] is left to tell of it.")
    text = ngettext(
        "{names} is left to tell of it.", "{names} are left to tell of it.", len(mariners)
    )
    return text.format(names=listed(mariners))


def result_sentence(conflict: Conflict, degree: int) -> str:
    texts = _BLOWS if conflict.stakes == "combat" else _OUTCOMES
    if conflict.stakes != "combat" and any(map(unnamed, conflict.sides)):
        texts = _ORDEALS if unnamed(conflict.active) else _ATTEMPTS
    return texts[degree].format(active=conflict.active.name, resisting=conflict.resisting.name)


def unnamed(side: Side) -> bool:
    """Whether this is the island's side, with no stranger to stand for it."""
    return side.who == ISLAND and not side.stranger


def subject(side: Side) -> str:
    """A side's name at the start of a sentence."""
    return _("The island") if unnamed(side) and side.name == THE_ISLAND else side.name


def happening(telling: Telling) -> str:
    """The sentence that announces a telling."""
    return fates.EVENTS[telling.event][0].format(name=telling.name)


def course_sentence(course: Course) -> str:
    death, n = course.track == "mortality", course.distance
    if course.omen == "met":
        return (
            _("Odysseus's death is here and now. Unless points raise him, the voyage ends here.")
            if death
            else _(
                "Odysseus's last home is here and now. "
                "Unless points raise him, the voyage ends here."
            )
        )
    if n and death:
        return ngettext(
            "The hour of Odysseus's death has come, {n} island away. The ship must sail there.",
            "The hour of Odysseus's death has come, {n} islands away. The ship must sail there.",
            n,
        ).format(n=n)
    if n:
        return ngettext(
            "The hour of Odysseus's last home has come, {n} island away. The ship must sail there.",
            "The hour of Odysseus's last home has come, {n} islands away. "
            "The ship must sail there.",
            n,
        ).format(n=n)
    if course.omen == "now":
        return (
            _("The hour of Odysseus's death has come, and he waits here. The ship cannot leave.")
            if death
            else _(
                "The hour of Odysseus's last home has come, and he waits here. "
                "The ship cannot leave."
            )
        )
    return (
        _("This is the place of Odysseus's death. The ship cannot leave.")
        if death
        else _("This is the place of Odysseus's last home. The ship cannot leave.")
    )


def deeds(orders: Orders, crew: Iterable[Character], island: Island) -> str:
    """A player's orders in words, for the sentence `ORDERS`."""
    called = {each.id: each.name for each in crew} | {s.id: s.name for s in island.strangers}
    done = [
        (
            _("raises {name}'s {track} {axis} by {n}")
            if s.by > 0
            else _("lowers {name}'s {track} {axis} by {n}")
        ).format(
            name=called.get(s.who, _("a Mariner")),
            track=fates.TRACK_NAMES[s.track],
            axis=fates.AXIS_NAMES[s.axis],
            n=abs(s.by),
        )
        for s in orders.shifts
    ]
    done += [_("recruits {name}").format(name=called[who]) for who in orders.recruits]
    if orders.banked != "none":
        done.append(_("banks {points}").format(points=points_of(orders.banked, 1)))
    if n := orders.discarded.total:
        done.append(ngettext("discards {n} point", "discards {n} points", n).format(n=n))
    return listed(done) or _("leaves their bank alone")
