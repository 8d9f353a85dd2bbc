"""The log of a bout: its story in the chosen skin, and the arithmetic behind it."""

from collections.abc import Container, Iterator, Sequence
from functools import lru_cache

from inglenook.basics.phrases import listed, possessive, some
from inglenook.games.dance.content import SKINS
from inglenook.games.dance.content.voice import Voice
from inglenook.games.dance.state import (
    STATS,
    Change,
    Dancer,
    Ending,
    Position,
    Rules,
    Scene,
    State,
    Tally,
    Turn,
)
from inglenook.lines import Line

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

_DOES = {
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
_HEATS = {
    "cooler": "was cooler",
    "better": "better balance",
    "equal": "equal balance",
    "worse": "worse balance",
}
_SPILLS = {
    "calm_low": "out of Calm",
    "heat_high": "too much Heat",
    "heat_low": "no Heat to lose",
    "balance_high": "off Balance",
    "balance_low": "off Balance",
}
_LIKEWISE = "The same goes for {a}."
_SCENIC = 3  # after this many more rounds of a deed's wordings, turns are told by number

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


def voice(scene: Scene) -> Voice:
    skin = SKINS[scene.skin]
    return skin.collaboration if scene.together else skin.contest


def title(scene: Scene) -> str:
    return (scene.skin == "own" and scene.context) or voice(scene).lines["title"]


@lru_cache(maxsize=512)
def _about(text: str, names: tuple[str, str], who: int, opens: bool = True) -> str:
    a, b = names[who], names[1 - who]
    opens = opens and text.startswith("{a_s}")
    return text.format(a=a, b=b, a_s=possessive(a, opens), b_s=possessive(b, opens=False))


def opening(scene: Scene) -> Iterator[Line]:
    yield Line(title(scene), "heading")
    if scene.context and scene.skin != "own":
        yield Line(scene.context)
    plain = f"{listed(scene.names)} begin a {scene.mode}."
    yield Line(_about(voice(scene).lines["opening"], scene.names, 0), stock=True, plain=plain)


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
    return detail, f"{name} {_DOES[fate]}{cost}"


def _told_of(turn: Turn) -> list[tuple[int, str]]:
    """Whose deeds a turn's story tells, in order. A reaction follows the action that it answers."""
    first, second = turn.fates
    if first == second:
        return [(0, f"both_{turn.actions[0]}")]
    answers = second != "sting" and (first in ("dodge", "gasp", "sting") or second == "flat")
    return [(1, second), (0, first)] if answers else [(0, first), (1, second)]


def _flagging(turn: Turn) -> list[tuple[int, str]]:
    return [(n, "flagging") for n, each in enumerate(turn.dancers) if each.will * 3 <= each.earth]


def _prose(scene: Scene, number: int, times: dict[tuple[int, str], int], turn: Turn) -> str:
    """A turn's story. `times` is how often each deed has been told, and is brought up to date."""
    spoken, names, deeds = voice(scene), scene.names, _told_of(turn)
    rounds = max([times.get(each, 0) // len(spoken.deeds[each[1]]) for each in deeds])
    sentences = []
    for who, what in deeds:
        # The second dancer starts one further on, so that the two do not echo each other.
        ways, before = spoken.deeds[what], times.get((who, what), 0)
        sentences.append(_about(ways[(before + who) % len(ways)], names, who, not rounds))
        times[who, what] = before + 1
    if rounds:
        scenery = spoken.scenery[number % len(spoken.scenery)]
        when = scenery if rounds <= _SCENIC else f"In exchange {number}"
        sentences = [f"{when}, {'; '.join([each.removesuffix('.') for each in sentences])}."]
    way = spoken.lines["flagging"]
    for who, what in _flagging(turn):
        times[who, what] = times.get((who, what), 0) + 1
        if times[who, what] == 1 and not turn.ending:
            sentences.append(_about(way, names, who))
            way = _LIKEWISE
    return " ".join(sentences)


def told(scene: Scene, number: int, tally: Tally, turn: Turn) -> tuple[list[Line], Tally]:
    """A turn's lines, and the tally once they have been told."""
    times = dict(tally)
    (first, one), (second, two) = map(
        _itemised, scene.names, turn.actions, turn.fates, turn.changes
    )
    story = Line(
        _prose(scene, number, times, turn),
        facts=(number, *turn.actions),
        reveal=True,
        tag=TURN,
        stock=True,
        plain=f"Turn {number}: {one}, {two}.",
    )
    return [story, first, second], tuple(times.items())


def _net(account: Sequence[Change], stat: str, causes: Container[str] = CAUSES) -> int:
    return sum(each.amount for each in account if each.stat == stat and each.cause in causes)


def heating(scene: Scene, turn: Turn) -> Iterator[str]:
    """What a turn's Frict did, and why."""
    for name, account in zip(scene.names, turn.changes, strict=True):
        if heat := _net(account, "heat", _HEATS):
            why = [_HEATS[cause] for cause in by_cause(account) if cause in _HEATS]
            yield f"{name} takes {heat} Heat ({', '.join(why)})."


def harm(scene: Scene, turn: Turn) -> Iterator[str]:
    """Who lost Will in a turn, and why."""
    for name, account in zip(scene.names, turn.changes, strict=True):
        if (will := _net(account, "will")) < 0:
            why = [_SPILLS[cause] for cause in by_cause(account) if cause in _SPILLS]
            yield f"{name} loses {-will} Will ({', '.join(why)})."


def deed(turn: Turn, who: int) -> str:
    return f"{turn.actions[who].title()} {FATES[turn.fates[who]]}"


def stats_in_words(dancer: Dancer) -> str:
    will, balance = figure("will", dancer.will), signed(dancer.balance)
    return f"Will {will}, Calm {dancer.calm}, Heat {dancer.heat}, Balance {balance}"


def both_in_words(names: tuple[str, str], position: Position) -> str:
    first, second = position.dancers
    return f"{names[0]}: {stats_in_words(first)}. {names[1]}: {stats_in_words(second)}."


def dancer_caption(dancer: Dancer) -> str:
    return f"A dancer: {stats_in_words(dancer)}"


def position_caption(names: tuple[str, str], position: Position) -> str:
    return f"Distance {position.distance}. {both_in_words(names, position)}"


def standing(state: State) -> Line:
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


def closing(scene: Scene, ending: Ending) -> Iterator[Line]:
    spoken = voice(scene).lines
    kind = "parted" if ending.kind == "flight" and len(ending.who) == 2 else ending.kind
    if kind in spoken:
        yield Line(_about(spoken[kind], scene.names, ending.who[0]), stock=True)
    yield Line(verdict(scene, ending), facts=(ending.kind, *ending.who), tag="ending")


def recap(scene: Scene, turns: int, position: Position) -> list[str]:
    aim = "to be spent on the same turn" if scene.together else "to outlast each other"
    return [
        f"{listed(scene.names)} mean {aim}, and have danced {some(turns, 'turn')}.",
        position_caption(scene.names, position),
    ]
