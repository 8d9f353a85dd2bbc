"""What the narrator is told about the state: facts for conditions, and values for slots."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from inglenook.basics.stock import Stock
from inglenook.games.wine_dark_sea.content.islanders import FIGHTERS, LORE, Lore
from inglenook.games.wine_dark_sea.content.storylets import NARRATOR, troubles
from inglenook.games.wine_dark_sea.state import State
from inglenook.games.wine_dark_sea.state.chart import Island
from inglenook.games.wine_dark_sea.state.conflict import ISLAND, Conflict, Side
from inglenook.messages import layout
from inglenook.toolkit.typed_text import NAMESAKES

_PERSON = Stock("sea.person", "{name} the {profession}")
_NO_LORE = Lore("", "", "", "")
# Those without slots, which a move may hold although they are not on offer just now.
KNOWN_TROUBLES, KNOWN_EPISODES = (
    tuple(
        Stock(each.id, each.text)
        for each in troubles.STORYLETS
        if each.id.startswith(topic) and "{" not in each.text
    )
    for topic in ("sea.troubles", "sea.episodes")
)


def entry_of(text: str) -> str:
    """The id of the list entry that this stock cell belongs to, such as "sly". Blank if typed."""
    parts = text.id.split(".") if isinstance(text, Stock) else ()
    return parts[2] if len(parts) == 4 else ""


def _lore_id(island: Island) -> str:
    return "ithaca" if island.id == "i0" else entry_of(island.sight)


def lore_of(island: Island) -> Lore:
    """Its people and places, which are blank if the group described the island themselves."""
    return LORE.get(_lore_id(island), _NO_LORE)


def setting(island: Island) -> tuple[tuple[str, ...], dict[str, str]]:
    """The facts and slots that every sentence on this island may use."""
    return _setting(_lore_id(island))


@lru_cache(maxsize=32)
def _setting(entry: str) -> tuple[tuple[str, ...], dict[str, str]]:
    if lore := LORE.get(entry):
        return ("lore", f"at:{entry}"), {"folk": lore.folk, "place": lore.place}
    return (), {}


def ideas(state: State, topic: str, most: int) -> tuple[str, ...]:
    """The best troubles or episodes for this island."""
    facts, slots = setting(state.here)
    return NARRATOR.suggest(state.memory, topic, *facts, about="", most=most, **slots)


def person(name: str, profession: str) -> str:
    """A name with its profession. Brackets suit a typed one, whatever article it has."""
    if isinstance(profession, Stock):
        return _PERSON.format(name=name, profession=profession)
    return layout("{name} ({profession})").format(name=name, profession=profession)


def fighters(island: Island) -> Iterator[Stock]:
    """Those who fight for this island, in the order in which they come forward."""
    if isinstance(champion := lore_of(island).champion, Stock):
        yield champion
    first = 3 * int(island.id[1:]) % len(FIGHTERS)
    names = FIGHTERS[first:] + FIGHTERS[:first]
    yield from chain(names, (way.format(name=name) for way in NAMESAKES for name in names))


def champion(state: State) -> str:
    """Who fights for the island when no stranger does: the first who has not been beaten."""
    taken, facts = state.names(), state.memory.facts
    free = (n for n in fighters(state.here) if f"beaten:{n.id}" not in facts and n not in taken)
    return next(free, FIGHTERS[0])


def crew_and_rival(conflict: Conflict) -> tuple[Side, Side]:
    """The crew's side, and then the other."""
    active, resisting = conflict.sides
    return (resisting, active) if active.who == ISLAND else (active, resisting)


def crew_won(conflict: Conflict) -> bool:
    return bool(conflict.degree) == (conflict.active.who != ISLAND)


def last_bout(conflicts: tuple[Conflict, ...], stranger: str) -> str:
    """How the latest of these conflicts with this stranger ended, as a fact. Blank if none."""
    for each in reversed(conflicts):
        if crew_and_rival(each)[1].stranger == stranger and each.degree is not None:
            undecided = each.degree == (0 if each.stakes == "combat" else 1)
            return "" if undecided else "we-beat" if crew_won(each) else "beat-us"
    return ""


def recalled(state: State) -> dict[str, str]:
    """Slots for callbacks. The memory keeps ids, so a name that is corrected stays corrected."""
    kept = {slot: str(id) for slot, id in state.memory.slots if slot.endswith("_id")}
    islands = {each.id: each for each in state.islands}
    names = {id: each.name for id, each in islands.items()}
    names |= {each.id: each.name for each in state.crew}
    slots = {slot.removesuffix("_id"): names.get(id, "") for slot, id in kept.items()}
    if any(each.id == kept.get("lost_id") for each in state.aboard):
        slots["lost"] = ""  # a correction brought them back
    if source := islands.get(kept.get("kept_from_id", "")):
        slots["keepsake"] = lore_of(source).keepsake
    return slots
