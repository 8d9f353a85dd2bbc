"""What one seat may know."""

from dataclasses import KW_ONLY

from inglenook.basics.frozen import frozen
from inglenook.games.dance import words
from inglenook.games.dance.state import SEATS, Ending, Position, Scene, State, Turn


@frozen
class View(Position):
    """The position, and what else one seat may know."""

    _: KW_ONLY
    scene: Scene
    turns: int
    previous: Turn | None
    ready: tuple[bool, bool]  # who has chosen
    choice: str  # the viewer's own sealed action
    stopper: int | None
    ending: Ending | None

    @property
    def position(self) -> Position:
        return Position(self.dancers, self.distance, self.last, self.rules)


def view(state: State, seat: str | None) -> View:
    position = state.position
    return View(
        position.dancers,
        position.distance,
        position.last,
        position.rules,
        scene=state.scene,
        turns=state.turns,
        previous=state.previous,
        ready=(bool(state.sealed[0]), bool(state.sealed[1])),
        choice="" if seat is None else state.sealed[SEATS.index(seat)],
        stopper=state.stopper,
        ending=state.ending,
    )


def outcome(view: View) -> dict[str, str | float | None]:
    """A bout's result, as one row of a simulation."""
    ending = view.ending
    won = ending and ending.kind == "exhausted" and not view.scene.together
    return {
        "ending": ending.kind if ending else None,
        "winner": SEATS[1 - ending.who[0]] if ending and won else None,
        "turns": view.turns,
        "p1_will": view.dancers[0].will,
        "p2_will": view.dancers[1].will,
        **{f"{seat}_score": score(view, seat) for seat in SEATS},
    }


def score(view: View, seat: str) -> float:
    """1 for a win, 0 for a loss and a half for a draw. Partners get 1 for the shared ending."""
    ending = view.ending
    if view.scene.together:
        return float(bool(ending and ending.kind == "both"))
    if ending and ending.kind in ("exhausted", "quit"):
        return float(SEATS.index(seat) not in ending.who)
    return 0.5


def recap(view: View) -> list[str]:
    ended = [words.verdict(view.scene, view.ending)] if view.ending else []
    return [*words.recap(view.scene, view.turns, view), *ended]
