"""The state of a game of Dulse, and the wheel of feelings."""

from functools import cache, lru_cache
from typing import Any, Literal, Self

from inglenook.basics.frozen import changed, frozen, replace
from inglenook.games.dulse import content
from inglenook.games.dulse.content import ARRAS, BASTON, CALLA, DULSE, EVENTS, SEATS, Event, Outcome
from inglenook.games.dulse.content.feelings import FEELINGS
from inglenook.games.dulse.translatable import _
from inglenook.messages import Message, layout
from inglenook.narrator import Memory
from inglenook.toolkit.drawable import Drawable
from inglenook.toolkit.turn import swapped
from inglenook.toolkit.typed_text import TypedTexts

Phase = Literal["wheel", "talk", "frame", "event", "tokens", "rewrite", "epilogue", "over"]
PICKERS = (DULSE, ARRAS, BASTON, CALLA) * 2 + (DULSE,)

# An arrow is named from-to. The spokes point both ways, and the rim's come in opposite pairs.
SPOKES = "dulse-arras", "dulse-baston", "dulse-calla"
RIM = "arras-baston", "baston-arras", "baston-calla", "calla-baston", "calla-arras", "arras-calla"
ARROWS = SPOKES + RIM

_PLACES = {arrow: place for place, arrow in enumerate(ARROWS)}


def ends(arrow: str) -> tuple[str, str]:
    """The seats that an arrow runs from and to."""
    source, _dash, target = arrow.partition("-")
    return source, target


def mutual(arrow: str) -> bool:
    return arrow in SPOKES


@cache
def own_arrows(seat: str) -> tuple[str, ...]:
    """The three arrows that say how this character feels."""
    return tuple(a for a in ARROWS if ends(a)[0] == seat or (mutual(a) and seat in ends(a)))


def verb_label(arrow: str, verb: str) -> str:
    """The verb as it reads on this arrow: both adore, but one adores."""
    return FEELINGS[verb].mutual_label if mutual(arrow) else FEELINGS[verb].label


@lru_cache(maxsize=512)
def _worded(wording: Message, one: str, other: str) -> str:
    return wording.format(one=one, other=other)


@frozen
class Wheel(Drawable):
    """The nine arrows between the four characters, and the verb on each."""

    names: tuple[str, ...]  # in the order of the seats
    verbs: tuple[str, ...] = ("",) * len(ARROWS)  # in the order of the arrows; "" while empty

    def __getitem__(self, arrow: str) -> str:
        return self.verbs[_PLACES[arrow]]

    @property
    def filled(self) -> int:
        return len(ARROWS) - self.verbs.count("")

    @property
    def unused(self) -> tuple[str, ...]:
        return tuple(verb for verb in content.VERBS if verb not in self.verbs)

    def name(self, seat: str) -> str:
        return self.names[SEATS.index(seat)]

    def written(self, arrow: str, verb: str) -> Self:
        """The wheel with this verb on that arrow."""
        at = ARROWS.index(arrow)
        return replace(self, verbs=(*self.verbs[:at], verb, *self.verbs[at + 1 :]))

    def label(self, arrow: str) -> str:
        """An arrow's name, without its verb."""
        return self._with_names(
            arrow, _("{one} and {other}") if mutual(arrow) else _("{one} toward {other}")
        )

    def sentence(self, arrow: str, verb: str = "") -> str:
        """What an arrow says, or would say with this verb. It has no full stop."""
        if not (verb := verb or self[arrow]):
            gap = (
                _("{one} and {other} … each other") if mutual(arrow) else layout("{one} … {other}")
            )
            return self._with_names(arrow, gap)
        feeling = FEELINGS[verb]
        return self._with_names(arrow, feeling.mutual if mutual(arrow) else feeling.one_way)

    def recalled(self, arrow: str) -> str:
        """What an arrow says, in the past tense."""
        feeling = FEELINGS[self[arrow]]
        wording = feeling.mutual_past if mutual(arrow) else feeling.one_way_past
        return self._with_names(arrow, wording)

    def _with_names(self, arrow: str, wording: Message) -> str:
        source, target = ends(arrow)
        return _worded(wording, self.name(source), self.name(target))

    def feeling(self, seat: str, toward: str) -> str:
        """The verb for how one character feels about another."""
        return self[f"{toward}-{seat}" if toward == DULSE else f"{seat}-{toward}"]

    def mirrored(self, arrow: str) -> bool:
        """Whether a one-way arrow has the same verb as the one that comes back."""
        source, target = ends(arrow)
        return not mutual(arrow) and self[arrow] == self[f"{target}-{source}"] != ""


