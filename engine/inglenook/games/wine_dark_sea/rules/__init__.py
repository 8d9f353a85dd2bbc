"""How a voyage starts, and which rule answers each move."""

from collections.abc import Callable

from inglenook.asks import Move
from inglenook.chance import Dice, dealt
from inglenook.game import Setup
from inglenook.games.wine_dark_sea.content import HOME, KING, LISTS
from inglenook.games.wine_dark_sea.content.storylets import NARRATOR
from inglenook.games.wine_dark_sea.rules import (
    characters,
    conflict,
    corrections,
    island_end,
    narrating,
    seating,
    voyage,
)
from inglenook.games.wine_dark_sea.rules.turn import Turn
from inglenook.games.wine_dark_sea.state import Character, Player, Prompts, State
from inglenook.games.wine_dark_sea.state.chart import Island
from inglenook.games.wine_dark_sea.state.fate import ODYSSEUS, Fate
from inglenook.games.wine_dark_sea.translatable import _
from inglenook.games.wine_dark_sea.words import story
from inglenook.lines import MoveLog

_MORE_TIME, _MORE_DISTANCE = 4, 5  # players at a large table
_MOVES: dict[str, Callable[[Turn, Move], None]] = {
    "give": characters.give,
    "joint": characters.give,
    "mariner": characters.create,
    "sail": voyage.sail,
    "linger": voyage.linger,
    "meet": voyage.meet,
    "notes": voyage.note,
    "conflict": conflict.frame,
    "roll": conflict.roll,
    "faces": conflict.enter_faces,
    "result": conflict.enter_result,
    "save": conflict.save,
    "award": island_end.award,
    "spend": island_end.spend,
    "tell": narrating.tell,
    "welcome": narrating.welcome,
    "join": seating.join,
    "sit_out": seating.sit_out,
    "sit_in": seating.sit_in,
    "leave": seating.leave,
    "write_out": seating.write_out,
    "assign": corrections.assign,
    "correct": corrections.correct,
    "condition": corrections.condition,
    "points": corrections.points,
    "reword": corrections.reword,
    "overrule": corrections.overrule,
}


def start(setup: Setup) -> State:
    seats = [seat.id for seat in setup.seats]
    axis = setup.rulings.number("odysseus_start")
    fate = Fate(axis, axis)
    if setup.rulings.flag("large_table"):
        fate = fate.moved(len(seats) >= _MORE_TIME, len(seats) >= _MORE_DISTANCE)
    prompts = Prompts(*(dealt(setup, each) for each in LISTS))
    state = State(
        revision=setup.revision,
        rulings=setup.rulings,
        prompts=prompts,
        laps=(0,) * len(prompts.islands),
        departed=tuple(row.text("name") for row in setup.options.rows("departed")),
        ready_made=setup.options.text("crew") == "ready",
        dice=Dice.new(setup, "dice"),
        memory=NARRATOR.start(setup.seed),
        players=tuple(Player(seat.id, seat.name) for seat in setup.seats),
        keeper=seats[0],
        crew=(Character(ODYSSEUS, _("Odysseus"), KING, seats[1], fate, fate),),
        islands=(Island("i0", _("Ithaca"), (0, 0), HOME, visits=1),),
        route=("i0",),
    )
    turn = Turn(state)
    characters.bring_aboard(turn, setup.options.rows("shipmates"))
    characters.deal(turn)
    return turn.state


def opening(state: State) -> MoveLog:
    turn = Turn(state)
    story.opening(turn)
    return turn.done()[1]


def apply(state: State, move: Move) -> tuple[State, MoveLog]:
    turn = Turn(state)
    _MOVES[move.kind](turn, move)
    return turn.done()
