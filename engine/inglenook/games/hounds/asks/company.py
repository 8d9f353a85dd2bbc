"""The asks to join, sit out, come back and leave between twists."""

from functools import lru_cache

from inglenook.asks import Ask, Asks, LazyFields
from inglenook.fields import Pick
from inglenook.games.hounds.asks.parts import offered, players, recruit_sheet
from inglenook.games.hounds.state import MOST_PLAYERS, State
from inglenook.games.hounds.translatable import _
from inglenook.games.hounds.words import asks as words
from inglenook.games.hounds.words.asks import ASKS

_MOST_SEATS = 3 * MOST_PLAYERS  # one who leaves keeps their seat, and a state must not grow


def comings_and_goings(state: State) -> Asks:
    present, living = [seat for seat, _ in players(state)], [p.seat for p in state.living]
    for seat in state.seats:
        if seat.away == "out":
            yield from (_own(seat.id, "sit_in"), _own(seat.id, "leave"))
        elif not seat.away and len(present) > 2 and living != [seat.id]:
            yield from (_own(seat.id, "sit_out"), _own(seat.id, "leave"))
    steps: dict[str, LazyFields] = {}
    staying = sum(seat.away != "left" for seat in state.seats)
    if staying < MOST_PLAYERS and len(state.seats) < _MOST_SEATS:
        steps["invite"] = lambda: (words.NEW_PLAYER, *recruit_sheet(state, ""))
    if left := tuple((p.seat, p.name) for p in state.survivors if state.away(p.seat) == "left"):
        pirate = Pick("pirate", _("Pirate"), offered(left), left[0][0])
        steps["write_out"] = lambda: (pirate, words.FATE, words.HOW_IT_HAPPENS)
    yield from ASKS.corrections(present, steps, **words.numbers(state.rules))


@lru_cache(maxsize=64)
def _own(seat: str, kind: str) -> Ask:
    return ASKS.ask(seat, kind, aside=True, weight=0)
