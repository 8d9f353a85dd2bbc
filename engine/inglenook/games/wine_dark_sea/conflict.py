"""Conflict and combat: framing it, calling on traits, spending Fate, and the roll."""

from __future__ import annotations

from dataclasses import replace
from typing import cast

from inglenook.asks import Ask, Move
from inglenook.errors import IllegalMove
from inglenook.fields import Flag, Number, Option, Pick, Picks, Text
from inglenook.games.wine_dark_sea import aftermath, dice, words
from inglenook.games.wine_dark_sea.fate import AXES, TRACKS, Axis, Points, Track
from inglenook.games.wine_dark_sea.prompts import TROUBLES
from inglenook.games.wine_dark_sea.state import (
    ISLAND,
    JOINT,
    ODYSSEUS,
    Character,
    Conflict,
    Side,
    Stakes,
    State,
    Trait,
)
from inglenook.lines import Drawn, Line, Told
from inglenook.story import counted, listed

_ROLES = (
    Option("active", "Acts", "They make the attempt, or strike."),
    Option("resisting", "Resists", "It is done to them."),
)
_STAKES = tuple(Option(value, *wording) for value, wording in words.STAKES.items())
_NO_RISK = {
    "mortality": "Mortality buys dice only in combat or where injury is a risk.",
    "wanderlust": "Wanderlust buys dice only where capture or delay is a risk.",
}


def frame_ask(state: State) -> Ask:
    crew = tuple(Option(each.id, each.name) for each in state.aboard)
    strangers = (Option(each.id, each.name) for each in state.here.strangers if not each.gone)
    ideas = tuple(each[state.tally.conflicts % len(each)] for each in TROUBLES.values())
    return Ask(
        state.keeper,
        "conflict",
        "Call for a roll",
        (
            Pick("who", "Who is tested", crew, ODYSSEUS),
            Pick("against", "Against", (Option(ISLAND, "The island"), *strangers, *crew), ISLAND),
            Pick("role", "Their part", _ROLES, "active"),
            Pick("stakes", "At stake", _STAKES, "passing"),
            Flag("injury", "Injury is a risk", note="Mortality may be spent."),
            Flag("delay", "Capture or delay is a risk", note="Wanderlust may be spent."),
            Number("strength", "The island's extra dice", -2, 6, 0),
            Text("what", "What is it about?", suggestions=ideas),
        ),
        prompt="Play the island aloud. When something is in doubt, call for a roll.",
        help="Say who is tested and what they risk. Death and combat always risk injury, and "
        "captivity always risks delay. A plea to stay counts as a delay.",
    )


def frame(state: State, move: Move) -> tuple[State, Told]:
    fields, stakes = move.fields, cast("Stakes", move.fields.text("stakes"))
    tested, against = state.character(fields.text("who")), fields.text("against")
    if against == tested.id:
        raise IllegalMove(f"{tested.name} cannot be on both sides of a conflict.")
    if against in (each.id for each in state.aboard):
        other = Side(against, state.character(against).name)
    else:
        unnamed = words.A_FOE if stakes == "combat" else words.THE_ISLAND
        name = {each.id: each.name for each in state.here.strangers}.get(against, unnamed)
        stranger = "" if against == ISLAND else against
        strength = fields.number("strength") + (state.sea or 0)
        other = Side(ISLAND, name, strength, ready=True, stranger=stranger)
    flagged = (
        fields.flag("injury") or stakes in ("death", "combat"),
        fields.flag("delay") or stakes == "captivity",
    )
    risks = tuple(track for track, risked in zip(TRACKS, flagged, strict=True) if risked)
    own = Side(tested.id, tested.name)
    active, resisting = (own, other) if fields.text("role") == "active" else (other, own)
    conflict = Conflict(fields.text("what"), stakes, risks, active, resisting)
    text = f"{words.sentence(conflict.what)} {words.opening_sentence(conflict)}".strip()
    state = replace(
        state.with_next_conflict(conflict),
        phase="roll",
        episode=state.episode + 1,
        tally=replace(state.tally, conflicts=state.tally.conflicts + 1),
    )
    return state, (Line(text, facts=(active.who, resisting.who, stakes, *risks)),)


def roll_asks(state: State, conflict: Conflict) -> tuple[Ask, ...]:
    character = state.character(_next_side(conflict).who)
    traits = tuple(
        Option(trait.id, trait.words, f"{trait.dice:+} die", group=trait.epithet or "Motivation")
        for trait in character.traits
    )
    spends = (_spend_field(character, conflict, track, axis) for track in TRACKS for axis in AXES)
    rolls = state.rulings.text("dice") == "house" and any(side.ready for side in conflict.sides)
    return (
        Ask(
            character.player,
            "roll",
            "Roll the dice" if rolls else "Take these dice",
            (Picks("traits", "What fits the moment", traits), *spends),
            prompt=f"What does {character.name} call on?",
            help="Mark each trait that the table agrees fits, disadvantages too. Each point of "
            "Fate buys two dice and is gone, win or lose: the fated end comes that much closer.",
            about=character.id,
        ),
    )


