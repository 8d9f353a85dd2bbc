import csv
import io
import multiprocessing
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

import inglenook
from inglenook.likelihood import Estimate, Exact, percent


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
    [({"bots": ["easy"]}, "2 seats"), ({"bots": "wise"}, "level"), ({"games": -1}, "games takes")],
)
def test_a_bad_experiment_is_refused_before_it_starts(arguments, words):
    with pytest.raises(inglenook.BadSetup, match=words):
        inglenook.simulate("dance", **arguments)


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
