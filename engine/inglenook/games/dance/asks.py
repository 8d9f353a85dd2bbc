"""What each dancer may do now."""

from __future__ import annotations

from functools import lru_cache

from inglenook.asks import Ask
from inglenook.fields import Flag, Number, Option, Pick, Text
from inglenook.games.dance.state import ACTIONS, SEATS, STATS, Rules, State
from inglenook.games.dance.words import action_note

FARTHEST = 99
_HELP = (
    "Both dancers choose in secret, and the two actions happen at once. Nobody may take the same "
    "action twice running. Running out of Calm, overheating and leaning too far all cost Will, "
    "and the dance ends when someone's Will is spent."
)
_PARTING = Text("message", "Your parting words", "That is all from me.", longest=500)
_AGREE = Flag("agree", "Stop here", default=True)


@lru_cache(maxsize=64)
def _actions(last: str, rules: Rules) -> Pick:
    options = (
        Option(
            action,
            action.title(),
            action_note(action, rules),
            barred=f"You cannot {action.title()} twice running." if action == last else "",
        )
        for action in ACTIONS
    )
    return Pick("action", "Action", tuple(options))


def _corrections(state: State) -> tuple[Number, ...]:
    position, rules = state.position, state.position.rules
    numbers = []
    for seat, name, dancer in zip(SEATS, state.scene.names, position.dancers, strict=True):
        lows = rules.least_will, 0, 0, -dancer.water
        for stat, low, high, now in zip(STATS, lows, dancer.elements, dancer.stats, strict=True):
            numbers.append(Number(f"{seat}_{stat}", f"{name}: {stat.title()}", low, high, now))
    farthest = rules.max_distance if rules.flight else max(FARTHEST, position.distance)
    return (*numbers, Number("distance", "Distance", 0, farthest, position.distance))


def _awaited(state: State) -> list[Ask]:
    if state.stopper is not None:
        answer = Ask(
            SEATS[1 - state.stopper],
            "answer_stop",
            "Answer",
            (_AGREE,),
            prompt=f"{state.scene.names[state.stopper]} offers to stop here. Do you agree?",
            help="A dance has no turn limit. If both dancers agree, it ends with nobody beaten.",
        )
        return [answer]
    return [
        Ask(
            seat,
            "dance",
            "Dance",
            (_actions(last, state.position.rules),),
            prompt="Choose your action.",
            help=_HELP,
            secret=True,
        )
        for seat, last, sealed in zip(SEATS, state.position.last, state.sealed, strict=True)
        if not sealed
    ]


def _aside(
    seat: str, kind: str, label: str, why: str, *fields: Number | Text, about: str = ""
) -> Ask:
    return Ask(seat, kind, label, fields, prompt=why, aside=True, weight=0, about=about)


def asks(state: State) -> tuple[Ask, ...]:
    if state.ending:
        return ()
    found, numbers = _awaited(state), _corrections(state)
    for seat in SEATS:
        if state.stopper is None:
            found.append(_aside(seat, "offer_stop", "Offer to stop", "It ends if both agree."))
        found += [
            _aside(seat, "bow_out", "Bow out", "End the dance with a last word.", _PARTING),
            _aside(seat, "quit", "Quit at once", "End the dance now, without a word."),
            _aside(
                seat,
                "correct",
                "Correct the numbers",
                "Overrule the table. Anyone who has chosen an action chooses again.",
                *numbers,
                about=str(state.turns),
            ),
        ]
    return tuple(found)
