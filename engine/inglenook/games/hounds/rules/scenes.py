"""The run of play: scenes, twists and the finale."""

from inglenook.asks import Move
from inglenook.games.hounds.content.twists import prompt, row_for
from inglenook.games.hounds.rules import real_cards
from inglenook.games.hounds.rules.challenges import aim
from inglenook.games.hounds.rules.locker import kill
from inglenook.games.hounds.rules.turn import Turn
from inglenook.games.hounds.state.values import value
from inglenook.games.hounds.words import log, story
from inglenook.lines import Line
from inglenook.messages import listed
from inglenook.toolkit.typed_text import if_typed, stock_line


def advance(turn: Turn) -> None:
    """End the game or open the next scene, if one is due and nobody must die first."""
    state = turn.state
    if state.dying:
        return
    if state.ending is not None or not state.living:
        _end_game(turn)
    elif state.closing:
        _open_scene(turn)
        _draw_twist(turn)


def draw(turn: Turn, move: Move) -> None:
    if move.fields.flag("new_scene") or not turn.state.scene:
        turn.set(closing=True)
        if dying := [turn.name(seat) for seat in turn.state.dying]:
            turn.tell(Line(log.LOCKER_OPENS.format(names=listed(dying)), minor=True))
    else:
        _draw_twist(turn)


def _open_scene(turn: Turn) -> None:
    scene = turn.state.scene + 1
    turn.set(scene=scene, closing=False)
    story.open_scene(turn)
    for pirate in turn.state.survivors:
        if pirate.dies_by and turn.state.away(pirate.seat):
            turn.set_pirate(pirate.seat, dies_by=pirate.dies_by + 1)  # doom waits for the absent
        elif pirate.dies_by == scene:
            story.last_scene(turn, pirate.name)


def _draw_twist(turn: Turn) -> None:
    turn.set(twist=None, challenge=None, turning=turn.state.real)
    if not turn.state.real:
        _read_twist(turn, turn.turn_up())


def turn_twist(turn: Turn, move: Move) -> None:
    """Take the real card that was turned up as the twist."""
    turn.set(turning=False)
    _read_twist(turn, real_cards.turn_up(turn, *move.fields.picks("cards")))


def _read_twist(turn: Turn, card: str) -> None:
    state = turn.state
    row = row_for(state.setup, card, state.heard)
    turn.set(twist=card, prompt=row, twists=state.twists + 1, framing=True)
    if "own-twist" in state.memory.facts:
        turn.remember("!own-twist")
    title, text = prompt(state.setup.options, row)
    turn.note(log.twist(state, card, title), card, tag="twist")
    if row in state.heard:
        story.twist_returns(turn, title)
    else:
        turn.set(heard=(*state.heard, row))
        story.new_twist(turn, title, text)


def frame(turn: Turn, move: Move) -> None:
    """Tell the twist, pass the narration on, and open any challenge."""
    state = turn.state
    turn.narrate(move)
    if move.fields.text("words"):
        turn.remember("own-twist")
    turn.set(framing=False, narrator=state.left_of(move.seat)[0])
    if state.twist and value(state.twist) > turn.rules.calm:
        aim(turn, move, state.twist)
    else:
        story.calm_twist(turn)
        turn.note(log.TELLING_PASSES.format(player=state.player(turn.state.narrator)))


def finale(turn: Turn, move: Move) -> None:
    clues = dict(zip(("first", "second"), turn.state.adventure.endings, strict=False))
    ending = move.fields.text("ending")
    turn.set(ending=clues.get(ending, ""), framing=False, challenge=None)
    turn.set(ending_told=move.fields.text("words"))
    turn.heading(log.FINALE, ending, tag="finale")
    turn.narrate(move)
    story.open_finale(turn)


def _end_game(turn: Turn) -> None:
    state = turn.state
    turn.set(over=True, closing=False, framing=False)
    if state.ending is None:
        turn.heading(log.FINALE, tag="finale")
    elif state.ending:
        turn.tell(stock_line(state.ending, if_typed(state.ending)))
    for pirate in state.survivors:
        if pirate.dies_by:  # their player is away
            kill(turn, pirate.seat, told=True)
    survivors = turn.state.survivors
    text = log.survivors([pirate.name for pirate in survivors])
    turn.say(text, *(pirate.seat for pirate in survivors), tag="end")
    story.ballad(turn)
