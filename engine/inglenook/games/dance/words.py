"""The log of a bout: its story in the chosen skin, and the arithmetic behind it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from inglenook.games.dance.skins import SKINS, Voice
from inglenook.games.dance.state import STATS, Change, Dancer, Ending, Rules, Scene, State, Turn
from inglenook.games.dance.turn import lean
from inglenook.lines import Line
from inglenook.story import listed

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
        "advance": f"−{small} Calm. Step in, Balance {signed(lean('advance', rules))}. "
        "Contact heats you both.",
        "retreat": f"−{small} Calm. Step away, Balance {signed(lean('retreat', rules))}.",
        "touch": f"−{medium} Calm. Heats only them. Reaches Distance 1.",
        "evade": f"+{small} Calm if it stops a Frict, −{medium} if none comes.",
        "breathe": f"Full Calm. Will +{small}, Heat −{small}, steadier. A Frict spoils it.",
        "jest": f"−{medium} Calm. Their Heat and Balance +{small}; "
        f"Heat +{small + medium} if they Retreat or Evade.",
    }[action]


def voice(scene: Scene) -> Voice:
    skin = SKINS[scene.skin]
    return skin.collaboration if scene.together else skin.contest


def title(scene: Scene) -> str:
    return (scene.skin == "own" and scene.context) or voice(scene).title


def _about(text: str, scene: Scene, who: int) -> str:
    return text.format(a=scene.names[who], b=scene.names[1 - who])


def opening(scene: Scene) -> Iterator[Line]:
    yield Line(title(scene), "heading")
    if scene.context and scene.skin != "own":
        yield Line(scene.context)
    yield Line(_about(voice(scene).opening, scene, 0))


def by_cause(account: Sequence[Change]) -> dict[str, dict[str, int]]:
    """A dancer's account, with the changes of one cause together."""
    rows: dict[str, dict[str, int]] = {}
    for change in account:
        row = rows.setdefault(change.cause, {})
        row[change.stat] = row.get(change.stat, 0) + change.amount
    return rows


def _itemised(account: Sequence[Change]) -> str:
    return " ".join(
        f"{CAUSES[cause]}: {', '.join(f'{s.title()} {signed(by)}' for s, by in row.items())}."
        for cause, row in by_cause(account).items()
    )


def _flagging(dancer: Dancer) -> bool:
    return dancer.will * 3 <= dancer.earth


def told(scene: Scene, number: int, before: tuple[Dancer, Dancer], turn: Turn) -> Iterator[Line]:
    spoken = voice(scene)
    # A reaction reads better after the action that it answers.
    order = (1, 0) if turn.fates[0] in ("dodge", "gasp") or turn.fates[1] == "flat" else (0, 1)
    order = (0, 1) if turn.fates[1] == "sting" else (1, 0) if turn.fates[0] == "sting" else order
    if turn.fates[0] == turn.fates[1]:
        sentences = [_about(spoken.both[turn.actions[0]], scene, 0)]
    else:
        sentences = [_about(spoken.fates[turn.fates[who]], scene, who) for who in order]
    for who in order:
        if _flagging(turn.dancers[who]) and not _flagging(before[who]) and not turn.ending:
            sentences.append(_about(spoken.flagging, scene, who))
    yield Line(" ".join(sentences), facts=(number, *turn.actions), reveal=True, tag=TURN)
    for name, action, fate, account in zip(
        scene.names, turn.actions, turn.fates, turn.changes, strict=True
    ):
        yield Line(f"{name}'s {action.title()} {FATES[fate]}. {_itemised(account)}", "detail")


def stats_in_words(dancer: Dancer) -> str:
    pairs = zip(STATS, dancer.stats, strict=True)
    return ", ".join(f"{stat.title()} {figure(stat, value)}" for stat, value in pairs)


def standing(state: State) -> Line:
    position = state.position
    first, second = position.dancers
    each = zip(state.scene.names, position.dancers, strict=True)
    return Line(
        f"{f'After turn {state.turns}' if state.turns else 'At the start'}: "
        f"Distance {position.distance}. "
        + " ".join(f"{name}: {stats_in_words(dancer)}." for name, dancer in each),
        "detail",
        facts=(state.turns, position.distance, *first.stats, *second.stats),
        tag=STANDING,
    )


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
    spoken = voice(scene)
    kind = "parted" if ending.kind == "flight" and len(ending.who) == 2 else ending.kind
    if kind in spoken.endings:
        yield Line(_about(spoken.endings[kind], scene, ending.who[0]))
    yield Line(verdict(scene, ending), facts=(ending.kind, *ending.who), tag="ending")
