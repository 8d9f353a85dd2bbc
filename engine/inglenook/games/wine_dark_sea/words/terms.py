"""Wording that the log, the asks and the board share."""

from collections.abc import Iterable, Sequence

from inglenook.basics.grammar import counted
from inglenook.games.wine_dark_sea.state import Character, Course, Orders, Telling
from inglenook.games.wine_dark_sea.state.chart import Island
from inglenook.games.wine_dark_sea.state.conflict import ISLAND, Conflict, Side
from inglenook.games.wine_dark_sea.state.dice import FACES
from inglenook.games.wine_dark_sea.state.fate import ODYSSEUS
from inglenook.games.wine_dark_sea.words import fates
from inglenook.messages import listed

RESULT_LABELS = {
    "fails": "Attempt fails",
    "partial": "Partial success",
    "succeeds": "Attempt succeeds",
    "full": "Full success",
    "misses": "No harm",
    "wounds": "Wounded",
    "cripples": "Crippled",
    "kills": "Killed",
}
THE_ISLAND = "the island"
_OUTCOMES = (
    "{1} gets the better of {0}.",
    "{0} gains a little ground on {1}.",
    "{0} prevails over {1}.",
    "{0} wholly overcomes {1}.",
)
# With nobody to name on the other side, a conflict is told from the crew's side alone.
_ATTEMPTS = ("{0} fails.", "{0} half succeeds.", "{0} wins through.", "{0} triumphs.")
_ORDEALS = ("{1} holds firm.", "{1} gives some ground.", "{1} is beaten.", "{1} is overwhelmed.")
_BLOWS = ("{} cannot touch {}.", "{} wounds {}.", "{} cripples {}.", "{} deals {} a killing blow.")
STAKES = {
    "passing": ("Nothing lasting", "A loss is only a setback."),
    "death": ("Death", "Whoever loses outright dies."),
    "captivity": ("Captivity", "Whoever loses outright is held or stranded for good."),
    "combat": ("Combat", "The active side strikes, to wound, cripple or kill."),
}


def bonus_dice(number: int) -> str:
    """No bonus dice; 1 bonus die; 2 dice fewer."""
    if number < 0:
        return f"{counted(-number, 'die', 'dice')} fewer"
    return counted(number, "bonus die", "bonus dice") if number else "no bonus dice"


def bonus_of(side: Side) -> str:
    return f"{side.name} has {bonus_dice(side.bonus)}"


def hitting(hit: int) -> str:
    """The sentence that says which faces hit."""
    return f"A {listed([str(face) for face in FACES if face >= hit], 'or')} is a hit."


def sea_sentence(sea: int) -> str:
    if not sea:
        return "The sea is getting up, but adds no dice yet."
    mood = "calm" if sea < 0 else "rough" if sea < 4 else "wild"
    return f"The sea is {mood}: the island's side has {bonus_dice(sea)}."


def survivors(aboard: Sequence[Character]) -> str:
    """Who outlasts the voyage, of everyone aboard at its end."""
    mariners = [each.name for each in aboard if each.id != ODYSSEUS]
    if not mariners:
        return "None of his Mariners is left to tell of it."
    if len(mariners) == 1:
        return f"{mariners[0]} is left to tell of it."
    return f"{listed(mariners)} are left to tell of it."


def result_sentence(conflict: Conflict, degree: int) -> str:
    texts = _BLOWS if conflict.stakes == "combat" else _OUTCOMES
    if conflict.stakes != "combat" and any(map(unnamed, conflict.sides)):
        texts = _ORDEALS if unnamed(conflict.active) else _ATTEMPTS
    return texts[degree].format(conflict.active.name, conflict.resisting.name)


def unnamed(side: Side) -> bool:
    """Whether this is the island's side, with no stranger to stand for it."""
    return side.who == ISLAND and not side.stranger


def opening_capital(text: str) -> str:
    """For a sentence that may start with the unnamed side. Names stay as they were typed."""
    return text[0].upper() + text[1:] if text.startswith(THE_ISLAND) else text


def happening(telling: Telling) -> str:
    """The sentence that announces a telling."""
    return f"{telling.name} {fates.EVENTS[telling.event][0]}."


def course_sentence(course: Course) -> str:
    fate = "death" if course.track == "mortality" else "last home"
    if course.omen == "met":
        return f"Odysseus's {fate} is here and now. Unless points raise him, the voyage ends here."
    if course.distance:
        away = counted(course.distance, "island")
        return f"The hour of Odysseus's {fate} has come, {away} away. The ship must sail there."
    if course.omen == "now":
        return f"The hour of Odysseus's {fate} has come, and he waits here. The ship cannot leave."
    return f"This is the place of Odysseus's {fate}. The ship cannot leave."


def deeds(orders: Orders, crew: Iterable[Character], island: Island) -> str:
    """A player's orders in words, to follow their name."""
    called = {each.id: each.name for each in crew} | {s.id: s.name for s in island.strangers}
    done = [
        f"{'raises' if s.by > 0 else 'lowers'} {called.get(s.who, 'a Mariner')}'s "
        f"{s.track.title()} {s.axis} by {abs(s.by)}"
        for s in orders.shifts
    ]
    done += [f"recruits {called[who]}" for who in orders.recruits]
    done += [f"banks 1 {orders.banked.title()}"] * (orders.banked != "none")
    if orders.discarded.total:
        done.append(f"discards {counted(orders.discarded.total, 'point')}")
    return listed(done) or "leaves their bank alone"
