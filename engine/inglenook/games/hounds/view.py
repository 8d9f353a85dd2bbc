"""What one seat may see."""

from dataclasses import fields
from operator import attrgetter

from inglenook.basics.frozen import frozen
from inglenook.basics.grammar import full_stop
from inglenook.game import Seat
from inglenook.games.hounds.content.twists import prompt
from inglenook.games.hounds.state import (
    USUAL,
    Adventure,
    Challenge,
    Phase,
    Pirate,
    Rules,
    Sheet,
    State,
    Twist,
)
from inglenook.games.hounds.state.values import value
from inglenook.games.hounds.words import captions
from inglenook.toolkit.drawable import Drawable


@frozen
class Pending:
    """Public parts of the state that only `imagine` needs, under the state's names."""

    unsigned: tuple[str, ...]
    charts: int
    sailed: bool
    framing: bool
    closing: bool
    swaps: tuple[str, ...]
    verdicts: tuple[tuple[str, str], ...]
    slain: tuple[str, ...]
    recruits: int
    over: bool
    prompt: int
    heard: tuple[int, ...]
    showing: tuple[str, int] | None
    turning: bool
    owed: tuple[tuple[str, int], ...]


_pending = attrgetter(*(each.name for each in fields(Pending)))


@frozen
class View(Drawable):
    """What one seat knows of the game. With no seat, what a spectator knows."""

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
    ending_told: str = ""  # in the group's own words
    rules: Rules = USUAL
    real: bool = False  # the cards are on a real table, so only those shown are known
    chores: tuple[str, ...] = ()  # what to do with them now
    marked: tuple[int, ...] = ()  # by seat, the marks that all its pirates have taken
    plan: str = ""  # what the viewer chose early for their hand, if they are failing
    pending: Pending | None = None  # None only in a guest's copy from the first release

    def pirate(self, seat: str) -> Sheet:
        return {sheet.seat: sheet for sheet in self.crew}[seat]

    @property
    def living(self) -> tuple[Sheet, ...]:
        """The pirates in play."""
        return tuple(sheet for sheet in self.crew if not (sheet.dead or sheet.away))

    @property
    def seated(self) -> tuple[Sheet, ...]:
        """The pirates whose players have not left."""
        return tuple(sheet for sheet in self.crew if sheet.away != "left")

    @property
    def survivors(self) -> tuple[Sheet, ...]:
        return tuple(sheet for sheet in self.crew if not (sheet.dead or sheet.ashore))


def view(state: State, seat: str | None) -> View:
    open_hands, real = state.setup.rulings.flag("open_hands"), state.real
    seen = [p.seat for p in state.crew if not real and (open_hands or p.seat == seat)]
    thrown = tuple([card for owner, card in state.thrown if owner in seen])
    crew = [
        _sheet(pirate, player, state.position(pirate), state.scene, pirate.seat in seen)
        for pirate, player in zip(state.crew, state.seats, strict=True)
    ]
    card = state.twist
    return View(
        seat=seat,
        phase=state.phase,
        crew=tuple(crew),
        hand=state.pirate(seat).hand if seat and not real else (),
        adventure=state.adventure,
        narrator=state.narrator,
        scene=state.scene,
        twists=state.twists,
        twist=Twist(card, value(card), *prompt(state.setup.options, state.prompt))
        if card
        else None,
        challenge=state.challenge,
        deck=len(state.deck),
        discards=state.discards + thrown,
        betrayals=state.betrayals,
        deaths=state.deaths,
        ending=state.ending,
        ending_told=state.ending_told,
        rules=state.rules,
        real=real,
        chores=state.chores,
        marked=state.marked,
        plan=dict(state.plans).get(seat or "", ""),
        pending=Pending(*_pending(state)),
    )


def _sheet(pirate: Pirate, player: Seat, position: str, scene: int, face_up: bool) -> Sheet:
    cards = pirate.hand if face_up else pirate.shown
    scenes_left = pirate.dies_by - scene if pirate.dies_by else None
    hidden = len(pirate.hand) - len(cards)
    return Sheet(
        pirate.seat,
        player.name,
        pirate.name,
        position,
        pirate.looks,
        pirate.habit,
        pirate.manner,
        pirate.marks,
        scenes_left,
        pirate.dead,
        pirate.last_words,
        cards,
        hidden,
        pirate.rank,
        pirate.shown,
        player.away,
        pirate.ashore,
    )


def recap(view: View) -> list[str]:
    crew = [captions.standing(sheet) for sheet in view.seated]
    stage = full_stop(captions.title(view.scene, view.phase == "over"))
    aim = (
        [captions.STEERING_FOR.format(ending=view.adventure.endings[0])]
        if view.ending is None
        else []
    )
    return [stage, *crew, *aim]


def outcome(view: View) -> dict[str, float]:
    return {
        "scenes": view.scene,
        "twists": view.twists,
        "betrayals": view.betrayals,
        "deaths": view.deaths,
        "survivors": sum(not sheet.dead for sheet in view.crew),
        **{f"{sheet.seat}_alive": not sheet.dead for sheet in view.crew},
        **{f"{sheet.seat}_score": score(view, sheet.seat) for sheet in view.crew},
    }


def score(view: View, seat: str) -> float:
    """Minus the marks that the seat's pirates have taken."""
    return float(-view.marked[view.crew.index(view.pirate(seat))])
