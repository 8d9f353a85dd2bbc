"""What each dancer may do now."""

from functools import lru_cache

from inglenook.asks import Ask, Asks, LazyFields, SplitAsks
from inglenook.fields import Number, Option, Pick
from inglenook.games.dance.state import ACTIONS, SEATS, STATS, Dancer, Rules, State
from inglenook.games.dance.translatable import _
from inglenook.games.dance.words import ACTION_NAMES, STAT_NAMES, action_note, refusals
from inglenook.games.dance.words.asks import AGREE, ASKS, PARTING
from inglenook.messages import layout

MAX_CORRECTED_DISTANCE = 99


@lru_cache(maxsize=64)
def _action_asks(last: tuple[str, str], rules: Rules) -> tuple[Ask, ...]:
    return _action_ask(SEATS[0], last[0], rules), _action_ask(SEATS[1], last[1], rules)


@lru_cache(maxsize=64)
def _action_ask(seat: str, last: str, rules: Rules) -> Ask:
    options = (
        Option(
            action,
            ACTION_NAMES[action],
            action_note(action, rules),
            barred=refusals.REPEATED.format(action=ACTION_NAMES[action]) if action == last else "",
        )
        for action in ACTIONS
    )
    return ASKS.ask(seat, "dance", Pick("action", _("Action"), tuple(options)), secret=True)


@lru_cache(maxsize=256)
def _stat_fields(seat: str, name: str, dancer: Dancer, least_will: int) -> tuple[Number, ...]:
    lows = least_will, 0, 0, -dancer.water
    return tuple(
        Number(
            f"{seat}_{stat}",
            layout("{name}: {stat}").format(name=name, stat=STAT_NAMES[stat]),
            low,
            high,
            now,
        )
        for stat, low, high, now in zip(STATS, lows, dancer.elements, dancer.stats, strict=True)
    )


def _correction_fields(state: State) -> tuple[Number, ...]:
    position, rules = state.position, state.position.rules
    numbers: list[Number] = []
    for seat, name, dancer in zip(SEATS, state.scene.names, position.dancers, strict=True):
        numbers += _stat_fields(seat, name, dancer, rules.least_will)
    farthest = (
        rules.max_distance if rules.flight else max(MAX_CORRECTED_DISTANCE, position.distance)
    )
    return (*numbers, Number("distance", _("Distance"), 0, farthest, position.distance))


def _in_play(state: State) -> Asks:
    if state.ending:
        return ()
    if (who := state.stopper) is not None:
        return [ASKS.ask(SEATS[1 - who], "answer_stop", AGREE, offerer=state.scene.names[who])]
    both = _action_asks(state.position.last, state.position.rules)
    return both[1:] if state.sealed[0] else both[:1] if state.sealed[1] else both


def _for_people(state: State) -> Asks:
    ways_out: dict[str, LazyFields] = {"offer_stop": tuple} if state.stopper is None else {}
    ways_out |= {"bow_out": lambda: (PARTING,), "quit": tuple}
    yield from ASKS.corrections(SEATS, ways_out, anyone=False)
    correct = {"correct": lambda: _correction_fields(state)}
    yield from ASKS.corrections(SEATS, correct, anyone=False, about=str(state.turns))


asks = SplitAsks(_in_play, _for_people)
