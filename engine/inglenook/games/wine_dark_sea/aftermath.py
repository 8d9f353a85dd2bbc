"""What a result does: wounds, lost Mariners, and Fate stepping in to save Odysseus."""

from __future__ import annotations

from dataclasses import dataclass, replace

from inglenook.asks import Ask, Move
from inglenook.fields import Share, Split
from inglenook.games.wine_dark_sea import partings, words
from inglenook.games.wine_dark_sea.fate import AXES, TRACKS, Track
from inglenook.games.wine_dark_sea.state import ISLAND, ODYSSEUS, Conflict, State, Telling
from inglenook.lines import Line, Told
from inglenook.story import counted


@dataclass(frozen=True)
class Save:
    """What Fate takes from Odysseus, and the result that it leaves him."""

    track: Track
    cost: int
    degree: int


def in_hand(state: State) -> Conflict:
    if state.conflict is None:
        raise LookupError("no conflict is in hand")
    return state.conflict


def victim(conflict: Conflict, degree: int) -> str | None:
    """Who suffers lasting harm from this result."""
    if conflict.stakes == "combat":
        return conflict.resisting.who if degree else None
    if conflict.stakes == "passing":
        return None
    return {0: conflict.active.who, 3: conflict.resisting.who}.get(degree)


def threatened(conflict: Conflict) -> Track:
    return "wanderlust" if conflict.stakes == "captivity" else "mortality"


def save_from(conflict: Conflict, degree: int, points: int) -> Save | None:
    """The save that this result forces on Odysseus, given his points on the threatened track."""
    if victim(conflict, degree) != ODYSSEUS or not points:
        return None
    track, cost = threatened(conflict), min(2, points)
    if conflict.stakes != "combat":
        return Save(track, cost, 2 if degree == 0 and cost == 2 else 1)
    if degree == 3:
        return Save(track, cost, degree - cost)
    return Save(track, 1, 1) if degree == 2 else None


def owed(state: State) -> Save | None:
    conflict = in_hand(state)
    points = state.odysseus.fate(threatened(conflict)).points
    return None if conflict.degree is None else save_from(conflict, conflict.degree, points)


def decide(state: State, degree: int) -> tuple[State, Told]:
    conflict = replace(in_hand(state), degree=degree)
    state = replace(state, conflict=conflict)
    due = owed(state)
    result = (words.peril_sentence if due else words.result_sentence)(conflict, degree)
    line = Line(words.recounted(conflict, result), facts=(degree,), tag="result")
    if due:
        return replace(state, phase="save"), (line,)
    state, more = _suffered(state, conflict, degree)
    return state, (line, *more)


def save_asks(state: State) -> tuple[Ask, ...]:
    due = _due(state)
    fate = state.odysseus.fate(due.track)
    shares = tuple(Share(a, a.title(), 0, min(due.cost, max(0, fate.along(a)))) for a in AXES)
    # Offer the split that keeps him farthest from a zero.
    time = max(
        range(due.cost - shares[1].high, shares[0].high + 1),
        key=lambda n: min(fate.time - n, fate.distance - due.cost + n),
    )
    cost = f"{due.cost} {due.track.title()}"
    return (
        Ask(
            state.odysseus.player,
            "save",
            "Pay Fate",
            (
                Split(
                    "axes", f"Take {cost} from", due.cost, shares, default=(time, due.cost - time)
                ),
            ),
            prompt=f"This is not his fate. It costs {cost}: from time, or from distance?",
            help="While he has a point left on the track, Odysseus cannot be killed or held for "
            "good. The points spend themselves, and you choose only the axes.",
        ),
    )


def save(state: State, move: Move) -> tuple[State, Told]:
    due, axes = _due(state), move.fields.split("axes")
    why = f"{counted(due.cost, 'point')} to save him"
    state, line = spend(state, ODYSSEUS, due.track, (axes["time"], axes["distance"]), why)
    conflict = replace(in_hand(state), degree=due.degree, saved=due.cost)
    tally = replace(state.tally, saves=state.tally.saves + 1)
    instead = words.result_sentence(conflict, due.degree)
    text = f"But that is not his fate, and it falls out otherwise. {instead}"
    state, more = _suffered(replace(state, conflict=conflict, tally=tally), conflict, due.degree)
    return state, (Line(text, facts=(due.degree,), tag="result"), line, *more)


def spend(
    state: State, who: str, track: Track, points: tuple[int, int], why: str
) -> tuple[State, Line]:
    """Take points from a character in a conflict."""
    before = state.character(who)
    after = before.at(track, before.fate(track).moved(-points[0], -points[1]))
    if who == ODYSSEUS:
        spenders = list(state.last_spender)
        spenders[TRACKS.index(track)] = before.player
        state = replace(state, last_spender=(spenders[0], spenders[1]))
    return state.with_character(after), words.fate_line(before, after, track, why)


def _due(state: State) -> Save:
    if (due := owed(state)) is None:
        raise LookupError("no save is due")
    return due


def _suffered(state: State, conflict: Conflict, degree: int) -> tuple[State, Told]:
    state = replace(state, phase="island")
    who = victim(conflict, degree)
    if who == ISLAND and conflict.stakes == "combat" and degree == 3:
        return state.with_stranger(conflict.resisting.stranger, "killed"), ()
    if who is None or who == ISLAND:
        return state, ()
    character, track = state.character(who), threatened(conflict)
    if conflict.stakes == "combat" and degree < 3:
        hurt = "crippled" if degree == 2 else character.hurt or "wounded"
        return state.with_character(replace(character, hurt=hurt)), ()
    if who != ODYSSEUS:
        event = "killed" if track == "mortality" else "taken"
        return partings.begin(state, (Telling(who, character.name, event, (state.keeper,)),))
    if state.rulings.text("spent_out") == "island_end":
        text = "Odysseus has nothing left to pay. Unless the table raises him, this is his end."
        return state, (Line(text, facts=(track,)),)
    narrator = state.last_spender[TRACKS.index(track)] or character.player
    event = "death" if track == "mortality" else "settling"
    return partings.begin(state, (Telling(who, character.name, event, (narrator,)),))
