"""The game's wording, and the log lines that several rules share."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from inglenook.games.wine_dark_sea.fate import Omen, Track
from inglenook.games.wine_dark_sea.sea_chart import Island
from inglenook.games.wine_dark_sea.state import (
    ISLAND,
    ODYSSEUS,
    Character,
    Conflict,
    Course,
    Orders,
    Side,
    State,
    Telling,
    Trait,
)
from inglenook.lines import Line
from inglenook.story import counted, listed

CONFLICT_RESULTS = ("fails", "partial", "succeeds", "full")
COMBAT_RESULTS = ("misses", "wounds", "cripples", "kills")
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
THE_ISLAND, A_FOE = "the island", "a foe"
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
_HANGING = {"death": ", and a life hangs on it", "captivity": ", and freedom hangs on it"}
STAKES = {
    "passing": ("Nothing lasting", "A loss is only a setback."),
    "death": ("Death", "Whoever loses outright dies."),
    "captivity": ("Captivity", "Whoever loses outright is held or stranded for good."),
    "combat": ("Combat", "The active side strikes, to wound, cripple or kill."),
}

EXIT_OF: dict[tuple[Track, Omen], str] = {
    ("mortality", "here"): "stays-to-die",
    ("mortality", "now"): "leaves-to-die",
    ("mortality", "met"): "dies",
    ("wanderlust", "here"): "stays-to-settle",
    ("wanderlust", "now"): "leaves-to-settle",
    ("wanderlust", "met"): "settles",
}
# For each way out: what happens, and the question put to its narrator.
EXITS = {
    "stays-to-die": ("stays behind, to die here one day", "Why can they never leave this shore?"),
    "leaves-to-die": ("goes on ahead to meet death", "What calls them away, and how do they go?"),
    "dies": ("dies here and now", "How does death find them?"),
    "stays-to-settle": ("stays behind, to make a home here in time", "What holds them here?"),
    "leaves-to-settle": ("goes on ahead to find a home", "What home do they seek, and how?"),
    "settles": ("settles here and now", "What new life do they take up?"),
    "killed": ("is killed", "How do they fall?"),
    "gone": ("has left the voyage", "Where have they gone?"),
    "taken": ("is held here for good", "What keeps them, and why can no one free them?"),
}
EVENTS = EXITS | {
    "recruit": ("joins the crew", "How and why do they come aboard?"),
    "death": ("meets his death", "How does it come to him, and who is there?"),
    "settling": ("lays down his oar for good", "What has he found that the sea cannot offer?"),
    "both": ("finds his last home and his death together", "Which comes first, and how?"),
}


def results(conflict: Conflict) -> tuple[str, ...]:
    return COMBAT_RESULTS if conflict.stakes == "combat" else CONFLICT_RESULTS


def some(number: int, noun: str) -> str:
    """No hits; 1 hit; 2 hits."""
    return counted(number, noun) if number else f"no {noun}s"


def bonus_dice(number: int) -> str:
    """No bonus dice; 1 bonus die; 2 dice fewer."""
    if number < 0:
        return f"{counted(-number, 'die', 'dice')} fewer"
    return counted(number, "bonus die", "bonus dice") if number else "no bonus dice"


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
    return f"{listed(mariners)} {'are' if mariners[1:] else 'is'} left to tell of it."


def result_sentence(conflict: Conflict, degree: int) -> str:
    texts = _BLOWS if conflict.stakes == "combat" else _OUTCOMES
    if conflict.stakes != "combat" and any(map(_unnamed, conflict.sides)):
        texts = _ORDEALS if _unnamed(conflict.active) else _ATTEMPTS
    text = texts[degree].format(*("the foe" if _unnamed(s) else s.name for s in conflict.sides))
    return text[0].upper() + text[1:] if text.startswith("the foe") else text


def opening_sentence(conflict: Conflict) -> str:
    active, resisting = conflict.sides
    if conflict.stakes == "combat":
        text = f"{opening_capital(active.name)} attacks {resisting.name}"
    elif _unnamed(active):
        text = f"{resisting.name} is put to the test"
    elif _unnamed(resisting):
        text = f"{active.name} steps forward"
    else:
        text = f"{active.name} contends with {resisting.name}"
    return f"{text}{_HANGING.get(conflict.stakes, '')}."


def peril_sentence(conflict: Conflict, degree: int) -> str:
    """A result that Fate is about to undo, told so that the story need not take it back."""
    if conflict.stakes == "combat":
        return f"A {'killing' if degree == 3 else 'crippling'} blow falls toward Odysseus."
    return f"It seems that Odysseus must {'die' if conflict.stakes == 'death' else 'stay'} here."


def _unnamed(side: Side) -> bool:
    return side.who == ISLAND and not side.stranger


def efforts(used: Sequence[Trait], tracks: Sequence[Track]) -> tuple[str, ...]:
    """What a character called on in a roll, as clauses to follow their name."""
    called = list(dict.fromkeys(quoted(t.epithet) for t in used if t.epithet and t.dice > 0))
    reasons = [quoted(trait.words) for trait in used if not trait.epithet]
    defied = ["death" if track == "mortality" else "the pull of the shore" for track in tracks]
    done = [f"trusts to the name{'s' * bool(called[1:])} {listed(called)}"] * bool(called)
    done += [f"remembers why he sails ({listed(reasons)})"] * bool(reasons)
    return (*done, *[f"defies {listed(defied)}"] * bool(defied))


def recounted(conflict: Conflict, result: str) -> str:
    """Each side's efforts and then the result, in one sentence where they share a subject."""
    tried = [(side.name, side.efforts) for side in conflict.sides if side.efforts]
    if tried and result.startswith(subject := f"{tried[-1][0]} "):
        _, done = tried.pop()
        won = bool(conflict.degree) != bool(conflict.resisting.efforts)
        deeds = f"{', '.join(done)}, and" if won else f"{listed(done)}, but"
        result = f"{subject}{deeds} {result.removeprefix(subject)}"
    return " ".join((*(f"{name} {listed(done)}." for name, done in tried), result))


def titled(name: str, profession: str) -> str:
    """Bion the cook; or with a profession that has its own article: Bion, a king's son."""
    has_article = profession.casefold().startswith(("a ", "an ", "the "))
    return f"{name}{',' if has_article else ' the'} {profession}"


def quoted(text: str) -> str:
    return f"“{text.removesuffix('.')}”"


def opening_capital(text: str) -> str:
    """For a sentence that may start with the unnamed side. Names stay as they were typed."""
    return text[0].upper() + text[1:] if text.startswith((THE_ISLAND, A_FOE)) else text


def happening(telling: Telling) -> str:
    return f"{telling.name} {EVENTS[telling.event][0]}."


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


def sentence(text: str) -> str:
    return f"{text}." if text[-1:].isalnum() or text.endswith(")") else text


def deeds(orders: Orders, crew: Iterable[Character], island: Island) -> str:
    """What a player's orders say, to follow their name."""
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


def names(state: State, seats: Iterable[str]) -> str:
    return listed([state.player(seat).name for seat in seats])


def fate_line(before: Character, after: Character, track: Track, why: str) -> Line:
    """A move on the Fate graph. The chart's trails are read from these."""
    old, new = before.fate(track), after.fate(track)
    return Line(
        f"{after.name}'s {track.title()} goes from {old} to {new} ({why}).",
        "detail",
        facts=(after.id, track, old.time, old.distance, new.time, new.distance),
        tag="fate",
    )
