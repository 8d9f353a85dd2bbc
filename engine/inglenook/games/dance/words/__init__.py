"""The log's plain sentences: what each turn did in numbers, and how a bout stands."""

from collections.abc import Container, Iterator, Sequence
from functools import lru_cache

from inglenook.basics.grammar import possessive, some
from inglenook.games.dance.state import (
    STATS,
    Change,
    Dancer,
    Ending,
    Position,
    Rules,
    Scene,
    State,
    Turn,
)
from inglenook.lines import Line
from inglenook.messages import listed

TURN = "turn"  # the tag of the lines whose facts are (turn, first action, second action)
STANDING = "standing"  # the tag of the lines whose facts are (turn, distance, *stats, *stats)

CAUSES = {
    "advance": "Advance",
    "retreat": "Retreat",
    "touch": "Touch",
    "jest": "Jest",
    "breathe": "Breathe",
    "dodge": "Evade worked",
    "flinch": "Nothing to Evade",
    "gasp": "Breathe interrupted",
    "jested": "The other's Jest",
    "stung": "Teased for shying away",
    "cooler": "Frict, as the cooler",
    "better": "Frict, better balance",
    "equal": "Frict, equal balance",
    "worse": "Frict, worse balance",
    "weaker": "Frict, with less Will",
    "calm_low": "Out of Calm",
    "heat_high": "Heat over the limit",
    "heat_low": "No Heat to lose",
    "balance_high": "Leaning too far forward",
    "balance_low": "Leaning too far back",
    "full": "Already full",
}

_VERBS = {
    **dict.fromkeys(("step", "slipped"), "advances"),
    **dict.fromkeys(("clash", "push"), "pushes"),
    **dict.fromkeys(("miss", "parried"), "misses"),
    **dict.fromkeys(("dodge", "flinch"), "evades"),
    **dict.fromkeys(("tease", "sting", "flat"), "jests"),
    "away": "retreats",
    "hit": "hits",
    "rest": "breathes",
    "gasp": "gasps",
}
_FRICT_CAUSES = {
    "cooler": "was cooler",
    "better": "better balance",
    "equal": "equal balance",
    "worse": "worse balance",
}
_LOSS_CAUSES = {
    "calm_low": "out of Calm",
    "heat_high": "too much Heat",
    "heat_low": "no Heat to lose",
    "balance_high": "off Balance",
    "balance_low": "off Balance",
}

FATES = {
    "step": "makes no contact",
    "clash": "makes contact",
    "push": "pushes",
    "slipped": "is evaded",
    "away": "gives ground",
    "hit": "lands",
    "miss": "falls short",
    "parried": "is evaded",
    "dodge": "works",
    "flinch": "is wasted",
    "rest": "restores",
    "gasp": "is interrupted",
    "tease": "lands",
    "sting": "stings",
    "flat": "falls flat",
}


def signed(amount: int) -> str:
    """A number with its sign, such as +2 or −1."""
    return f"{amount:+}".replace("-", "−") if amount else "0"


def figure(stat: str, value: int) -> str:
    """A stat as players read it. Balance always shows its sign."""
    return signed(value) if stat == "balance" or value < 0 else str(value)


def action_note(action: str, rules: Rules) -> str:
    """An action's cost, then its effect, in this table's numbers."""
    small, medium = rules.small, rules.medium
    return {
        "advance": f"−{small} Calm. Step in, Balance {signed(rules.leaning('advance'))}. "
        "Contact heats you both.",
        "retreat": f"−{small} Calm. Step away, Balance {signed(rules.leaning('retreat'))}.",
        "touch": f"−{medium} Calm. Heats only them. Reaches Distance {rules.touch_reach}.",
        "evade": f"+{small} Calm if it stops an Advance or a Touch, −{medium} if not.",
        "breathe": f"Full Calm. Will +{small}, Heat −{small}, steadier. A hit spoils it.",
        "jest": f"−{medium} Calm. Their Heat and Balance +{small}; "
        f"Heat +{small + medium} if they Retreat or Evade.",
    }[action]


def beginning(scene: Scene) -> str:
    """The opening, without stock prose."""
    aim = "a collaboration" if scene.together else "a contest"
    return f"{listed(scene.names)} begin {aim}."


def by_cause(account: Sequence[Change]) -> dict[str, dict[str, int]]:
    """A dancer's account, with the changes of one cause together."""
    rows: dict[str, dict[str, int]] = {}
    for change in account:
        row = rows.setdefault(change.cause, {})
        row[change.stat] = row.get(change.stat, 0) + change.amount
    return rows


@lru_cache(maxsize=4096)
def _itemised(name: str, action: str, fate: str, account: tuple[Change, ...]) -> tuple[Line, str]:
    """A dancer's part in a turn: its arithmetic, and the bare facts with the Will that it cost."""
    items = " ".join(
        f"{CAUSES[cause]}: {', '.join(f'{s.title()} {signed(by)}' for s, by in row.items())}."
        for cause, row in by_cause(account).items()
    )
    cost = f" ({signed(will)} Will)" if (will := _net(account, "will")) < 0 else ""
    detail = Line(f"{possessive(name)} {action.title()} {FATES[fate]}. {items}", "detail")
    return detail, f"{name} {_VERBS[fate]}{cost}"


