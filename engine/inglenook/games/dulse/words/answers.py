"""Suggested answers to an event's question, and what the narrator learns from them.

An answer's id ends with the seats that it is about, as in "answer.wedding.fear+arras-calla". So the
narrator knows who married without reading the words, and learns nothing from a typed answer.
"""

from functools import lru_cache
from itertools import cycle, islice

from inglenook.basics.stock import Stock
from inglenook.games.dulse.content import BIRTH, DIES, SEATS, WEDDING, Event
from inglenook.games.dulse.content.storylets import NARRATOR
from inglenook.games.dulse.state import State, ends
from inglenook.games.dulse.words.facts import living, portrait, story_so_far
from inglenook.narrator import Memory

_IDEAS = 3


def ideas(state: State) -> tuple[str, ...]:
    """Answers that fit the wheel and the story so far. A group's own question gets none."""
    key = state.scenes[-1].event
    if not state.event(key).usual_question:
        return ()
    memory, found = state.memory, []
    for one, other in islice(cycle(leading_pairs(state) or [("", "")]), _IDEAS):
        facts, slots = portrait(state, one) if one else story_so_far(state)
        if one:
            facts.append(state.wheel.feeling(one, other))
            slots["other"] = state.name(other)
        text, memory = NARRATOR.tell(memory, f"answer.{key}", *facts, about=one, **slots)
        assert isinstance(text, Stock)  # each event has enough answers that always fit
        found.append(_about(text, f"{one}-{other}"))
    return tuple(found)


def _about(answer: Stock, seats: str) -> Stock:
    """The same answer, with these seats at the end of its id."""
    return answer.filled(answer, {**answer.arguments, "seats": Stock(seats, "")})


def leading_pairs(state: State) -> list[tuple[str, str]]:
    """The pairs of living characters whom this event may be about, the featured ones first."""
    key = state.scenes[-1].event
    featured, alive = state.event(key).featured, living(state)
    fathers = key == BIRTH and state.event(key).usual_question
    leads = [s for s in alive if (state.character(s).may_father if fathers else s in featured)]
    pairs = [(one, other) for one in leads for other in alive if other != one]
    # Five divides no possible number of pairs, so these steps shuffle them.
    start = state.memory.shuffle
    pairs = [pairs[(start + 5 * n) % len(pairs)] for n in range(len(pairs))]
    return sorted(pairs, key=lambda pair: (pair[0] not in featured) + (pair[1] not in featured))


def death(seat: str, name: str) -> Stock:
    """A bot's answer when one of the four is killed."""
    return _about(DIES.format(name=name), seat)


def is_death(answer: str, seat: str) -> bool:
    return isinstance(answer, Stock) and answer.id == f"{DIES.id}+{seat}"


@lru_cache(maxsize=16)
def unlisted(event: Event, names: tuple[str, ...]) -> tuple[str, ...]:
    """Stock answers that are not suggested: a bot's killing, and those in released saves."""
    released = [answer.format(**dict(zip("abcd", names, strict=True))) for answer in event.answers]
    return (*released, *map(death, SEATS, names)) if event.usual_question else ()


def learn(memory: Memory, event: str, answer: str) -> Memory:
    """The memory with what a suggested answer says has happened."""
    if not isinstance(answer, Stock):
        return memory
    one, other = ends(answer.id.partition("+")[2])
    memory = NARRATOR.taken(memory, answer, about=one)
    if event == WEDDING and (one, "they:wed") in memory.personal:
        return memory.with_facts("they:wed", about=other)
    return memory


def relearn(state: State) -> Memory:
    """The memory with facts from the answers as they now stand, after one was corrected."""
    memory = Memory(state.memory.shuffle, state.memory.told)
    for scene in state.scenes:
        memory = learn(memory, scene.event, scene.answer)
    return memory
