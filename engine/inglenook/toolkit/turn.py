"""The Turn, which collects a move's changes and log lines. A game's rules subclass it."""

from typing import Any, ClassVar, Generic, TypeVar

from inglenook.basics.frozen import changed
from inglenook.basics.silence import is_silent
from inglenook.lines import Drawn, Line, MoveLog
from inglenook.narrator import Memory, Narrator

S = TypeVar("S")
T = TypeVar("T")


def replaced(items: tuple[Any, ...], by: str, key: str, /, **changes: Any) -> tuple[Any, ...]:
    """A copy of `items`, with `changes` made to the item whose attribute `by` equals `key`."""
    return tuple([changed(each, changes) if getattr(each, by) == key else each for each in items])


def swapped(items: tuple[T, ...], old: T, new: T) -> tuple[T, ...]:
    """A copy of `items` with `new` in place of `old`, which is found by identity."""
    return tuple([new if each is old else each for each in items])


class Turn(Generic[S]):
    """The state while one move is applied, and the lines and draws (`told`) for its log.

    In each method, `facts` are the numbers and ids that a save checks, and `tag` is as in
    `Line`.
    """

    def __init__(self, state: S) -> None:
        self.state = state
        self.told: list[Line | Drawn] = []

    def set(self, **changes: Any) -> None:
        """Change these fields of the state."""
        self.state = changed(self.state, changes)

    def tell(self, *told: Line | Drawn) -> None:
        """Add lines or draws to the log."""
        self.told += told

    def say(self, text: str, *facts: int | str, tag: str = "") -> None:
        """Add a sentence to the story."""
        self.told.append(Line(text, facts=facts, tag=tag))

    def note(self, text: str, *facts: int | str, tag: str = "", reveal: bool = False) -> None:
        """Add a detail, such as arithmetic, which the log shows and the story leaves out."""
        self.told.append(Line(text, "detail", facts=facts, reveal=reveal, tag=tag))

    def heading(self, text: str, *facts: int | str, tag: str = "") -> None:
        """Start a chapter of the story."""
        self.tell(Line(text, "heading", facts=facts, tag=tag))

    def overrule(self, text: str, *facts: int | str) -> None:
        """Add a line about the players and not the fiction, such as a correction."""
        self.tell(Line(text, "table", facts=facts))

    def quote(self, by: str, words: str) -> None:
        """Add the words that the player named `by` typed, unless they are blank."""
        if words:
            self.tell(Line(words, "speech", by=by))

    def done(self) -> tuple[S, MoveLog]:
        """The new state and its log, for `apply` to return."""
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
        if is_silent() and not self.narrator.has_effects(topic):  # suggestions may depend on those
            return ""
        text, memory = self.narrator.tell(self.memory, topic, *facts, about=about, **slots)
        self.set(memory=memory)
        return text

    def embellish(self, key: str, text: str, *, runs_on: bool = True) -> None:
        """Add a stock sentence that the story can do without, unless it is blank."""
        if text:
            self.told.append(Line(text, stock=True, key=key, runs_on=runs_on))
