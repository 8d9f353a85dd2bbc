"""What one seat may see."""

from __future__ import annotations

from dataclasses import dataclass

from inglenook.games.hounds.state import Adventure, Challenge, Phase, Pirate, State
from inglenook.games.hounds.twists import prompt
from inglenook.games.hounds.values import value


@dataclass(frozen=True)
class Sheet:
    """A pirate, as the viewer knows them."""

    seat: str
    player: str
    name: str
    position: str
    looks: str
    habit: str
    manner: str
    marks: int
    scenes_left: int | None  # once doomed, how many more scenes they may see after this one
    dead: bool
    last_words: str
    cards: tuple[str, ...]  # those of their hand that the viewer knows
    hidden: int  # how many more they hold

    @property
    def doomed(self) -> bool:
        return self.scenes_left is not None

    def _repr_html_(self) -> str:
        from inglenook.games.hounds.picture import draw_sheet

        return draw_sheet(self)


@dataclass(frozen=True)
class Twist:
    card: str
    value: int
    title: str
    text: str


@dataclass(frozen=True)
class View:
    seat: str | None
    phase: Phase
    crew: tuple[Sheet, ...]
    hand: tuple[str, ...]
    adventure: Adventure
    narrator: str  # who is framing a twist, or else who draws the next
    scene: int
    twists: int
    twist: Twist | None
    challenge: Challenge | None
    deck: int
    discards: tuple[str, ...]  # those that the viewer has seen since the last shuffle
    betrayals: int
    deaths: int
    ending: str | None

    def pirate(self, seat: str) -> Sheet:
        return {sheet.seat: sheet for sheet in self.crew}[seat]

    def _repr_html_(self) -> str:
        from inglenook.games.hounds.picture import draw_view

        return draw_view(self)


def view(state: State, seat: str | None) -> View:
    open_hands = state.setup.rulings.flag("open_hands")
    thrown = tuple(card for owner, card in state.thrown if open_hands or owner == seat)
    card = state.twist
    return View(
        seat=seat,
        phase=state.phase,
        crew=tuple(_sheet(state, p, open_hands or p.seat == seat) for p in state.crew),
        hand=state.pirate(seat).hand if seat else (),
        adventure=state.adventure,
        narrator=state.narrator,
        scene=state.scene,
        twists=state.twists,
        twist=Twist(card, value(card), *prompt(state.setup.options, card)) if card else None,
        challenge=state.challenge,
        deck=len(state.deck),
        discards=state.discards + thrown,
        betrayals=state.betrayals,
        deaths=state.deaths,
        ending=state.ending,
    )


def _sheet(state: State, pirate: Pirate, face_up: bool) -> Sheet:
    cards = pirate.hand if face_up else pirate.shown
    return Sheet(
        seat=pirate.seat,
        player=state.player(pirate.seat),
        name=pirate.name,
        position=state.position(pirate),
        looks=pirate.looks,
        habit=pirate.habit,
        manner=pirate.manner,
        marks=pirate.marks,
        scenes_left=pirate.dies_by - state.scene if pirate.dies_by else None,
        dead=pirate.dead,
        last_words=pirate.last_words,
        cards=cards,
        hidden=len(pirate.hand) - len(cards),
    )


def outcome(view: View) -> dict[str, int]:
    return {
        "scenes": view.scene,
        "twists": view.twists,
        "betrayals": view.betrayals,
        "deaths": view.deaths,
        "survivors": sum(not sheet.dead for sheet in view.crew),
    }
