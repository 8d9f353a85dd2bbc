"""The log's plain sentences: what each turn did in numbers, and how a bout stands."""

from collections.abc import Container, Iterator, Sequence
from functools import lru_cache

from inglenook.basics.frozen import replace
from inglenook.basics.silence import is_silent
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
from inglenook.games.dance.translatable import _, ngettext
from inglenook.lines import Line
from inglenook.messages import joined, layout, listed

TURN = "turn"  # the tag of the lines whose facts are (turn, first action, second action)
STANDING = "standing"  # the tag of the lines whose facts are (turn, distance, *stats, *stats)

ACTION_NAMES = {
    "advance": _("Advance"),
    "retreat": _("Retreat"),
    "touch": _("Touch"),
    "evade": _("Evade"),
    "breathe": _("Breathe"),
    "jest": _("Jest"),
}
STAT_NAMES = {"will": _("Will"), "calm": _("Calm"), "heat": _("Heat"), "balance": _("Balance")}

CAUSES = {
    **ACTION_NAMES,
    "dodge": _("Evade worked"),
    "flinch": _("Nothing to Evade"),
    "gasp": _("Breathe interrupted"),
    "jested": _("The other's Jest"),
    "stung": _("Teased for shying away"),
    "cooler": _("Frict, as the cooler"),
    "better": _("Frict, better balance"),
    "equal": _("Frict, equal balance"),
    "worse": _("Frict, worse balance"),
    "weaker": _("Frict, with less Will"),
    "calm_low": _("Out of Calm"),
    "heat_high": _("Heat over the limit"),
    "heat_low": _("No Heat to lose"),
    "balance_high": _("Leaning too far forward"),
    "balance_low": _("Leaning too far back"),
    "full": _("Already full"),
}

_VERBS = {
    **dict.fromkeys(("step", "slipped"), _("{name} advances")),
    **dict.fromkeys(("clash", "push"), _("{name} pushes")),
    **dict.fromkeys(("miss", "parried"), _("{name} misses")),
    **dict.fromkeys(("dodge", "flinch"), _("{name} evades")),
    **dict.fromkeys(("tease", "sting", "flat"), _("{name} jests")),
    "away": _("{name} retreats"),
    "hit": _("{name} hits"),
    "rest": _("{name} breathes"),
    "gasp": _("{name} gasps"),
}
_FRICT_CAUSES = {
    "cooler": _("was cooler"),
    "better": _("better balance"),
    "equal": _("equal balance"),
    "worse": _("worse balance"),
}
_LOSS_CAUSES = {
    "calm_low": _("out of Calm"),
    "heat_high": _("too much Heat"),
    "heat_low": _("no Heat to lose"),
    "balance_high": _("off Balance"),
    "balance_low": _("off Balance"),
}

FATES = {
    "step": _("Advance makes no contact"),
    "clash": _("Advance makes contact"),
    "push": _("Advance pushes"),
    "slipped": _("Advance is evaded"),
    "away": _("Retreat gives ground"),
    "hit": _("Touch lands"),
    "miss": _("Touch falls short"),
    "parried": _("Touch is evaded"),
    "dodge": _("Evade works"),
    "flinch": _("Evade is wasted"),
    "rest": _("Breathe restores"),
    "gasp": _("Breathe is interrupted"),
    "tease": _("Jest lands"),
    "sting": _("Jest stings"),
    "flat": _("Jest falls flat"),
}