def _spend_field(character: Character, conflict: Conflict, track: Track, axis: Axis) -> Number:
    left = max(0, character.fate(track).along(axis))
    refusal = f"{character.name} can spend from 0 to {left} of {track.title()}'s {axis}."
    if not left:
        refusal = f"{character.name} has none of {track.title()}'s {axis} left to spend."
    if track not in conflict.risks:
        left, refusal = 0, _NO_RISK[track]
    return Number(f"{track}_{axis}", f"{track.title()}: {axis}", 0, left, 0, refusal=refusal)


def roll(state: State, move: Move) -> tuple[State, Told]:
    conflict = aftermath.in_hand(state)
    side = _next_side(conflict)
    character = state.character(side.who)
    used = [trait for trait in character.traits if trait.id in move.fields.picks("traits")]
    told: list[Line | Drawn] = []
    if used:
        dice_from = ", ".join(f"{trait.words} {trait.dice:+}" for trait in used)
        facts = tuple(trait.id for trait in used)
        told.append(Line(f"{character.name}: {dice_from}.", "detail", facts=facts))
    spent, defied = 0, []
    for track in TRACKS:
        time, distance = (move.fields.number(f"{track}_{axis}") for axis in AXES)
        if points := time + distance:
            spent += points
            defied.append(track)
            why = f"{counted(dice.DICE_A_POINT * points, 'die', 'dice')} bought"
            state, line = aftermath.spend(state, character.id, track, (time, distance), why)
            told.append(line)
    for trait in used:
        state = _credited(state, trait, move.seat, conflict)
    edge, efforts = sum(trait.dice for trait in used), words.efforts(used, defied)
    ready = replace(side, edge=edge, spent=spent, ready=True, efforts=efforts)
    if side is conflict.active:
        conflict = replace(conflict, active=ready)
    else:
        conflict = replace(conflict, resisting=ready)
    bonus = ready.edge + dice.DICE_A_POINT * spent
    text = f"{side.name} has {words.bonus_dice(bonus)}."
    told.append(Line(text, "detail", facts=(side.who, bonus)))
    state = replace(state, conflict=conflict)
    if not all(each.ready for each in conflict.sides):
        return state, tuple(told)
    if state.rulings.text("dice") == "own":
        return replace(state, phase="result"), tuple(told)
    state, more = _rolled(state, conflict)
    return state, (*told, *more)


def result_asks(state: State, conflict: Conflict) -> tuple[Ask, ...]:
    results = tuple(Option(each, words.RESULT_LABELS[each]) for each in words.results(conflict))
    bonuses = listed(
        [
            f"{side.name} has {words.bonus_dice(side.edge + dice.DICE_A_POINT * side.spent)}"
            for side in conflict.sides
        ]
    )
    return tuple(
        Ask(
            seat,
            "result",
            "Enter the result",
            (Pick("result", f"The result for {conflict.active.name}", results),),
            prompt=f"Roll your own dice: {bonuses}.",
            help="Use any system that gives one of these results. Fate does the rest.",
            anyone=True,
        )
        for seat in state.seats
    )


def enter_result(state: State, move: Move) -> tuple[State, Told]:
    conflict = aftermath.in_hand(state)
    return aftermath.decide(state, words.results(conflict).index(move.fields.text("result")))


def earns(trait: Trait, seat: str, conflict: Conflict) -> Track | None:
    """The point that this use of a trait is worth to the player who gave it."""
    if trait.owner in ("", JOINT, seat) or trait.dice < 0:
        return None
    if trait.epithet:
        return "mortality"
    return None if conflict.stakes == "combat" else "wanderlust"


def _credited(state: State, trait: Trait, seat: str, conflict: Conflict) -> State:
    track = earns(trait, seat, conflict)
    if not track or (owner := state.player(trait.owner)).earned.of(track):
        return state
    return state.with_player(replace(owner, earned=owner.earned + Points.one(track)))


def _next_side(conflict: Conflict) -> Side:
    return conflict.resisting if conflict.active.ready else conflict.active


def _rolled(state: State, conflict: Conflict) -> tuple[State, Told]:
    stream, sides = state.dice, []
    told: list[Line | Drawn] = []
    for side in conflict.sides:
        count = dice.pool(state.rulings.number("base_dice"), side.edge, side.spent)
        faces, stream = stream.roll(count)
        sides.append(replace(side, faces=faces))
        shown, hits = " ".join(map(str, faces)), words.some(dice.hits(faces), "hit")
        text = f"{words.opening_capital(side.name)} rolls {shown}: {hits} (house dice)."
        told += [Drawn("dice", faces), Line(text, "detail", facts=faces)]
    active, resisting = sides
    state = replace(
        state, dice=stream, conflict=replace(conflict, active=active, resisting=resisting)
    )
    margin = dice.hits(active.faces) - dice.hits(resisting.faces)
    state, more = aftermath.decide(state, dice.degree(margin))
    return state, (*told, *more)
