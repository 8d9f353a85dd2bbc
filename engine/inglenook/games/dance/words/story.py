"""The story of a bout: which turns it tells, and what the narrator knows about them.

Every turn has a line in the log. A turn with no Frict and no turning point is quiet: its line stays
out of the story, and when a run of quiet turns ends, one sentence stands for the run.
"""

from functools import lru_cache

from inglenook.basics.frozen import replace
from inglenook.basics.silence import is_silent
from inglenook.games.dance import words
from inglenook.games.dance.content import SKINS
from inglenook.games.dance.content.storylets import NARRATOR
from inglenook.games.dance.state import SEATS, Ending, Lull, Position, Scene, State, Turn
from inglenook.lines import Line, MoveLog
from inglenook.messages import joined
from inglenook.narrator import Memory

_SHORT_LULL, _LONG_LULL, _LONG_BOUT = 2, 12, 40  # turns
_HEAVY_LOSS = 4  # Will lost in one turn
_CLEAR_LEAD, _CLEAR_CHANGE = 3, 2  # Will
_WAYS = 3  # how many sentences each voice has for a deed
_FIRSTS = frozenset({"dodge", "sting"})  # fates with no Frict that the story tells the first time
_LOSS_FACTS = {
    "calm_low": "breathless",
    "heat_high": "heated",
    "balance_high": "unsteady",
    "balance_low": "unsteady",
}


def first_memory(scene: Scene, seed: str = "") -> Memory:
    """The narrator's memory before the first turn: it knows only the voice and the mode."""
    skin = SKINS[scene.skin]
    voice = skin.collaboration if scene.together else skin.contest
    return NARRATOR.start(seed).with_facts(voice, scene.mode, "untouched")


class _Telling:
    """The story lines of one move, and the narrator's memory as they are told."""

    def __init__(self, scene: Scene, memory: Memory) -> None:
        self.names, self.memory = scene.names, memory
        self.lines: list[Line] = []

    def sentence(self, topic: str, who: int = 0, *facts: str, about: str = "") -> str:
        actor, other = self.names[who], self.names[1 - who]
        text, self.memory = NARRATOR.tell(
            self.memory, topic, *facts, about=about, actor=actor, other=other
        )
        return text

    def add(self, topic: str, who: int, *facts: str) -> None:
        """Continue the paragraph with a sentence about this dancer, if one fits."""
        if text := self.sentence(topic, who, *facts, about=SEATS[who]):
            self.lines.append(Line(text, stock=True, key=f"{topic}-{who}", runs_on=True))

    def knows(self, who: int, fact: str) -> bool:
        return (SEATS[who], fact) in self.memory.personal

    def remember(self, who: int, *facts: str) -> None:
        self.memory = self.memory.with_facts(*facts, about=SEATS[who])


@lru_cache(maxsize=8)
def opening(scene: Scene) -> MoveLog:
    telling = _Telling(scene, first_memory(scene))
    if scene.skin == "own" and scene.context:
        lines = [Line(scene.context, "heading")]
    else:
        lines = [Line(telling.sentence("title"), "heading")]
        lines += [Line(scene.context)] if scene.context else []
    return *lines, Line(telling.sentence("opening"), stock=True, plain=words.beginning(scene))


def tell_turn(state: State, turn: Turn) -> tuple[list[Line], Memory, Lull | None]:
    """The lines of the turn that follows this state, then the memory and the lull after it."""
    if is_silent():
        return [words.bare_turn_line(state, turn)], state.memory, None
    telling, chapter = _Telling(state.scene, state.memory), ""
    if turn.ending:
        _remember_last_turn(state.position, turn, telling)
    else:
        chapter = _turning_points(state.position, turn, telling)
    if firsts := _FIRSTS.intersection(turn.fates) - state.memory.facts:
        telling.remember(0, *firsts)
    deeds = _deeds(turn.fates, turn.actions[0])

    if state.turns and not (turn.frict or turn.ending or firsts or chapter or telling.lines):
        text = _in_a_row(*[_ways(state.scene, *deed)[state.turns % _WAYS] for deed in deeds])
        lull = state.lull or Lull(state.position)
        lull = Lull(lull.start, lull.turns + 1, lull.jests + turn.actions.count("jest"))
        return words.turn_lines(state, turn, text, minor=True), telling.memory, lull

    lines = _lull_lines(state, telling)
    if chapter:
        title = telling.sentence(f"chapter.{chapter}")
        lines.append(Line(title, "heading", stock=True, key="chapter"))
    text = _in_a_row(*[telling.sentence(*deed) for deed in deeds])
    line, *details = words.turn_lines(state, turn, text, runs_on=bool(lines) and not chapter)
    return [*lines, line, *telling.lines, *details], telling.memory, None


@lru_cache(maxsize=2048)
def _in_a_row(*deeds: str) -> str:
    """One sentence or two. The cache matters, as it runs every turn."""
    return joined(" ", deeds)


def _reaches_edge(before: Position, turn: Turn) -> bool:
    """Whether a Retreat has brought the dancers within one step of a Flight."""
    return before.rules.flight and before.distance < turn.distance == before.rules.max_distance


@lru_cache(maxsize=256)
def _deeds(fates: tuple[str, str], first_action: str) -> tuple[tuple[str, int], ...]:
    """The topic and the dancer of each sentence. A reaction follows the action that it answers."""
    first, second = fates
    if first == second:
        return ((f"deed.both_{first_action}", 0),)
    deeds = (f"deed.{first}", 0), (f"deed.{second}", 1)
    answers = second != "sting" and (first in ("dodge", "gasp", "sting") or second == "flat")
    return deeds[::-1] if answers else deeds


