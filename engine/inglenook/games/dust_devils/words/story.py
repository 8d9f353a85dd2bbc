"""Tells the story: what the narrator is told at each moment, and the lines that come of it.

A fact that starts with "just:" is about the last scene, and is forgotten when the next begins.
"""

from collections.abc import Iterator, Sequence

from inglenook import poker
from inglenook.basics.frozen import replace
from inglenook.basics.grammar import full_stop
from inglenook.basics.silence import is_silent, log_only, story_only
from inglenook.fields import Stock
from inglenook.games.dust_devils import words
from inglenook.games.dust_devils.content.storylets import EPISODES, NARRATOR
from inglenook.games.dust_devils.content.storylets.troubles import TOWNS
from inglenook.games.dust_devils.rules.turn import Turn
from inglenook.games.dust_devils.state import DEALER, Blow, Character, Conflict, Part, State
from inglenook.games.dust_devils.words import labels, log, plot
from inglenook.lines import Line
from inglenook.messages import joined, listed
from inglenook.narrator import Memory
from inglenook.poker.ranking import ranked
from inglenook.toolkit.typed_text import if_typed

_TYPED = "just:typed"  # the Narrator wrote this conflict, so nothing is invented about it
_ROUT = 3  # categories of poker hand between the winner and the best loser


