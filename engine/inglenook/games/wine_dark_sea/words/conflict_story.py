"""The story of one conflict, told as one paragraph: the trouble, the effort and the result."""

from collections.abc import Iterable, Sequence

from inglenook.basics.grammar import full_stop
from inglenook.basics.silence import is_silent
from inglenook.basics.stock import Stock
from inglenook.games.wine_dark_sea.state import Character, Trait
from inglenook.games.wine_dark_sea.state.conflict import ISLAND, Conflict, Side
from inglenook.games.wine_dark_sea.state.fate import ODYSSEUS, Track
from inglenook.games.wine_dark_sea.translatable import _
from inglenook.games.wine_dark_sea.words import facts, terms
from inglenook.games.wine_dark_sea.words.story import StoryTurn, prose, unstopped
from inglenook.lines import Line
from inglenook.toolkit.typed_text import if_typed

# The topic for each degree of success, when the crew's side acts and when it resists.
_ATTEMPTS, _ORDEALS = ("loss", "half", "win", "triumph"), ("win", "half", "loss", "rout")
# The bare facts by the stakes: for an attempt, for an ordeal, and against somebody.
_OPENINGS = {
    "passing": (
        _("{active} makes the attempt."),
        _("{resisting} is put to the test."),
        _("{active} contends with {resisting}."),
    ),
    "death": (
        _("{active} makes the attempt, at the risk of death."),
        _("{resisting} is put to the test, at the risk of death."),
        _("{active} contends with {resisting}, and a life hangs on it."),
    ),
    "captivity": (
        _("{active} makes the attempt, at the risk of captivity."),
        _("{resisting} is put to the test, at the risk of captivity."),
        _("{active} contends with {resisting}, and freedom hangs on it."),
    ),
    "combat": (_("{active} attacks {resisting}."),) * 3,
}
_PERILS = {
    "combat": _("A terrible blow falls toward Odysseus."),
    "death": _("It seems that Odysseus must die here."),
    "captivity": _("It seems that Odysseus must stay here."),
}


def framed(turn: StoryTurn) -> None:
    conflict = turn.state.current_conflict
    active, resisting = conflict.sides
    checked = active.who, resisting.who, conflict.stakes, *conflict.risks
    offered = dict(zip(terms.STAKES, turn.state.troubles, strict=True))
    invent = _may_invent(conflict)
    trouble = conflict.what or (offered[conflict.stakes] if invent else "")
    turn.set(memory=turn.narrator.taken(turn.memory, trouble))
    turn.offer_troubles(*[stakes for stakes, each in offered.items() if each == trouble])
    if is_silent():
        turn.say("", *checked)
        return
    form = 0 if terms.unnamed(resisting) else 1 if terms.unnamed(active) else 2
    plain = _OPENINGS[conflict.stakes][form].format(active=active.name, resisting=resisting.name)
    if not invent:
        text = prose(full_stop(conflict.what), plain)
        turn.narrate(text, text if if_typed(conflict.what) else plain, *checked)
        return
    joining = _fight(turn, conflict) if conflict.stakes == "combat" else _contest(turn, conflict)
    turn.narrate(prose(full_stop(trouble), joining), plain, *checked)


def _may_invent(conflict: Conflict) -> bool:
    """The narrator keeps out of a trouble that was typed, and of a quarrel among the crew."""
    return not if_typed(conflict.what) and ISLAND in (conflict.active.who, conflict.resisting.who)


def _contest(turn: StoryTurn, conflict: Conflict) -> str:
    ours, theirs = facts.crew_and_rival(conflict)
    acts = "acts" * (ours is conflict.active)
    if not theirs.stranger:
        return turn.local("face", acts, who=ours.name)
    before = facts.last_bout(turn.state.earlier, theirs.stranger)
    return turn.local("contend", acts, before, who=ours.name, rival=theirs.name)


def _fight(turn: StoryTurn, conflict: Conflict) -> str:
    state, (ours, theirs) = turn.state, facts.crew_and_rival(conflict)
    entrance = ""
    name, known = theirs.name, turn.memory.facts
    if not theirs.stranger and isinstance(name, Stock) and f"seen:{name.id}" not in known:
        fallen = next(facts.fighters(state.here))
        avenges = "avenges" * (f"beaten:{fallen.id}" in known)
        entrance = turn.local("champion", avenges, rival=name, fallen=fallen)
        turn.remember(f"seen:{name.id}")
    wounded = state.character(ours.who).hurt
    hurt = ("striker-hurt" if ours is conflict.active else "struck-hurt") if wounded else ""
    striker, struck = conflict.active.name, conflict.resisting.name
    return prose(entrance, turn.local("attack", hurt, striker=striker, struck=struck))


