"""The narrator, which picks the stock sentence that best fits a moment of the story.

A game lists its `Storylet`s once, in a `Narrator`, and keeps a `Memory` in its state. The
narrator uses none of the game's cards or dice, and the same memory always gives the same sentence.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from string import Formatter
from typing import NamedTuple
from zlib import crc32

from inglenook.basics.frozen import frozen
from inglenook.basics.stock import Stock
from inglenook.chance import keyed

_THEY = "they:"  # starts a fact about the person whom a sentence is about
_PLAIN_VALUES = frozenset({str, int})


class Storylet(NamedTuple):
    """A whole sentence with named slots, and the conditions under which it fits.

    A fact that starts with "they:" belongs to the person whom the sentence is about.

    Attributes:
        id: A topic, a dot and a name, as in "greeting.by-night". Storylets on one topic compete.
            Never change an id; you may reword the text freely.
        text: The sentence. A slot, such as {guest}, is filled with exactly what you pass, so it
            can hold a player's own words.
        when: Facts, with spaces between: "night" must hold, "!rain" must not, and "inn|camp" needs
            one of the two.
        then: The facts to remember once it is told, or with "!" to forget.
        once: Whether it is never told twice, even when its rivals are used up.
    """

    id: str
    text: str
    when: str = ""
    then: str = ""
    once: bool = False


@frozen
class Memory:
    """What the narrator knows of the story so far. It must hold public facts only."""

    shuffle: int  # decides among storylets that fit equally well
    told: tuple[tuple[str, ...], ...]  # for each topic, the ids that were told, the oldest first
    facts: frozenset[str] = frozenset()
    personal: frozenset[tuple[str, str]] = frozenset()  # (who, a "they:" fact)
    slots: tuple[tuple[str, object], ...] = ()

    def with_facts(self, *facts: str, about: str = "") -> Memory:
        """Remember these facts, or forget those that start with "!"."""
        general, personal = self.facts, self.personal
        for each in facts:
            fact = each.removeprefix("!")
            if fact.startswith(_THEY):
                change = {(about, fact)}
                personal = personal | change if fact == each else personal - change
            else:
                general = general | {fact} if fact == each else general - {fact}
        return Memory(self.shuffle, self.told, general, personal, self.slots)

    def with_slots(self, **slots: object) -> Memory:
        """Keep names or things for any later sentence to use. A blank one is forgotten."""
        kept = tuple(each for each in (dict(self.slots) | slots).items() if each[1] != "")
        return Memory(self.shuffle, self.told, self.facts, self.personal, kept)

    def without(self, who: str) -> Memory:
        """Forget someone who has left the story for good."""
        personal = frozenset(each for each in self.personal if each[0] != who)
        return Memory(self.shuffle, self.told, self.facts, personal, self.slots)

    def facts_about(self, who: str) -> list[str]:
        """The "they:" facts of one person."""
        return [fact for owner, fact in self.personal if owner == who]


class Narrator:
    """Chooses among a game's storylets.

    A storylet fits if its conditions hold and none of its slots is missing or blank. Among those
    that fit and were not told yet, the one with the most conditions wins, and a "!" condition does
    not count. When all have been told, the one that was told longest ago comes again.

    Each method takes the facts of the moment, whom the sentence is `about`, and values for slots.
    These are added to what the memory holds.

    Args:
        storylets: All that it may say.
    """

    def __init__(self, storylets: Iterable[Storylet]) -> None:
        self.storylets: dict[str, Storylet] = {}
        self._topics: dict[str, _Topic] = {}
        for storylet in storylets:
            name = storylet.id.rpartition(".")[0]
            if not name or storylet.id in self.storylets:
                raise ValueError(f"{storylet.id!r} must be a new id, such as 'greeting.by-night'.")
            if name not in self._topics:
                self._topics[name] = _Topic(name, len(self._topics))
            self.storylets[storylet.id] = storylet
            self._topics[name].storylets.append(storylet)

    def start(self, seed: str) -> Memory:
        """The memory of a new game, in which nothing has been told."""
        return Memory(keyed(seed, "narrator") % 2**30, ((),) * len(self._topics))

    def tell(
        self, memory: Memory, topic: str, /, *facts: str, about: str = "", **slots: object
    ) -> tuple[str, Memory]:
        """The best sentence on a topic, or "" if none fits, and the memory after it.

        Args:
            memory: From `start`, or from the last call.
            topic: What its storylets' ids start with, before the last dot.
            *facts: What holds at this moment only.
            about: Whom it is about, such as a seat's id, for facts that start with "they:".
            **slots: A value for each slot, by name.
        """
        slots = dict(memory.slots) | slots
        found = self._topic(topic)
        if best := found.best(memory, found.fitting(memory, facts, about, slots)):
            return best.filled(slots), found.after(memory, best, about)
        return "", memory

    def suggest(
        self,
        memory: Memory,
        topic: str,
        /,
        *facts: str,
        about: str = "",
        most: int = 5,
        **slots: object,
    ) -> tuple[str, ...]:
        """As for `tell`, the `most` best sentences, as ideas or cues. None counts as told yet."""
        slots = dict(memory.slots) | slots
        found = self._topic(topic)
        ranked = found.ranked(memory, found.fitting(memory, facts, about, slots), most)
        return tuple([each.filled(slots) for each in ranked])

    def taken(self, memory: Memory, text: str, about: str = "") -> Memory:
        """The memory after a player has answered with this text, which may be a suggestion."""
        id = text.id.partition("+")[0] if isinstance(text, Stock) else ""
        if id not in self.storylets:
            return memory
        topic = self._topic(id.rpartition(".")[0])
        return topic.after(memory, topic.rules[id], about)

    def has_effects(self, topic: str) -> bool:
        """Whether a sentence on this topic may leave facts in the memory."""
        return self._topic(topic).has_effects

    def _topic(self, name: str) -> _Topic:
        try:
            return self._topics[name]
        except KeyError:
            raise ValueError(f"No storylet has an id that starts with '{name}.'.") from None


class _Rule:
    """A storylet, with its conditions parsed."""

    def __init__(self, storylet: Storylet) -> None:
        conditions = storylet.when.split()
        self.id, self.once, self.then = storylet.id, storylet.once, storylet.then.split()
        self.text = Stock(storylet.id, storylet.text)
        self.needs = [set(each.split("|")) for each in conditions if each[0] != "!"]
        self.forbids = {each[1:] for each in conditions if each[0] == "!"}
        self.slots = dict.fromkeys(name for _, name, _, _ in Formatter().parse(self.text) if name)

    def fits(self, facts: frozenset[str], slots: frozenset[str]) -> bool:
        allowed = facts.isdisjoint(self.forbids) and slots.issuperset(self.slots)
        return allowed and not any(map(facts.isdisjoint, self.needs))

    def filled(self, slots: Mapping[str, object]) -> str:
        values = [slots[name] for name in self.slots]
        # A Stock value is not cached, since two with the same words may have different ids.
        fill = _cached_fill if _PLAIN_VALUES.issuperset(map(type, values)) else _fill
        return fill(self, *values)


def _fill(rule: _Rule, *values: object) -> str:
    return rule.text.format(**dict(zip(rule.slots, values, strict=True)))


_cached_fill = lru_cache(maxsize=4096)(_fill)


_Tiers = list[list[_Rule]]  # those that fit equally well, the best first


class _Topic:
    """The storylets that compete for one kind of moment. They are parsed when first needed."""

    def __init__(self, name: str, number: int) -> None:
        self.number, self.storylets = number, list[Storylet]()
        self._shuffle = crc32(name.encode())

    @cached_property
    def rules(self) -> dict[str, _Rule]:
        return {storylet.id: _Rule(storylet) for storylet in self.storylets}

    @cached_property
    def has_effects(self) -> bool:
        return any(storylet.then for storylet in self.storylets)

    @cached_property
    def _facts_read(self) -> frozenset[str]:
        sets = (each for rule in self.rules.values() for each in (rule.forbids, *rule.needs))
        return frozenset().union(*sets)

    @cached_property
    def _slots_read(self) -> frozenset[str]:
        return frozenset().union(*(rule.slots for rule in self.rules.values()))

    def fitting(
        self, memory: Memory, facts: Iterable[str], about: str, slots: Mapping[str, object]
    ) -> _Tiers:
        personal = memory.facts_about(about) if about else ()
        holding = self._facts_read.intersection([*facts, *memory.facts, *personal])
        filled = frozenset([name for name in self._slots_read if slots.get(name, "") != ""])
        return _tiers(self, holding, filled)

    def best(self, memory: Memory, tiers: _Tiers) -> _Rule | None:
        """The first of `ranked`, found without ranking the rest."""
        told = memory.told[self.number]
        for tier in tiers:
            if fresh := [rule for rule in tier if rule.id not in told]:
                return fresh[(memory.shuffle ^ self._shuffle) % len(fresh)]
        return next(iter(self.ranked(memory, tiers, 1)), None)

    def ranked(self, memory: Memory, tiers: _Tiers, most: int) -> list[_Rule]:
        told, ranked = memory.told[self.number], list[_Rule]()
        for tier in tiers:
            if fresh := [rule for rule in tier if rule.id not in told]:
                first = (memory.shuffle ^ self._shuffle) % len(fresh)
                ranked += fresh[first:] + fresh[:first]
                if len(ranked) >= most:
                    return ranked[:most]
        again = {rule.id: rule for tier in tiers for rule in tier if not rule.once}
        return (ranked + [again[id] for id in told if id in again])[:most]

    def after(self, memory: Memory, rule: _Rule, about: str) -> Memory:
        told = list(memory.told)
        told[self.number] = (*[id for id in told[self.number] if id != rule.id], rule.id)
        memory = Memory(memory.shuffle, tuple(told), memory.facts, memory.personal, memory.slots)
        return memory.with_facts(*rule.then, about=about) if rule.then else memory


@lru_cache(maxsize=4096)  # the same situations come up again and again in a simulation
def _tiers(topic: _Topic, facts: frozenset[str], slots: frozenset[str]) -> _Tiers:
    tiers: dict[int, list[_Rule]] = {}
    for rule in topic.rules.values():
        if rule.fits(facts, slots):
            tiers.setdefault(len(rule.needs), []).append(rule)
    return [tiers[conditions] for conditions in sorted(tiers, reverse=True)]
