"""One move in the making. A game's rules subclass it, to add the game's own verbs."""

from typing import Any, ClassVar, Generic, TypeVar

from inglenook.basics.frozen import changed
from inglenook.lines import Drawn, Line, Told
from inglenook.narrator import Memory, Narrator

S = TypeVar("S")
T = TypeVar("T")


def replaced(items: tuple[Any, ...], by: str, key: str, /, **changes: Any) -> tuple[Any, ...]:
    """The items, with changes to the one whose attribute `by` is `key`."""
    return tuple([changed(each, changes) if getattr(each, by) == key else each for each in items])


def swapped(items: tuple[T, ...], old: T, new: T) -> tuple[T, ...]:
    """The items, with a new one in the place of that very one."""
    return tuple([new if each is old else each for each in items])


class Turn(Generic[S]):
    """The state as it changes, and what the table is told."""

    def __init__(self, state: S) -> None:
        self.state = state
        self.told: list[Line | Drawn] = []

    def set(self, **changes: Any) -> None:
        self.state = changed(self.state, changes)

    def tell(self, *told: Line | Drawn) -> None:
        self.told += told

    def say(self, text: str, *facts: int | str, tag: str = "") -> None:
        """A sentence of the story."""
        self.told.append(Line(text, facts=facts, tag=tag))

    def note(self, text: str, *facts: int | str, tag: str = "", reveal: bool = False) -> None:
        """The arithmetic, for the log alone."""
        self.told.append(Line(text, "detail", facts=facts, reveal=reveal, tag=tag))

    def heading(self, text: str, *facts: int | str, tag: str = "") -> None:
        self.tell(Line(text, "heading", facts=facts, tag=tag))

    def overrule(self, text: str, *facts: int | str) -> None:
        """A line about the table and not the fiction, such as a correction."""
        self.tell(Line(text, "table", facts=facts))

    def quote(self, by: str, words: str) -> None:
        """A player's own words, if they typed any."""
        if words:
            self.tell(Line(words, "speech", by=by))

    def done(self) -> tuple[S, Told]:
        """What `apply` returns."""
        return self.state, tuple(self.told)


class NarratedTurn(Turn[S]):
    """A Turn of a game whose state keeps its narrator's `memory`."""

    narrator: ClassVar[Narrator]

    @property
    def memory(self) -> Memory:
        memory: Memory = self.state.memory  # type: ignore[attr-defined]
        return memory

    def remember(self, *facts: str, about: str = "") -> None:
        self.set(memory=self.memory.with_facts(*facts, about=about))

    def sentence(self, topic: str, /, *facts: str, about: str = "", **slots: object) -> str:
        """The narrator's best sentence on this topic, which now counts as told. Blank if none."""
        text, memory = self.narrator.tell(self.memory, topic, *facts, about=about, **slots)
        self.set(memory=memory)
        return text

    def embellish(self, key: str, text: str, *, runs_on: bool = True) -> None:
        """Add a stock sentence that the story can do without, unless it is blank."""
        if text:
            self.told.append(Line(text, stock=True, key=key, runs_on=runs_on))