_ACTION_NOTES = {
    "advance": _("−{small} Calm. Step in, Balance {lean}. Contact heats you both."),
    "retreat": _("−{small} Calm. Step away, Balance {lean}."),
    "touch": _("−{medium} Calm. Heats only them. Reaches Distance {reach}."),
    "evade": _("+{small} Calm if it stops an Advance or a Touch, −{medium} if not."),
    "breathe": _("Full Calm. Will +{small}, Heat −{small}, steadier. A hit spoils it."),
    "jest": _(
        "−{medium} Calm. Their Heat and Balance +{small}; Heat +{both} if they Retreat or Evade."
    ),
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
    return _ACTION_NOTES[action].format(
        small=small,
        medium=medium,
        both=small + medium,
        reach=rules.touch_reach,
        lean=signed(rules.leaning(action)) if action in ("advance", "retreat") else "",
    )


def beginning(scene: Scene) -> str:
    """The opening, without stock prose."""
    text = _("{names} begin a collaboration.") if scene.together else _("{names} begin a contest.")
    return text.format(names=listed(scene.names))


def by_cause(account: Sequence[Change]) -> dict[str, dict[str, int]]:
    """A dancer's account, with the changes of one cause together."""
    rows: dict[str, dict[str, int]] = {}
    for change in account:
        row = rows.setdefault(change.cause, {})
        row[change.stat] = row.get(change.stat, 0) + change.amount
    return rows


@lru_cache(maxsize=512)
def _item(cause: str, *amounts: tuple[str, int]) -> str:
    """What one cause did, as in "Advance: Calm −1, Balance −1."."""
    each = (layout("{stat} {by}").format(stat=STAT_NAMES[s], by=signed(by)) for s, by in amounts)
    return layout("{cause}: {amounts}.").format(cause=CAUSES[cause], amounts=joined(", ", each))


@lru_cache(maxsize=4096)
def _itemised(name: str, fate: str, account: tuple[Change, ...]) -> tuple[Line, str]:
    """A dancer's part in a turn: its arithmetic, and the bare facts with the Will that it cost."""
    items = joined(" ", [_item(cause, *row.items()) for cause, row in by_cause(account).items()])
    # Translators: {deed} is such as "Touch lands", and {items} is the arithmetic.
    detail = _("{name}'s {deed}. {items}").format(name=name, deed=FATES[fate], items=items)
    fact = _VERBS[fate].format(name=name)
    if (will := _net(account, "will")) < 0:
        fact = _("{deed} ({loss} Will)").format(deed=fact, loss=signed(will))
    return Line(detail, "detail"), fact


def bare_turn_line(before: State, turn: Turn) -> Line:
    """A turn's line with no words yet. Saves and the bots read its facts."""
    return Line("", facts=(before.turns + 1, *turn.actions), reveal=True, tag=TURN)


def turn_lines(
    before: State, turn: Turn, text: str, *, minor: bool = False, runs_on: bool = False
) -> list[Line]:
    """A turn's line, in the narrator's words, and then the arithmetic for each dancer."""
    names, number = before.scene.names, before.turns + 1
    (first, one), (second, two) = map(_itemised, names, turn.fates, turn.changes)
    line = replace(
        bare_turn_line(before, turn),
        text=text,
        stock=True,
        plain=_("Turn {turn}: {one}, {two}.").format(turn=number, one=one, two=two),
        minor=minor,
        runs_on=runs_on,
    )
    return [line, first, second]


def quiet_turns(state: State, count: int) -> str:
    """The quiet turns that led to this state, without stock prose."""
    last, (one, two) = state.turns, state.scene.names
    first, second = state.position.dancers
    text = (
        _("Turn {last}: no Frict. {one} has {will} Will, and {two} has {other_will}.")
        if count == 1
        else _(
            "Turns {first} to {last}: no Frict. {one} has {will} Will, and {two} has {other_will}."
        )
    )
    return text.format(
        first=last - count + 1, last=last, one=one, two=two, will=first.will, other_will=second.will
    )


def _net(account: Sequence[Change], stat: str, causes: Container[str] = CAUSES) -> int:
    return sum(each.amount for each in account if each.stat == stat and each.cause in causes)


def frict_heat_taken(account: Sequence[Change]) -> int:
    return _net(account, "heat", _FRICT_CAUSES)


def heating(scene: Scene, turn: Turn) -> Iterator[str]:
    """What a turn's Frict did, and why."""
    for name, account in zip(scene.names, turn.changes, strict=True):
        if heat := frict_heat_taken(account):
            why = [_FRICT_CAUSES[cause] for cause in by_cause(account) if cause in _FRICT_CAUSES]
            yield _("{name} takes {heat} [[Heat]] ({why}).").format(
                name=name, heat=heat, why=joined(", ", why)
            )


def harm(scene: Scene, turn: Turn) -> Iterator[str]:
    """Who lost Will in a turn, and why."""
    for name, account in zip(scene.names, turn.changes, strict=True):
        if (will := _net(account, "will")) < 0:
            why = [_LOSS_CAUSES[cause] for cause in by_cause(account) if cause in _LOSS_CAUSES]
            yield _("{name} loses {will} [[Will]] ({why}).").format(
                name=name, will=-will, why=joined(", ", why)
            )


def deed(turn: Turn, who: int) -> str:
    """How a dancer's action went, as in "Touch lands"."""
    return FATES[turn.fates[who]]


def stats_in_words(dancer: Dancer) -> str:
    return _stats_in_words(dancer.will, dancer.calm, dancer.heat, dancer.balance)


@lru_cache(maxsize=4096)
def _stats_in_words(will: int, calm: int, heat: int, balance: int) -> str:
    return _("Will {will}, Calm {calm}, Heat {heat}, Balance {balance}").format(
        will=figure("will", will), calm=calm, heat=heat, balance=signed(balance)
    )


def both_in_words(names: tuple[str, str], position: Position) -> str:
    first, second = position.dancers
    return layout("{one}: {first}. {two}: {second}.").format(
        one=names[0], first=stats_in_words(first), two=names[1], second=stats_in_words(second)
    )


def dancer_caption(dancer: Dancer) -> str:
    return _("A dancer: {stats}").format(stats=stats_in_words(dancer))


def position_caption(names: tuple[str, str], position: Position) -> str:
    return _("Distance {distance}. {dancers}").format(
        distance=position.distance, dancers=both_in_words(names, position)
    )


def standing(state: State) -> Line:
    """The log's line of both dancers' numbers. The chart and the bots read its facts."""
    position = state.position
    first, second = position.dancers
    facts = state.turns, position.distance, *first.stats, *second.stats
    if is_silent():
        return Line("", "detail", facts=facts, tag=STANDING)
    text = (
        _("After turn {turn}: Distance {distance}. {one}: {first}. {two}: {second}.")
        if state.turns
        else _("At the start: Distance {distance}. {one}: {first}. {two}: {second}.")
    )
    one, two = state.scene.names
    return Line(
        text.format(
            turn=state.turns,
            distance=position.distance,
            one=one,
            first=stats_in_words(first),
            two=two,
            second=stats_in_words(second),
        ),
        "detail",
        facts=facts,
        tag=STANDING,
    )


def offered(scene: Scene, who: int) -> Line:
    text = _("{name} offers to stop.").format(name=scene.names[who])
    return Line(text, "table", facts=("offer", who))


def declined(scene: Scene, who: int) -> Line:
    text = _("{name} would rather go on.").format(name=scene.names[who])
    return Line(text, "table", facts=("go on", who))


def corrected(scene: Scene, who: int, before: Position, after: Position) -> Line:
    notes = [
        _("{name}'s {stat} from {was} to {now}").format(
            name=name, stat=STAT_NAMES[stat], was=was, now=now
        )
        for name, old, new in zip(scene.names, before.dancers, after.dancers, strict=True)
        for stat, was, now in zip(STATS, old.stats, new.stats, strict=True)
        if now != was
    ]
    if after.distance != before.distance:
        notes.append(
            _("the Distance from {was} to {now}").format(was=before.distance, now=after.distance)
        )
    text = _("{name} corrects the table: {changes}.")
    return Line(text.format(name=scene.names[who], changes=joined("; ", notes)), "table")


def verdict(scene: Scene, ending: Ending) -> str:
    """How the dance ended, by the rules."""
    who = listed([scene.names[n] for n in ending.who])
    match ending.kind:
        case "exhausted" if scene.together:
            return _("{name} is [[spent]] first, so the shared ending slips away.").format(name=who)
        case "exhausted":
            winner = scene.names[1 - ending.who[0]]
            return _("{name} is [[spent]]. {winner} wins.").format(name=who, winner=winner)
        case "both" if scene.together:
            return _("Both are [[spent]] at once: the shared ending.")
        case "both":
            return _("Both are [[spent]] at once: a draw.")
        case "flight":
            return _("A [[Flight]] by {names}: a draw.").format(names=who)
        case "quit":
            return _("{name} leaves the dance.").format(name=who)
    return _("Both agree to stop.")


def recap(scene: Scene, turns: int, position: Position) -> list[str]:
    if not turns:
        text = (
            _("{names} mean to be spent on the same turn, and have danced no turns.")
            if scene.together
            else _("{names} mean to outlast each other, and have danced no turns.")
        )
    elif scene.together:
        text = ngettext(
            "{names} mean to be spent on the same turn, and have danced {n} turn.",
            "{names} mean to be spent on the same turn, and have danced {n} turns.",
            turns,
        )
    else:
        text = ngettext(
            "{names} mean to outlast each other, and have danced {n} turn.",
            "{names} mean to outlast each other, and have danced {n} turns.",
            turns,
        )
    return [
        text.format(names=listed(scene.names), n=turns),
        position_caption(scene.names, position),
    ]
