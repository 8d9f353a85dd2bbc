"""Before the voyage: Epithets and Motivations for Odysseus, and the Mariners."""

from __future__ import annotations

from dataclasses import replace

from inglenook.answers import Answers
from inglenook.asks import Ask, Move
from inglenook.chance import Dice, keyed
from inglenook.fields import Field, Number, Option, Pick, Text, check_fields
from inglenook.game import Setup
from inglenook.games.wine_dark_sea.fate import Fate
from inglenook.games.wine_dark_sea.prompts import named, nth, suggested
from inglenook.games.wine_dark_sea.sea_chart import Island
from inglenook.games.wine_dark_sea.state import (
    JOINT,
    ODYSSEUS,
    Character,
    Player,
    Prompts,
    State,
    Trait,
)
from inglenook.games.wine_dark_sea.words import quoted, titled
from inglenook.lines import Line, Told
from inglenook.story import listed

PLACES = ("first", "second", "third")
_MOST_MARINERS = 3
_MORE_TIME, _MORE_DISTANCE = 4, 5  # players at a large table
_GIFTS = 7  # Epithet prompts kept for Odysseus: six players' and the joint one
_KINDS = (Option("advantage", "Advantage"), Option("disadvantage", "Disadvantage"))
_SIZES = (
    Option("short", "1 to 3", "The first advantage only"),
    Option("middling", "4 to 6", "The first two advantages"),
    Option("long", "7 or more", "All three advantages"),
)
_EPITHET_HELP = "In a roll, each advantage that fits adds a die and each disadvantage takes one."


def start(setup: Setup) -> State:
    def shuffled(name: str) -> tuple[Answers, ...]:
        rows = setup.options.rows(name)
        order = sorted(range(len(rows)), key=lambda n: keyed(setup.seed, name, n))
        return tuple(rows[n] for n in order)

    seats = [seat.id for seat in setup.seats]
    axis = setup.rulings.number("odysseus_start")
    fate = Fate(axis, axis)
    if setup.rulings.flag("large_table"):
        fate = fate.moved(len(seats) >= _MORE_TIME, len(seats) >= _MORE_DISTANCE)
    state = State(
        rulings=setup.rulings,
        prompts=Prompts(*map(shuffled, ("islands", "epithets", "motivations", "names"))),
        dice=Dice.new(setup, "dice"),
        players=tuple(Player(seat.id, seat.name) for seat in setup.seats),
        keeper=seats[0],
        crew=(Character(ODYSSEUS, "Odysseus", "king of Ithaca", seats[1], fate, fate),),
        islands=(Island("i0", "Ithaca", (0, 0), "Home, where the voyage began", visits=1),),
        route=("i0",),
    )
    while setup.options.text("crew") == "ready" and state.phase == "muster":
        ask = asks(state)[0]
        move = Move(ask.seat, ask.kind, check_fields(ask.fields, {}))
        state, _ = (create if ask.kind == "mariner" else give)(state, move)
    return state


def opening(state: State) -> Told:
    lines = [
        Line("Ithaca", "heading"),
        Line("Odysseus, home at last and restless, has a ship dragged down to the water."),
    ]
    if state.phase != "muster":
        lines += [_gift_line(state, owner) for owner in _owners(state)]
        lines += [_enlisted_line(mariner) for mariner in state.crew[1:]]
    return tuple(lines)


def asks(state: State) -> tuple[Ask, ...]:
    found = [
        _mariner_ask(state, player) if player.mustered else _gift_ask(state, player.seat)
        for player in state.players
        if player.unmade or not player.mustered
    ]
    if found or len(state.players) > 2 or JOINT in _owners(state):
        return tuple(found)
    return tuple(
        Ask(
            seat,
            "joint",
            "Give them together",
            _gift_fields(state, _GIFTS - 1, 2),
            prompt="Agree on a third Epithet and Motivation for Odysseus.",
            help="Two players add one more of each together. These earn nobody points.",
            anyone=True,
        )
        for seat in state.seats
    )


def give(state: State, move: Move) -> tuple[State, Told]:
    owner = JOINT if move.kind == "joint" else move.seat
    traits = (
        *state.odysseus.traits,
        *_epithet(move.fields, owner, owner),
        Trait(f"{owner}-motivation", move.fields.text("motivation"), 1, owner=owner),
    )
    state = state.with_character(replace(state.odysseus, traits=traits))
    if owner != JOINT:
        unmade = move.fields.number("mariners")
        state = state.with_player(replace(state.player(owner), mustered=True, unmade=unmade))
    return _embarked(state), (_gift_line(state, owner),)


def create(state: State, move: Move) -> tuple[State, Told]:
    player = state.player(move.seat)
    state = enlist(state.with_player(replace(player, unmade=player.unmade - 1)), move)
    return _embarked(state), (_enlisted_line(state.crew[-1]),)


