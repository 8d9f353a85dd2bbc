"""Questions for whoever must narrate now, from public facts."""

from inglenook.games.dust_devils.content.storylets import NARRATOR
from inglenook.games.dust_devils.state import DEALER, Character, State
from inglenook.games.dust_devils.words.story import rival


def cues(state: State) -> tuple[str, ...]:
    match state.phase:
        case "scene":
            return _for_a_scene(state)
        case "verdict":
            return _for_a_verdict(state)
        case "end":
            ending = [state.character(part.id) for part in state.conflict.parts if part.at_end]
            return _about(state, "cue.end", [who for who in ending if not who.retired])
        case "rest":
            resting = [who for seat in state.pending for who in state.living(seat)]
            return _about(state, "cue.recovery", resting)
        case "after":
            return _for_harm(state)
    return ()


def _about(
    state: State, topic: str, people: list[Character], *facts: str, **slots: str
) -> tuple[str, ...]:
    """Questions about the first of these people. None if there is nobody."""
    if not people:
        return ()
    who = people[0]
    slots |= {"name": who.name, "devil": who.devil, "past": who.past}
    return NARRATOR.suggest(state.memory, topic, *facts, about=who.id, most=5, **slots)


def _for_a_scene(state: State) -> tuple[str, ...]:
    """Each player's character has a turn at being asked about."""
    riders = [who for who in state.available if who.seat != DEALER]
    if not riders:
        return ()
    who = riders[state.conflicts % len(riders)]
    foe = rival(state.memory, who.id, state.available)
    return _about(state, "cue.scene", [who], "sheet", rival=foe)


def _for_a_verdict(state: State) -> tuple[str, ...]:
    parts = [part for part in state.conflict.parts if part.outcome != "folded"]
    part = max(
        parts, key=lambda each: (each.at_end, each.seat != DEALER, "Devil" in dict(each.deal))
    )
    devil = dict(part.deal).get("Devil", 0)
    holding = {"at-end": part.at_end, "with": devil > 0, "against": devil < 0, "sheet": part.scores}
    facts = [part.outcome, *(fact for fact, holds in holding.items() if holds)]
    names = {each.outcome: each.name for each in reversed(parts)}
    winner, loser = names.get("won", ""), names.get("lost", "")
    who = state.character(part.id)
    return _about(state, "cue.verdict", [who], *facts, winner=winner, loser=loser)


def _for_harm(state: State) -> tuple[str, ...]:
    for blow in state.conflict.blows:
        if blow.taken and (hurt := [who for who in state.living() if who.id == blow.to]):
            return _about(state, "cue.harm", hurt, *dict(blow.taken))
    return ()