def effort(
    turn: StoryTurn, who: Character, used: Sequence[Trait], spent: Iterable[Track]
) -> tuple[str, ...]:
    """A sentence on what a character calls on, unless all of it has been told before."""
    if is_silent():
        return ()
    stock, known = not if_typed(turn.state.current_conflict.what), turn.memory.facts
    for trait in used:
        kind = "reason" if not trait.epithet else "epithet" if trait.dice > 0 else "flaw"
        if stock and (entry := facts.entry_of(trait.words)) and not if_typed(trait.epithet):
            if (shown := f"told:{kind}:{entry}") not in known:
                text = turn.sentence("effort.stock", f"{kind}:{entry}", who=who.name)
                turn.remember(shown)
                return (text,) if text else ()
        elif kind != "flaw" and (shown := f"told:{kind}:{trait.id.split('-')[0]}") not in known:
            words = {kind: unstopped(trait.epithet or trait.words)}
            if text := turn.local("effort.quote", who=who.name, **words):
                turn.remember(shown)
                return (text,)
    tracks = [f"spent:{track}" for track in spent if stock]
    text = turn.sentence("effort.spend", *tracks, who=who.name) if tracks else ""
    return (text,) if text else ()


def decided(turn: StoryTurn, degree: int, saving: bool) -> None:
    """Tell the result or, if Fate is `saving` Odysseus from it, only the danger."""
    conflict = turn.state.current_conflict
    _tell_result(turn, conflict, degree, saving)
    _remember(turn, conflict, degree)


def _tell_result(turn: StoryTurn, conflict: Conflict, degree: int, saving: bool) -> None:
    if is_silent():
        turn.say("", degree)
        return
    text = plain = _PERILS[conflict.stakes] if saving else terms.result_sentence(conflict, degree)
    if _may_invent(conflict):
        text = turn.local("peril", conflict.stakes) if saving else _result(turn, conflict, degree)
    text = prose(*conflict.active.efforts, *conflict.resisting.efforts, text)
    turn.narrate(text, plain, degree, tag="result", runs_on=True)


def _result(turn: StoryTurn, conflict: Conflict, degree: int) -> str:
    if conflict.stakes == "combat":
        striker, struck = conflict.active.name, conflict.resisting.name
        return turn.local(conflict.results[degree], striker=striker, struck=struck)
    ours, theirs = facts.crew_and_rival(conflict)
    topic = (_ATTEMPTS if ours is conflict.active else _ORDEALS)[degree]
    against = "rival" if theirs.stranger else conflict.stakes
    return turn.local(
        topic,
        against,
        "him" * (ours.who == ODYSSEUS and not theirs.stranger),
        who=ours.name,
        rival=theirs.name,
    )


def _remember(turn: StoryTurn, conflict: Conflict, degree: int) -> None:
    """Keep what later fights and the ending call back to."""
    active, resisting = conflict.sides
    if degree >= 2 and active.who not in (ISLAND, ODYSSEUS):
        turn.keep(hero_id=active.who, hero_at_id=turn.state.here.id)
    if conflict.stakes != "combat" or not degree:
        return
    if resisting.who == ODYSSEUS and isinstance(active.name, Stock):
        turn.set(memory=turn.memory.with_slots(wounder=active.name))
    elif degree >= 2 and terms.unnamed(resisting) and isinstance(resisting.name, Stock):
        turn.remember(f"beaten:{resisting.name.id}")


def saved(turn: StoryTurn, degree: int) -> None:
    conflict, here = turn.state.current_conflict, turn.state.here
    plain, text = prose(_("Fate saves him."), terms.result_sentence(conflict, degree)), ""
    if _may_invent(conflict):
        earlier = facts.recalled(turn.state).get("saved_at", "")
        # A typed name may have been hidden since, and this line must not bring it back.
        before = "before" * (earlier != here.name and not if_typed(earlier))
        crippled = "crippled" * (degree == 2 and conflict.stakes == "combat")
        text = turn.local("saved", conflict.stakes, crippled, before, saved_at=earlier)
    turn.narrate(text, plain, degree, tag="result", runs_on=True)
    turn.keep(saved_at_id=here.id)


def stranger_lost(turn: StoryTurn, side: Side, event: str) -> None:
    plain = (
        _("{name} is killed.") if event == "killed" else _("{name} is made a captive.")
    ).format(name=side.name)
    invent = _may_invent(turn.state.current_conflict)
    text = turn.local(f"stranger.{event}", rival=side.name) if invent else ""
    turn.narrate(text, plain, side.stranger, event, tag="parting", runs_on=True)


def spent_out(turn: StoryTurn, track: Track) -> None:
    text = _("Odysseus has nothing left to pay. Unless the table raises him, this is his end.")
    turn.tell(Line(text, facts=(track,), minor=True))