@lru_cache(maxsize=256)
def _ways(scene: Scene, topic: str, who: int) -> tuple[str, ...]:
    """Sentences for a quiet turn. They do not count as told, so the story keeps them fresh."""
    actor, other = scene.names[who], scene.names[1 - who]
    return NARRATOR.suggest(first_memory(scene), topic, most=_WAYS, actor=actor, other=other)


def _turning_points(before: Position, turn: Turn, telling: _Telling) -> str:
    """Tell what this turn changed. Returns the topic of the chapter that it opens, if any."""
    known, chapter = telling.memory.facts, ""
    if turn.frict and "untouched" in known:
        first, second = (words.frict_heat_taken(changes) for changes in turn.changes)
        who, chapter = int(second > first), "contact"
        telling.remember(who, "!untouched", "they:marked")
        telling.add("contact", who)
    for who, now in enumerate(turn.dancers):
        if (lost := before.dancers[who].will - now.will) > 0:
            _tell_loss(turn, who, lost, telling)
        elif lost and now.will * 3 > now.earth * 2 and telling.knows(who, "they:flagging"):
            telling.remember(who, "!they:flagging")
            telling.add("rally", who)
    if _lead_changes(turn, telling) and "reversed" not in known:
        chapter = "reversal"
    if "flagged" in telling.memory.facts and "flagged" not in known:
        chapter = "flagging"
    if "edge" not in known and _reaches_edge(before, turn):
        who = turn.actions.index("retreat")
        telling.remember(who, "edge")
        telling.add("edge", who)
    return chapter


def _remember_last_turn(before: Position, turn: Turn, telling: _Telling) -> None:
    """The last turn has no turning point, but the look back must not contradict it."""
    if turn.frict:
        telling.remember(0, "!untouched")
    for who, now in enumerate(turn.dancers):
        if now.will < before.dancers[who].will:
            telling.remember(who, "they:hurt")


def _tell_loss(turn: Turn, who: int, lost: int, telling: _Telling) -> None:
    """Tell a dancer's first loss of Will, any heavy one, and the one that leaves a third."""
    dancer = turn.dancers[who]
    if dancer.will * 3 <= dancer.earth and not telling.knows(who, "they:flagging"):
        telling.remember(who, "they:hurt", "they:flagging", "flagged")
        both = telling.knows(1 - who, "they:flagging")
        telling.add("flagging", who, "both-flagging" if both else "")
    elif lost >= _HEAVY_LOSS:
        telling.remember(who, "they:hurt")
        telling.add("hurt", who, "heavy")
    elif not telling.knows(who, "they:hurt"):
        telling.remember(who, "they:hurt")
        telling.add("hurt", who, *(_LOSS_FACTS.get(each.cause, "") for each in turn.changes[who]))


def _lead_changes(turn: Turn, telling: _Telling) -> bool:
    """Remember who is clearly behind, and tell it if that was the other dancer before."""
    lead = turn.dancers[0].will - turn.dancers[1].will
    leader = int(lead < 0)
    if abs(lead) < _CLEAR_LEAD or telling.knows(1 - leader, "they:behind"):
        return False
    telling.remember(1 - leader, "they:behind", "they:was-behind")
    if not telling.knows(leader, "they:behind"):
        return False
    telling.remember(leader, "!they:behind", "reversed")
    telling.add("reversal", leader)
    return True


def _lull_lines(state: State, telling: _Telling) -> list[Line]:
    """One sentence for the quiet turns that have just ended, if there were any."""
    if not (lull := state.lull):
        return []
    start, end = lull.start, state.position
    gains = [now.will - was.will for was, now in zip(start.dancers, end.dancers, strict=True)]
    if min(gains) <= -_CLEAR_CHANGE:
        who, facts = gains.index(min(gains)), ["tiring"]
    else:
        holds = {
            "taunts": lull.jests * 3 >= lull.turns * 2,
            "long": lull.turns >= _LONG_LULL,
            "closer": end.distance < start.distance,
            "apart": end.distance > start.distance,
            "mending": max(gains) >= _CLEAR_CHANGE,
        }
        who, facts = gains.index(max(gains)), [fact for fact in holds if holds[fact]]
    text = telling.sentence("pause" if lull.turns <= _SHORT_LULL else "lull", who, *facts)
    plain = words.quiet_turns(state, lull.turns)
    return [Line(text, stock=True, plain=plain, key="lull")] if text else []


def end_lull(state: State) -> tuple[State, MoveLog]:
    """Tell the quiet turns so far, before a move that interrupts the dance."""
    telling = _Telling(state.scene, state.memory)
    lines = _lull_lines(state, telling)
    return replace(state, memory=telling.memory, lull=None), tuple(lines)


def closing(state: State, ending: Ending) -> MoveLog:
    """How the bout ends, a look back at what happened in it, and the verdict."""
    telling, who = _Telling(state.scene, state.memory), ending.who[0]
    if ending.kind not in ("quit", "stopped"):  # the players ended those, and say what they mean
        kind = "parted" if ending.kind == "flight" and len(ending.who) == 2 else ending.kind
        telling.lines.append(Line(telling.sentence(f"ending.{kind}", who), stock=True))
        won = "won" if kind == "exhausted" else ""
        telling.add("epilogue", 1 - who, won, "long" if state.turns >= _LONG_BOUT else "")
        telling.add("keepsake", int(telling.knows(1, "they:marked")))
    verdict = words.verdict(state.scene, ending)
    return *telling.lines, Line(verdict, facts=(ending.kind, *ending.who), tag="ending")
