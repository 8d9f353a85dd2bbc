"""Marks, doom and death."""

from inglenook.asks import Move
from inglenook.games.hounds.rules import real_cards
from inglenook.games.hounds.rules.turn import Turn
from inglenook.games.hounds.state import SLOTS, Check
from inglenook.games.hounds.state.values import value
from inglenook.games.hounds.words import log, story
from inglenook.toolkit.typed_text import MOST_DEPARTED


def mark(turn: Turn, seat: str, gained: int) -> None:
    """Add marks to a pirate's locker, and draw for doom."""
    pirate = turn.state.pirate(seat)
    marks = min(SLOTS + 1, pirate.marks + gained)
    turn.set_pirate(seat, marks=marks)
    taken = list(turn.state.marked)
    taken[[each.seat for each in turn.state.crew].index(seat)] += gained
    turn.set(marked=tuple(taken))
    turn.note(log.marked(pirate, gained, marks), seat, gained, marks, tag="marks")
    if pirate.dies_by:
        return
    if marks > SLOTS:
        _check_doom(turn, seat, marks, None)
    elif turn.state.real:
        turn.set(owed=(*turn.state.owed, (seat, marks)))
    else:
        _check_doom(turn, seat, marks, turn.turn_up())


def check(turn: Turn, move: Move) -> None:
    """Take the real card that was turned up for a locker."""
    (seat, marks), *rest = turn.state.owed
    turn.set(owed=tuple(rest))
    _check_doom(turn, seat, marks, real_cards.turn_up(turn, *move.fields.picks("cards")))


def _check_doom(turn: Turn, seat: str, marks: int, card: str | None) -> None:
    """Compare the locker's card with the marks. No card means that the locker is full."""
    doomed = card is None or value(card) <= marks
    turn.set_challenge(checks=(*turn.challenge.checks, Check(seat, marks, card, doomed)))
    if card is None:
        turn.note(log.LOCKER_FULL)
    else:
        turn.note(log.checked(card, marks, doomed), card, tag="check")
    if doomed:
        doom(turn, seat)
        story.doomed(turn, seat)


def doom(turn: Turn, seat: str) -> None:
    """Start a pirate's countdown, unless it has started already."""
    state = turn.state
    dies_by = state.pirate(seat).dies_by or state.scene + turn.rules.doom_scenes
    turn.set_pirate(seat, dies_by=dies_by)
    turn.set(owed=tuple(each for each in state.owed if each[0] != seat))


def die(turn: Turn, move: Move) -> None:
    seat, state = move.seat, turn.state
    name, last_words = turn.name(seat), move.fields.text("last_words")
    turn.narrate(move)
    kill(turn, seat, told=seat in state.slain or bool(move.fields.text("words")))
    turn.speak(log.LAST_WORDS_OF.format(name=name), last_words)
    turn.set(memory=turn.narrator.taken(turn.memory, last_words))
    turn.set_pirate(seat, last_words=last_words)


def kill(turn: Turn, seat: str, told: bool) -> None:
    """Take a dead pirate out of play. `told` says that the manner of death is known already."""
    state, pirate = turn.state, turn.state.pirate(seat)
    story.dies(turn, seat, told)
    if pirate.hand:
        turn.throw_in(seat)
    turn.set_pirate(seat, dead=True, dies_by=0)
    turn.set(
        deaths=state.deaths + 1,
        departed=(*state.departed, pirate.name)[-MOST_DEPARTED:],
        slain=tuple(each for each in state.slain if each != seat),
        swaps=tuple(each for each in state.swaps if each != seat),
    )