def enlist(state: State, move: Move) -> State:
    """Add a Mariner from the answers to `mariner_fields`."""
    who = f"m{state.enlisted + 1}"
    fate = Fate(*[state.rulings.number("mariner_start")] * 2)
    name, profession = move.fields.text("name"), move.fields.text("profession")
    mariner = Character(who, name, profession, move.seat, fate, fate, _epithet(move.fields, who))
    return replace(state, crew=(*state.crew, mariner), enlisted=state.enlisted + 1)


def mariner_fields(state: State, number: int, name: str, profession: str) -> tuple[Field, ...]:
    return (
        Text("name", "Name", name, 60),
        Text("profession", "Profession", profession, 60),
        *_epithet_fields(state, _GIFTS + number),
    )


def styled(mariner: Character) -> str:
    return f"{titled(mariner.name, mariner.profession)}, called {quoted(mariner.epithets[0])},"


def _embarked(state: State) -> State:
    return state if asks(state) else replace(state, phase="sail")


def _owners(state: State) -> tuple[str, ...]:
    return tuple(dict.fromkeys(trait.owner for trait in state.odysseus.traits))


def _gift_ask(state: State, seat: str) -> Ask:
    number = state.seats.index(seat)
    mariners = Number("mariners", "Mariners that you will play", 1, _MOST_MARINERS, 1)
    return Ask(
        seat,
        "give",
        "Give them to Odysseus",
        (*_gift_fields(state, number, number), mariners),
        prompt="What is Odysseus called, and why does he sail?",
        help=f"{_EPITHET_HELP} A Motivation adds one too. You earn points when others use yours.",
    )


def _gift_fields(state: State, epithet: int, motivation: int) -> tuple[Field, ...]:
    reasons = suggested(state.prompts.motivations, motivation, "motivation")
    return (
        *_epithet_fields(state, epithet),
        Text("motivation", "Motivation", reasons[0], suggestions=reasons),
    )


def _mariner_ask(state: State, player: Player) -> Ask:
    # Numbered by seat, so that another player's Mariner never changes this player's prompt.
    made = sum(mariner.player == player.seat for mariner in state.crew[1:])
    number = state.seats.index(player.seat) + made * len(state.players)
    names = state.prompts.names
    profession = nth(names, number).text("profession")
    return Ask(
        player.seat,
        "mariner",
        "Bring them aboard",
        mariner_fields(state, number, named(names, number), profession),
        prompt="Who sails with him?",
        help=f"A Mariner has a name, a profession and one Epithet. {_EPITHET_HELP}",
    )


def _epithet_fields(state: State, number: int) -> tuple[Field, ...]:
    return epithet_fields(nth(state.prompts.epithets, number), state.rulings.flag("syllables"))


def epithet_fields(row: Answers, by_syllables: bool) -> tuple[Field, ...]:
    """An Epithet and its traits, filled in from one prompt."""
    epithet = Text("epithet", "Epithet", row.text("epithet"), 60)
    if by_syllables:
        size = _SIZES[min(2, (row.number("syllables") - 1) // 3)].value
        return (
            epithet,
            Pick("syllables", "Its syllables", _SIZES, size),
            *(Text(place, f"{place.title()} advantage", row.text(place), 60) for place in PLACES),
            Text("flaw", "Disadvantage", row.text("flaw"), 60),
        )
    fields: list[Field] = [epithet]
    for place, column in zip(PLACES, ("first", "second", "flaw"), strict=True):
        fields += [
            Text(place, f"{place.title()} trait", row.text(column), 60),
            Pick(f"{place}_is", f"The {place} is", _KINDS, _KINDS[column == "flaw"].value),
        ]
    return tuple(fields)


def _epithet(fields: Answers, prefix: str, owner: str = "") -> tuple[Trait, ...]:
    if "syllables" in fields:
        count = [size.value for size in _SIZES].index(fields.text("syllables")) + 1
        dice = dict.fromkeys(PLACES[:count], 1) | {"flaw": -1}
    else:
        dice = {place: 1 if fields.text(f"{place}_is") == "advantage" else -1 for place in PLACES}
    return tuple(
        Trait(f"{prefix}-{place}", fields.text(place), die, fields.text("epithet"), owner)
        for place, die in dice.items()
    )


def _gift_line(state: State, owner: str) -> Line:
    *sides, motivation = (trait for trait in state.odysseus.traits if trait.owner == owner)
    givers = listed([player.name for player in state.players if owner in (player.seat, JOINT)])
    return Line(
        f"To {givers} he is {quoted(sides[0].epithet)}, "
        f"and this is why he sails: {quoted(motivation.words)}.",
        facts=(owner, *(trait.dice for trait in sides)),
    )


def _enlisted_line(mariner: Character) -> Line:
    facts: tuple[int | str, ...] = (mariner.id, *(trait.dice for trait in mariner.traits))
    return Line(f"{styled(mariner)} takes an oar.", facts=facts)
