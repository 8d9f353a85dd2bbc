"""Each character's own epilogue, which the player may accept or replace."""

from inglenook.basics.frozen import replace
from inglenook.basics.grammar import full_stop
from inglenook.basics.silence import is_silent
from inglenook.basics.stock import Stock
from inglenook.games.dulse.content import SEATS, TOKENS
from inglenook.games.dulse.content.storylets import NARRATOR
from inglenook.games.dulse.state import Character, State
from inglenook.games.dulse.translatable import _
from inglenook.games.dulse.words import amount
from inglenook.games.dulse.words.facts import ideal_slots, portrait
from inglenook.lines import Line, MoveLog
from inglenook.messages import joined, layout
from inglenook.narrator import Memory

# How far a life leans, by its tokens of the rarer ideal.
_DEGREES = ("consumed", "devoted", "devoted", "leaning", "leaning", "torn")
# The bare fact, for the living and for those who are gone.
_SUMMARIES = {
    "consumed": (
        _("{one} is consumed by {ideal}."),
        _("{one} is remembered as consumed by {ideal}."),
    ),
    "devoted": (
        _("{one} lives devoted to {ideal}."),
        _("{one} is remembered as devoted to {ideal}."),
    ),
    "leaning": (
        _("{one} goes through life leaning to {ideal}."),
        _("{one} is remembered as leaning to {ideal}."),
    ),
    "torn": (
        _("{one} goes through life torn between {first} and {second}."),
        _("{one} is remembered as torn between {first} and {second}."),
    ),
}


def with_fates(state: State) -> State:
    """The state with an epilogue to offer each character. No two share a sentence."""
    memory, cast = state.memory, []
    for each in state.cast:
        outcome = state.outcome(each.seat)
        fate = outcome.text
        if isinstance(fate, Stock) and not outcome.ours:
            own, memory = _life(state, memory, each)
            fate = _in_place_of(fate, own)
        cast.append(replace(each, fate=fate))
    return replace(state, cast=tuple(cast))


def _in_place_of(fate: Stock, life: str) -> Stock:
    """A life's story under the id of its band's fate, which is what released saves hold."""
    was = fate.before_ids().replace("{", "{{").replace("}", "}}")
    # Inside a layout, a storylet does not add its own id.
    return Stock(fate.id, "{life}", was).format(life=layout("{text}").format(text=life))


def _leaning(state: State, who: Character) -> tuple[list[str], dict[str, str]]:
    """The character's facts and slots, by all ten tokens. The first fact is the degree."""
    facts, slots = portrait(state, who.seat)
    slots |= ideal_slots(state, int(2 * who.tokens[0] < TOKENS))
    ideals = f"for:{slots['ideal']}", f"between:{slots['first']}-{slots['second']}"
    gone = ["gone"] if "gone" in facts else []
    return [_DEGREES[min(who.tokens)], *map(str.casefold, ideals), *gone], slots


def _life(state: State, memory: Memory, who: Character) -> tuple[str, Memory]:
    facts, slots = _leaning(state, who)
    fate, memory = NARRATOR.tell(memory, "legacy" if who.gone else "fate", *facts, **slots)
    keepsake, memory = NARRATOR.tell(memory, "keepsake", *facts, about=who.seat, **slots)
    last, at = "", SEATS.index(who.seat)
    for other in SEATS[at + 1 :] + SEATS[:at]:
        if not last and not state.character(other).gone:
            # The dead feel nothing, so theirs ends with what a survivor feels.
            pair = (other, who.seat) if who.gone else (who.seat, other)
            topic, verb = "mourner" if who.gone else "last", state.wheel.feeling(*pair)
            last, memory = NARRATOR.tell(memory, topic, verb, other=state.name(other), **slots)
    return joined(" ", (fate, keepsake, last)), memory


def told(state: State, seat: str) -> MoveLog:
    """The count of a character's tokens, and the epilogue that the player gave."""
    who, outcome = state.character(seat), state.outcome(seat)
    checked = seat, *who.tokens, outcome.band
    if is_silent():
        return (Line("", facts=checked),)
    held = _("{name} ends with {tokens}.").format(
        name=who.name, tokens=amount(state.ideals, who.tokens)
    )
    count = Line(held, "detail", facts=checked, tag="epilogue")
    facts, slots = _leaning(state, who)
    summary = _SUMMARIES[facts[0]][who.gone].format(**slots)
    if outcome.ours and who.epilogue == outcome.text:
        return count, Line(joined(" ", [summary, full_stop(outcome.text)]))
    if isinstance(who.epilogue, Stock):
        return count, Line(who.epilogue, stock=True, plain=summary)
    return count, Line(who.epilogue, "speech", by=who.name)
