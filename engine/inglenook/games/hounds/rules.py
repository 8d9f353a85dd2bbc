"""The run of play: scenes, twists, the finale and the table's corrections."""

from __future__ import annotations

from collections.abc import Callable

from inglenook.asks import Move
from inglenook.cards import short
from inglenook.games.hounds import challenges, crew, locker
from inglenook.games.hounds.play import Play
from inglenook.games.hounds.state import CALM, DOOM_SCENES, SLOTS, State
from inglenook.games.hounds.twists import prompt
from inglenook.games.hounds.values import value
from inglenook.lines import Told
from inglenook.story import counted, listed


def apply(state: State, move: Move) -> tuple[State, Told]:
    play = Play(state)
    _MOVES[move.kind](play, move)
    _carry_on(play)
    return play.state, tuple(play.told)


def _carry_on(play: Play) -> None:
    """Do whatever was waiting for the dying to finish."""
    state = play.state
    if state.dying:
        return
    if state.ending is not None or not state.living:
        _close_the_log(play)
    elif state.closing:
        _open_scene(play)
        _turn_twist(play)


def _draw(play: Play, move: Move) -> None:
    if move.fields.flag("new_scene") or not play.state.scene:
        play.set(closing=True)
        if dying := [play.name(seat) for seat in play.state.dying]:
            play.tell(f"Before the scene can end, the locker opens for {listed(dying)}.")
    else:
        _turn_twist(play)


def _open_scene(play: Play) -> None:
    scene = play.state.scene + 1
    play.set(scene=scene, closing=False)
    play.tell(f"Scene {scene}", "heading", scene, tag="scene")
    if scene == 1:
        play.tell("The whole crew is there when it begins.")
    for pirate in play.state.living:
        if pirate.dies_by == scene:
            play.tell(f"{pirate.name} will not outlive this scene.")


def _turn_twist(play: Play) -> None:
    play.set(twist=None, challenge=None)
    card, state = play.turn_up(), play.state
    play.set(twist=card, twists=state.twists + 1, framing=True)
    title, text = prompt(state.setup.options, card)
    rating = f"a challenge of {value(card)}" if value(card) > CALM else "no challenge"
    drawn = f"{state.player(state.narrator)} draws {short(card)} ({title}): {rating}."
    play.tell(drawn, "detail", card, tag="twist")
    play.tell(text)


def _frame(play: Play, move: Move) -> None:
    state = play.state
    play.quote(state.player(move.seat), move.fields.text("words"))
    play.set(framing=False, narrator=state.left_of(move.seat)[0])
    if state.twist and value(state.twist) > CALM:
        challenges.aim(play, move, state.twist)
    else:
        play.tell(f"The telling passes to {state.player(play.state.narrator)}.", "detail")


def _finale(play: Play, move: Move) -> None:
    clues = dict(zip(("first", "second"), play.state.adventure.endings, strict=False))
    ending = move.fields.text("ending")
    play.set(ending=clues.get(ending, ""), framing=False, challenge=None)
    play.tell("Finale", "heading", ending, tag="finale")
    play.quote(play.state.player(move.seat), move.fields.text("words"))


def _close_the_log(play: Play) -> None:
    state = play.state
    play.set(over=True, closing=False, framing=False)
    if state.ending is None:
        play.tell("Finale", "heading", tag="finale")
    elif state.ending:
        play.tell(state.ending)
    if names := [pirate.name for pirate in state.living]:
        text = f"{listed(names)} {'lives' if len(names) == 1 else 'live'} to tell the tale."
    else:
        text = "Not one of them lives to tell the tale. The ship sails on alone."
    play.tell(text, "story", *(pirate.seat for pirate in state.living), tag="end")


def _correct(play: Play, move: Move) -> None:
    seat, marks = move.fields.text("pirate"), move.fields.number("marks")
    doomed = move.fields.flag("doomed") or marks > SLOTS
    dies_by = play.state.pirate(seat).dies_by or play.state.scene + DOOM_SCENES
    play.set_pirate(seat, marks=marks, dies_by=dies_by if doomed else 0)
    fate = "doomed" if doomed else "not doomed"
    has = counted(marks, "mark") if marks else "no marks"
    text = f"The table corrects a locker: {play.name(seat)} has {has}, and is {fate}."
    play.tell(text, "table", seat, marks, int(doomed))


def _hand_on(play: Play, move: Move) -> None:
    narrator = move.fields.text("narrator")
    play.set(narrator=narrator)
    play.tell(f"The table hands the telling to {play.state.player(narrator)}.", "table", narrator)


def _call_off(play: Play, move: Move) -> None:
    play.set(challenge=None, plans=())
    play.tell("The table calls off the challenge. Nobody fails it.", "table", "called off")


_MOVES: dict[str, Callable[[Play, Move], None]] = {
    "sign": crew.sign,
    "redraw": crew.redraw,
    "sail": crew.sail,
    "draw": _draw,
    "tell": _frame,
    "aim": _frame,
    "respond": challenges.respond,
    "betray": challenges.betray,
    "fail": challenges.fail,
    "wait": challenges.wait,
    "swap": challenges.swap,
    "duel": challenges.duel,
    "strike": challenges.strike,
    "verdict": challenges.verdict,
    "die": locker.die,
    "join": crew.join,
    "finale": _finale,
    "amend": crew.amend,
    "correct": _correct,
    "hand_on": _hand_on,
    "call_off": _call_off,
}