@frozen
class Character:
    seat: str
    name: str
    role: str
    tokens: tuple[int, int] = (0, 0)  # of the first ideal and of the second
    gone: bool = False  # dead or departed
    epilogue: str = ""
    fate: str = ""  # the epilogue that is offered, once the events are over
    pull: int | None = None  # the ideal that they got more of in their latest event
    may_father: bool = False  # the narrator may suggest them as the child's father


@frozen
class Scene:
    """An event that has been framed."""

    event: str
    framer: str
    answer: str = ""


@frozen
class Gift:
    """Who gets one seat's token of each ideal."""

    giver: str
    first_to: str
    second_to: str


@frozen
class Proposal:
    """A new verb for one of Dulse's arrows, until the partner replies."""

    arrow: str
    verb: str


@frozen
class State:
    cast: tuple[Character, ...]
    setting: str
    ideals: tuple[str, str]
    outcomes: tuple[Outcome, ...]
    events: tuple[Event, ...]  # the usual five, or the group's own in their places
    wheel: Wheel
    sealed: bool
    pocketed: bool
    different_verbs: int
    rewrites_each: int
    revision: int
    memory: Memory
    departed: tuple[str, ...] = ()  # the names of those who were gone in earlier games
    phase: Phase = "wheel"
    history: tuple[Wheel, ...] = ()  # the wheel as each event opened
    scenes: tuple[Scene, ...] = ()
    gifts: tuple[Gift, ...] = ()  # for the latest event
    settled: tuple[str, ...] = ()  # the seats that have used or passed up their rewrites
    rewrites: tuple[str, ...] = ()  # a seat for each one made since the latest event
    proposal: Proposal | None = None

    def character(self, seat: str) -> Character:
        return self.cast[SEATS.index(seat)]

    def name(self, seat: str) -> str:
        return self.cast[SEATS.index(seat)].name

    def event(self, key: str) -> Event:
        return self.events[list(EVENTS).index(key)]

    def with_character(self, seat: str, **changes: Any) -> Self:
        old = self.character(seat)
        return replace(self, cast=swapped(self.cast, old, changed(old, changes)))

    def with_tokens(self, *gains: tuple[str, int, int]) -> Self:
        """The state after each of these seats gains, or loses, so many of each ideal."""
        cast = list(self.cast)
        for seat, first, second in gains:
            held = cast[at := SEATS.index(seat)].tokens
            cast[at] = replace(cast[at], tokens=(held[0] + first, held[1] + second))
        return replace(self, cast=tuple(cast))

    def outcome(self, seat: str) -> Outcome:
        """The fate that a character's tokens point to."""
        band = content.band_of(self.character(seat).tokens[0])
        return next(outcome for outcome in self.outcomes if outcome.band == band)

    @property
    def totals_hidden(self) -> bool:
        return self.pocketed and self.phase not in ("epilogue", "over")

    @property
    def typed(self) -> TypedTexts:
        """The words that a correction can change."""
        roles = ((f"role:{each.seat}", each.name, each.role) for each in self.cast)
        answers = ((f"answer:{s.event}", self.event(s.event).title, s.answer) for s in self.scenes)
        return *roles, *(each for each in answers if each[2])

    @property
    def framers(self) -> tuple[str, ...]:
        """Who may frame the next event."""
        if len(self.scenes) in (0, len(EVENTS) - 1):
            return (DULSE,)
        done = {scene.framer for scene in self.scenes}
        return tuple(seat for seat in SEATS if seat not in done)
