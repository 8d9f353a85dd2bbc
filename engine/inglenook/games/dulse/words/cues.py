"""Questions to help the players talk over the wheel, play an event or tell an epilogue."""

from collections.abc import Iterable
from itertools import chain, zip_longest

from inglenook.games.dulse.content.storylets import NARRATOR
from inglenook.games.dulse.state import ARROWS, State, ends
from inglenook.games.dulse.words.answers import leading_pairs
from inglenook.games.dulse.words.facts import portrait, story_so_far


def cues(state: State) -> tuple[str, ...]:
    facts, slots = story_so_far(state)
    match state.phase:
        case "talk":
            general = NARRATOR.suggest(state.memory, "cue.start", most=3, **slots)
            return _in_turn(_about_pairs(state, "cue.talk", map(ends, ARROWS)), general)
        case "event":
            for seat in state.event(state.scenes[-1].event).featured:
                if state.character(seat).gone:
                    facts, slots = ["absence"], slots | {"absent": state.name(seat), "lost": ""}
            general = NARRATOR.suggest(state.memory, "cue.event", *facts, most=9, **slots)
            return _in_turn(_about_pairs(state, "cue.pair", leading_pairs(state)[:3]), general)
        case "epilogue":
            return _in_turn(*(_about_life(state, c.seat) for c in state.cast if not c.epilogue))
        case _:
            return ()


def _about_pairs(state: State, topic: str, pairs: Iterable[tuple[str, str]]) -> list[str]:
    return [
        NARRATOR.tell(
            state.memory,
            topic,
            state.wheel.feeling(one, other),
            one=state.name(one),
            other=state.name(other),
        )[0]
        for one, other in pairs
    ]


def _about_life(state: State, seat: str) -> tuple[str, ...]:
    facts, slots = portrait(state, seat)
    return NARRATOR.suggest(state.memory, "cue.epilogue", *facts, about=seat, most=2, **slots)


def _in_turn(*lists: Iterable[str]) -> tuple[str, ...]:
    """The first question of each list, then the second of each, and so on."""
    return tuple(filter(None, chain.from_iterable(zip_longest(*lists))))