def turn_lines(
    before: State, turn: Turn, text: str, *, minor: bool = False, runs_on: bool = False
) -> list[Line]:
    """A turn's line, in the narrator's words, and then the arithmetic for each dancer."""
    names, number = before.scene.names, before.turns + 1
    (first, one), (second, two) = map(_itemised, names, turn.actions, turn.fates, turn.changes)
    line = Line(
        text,
        facts=(number, *turn.actions),
        reveal=True,
        tag=TURN,
        stock=True,
        plain=f"Turn {number}: {one}, {two}.",
        minor=minor,
        runs_on=runs_on,
    )
    return [line, first, second]


def quiet_turns(state: State, count: int) -> str:
    """The quiet turns that led to this state, without stock prose."""
    last, (one, two) = state.turns, state.scene.names
    first, second = state.position.dancers
    when = f"Turn {last}" if count == 1 else f"Turns {last - count + 1} to {last}"
    return f"{when}: no Frict. {one} has {first.will} Will, and {two} has {second.will}."


def _net(account: Sequence[Change], stat: str, causes: Container[str] = CAUSES) -> int:
    return sum(each.amount for each in account if each.stat == stat and each.cause in causes)


def frict_heat_taken(account: Sequence[Change]) -> int:
    return _net(account, "heat", _FRICT_CAUSES)


def heating(scene: Scene, turn: Turn) -> Iterator[str]:
    """What a turn's Frict did, and why."""
    for name, account in zip(scene.names, turn.changes, strict=True):
        if heat := frict_heat_taken(account):
            why = [_FRICT_CAUSES[cause] for cause in by_cause(account) if cause in _FRICT_CAUSES]
            yield f"{name} takes {heat} Heat ({', '.join(why)})."


def harm(scene: Scene, turn: Turn) -> Iterator[str]:
    """Who lost Will in a turn, and why."""
    for name, account in zip(scene.names, turn.changes, strict=True):
        if (will := _net(account, "will")) < 0:
            why = [_LOSS_CAUSES[cause] for cause in by_cause(account) if cause in _LOSS_CAUSES]
            yield f"{name} loses {-will} Will ({', '.join(why)})."


def deed(turn: Turn, who: int) -> str:
    """How a dancer's action went, as in "Touch lands"."""
    return f"{turn.actions[who].title()} {FATES[turn.fates[who]]}"


def stats_in_words(dancer: Dancer) -> str:
    return _stats_in_words(dancer.will, dancer.calm, dancer.heat, dancer.balance)


@lru_cache(maxsize=4096)
def _stats_in_words(will: int, calm: int, heat: int, balance: int) -> str:
    return f"Will {figure('will', will)}, Calm {calm}, Heat {heat}, Balance {signed(balance)}"


def both_in_words(names: tuple[str, str], position: Position) -> str:
    first, second = position.dancers
    return f"{names[0]}: {stats_in_words(first)}. {names[1]}: {stats_in_words(second)}."


def dancer_caption(dancer: Dancer) -> str:
    return f"A dancer: {stats_in_words(dancer)}"


def position_caption(names: tuple[str, str], position: Position) -> str:
    return f"Distance {position.distance}. {both_in_words(names, position)}"


def standing(state: State) -> Line:
    """The log's line of both dancers' numbers. The chart and the bots read its facts."""
    position = state.position
    first, second = position.dancers
    when = f"After turn {state.turns}" if state.turns else "At the start"
    return Line(
        f"{when}: {position_caption(state.scene.names, position)}",
        "detail",
        facts=(state.turns, position.distance, *first.stats, *second.stats),
        tag=STANDING,
    )


def offered(scene: Scene, who: int) -> Line:
    return Line(f"{scene.names[who]} offers to stop.", "table", facts=("offer", who))


def declined(scene: Scene, who: int) -> Line:
    return Line(f"{scene.names[who]} would rather go on.", "table", facts=("go on", who))


def corrected(scene: Scene, who: int, before: Position, after: Position) -> Line:
    notes = [
        f"{possessive(name, opens=False)} {stat.title()} from {was} to {now}"
        for name, old, new in zip(scene.names, before.dancers, after.dancers, strict=True)
        for stat, was, now in zip(STATS, old.stats, new.stats, strict=True)
        if now != was
    ]
    if after.distance != before.distance:
        notes.append(f"the Distance from {before.distance} to {after.distance}")
    return Line(f"{scene.names[who]} corrects the table: {'; '.join(notes)}.", "table")


def verdict(scene: Scene, ending: Ending) -> str:
    """How the dance ended, by the rules."""
    who = listed([scene.names[n] for n in ending.who])
    match ending.kind:
        case "exhausted" if scene.together:
            return f"{who} is spent first, so the shared ending slips away."
        case "exhausted":
            return f"{who} is spent. {scene.names[1 - ending.who[0]]} wins."
        case "both" if scene.together:
            return "Both are spent at once: the shared ending."
        case "both":
            return "Both are spent at once: a draw."
        case "flight":
            return f"A Flight by {who}: a draw."
        case "quit":
            return f"{who} leaves the dance."
    return "Both agree to stop."


def recap(scene: Scene, turns: int, position: Position) -> list[str]:
    aim = "to be spent on the same turn" if scene.together else "to outlast each other"
    return [
        f"{listed(scene.names)} mean {aim}, and have danced {some(turns, 'turn')}.",
        position_caption(scene.names, position),
    ]
