"""The facts and slots that the narrator recalls about the twist and the pirates.

The memory keeps seats and not names, so a sentence uses the name that a pirate has now. What it
keeps about one pirate is in slots named like "feat:p1".
"""

from collections.abc import Sequence
from typing import Any

from inglenook.games.hounds.content.twists import trouble_in
from inglenook.games.hounds.state import State
from inglenook.narrator import Memory


def twist(state: State) -> tuple[tuple[str, ...], str]:
    """The facts of the twist in play, and the name of its trouble.

    There are none in a duel, or if the narrator typed a telling, which may be another twist.
    """
    duel = state.challenge and state.challenge.challenger
    if duel or "own-twist" in state.memory.facts:
        return (), ""
    return trouble_in(state.setup.options, state.prompt)


def pirate(state: State, seat: str) -> tuple[list[str], dict[str, Any]]:
    """The facts and slots for a sentence about one pirate."""
    who, enemy, last = state.pirate(seat), betrayer_of(state, seat), last_betrayal(state)
    last_traitor = last.get("traitor") == who.name
    slots = {
        "name": who.name,
        "traitor": enemy and state.pirate(enemy).name,
        "victim": last["victim"] if last_traitor else "",
        "feat": _kept(state, f"feat:{seat}"),
        "mishap": _kept(state, f"mishap:{seat}"),
    }
    return ["doomed"] * bool(who.dies_by) + ["last-traitor"] * last_traitor, slots


def betrayer_of(state: State, seat: str) -> str:
    """The seat of whoever last betrayed this pirate, if they are still in play."""
    traitor = _kept(state, f"betrayer:{seat}")
    return "" if not traitor or state.away(traitor) else traitor


def last_betrayal(state: State) -> dict[str, Any]:
    """The names of the latest `traitor` and `victim`, if both are still in play."""
    victim = _kept(state, "last-victim")
    if not victim or state.away(victim) or not (traitor := betrayer_of(state, victim)):
        return {}
    return {"traitor": state.pirate(traitor).name, "victim": state.pirate(victim).name}


def at_odds(state: State, seat: str, others: Sequence[str]) -> bool:
    """Whether this pirate has betrayed any of these others, or been betrayed by one."""
    return betrayer_of(state, seat) in others or any(betrayer_of(state, o) == seat for o in others)


def with_betrayal(memory: Memory, traitor: str, victim: str) -> Memory:
    """The memory after a betrayal. Its victim is blank if a player typed it."""
    if not victim:
        return memory.with_slots(**{"last-victim": ""})
    memory = memory.with_slots(**{"last-victim": victim, f"betrayer:{victim}": traitor})
    return memory.with_facts("they:wronged", about=victim)


def with_deed(memory: Memory, seat: str, fact: str, **troubles: str) -> Memory:
    """The memory after a pirate's feat or mishap, with the name of the trouble if it has one."""
    slots = {f"{name}:{seat}": trouble for name, trouble in troubles.items() if trouble}
    return memory.with_slots(**slots).with_facts(fact, about=seat)


def without(memory: Memory, seat: str) -> Memory:
    """The memory without a pirate who is gone, so that the next in their seat inherits nothing."""
    theirs = (name for name, kept in memory.slots if kept == seat or name.endswith(f":{seat}"))
    return memory.without(seat).with_slots(**dict.fromkeys(theirs, ""))


def _kept(state: State, slot: str) -> str:
    for name, kept in state.memory.slots:
        if name == slot:
            return kept if isinstance(kept, str) else ""
    return ""
