"""Who holds which position in the crew, and the cards that they show for it."""

from collections.abc import Sequence

from inglenook.asks import Move
from inglenook.games.hounds.content.positions import LAST
from inglenook.games.hounds.rules import real_cards
from inglenook.games.hounds.rules.turn import Turn
from inglenook.games.hounds.state.values import high_first, value
from inglenook.games.hounds.words import log

_Values = tuple[int, ...]


def place_crew(turn: Turn) -> None:
    """Give everyone a position, or ask for a real card that is needed to break a tie."""
    state, size = turn.state, turn.rules.hand_size
    known = [pirate.shown if state.real else pirate.hand for pirate in state.crew]
    # Unshown cards count as aces. That is safe, since a card is asked for before it can matter.
    rows, demands = _contested([(*map(value, hand), *[1] * size)[:size] for hand in known])
    for n, count in demands:
        if count > len(known[n]):
            turn.set(showing=(state.crew[n].seat, count - len(known[n])))
            return
    for n, pirate in enumerate(state.crew):
        count = max(count for whose, count in demands if whose == n)
        turn.set_pirate(pirate.seat, rank=rows[n], shown=known[n][:count])
    turn.set(narrator=state.left_of(state.crew[rows.index(0)].seat)[0])


def place_newcomer(turn: Turn, seat: str, highest: str) -> None:
    """Give a new pirate the first free position at or below their highest card's."""
    taken = [pirate.rank for pirate in turn.state.survivors if pirate.seat != seat]
    rank = next((row for row in range(_row(value(highest)), LAST) if row not in taken), LAST)
    turn.set_pirate(seat, rank=rank, shown=(highest,))
    turn.tell(log.introduced(turn.state, turn.state.pirate(seat), log.JOINS, "join"))
    announce(turn, seat)


def announce(turn: Turn, seat: str) -> None:
    """Log a pirate's position, and the cards that were shown for it."""
    state, pirate = turn.state, turn.state.pirate(seat)
    text = log.SHOWS.format(
        player=state.player(seat), cards=log.cards(pirate.shown), position=state.position(pirate)
    )
    turn.note(text, seat, pirate.rank, *pirate.shown, tag="position")


def show(turn: Turn, move: Move) -> None:
    """Take the real cards that a player shows for a position."""
    seat, cards = move.seat, high_first(move.fields.picks("cards"))
    real_cards.hold(turn, [seat], cards)
    turn.set(showing=None)
    if turn.state.sailed:
        place_newcomer(turn, seat, cards[0])
        return
    turn.set_pirate(seat, shown=turn.state.pirate(seat).shown + cards)
    place_crew(turn)
    if turn.state.showing:
        turn.note(
            log.HOLDS.format(player=turn.state.player(seat), cards=log.cards(cards)), seat, *cards
        )
    else:
        for pirate in turn.state.crew:
            announce(turn, pirate.seat)


def _row(high: int) -> int:
    return min(LAST, max(0, 12 - high))


def _contested(hands: Sequence[_Values]) -> tuple[list[int], list[tuple[int, int]]]:
    """Each hand's row, and in order each (hand, count) of cards that had to be shown."""
    rows = [_row(hand[0]) for hand in hands]
    demands = [(n, 1) for n in range(len(hands))]
    claims = [(*rest, high) for high, *rest in hands]

    def contest(rivals: list[int]) -> list[int]:
        top = max(claims[n] for n in rivals)
        level = [n for n in rivals if claims[n][0] == top[0]]
        for tied, count in (rivals, 2), (level, len(top)):
            demands.extend((n, count) for n in tied if len(tied) > 1)
        return [n for n in rivals if claims[n] == top]

    if 0 not in rows:
        highest = max(hands)[0]
        for n in contest([n for n, hand in enumerate(hands) if hand[0] == highest]):
            rows[n] = 0
    for row in range(LAST):
        if rivals := [n for n, at in enumerate(rows) if at == row]:
            for n in set(rivals) - set(contest(rivals)):
                rows[n] += 1
    return rows, demands
