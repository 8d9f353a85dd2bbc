"""What the narrator is told about the characters. All of it is public."""

from inglenook.games.dulse.content import SEATS
from inglenook.games.dulse.state import State

Slots = dict[str, str]


def living(state: State) -> list[str]:
    return [each.seat for each in state.cast if not each.gone]


def story_so_far(state: State) -> tuple[list[str], Slots]:
    """The facts and slots that hold for everyone: the ideals, and who is gone."""
    slots = {"first": state.ideals[0], "second": state.ideals[1]}
    for each in state.cast:
        if each.gone:
            return ["loss"], slots | {"lost": each.name}
    return [], slots


def portrait(state: State, seat: str) -> tuple[list[str], Slots]:
    """The facts and slots for a sentence about one character, who is its {one}."""
    facts, slots = story_so_far(state)
    character = state.character(seat)
    slots["one"] = character.name
    if character.gone:
        facts.append("gone")
    if character.pull is not None:
        facts.append("leaning")
        slots |= ideal_slots(state, character.pull)
    if is_married(state, seat):
        for other, spouse in zip(SEATS, state.cast, strict=True):
            if other != seat and is_married(state, other):
                slots["lost_spouse" if spouse.gone else "spouse"] = spouse.name
    return facts, slots


def ideal_slots(state: State, chosen: int) -> Slots:
    return {"ideal": state.ideals[chosen], "spurned": state.ideals[1 - chosen]}


def is_married(state: State, seat: str) -> bool:
    return (seat, "they:wed") in state.memory.personal