def first_memory(seed: str) -> Memory:
    """A new game's memory, which holds its town and that town's trouble."""
    memory = NARRATOR.start(seed)
    trouble = list(TOWNS)[memory.shuffle // 1000 % len(TOWNS)]
    return memory.with_facts(trouble, "act:1").with_slots(town=TOWNS[trouble])


def _tell(
    turn: Turn, text: str, plain: str, *facts: int | str, tag: str = "", runs_on: bool = True
) -> None:
    """A stock sentence for a bare fact. With no sentence, the fact goes to the log alone."""
    if text:
        turn.tell(Line(text, facts=facts, tag=tag, stock=True, plain=plain, runs_on=runs_on))
    else:
        turn.tell(Line(plain, facts=facts, tag=tag, minor=True))


def _tell_result(
    turn: Turn,
    topic: str,
    when: Sequence[str],
    plain: str,
    *facts: int | str,
    tag: str = "",
    **slots: str,
) -> None:
    """A result of the conflict, which stays bare if the Narrator has written how it went."""
    if _TYPED in turn.memory.facts:
        turn.tell(Line(plain, facts=facts, tag=tag, runs_on=True))
    else:
        text = turn.sentence(topic, *when, **slots)
        _tell(turn, text, plain, *facts, tag=tag)


def opening(state: State) -> Iterator[Line]:
    """The entrances that `start` has already counted as told."""
    turn = Turn(replace(state, memory=replace(state.memory, told=NARRATOR.start("").told)))
    for who in state.cast:
        if who.scores:
            entrance(turn, who, *who.scores, who.chips)
    return (line for line in turn.told if isinstance(line, Line))


def entrance(turn: Turn, who: Character, *facts: int) -> None:
    if is_silent():
        turn.say("", who.id, *facts)
        return
    first, second = who.traits
    roles = {"name": who.name, "past": who.past, "present": who.present}
    text = turn.sentence("entrance", trait1=first, trait2=second, **roles)
    burden = turn.sentence("burden", devil=who.devil, gloss=full_stop(who.gloss))
    typed = zip(log.SHEET, (who.past, who.present, *who.traits, who.devil, who.gloss), strict=True)
    details = (label.format(words=full_stop(each)) for label, each in typed if if_typed(each))
    plain = joined(" ", (log.ENTER.format(name=who.name), *details))
    _tell(turn, joined(" ", (text, burden)), plain, who.id, *facts, runs_on=False)


def scene_opens(turn: Turn) -> None:
    """The title, and for a stock scene what leads up to it."""
    conflict = turn.conflict
    title, cast = conflict.scene, tuple([part.id for part in conflict.parts])
    stock = isinstance(title, Stock)
    plain = log.CONFLICT.format(number=turn.state.conflicts) if stock else ""
    turn.tell(Line(title, "heading", facts=cast, stock=stock, plain=plain))
    if episode := EPISODES.get(plot.stock_key(title)):
        topic = episode.id.partition(".")[0]
        if "town" not in turn.memory.facts:
            turn.embellish("town", turn.sentence("town"))
            turn.remember("town")
        elif topic in ("listed", "trouble"):
            turn.embellish("bridge", turn.sentence("bridge"))
        turn.embellish("setting", turn.sentence("setting", f"at:{episode.key}"))
        turn.set(memory=NARRATOR.taken(turn.memory, title))
        if topic == "trouble":
            act = int(episode.key[-1])
            turn.remember(f"!act:{act}", f"act:{act + 1}")
    turn.remember(*[f"!{fact}" for fact in turn.memory.facts if fact.startswith("just:")])


def rival(memory: Memory, who: str, among: Sequence[Part | Character]) -> str:
    """The name of one of these who has Harmed this character, or a blank."""
    return next(
        (each.name for each in among if (who, f"they:hurt-by:{each.id}") in memory.personal), ""
    )


def aim(turn: Turn, part: Part, against: Sequence[str]) -> None:
    conflict, facts = turn.conflict, (part.id, *against)
    foes = [conflict.part(who) for who in against]
    new = part.seat == DEALER and (part.id, "they:met") not in turn.memory.personal
    if new:
        turn.remember("they:met", about=part.id)
    if is_silent():
        if part.listed_goal:  # later suggestions avoid it
            turn.set(memory=NARRATOR.taken(turn.memory, part.goal))
        turn.say("", *facts)
        return
    names = listed([foe.name for foe in foes])
    stated = [other.goal for other in conflict.parts if other.goal and other.id != part.id]
    if not part.listed_goal:
        text = turn.sentence("aim", "typed", name=part.name, foes=names, goal=full_stop(part.goal))
        turn.tell(Line(text, facts=facts, runs_on=bool(stated)))
        return
    grudge = rival(turn.memory, part.id, foes)
    when = ["stock", "grudge"] if grudge else ["stock"]
    if new and not turn.state.character(part.id).scores:  # a sheet has had its entrance
        when.append("new")
    if _follows_an_ally(turn, part):
        when = ["same"]
    text = turn.sentence("aim", *when, name=part.name, goal=part.goal, rival=grudge)
    turn.set(memory=NARRATOR.taken(turn.memory, part.goal).with_slots(last_goal=part.goal))
    plain = log.STANDS.format(name=part.name, foes=names)
    _tell(turn, text, plain, *facts, runs_on=bool(stated))


def _follows_an_ally(turn: Turn, part: Part) -> bool:
    """Whether the goal that was stated just before this one, in this conflict, is the same."""
    shared = any(other.goal == part.goal and other.id != part.id for other in turn.conflict.parts)
    return shared and ("last_goal", part.goal) in turn.memory.slots


def claims(turn: Turn, who: Character, trait: str, devil: str) -> None:
    """What a character does about their Devil or, if nothing, about a Trait."""
    way = trait[:-1]
    if devil != "none":
        when = plot.sheet_facts(who)
        text = turn.sentence("devil", devil, *when, about=who.id, name=who.name, devil=who.devil)
        now, before = ("gave-in", "resisted") if devil == "with" else ("resisted", "gave-in")
        turn.remember(f"they:{now}", f"!they:{before}", about=who.id)
    else:
        text = turn.sentence("trait", way, name=who.name, trait=who.traits[int(trait[-1]) - 1])
    _tell(turn, text, _bare_claims(who.name, way, devil), who.id, trait, devil)


@log_only
def _bare_claims(name: str, *claims: str) -> str:
    return joined(
        " ", [log.CLAIMS[each].format(name=name) for each in claims if each in log.CLAIMS]
    )


def at_end(turn: Turn, who: Character, empty: Sequence[str]) -> None:
    plain = log.AT_END.format(scores=words.score_names(empty, "or"), name=who.name)
    text = turn.sentence("at-end", name=who.name, devil=who.devil)
    _tell(turn, text, plain, who.id, tag="the-end")


def holds_off(turn: Turn, who: Character) -> None:
    text = turn.sentence("holds-off", name=who.name)
    _tell(turn, text, log.HOLDS_OFF.format(name=who.name), who.id)


def folds(turn: Turn, part: Part) -> None:
    if part.stake:
        turn.note(words.stake_lost(part))
    _tell(turn, turn.sentence("fold", name=part.name), log.FOLDS.format(name=part.name), part.id)


def _contest(conflict: Conflict) -> str:
    """What the hands meant: "rout", "close", "standoff" or nothing special."""
    hands = [ranked(part.shown) for part in conflict.parts if part.shown]
    if len(hands) < 2:
        return ""
    *_, second, best = sorted(hands, key=lambda hand: hand.strength)
    if best.strength == second.strength:
        return "" if any(part.outcome == "won" for part in conflict.parts) else "standoff"
    gap = poker.CATEGORIES.index(best.category) - poker.CATEGORIES.index(second.category)
    return "rout" if gap >= _ROUT else "" if gap else "close"


def _result(parts: Sequence[Part], goal: str, foes_goal: str) -> tuple[str, Part | None]:
    """Whether the scene was won, lost or split, and whose goal decided it, if it is the scene's."""
    winners = [part for part in parts if part.fate == "succeeds"]
    for result, wanted in ("won", goal), ("lost", foes_goal):
        for part in winners:
            if part.listed_goal and part.goal == wanted:
                return result, part
    sides = {part.seat == DEALER for part in winners}
    if len(sides) != 1 or len({part.seat == DEALER for part in parts}) == 1:
        return "split", None
    return "lost" if True in sides else "won", None


def verdict(turn: Turn, typed: bool) -> None:
    """How each goal came out. The scene's own outcome stands for the goals that it settles."""
    conflict, scene = turn.conflict, plot.current_scene(turn.state)
    key, start = plot.stock_key(conflict.scene), len(turn.told)
    result, decider = _result(conflict.parts, scene.goal, scene.foes_goal)
    # A stock outcome might contradict a goal that a player wrote.
    invents = not typed and all(part.listed_goal for part in conflict.parts)
    outcome = ""
    if typed:
        turn.remember(_TYPED)
    elif contest := _contest(conflict):
        turn.embellish("contest", turn.sentence("contest", contest))
    if decider and invents:
        outcome = turn.sentence("outcome", f"at:{key}", result, name=decider.name)
    if outcome and "act:5" in turn.memory.facts and key.endswith("-4"):
        turn.remember("settled", "saved" if result == "won" else "ruined")
    turn.remember(f"just:{result}")
    for part in conflict.parts:
        if part.outcome == "folded":
            continue
        plain, facts = log.FATES[part.fate].format(name=part.name), (part.id, part.fate)
        if outcome and part.goal in (scene.goal, scene.foes_goal):
            _tell(turn, outcome if part is decider else "", plain, *facts)
        else:
            _tell_fate(turn, part, plain)
    _start_paragraph(turn, start)


def _tell_fate(turn: Turn, part: Part, plain: str) -> None:
    """Among three or more, a fate recalls the goal or says who got in its way."""
    when, slots = [part.fate], {"name": part.name}
    if len(turn.conflict.parts) > 2 and part.listed_goal:
        winners = (foe.name for foe in turn.conflict.opponents(part.id) if foe.fate == "succeeds")
        when.append("crowd")
        slots |= {"goal": part.goal, "rival": next(winners, "")}
    _tell_result(turn, "fate", when, plain, part.id, part.fate, **slots)


@story_only
def _start_paragraph(turn: Turn, start: int) -> None:
    """Begin a new paragraph with the first line of the story from this place on."""
    for at, line in enumerate(turn.told[start:], start):
        if isinstance(line, Line) and line.in_story:
            turn.told[at] = replace(line, runs_on=False)
            return


def spared(turn: Turn, blow: Blow) -> None:
    by, to = (turn.conflict.part(who).name for who in (blow.by, blow.to))
    plain, facts = log.SPARED.format(to=to, by=by), (blow.by, blow.to)
    if any(other.to == blow.to and other.stage != "spared" for other in turn.conflict.blows):
        _tell(turn, "", plain, *facts)  # somebody else's blow lands, which is the story
    else:
        _tell_result(turn, "spared", (), plain, *facts, by=by, to=to)


def harmed(turn: Turn, blow: Blow) -> None:
    """A blow that has landed. The story tells only each victim's first, and not a final one."""
    by, to = turn.state.character(blow.by), turn.state.character(blow.to)
    plain = log.HARMED.format(to=to.name, points=words.harm_taken(blow.taken), by=by.name)
    facts = blow.to, *[each for pair in blow.taken for each in pair]
    score, points = max(blow.taken, key=lambda pair: pair[1])
    again = sum(1 for each in turn.conflict.blows if each.to == to.id and each.taken) > 1
    if again or (not to.scores and points >= to.cards):
        _tell(turn, "", plain, *facts, tag="harm")
    else:
        striker = "" if by.retired else by.name  # blows are simultaneous, but are told in turn
        _tell_result(turn, "harm", (score,), plain, *facts, tag="harm", by=striker, to=to.name)
        if _TYPED not in turn.memory.facts:
            turn.note(plain)
    if to.scores and not rival(turn.memory, to.id, (by,)):
        turn.remember("they:beaten", f"they:hurt-by:{by.id}", about=to.id)


def emptied(turn: Turn, who: Character, scores: Sequence[str]) -> None:
    """Scores have fallen to 0. `who` is the sheet from before that."""
    plain = log.EMPTIED.format(name=who.name, scores=words.score_names(scores, "or"))
    if 0 in who.scores or any(part.id == who.id and part.at_end for part in turn.conflict.parts):
        _tell(turn, "", plain)
        return
    _tell_result(turn, "emptied", scores, plain, name=who.name)
    turn.remember("they:crippled", about=who.id)
    if who.seat != DEALER:
        turn.remember("just:crippled")


def beaten(turn: Turn, who: Character) -> None:
    _tell_result(turn, "beaten", (), log.EXTRA_GONE.format(name=who.name), who.id, name=who.name)
    turn.remember("just:beaten")


def last_blow(turn: Turn, who: Character, victim: Character, score: str, points: int) -> None:
    taken = words.harm_taken(((score, points),))
    plain = log.LAST_BLOW.format(by=who.name, points=taken, to=victim.name)
    _last_act(turn, "last-blow", who, victim, plain, score, points)


def redeems(turn: Turn, who: Character, other: Character, score: str, value: int) -> None:
    plain = log.REDEEMS.format(
        by=who.name, to=other.name, score=labels.SCORE_NAMES[score], value=value
    )
    _last_act(turn, "redeems", who, other, plain, score, value)
    turn.remember("they:redeemed", about=other.id)


def _last_act(
    turn: Turn, topic: str, who: Character, other: Character, plain: str, *facts: int | str
) -> None:
    """Chips are spent one at a time, but the story tells each kind of act once for each person."""
    done = f"just:{topic}:{who.id}:{other.id}"
    if done in turn.memory.facts:
        _tell(turn, "", plain, other.id, *facts)
    else:
        _tell_result(turn, topic, (), plain, other.id, *facts, by=who.name, to=other.name)
        turn.remember(done)


def story_ends(turn: Turn, who: Character, typed: bool) -> None:
    invents = not typed and _TYPED not in turn.memory.facts
    if invents:
        text = turn.sentence("epitaph", about=who.id, name=who.name, devil=who.devil)
        turn.embellish(f"epitaph-{who.id}", text, runs_on=False)
    plain = log.RETIRED.format(name=who.name)
    turn.tell(Line(plain, facts=(who.id,), tag="retired", runs_on=invents))
    if who.seat != DEALER:
        turn.remember("just:the-end")


def dismissed(turn: Turn, who: Character) -> None:
    plain = log.DISMISSED.format(name=who.name)
    if who.scores:
        _tell(turn, turn.sentence("leaves", name=who.name), plain, who.id, runs_on=False)
    else:  # the story may never have met this extra
        turn.note(plain, who.id)


def recovers(turn: Turn, who: Character, score: str, value: int, typed: str) -> None:
    """The player's own scene, or else one stock scene for each rest."""
    plain = log.RECOVERS.format(name=who.name, score=labels.SCORE_NAMES[score], value=value)
    if typed:
        turn.quote(who.name, typed)
    elif (done := f"just:recovered:{who.id}") in turn.memory.facts:
        _tell(turn, "", log.RESTS.format(name=who.name))
    else:
        text = turn.sentence("recovery", score, name=who.name)
        _tell(turn, text, log.RESTS.format(name=who.name), runs_on=False)
        turn.remember(done)
    _tell(turn, "", plain, who.id, score, value)


def ending(turn: Turn, closing: str, *facts: str) -> None:
    """The closing line, and what became of the town and of each player's character."""
    turn.tell(Line(closing, facts=facts))
    if "town" in turn.memory.facts:
        turn.embellish("ending", turn.sentence("ending"))
    for who in turn.state.living() if turn.state.conflicts else ():
        if who.seat != DEALER:
            slots = {"name": who.name, "devil": who.devil}
            text = turn.sentence("survivor", "anyone", about=who.id, **slots)
            turn.embellish(f"survivor-{who.id}", text)
