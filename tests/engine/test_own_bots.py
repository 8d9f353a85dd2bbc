"""Any function or object is a bot, and a frame lists its moves."""

import json
import pickle
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

import inglenook
from inglenook import BadBot, BadSetup, Frame
from inglenook.asks import Ask
from inglenook.bots.playing import next_bot_move
from inglenook.fields import Number, check_fields
from inglenook.toolkit.legal_moves import legal_moves
from support.contract import sampled
from support.toy_game import EVERY_FIELD, TOY


def careless(frame, rng):
    return rng.choice(frame.choices())


class Counting:
    turns = 0

    def move(self, frame):
        self.turns += 1
        return frame.choices()[self.turns % 3]


@pytest.mark.parametrize("player", [careless, Counting(), inglenook.bot("dance", "easy", 1)])
def test_a_bot_goes_wherever_a_level_does(player):
    assert inglenook.selfplay("dance", "own", level=player, max_moves=4).move_count == 4
    assert next_bot_move(inglenook.new("dance", bots={"p2": player}))[:2] == ("p2", "dance")
    run = {"bots": [player, "random"], "progress": False, "max_moves": 40, "seed": "own"}
    with ThreadPoolExecutor(2) as pool:
        rows = inglenook.simulate("dance", 6, executor=pool, **run)
    assert rows == inglenook.simulate("dance", 6, **run)


def test_a_save_names_a_bot_and_its_seat_then_waits_for_a_person():
    def easy(frame, rng):
        return careless(frame, rng)

    table = inglenook.new("dance", bots={"p1": easy, "p2": "easy"})
    assert json.loads(table.save())["own_bots"] == {"p1": "easy"}
    loaded = inglenook.load(table.save())
    assert (loaded.bots, loaded.frame().seats[0].bot) == ({"p2": "easy"}, "")
    assert loaded.save() == table.save()


@pytest.mark.parametrize(
    ("move", "words"),
    [
        (lambda frame, rng: ("lay", {"card": "Zz"}), "'Zz' is not on offer"),
        (lambda frame, rng: 1 / 0, "ZeroDivisionError"),
        (lambda frame, rng: None, "returns (kind, fields), not None"),
    ],
)
def test_a_failure_names_the_bot_the_seed_and_the_move(move, words):
    def ada(frame, rng):
        return move(frame, rng)

    for run in (
        lambda: inglenook.selfplay(TOY, "s-0", level=ada),
        lambda: inglenook.simulate(TOY, 1, seed="s", bots=ada, progress=False),
        lambda: next_bot_move(inglenook.new(TOY, seed="s-0", bots={"p1": ada})),
    ):
        with pytest.raises(BadBot, match=r"bot ada, .* at move 1 .* seed 's-0'") as caught:
            run()
        assert words in str(pickle.loads(pickle.dumps(caught.value)))


def test_what_is_no_bot_is_refused():
    for wrong in 3, Counting, "genius":
        with pytest.raises(BadSetup, match="A bot is a level"):
            inglenook.selfplay(TOY, level=wrong)


@pytest.mark.parametrize("game", inglenook.GAMES)
def test_every_listed_choice_is_accepted(game):
    table, seen = inglenook.selfplay(game, "choices"), set()
    for earlier in sampled(table, 300):
        for seat in earlier.waiting[:1]:
            frame = earlier.frame(seat)
            if (kinds := tuple(ask.kind for ask in frame.asks)) in seen:
                continue
            seen.add(kinds)
            choices = frame.choices()
            assert 0 < len(choices) <= 1000
            assert choices == Frame.from_json(frame.to_json()).choices()
            for choice in Random(0).sample(choices, min(len(choices), 150)):
                earlier.fork().answer(seat, *choice)


def test_every_kind_of_field_is_listed_in_full():
    found = legal_moves([Ask("p1", "boast", "Boast", EVERY_FIELD[:-1])], lambda kind, given: True)
    assert len({check_fields(EVERY_FIELD[:-1], each) for _, each in found}) == 2 * 7 * 4 * 3 * 2
    assert {each["motto"] for _, each in found} == {""}


def test_few_affordable_answers_among_millions_are_all_found_and_many_are_sampled():
    spend = Ask("p1", "spend", "Spend", tuple(Number(f"n{n}", "N", 0, 9, 0) for n in range(8)))
    assert len(legal_moves([spend], lambda kind, given: sum(given.values()) <= 2)) == 45
    asks = [spend, Ask("p1", "boast", "Boast", EVERY_FIELD), Ask("p1", "pass", "Pass")]
    sample = legal_moves(asks, lambda kind, given: True)
    assert len(sample) == 1000
    assert ("pass", {}) in sample
    assert sample == legal_moves(asks, lambda kind, given: True)
