"""Making characters: Epithets and Motivations for Odysseus, and the Mariners."""

from collections.abc import Iterable
from typing import Any

from inglenook.asks import Move, built
from inglenook.basics.answers import Answers
from inglenook.basics.names import name_key
from inglenook.errors import BadSetup
from inglenook.fields import check_fields
from inglenook.games.wine_dark_sea.asks import asks
from inglenook.games.wine_dark_sea.content import PLACES
from inglenook.games.wine_dark_sea.rules.turn import Turn
from inglenook.games.wine_dark_sea.state import JOINT, Character, State, Trait
from inglenook.games.wine_dark_sea.state.fate import Fate
from inglenook.games.wine_dark_sea.words import asks as wording
from inglenook.games.wine_dark_sea.words import story
from inglenook.toolkit.typed_text import check_name, departed_rows


def deal(turn: Turn) -> None:
    """For a ready-made crew, take every prompt as it comes."""
    while turn.state.ready_made and turn.state.phase == "muster":
        ask = built(next(iter(asks.in_play(turn.state))))
        make = create if ask.kind == "mariner" else give
        make(turn, Move(ask.seat, ask.kind, check_fields(ask.fields, {})))


def bring_aboard(turn: Turn, shipmates: Iterable[Answers]) -> None:
    """Add the old shipmates that the options list."""
    seats = turn.state.seats
    for row in shipmates:
        check_name(row.text("name"), turn.state.names(), BadSetup)
        enlist(turn, Move(seats[(row.number("player") - 1) % len(seats)], "mariner", row))


def sequel(state: State) -> dict[str, Any]:
    """The Mariners who outlast a voyage are the next one's old shipmates."""
    staying = [each.seat for each in state.players if each.away != "left"]

    def row(mariner: Character) -> dict[str, Any]:
        seat = mariner.lent_by if mariner.lent_by in staying else mariner.player
        cells: dict[str, Any] = {"name": mariner.name, "profession": mariner.profession}
        cells |= {"epithet": mariner.epithets[0], "player": staying.index(seat) + 1}
        for trait in mariner.traits:
            place = trait.id.partition("-")[2]
            cells[place] = trait.words
            if place in PLACES:
                cells[f"{place}_is"] = "advantage" if trait.dice > 0 else "disadvantage"
        return cells

    # Released games let two share a name.
    named = {name_key(each.name): each for each in state.aboard[1:]}
    named.pop(name_key(state.odysseus.name), None)
    return {
        "shipmates": [row(each) for each in named.values()],
        "departed": departed_rows(state.departed),
    }


def give(turn: Turn, move: Move) -> None:
    """Give Odysseus an Epithet and a Motivation."""
    owner, odysseus = JOINT if move.kind == "joint" else move.seat, turn.state.odysseus
    motivation = Trait(f"{owner}-motivation", move.fields.text("motivation"), 1, owner=owner)
    traits = (*odysseus.traits, *_epithet(move.fields, owner, owner), motivation)
    turn.set_character(odysseus, traits=traits)
    if owner != JOINT:
        aboard = sum(each.player == owner for each in turn.state.crew[1:])
        unmade = max(0, move.fields.number("mariners") - aboard)
        turn.set_player(turn.state.player(owner), mustered=True, unmade=unmade)
    story.gift(turn, owner)
    _sail_if_ready(turn)


def create(turn: Turn, move: Move) -> None:
    player = turn.state.player(move.seat)
    turn.set_player(player, unmade=player.unmade - 1)
    story.enlisted(turn, enlist(turn, move))
    _sail_if_ready(turn)


def enlist(turn: Turn, move: Move) -> Character:
    """Add the Mariner whom this move describes."""
    state = turn.state
    who, fate = f"m{state.enlisted + 1}", Fate(*[state.rulings.number("mariner_start")] * 2)
    name, profession = move.fields.text("name"), move.fields.text("profession")
    turn.give_name(name)
    mariner = Character(who, name, profession, move.seat, fate, fate, _epithet(move.fields, who))
    turn.set(crew=(*state.crew, mariner), enlisted=state.enlisted + 1)
    return mariner


def _sail_if_ready(turn: Turn) -> None:
    if not any(asks.in_play(turn.state)):
        turn.set(phase="sail")


def _epithet(fields: Answers, prefix: str, owner: str = "") -> tuple[Trait, ...]:
    """The traits of the Epithet in these answers."""
    if "syllables" in fields:
        count = [size.value for size in wording.SIZES].index(fields.text("syllables")) + 1
        dice = dict.fromkeys(PLACES[:count], 1) | {"flaw": -1}
    else:
        dice = {place: 1 if fields.text(f"{place}_is") == "advantage" else -1 for place in PLACES}
        dice["flaw"] = -1
    return tuple(
        Trait(f"{prefix}-{place}", fields.text(place), die, fields.text("epithet"), owner)
        for place, die in dice.items()
        if fields.get(place)
    )
