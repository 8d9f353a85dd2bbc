import csv
import io
import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from random import Random

import numpy as np
import pytest

import inglenook
from inglenook.basics.likelihood import Estimate, Exact, percent
from inglenook.chance import keyed
from inglenook.experiments.game_rows import game_row
from support.toy_game import TOY


def test_every_executor_gives_the_same_rows():
    arguments = {"bots": ["easy", "random"], "rulings": {"flight": False}, "progress": False}
    rows = inglenook.simulate("dance", 12, **arguments)
    assert len({(row["moves"], row["p1_will"]) for row in rows}) > 5
    spawn = multiprocessing.get_context("spawn")
    for pool in ThreadPoolExecutor(3), ProcessPoolExecutor(2, spawn):
        with pool:
            assert inglenook.simulate("dance", 12, executor=pool, **arguments) == rows


@pytest.mark.parametrize("game", inglenook.GAMES)
def test_rows_fit_a_csv_and_a_seed_replays_its_game(game):
    rows = inglenook.simulate(game, 2, progress=False)
    writer = csv.DictWriter(text := io.StringIO(), rows[0])
    writer.writerows(rows)
    assert text.getvalue().count("\n") == 2
    assert inglenook.selfplay(game, rows[1]["seed"]).move_count == rows[1]["moves"]


@pytest.mark.parametrize("bots", ["random", "easy", "one"])
@pytest.mark.parametrize("game", inglenook.GAMES)
def test_a_simulated_game_is_the_one_that_bots_play_from_whole_frames(game, bots):
    seats = inglenook.new(game).seats
    bots = {seats[0]: "random"} if bots == "one" else dict.fromkeys(seats, bots)
    for row in inglenook.simulate(game, 2, bots=bots, max_moves=150, progress=False):
        table, order = inglenook.new(game, seed=row["seed"]), Random(keyed("order", row["seed"]))
        table.record.identity = ""  # a simulated game has none of its own
        for seat, level in bots.items():
            table.give(seat, level)
        players = {
            s: inglenook.bot(game, row[f"{s}_bot"], f"{row['seed']}/{s}") for s in table.seats
        }
        while table.waiting and table.move_count < 150:
            seat = order.choice(table.waiting)
            kind, fields = players[seat].move(table.frame(seat))
            table.play(seat, kind, **fields)
        assert game_row(table) == row


def test_a_game_that_reaches_the_cap_is_unfinished():
    [row] = inglenook.simulate("dance", 1, max_moves=3, progress=False)
    assert (row["finished"], row["moves"], row["winner"]) == (False, 3, None)


def test_progress_is_drawn_or_reported(capsys):
    inglenook.simulate("dance", 3)
    assert "".join(capsys.readouterr()).endswith("# 3 of 3 games\n")
    calls = []
    inglenook.simulate("dance", 2, progress=lambda *counts: calls.append(counts))
    assert calls == [(1, 2), (2, 2)]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"bots": ["easy"]}, "2 seats"),
        ({"bots": "wise"}, "level"),
        ({"bots": None}, "bots takes"),
        ({"games": -1}, "games takes"),
        ({"max_moves": "5"}, "max_moves takes"),
        ({"executor": 4}, "executor takes a pool"),
        ({"seed": 1.5}, "text or a whole number"),
        ({"rulings": {"large": 5}}, "'large' belongs in options"),
    ],
)
def test_a_bad_experiment_is_refused_before_it_starts(arguments, words):
    with pytest.raises(inglenook.BadSetup, match=words):
        inglenook.simulate("dance", **arguments)


def test_a_bad_start_is_refused():
    with pytest.raises(inglenook.BadSetup, match="a bot by seat"):
        inglenook.new("dance", bots="easy")
    with pytest.raises(inglenook.BadSetup, match="max_moves takes"):
        inglenook.selfplay("dance", max_moves=None)


def test_seeds_and_counts_may_come_from_numpy_and_no_seed_is_a_fresh_one():
    def seeds(*arguments, **more):
        return [row["seed"] for row in inglenook.simulate(*arguments, progress=False, **more)]

    assert seeds("dance", np.int64(2), seed=np.int64(7)) == ["7-0", "7-1"]
    assert seeds("dance", 1, seed=None) != seeds("dance", 1, seed=None)


def test_dice_are_stacked_as_cards_are():
    assert inglenook.new("wine-dark-sea", stack={"dice": "6 1"}).setup.stack["dice"] == (6, 1)


@pytest.mark.parametrize("game", [*inglenook.GAMES, TOY], ids=str)
def test_a_game_and_its_table_can_be_sent_to_another_process(game):
    table = inglenook.selfplay(game, "sent", max_moves=10)
    assert pickle.loads(pickle.dumps(table)).save() == table.save()


def test_a_chance_is_a_number():
    counted, sampled = Exact(1, 4), Estimate(25, 100)
    assert f"{counted} {counted:>4} {counted:.1%} {sampled:.1%}" == "1/4  1/4 25.0% 25.0%"
    assert counted == sampled < 1 - sampled == 0.75
    assert pickle.loads(pickle.dumps(sampled)).interval == sampled.interval


def test_a_chance_says_whether_it_was_counted():
    assert Exact(1, 4).exact
    assert not Estimate(1, 4).exact
    assert Estimate(81, 263).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert [percent(Exact(n, 1000)) for n in (0, 1, 500, 999, 1000)] == [
        "0%",
        "under 1%",
        "50%",
        "over 99%",
        "100%",
    ]
