"""Games that are played only for their rows skip their words, and nothing else."""

import gc
from concurrent.futures import ThreadPoolExecutor

import pytest

import inglenook
from inglenook.basics.silence import is_silent, silence
from inglenook.experiments import game_rows
from inglenook.game import at_random

every_game = pytest.mark.parametrize("game", inglenook.GAMES)


def words_in(table):
    return sum(len(line.text) for line in table.frame().log)


@every_game
@pytest.mark.parametrize(("level", "games"), [("random", 8), ("easy", 1)])
def test_rows_and_links_are_the_same_as_with_the_story_told(game, level, games, monkeypatch):
    silent = inglenook.simulate(game, games, bots=level, progress=False)
    monkeypatch.setattr(game_rows, "is_built_in", lambda game: False)
    assert inglenook.simulate(game, games, bots=level, progress=False) == silent


@every_game
def test_a_silent_game_replays_with_its_whole_story(game):
    with silence():
        silent = inglenook.selfplay(game, "hush")
    told = inglenook.selfplay(game, "hush")
    replayed = inglenook.replay(game_rows.game_row(silent))
    assert words_in(silent) < words_in(told)
    assert all(line.text for line in told.frame().log)  # no blank was left in a cache
    assert replayed.frame().log == told.frame().log
    assert replayed.story(language="de") == told.story(language="de")


def test_a_users_bot_reads_a_whole_log():
    logs = []

    def reader(frame, rng):
        logs.append(frame.log)
        assert gc.isenabled()
        return at_random(frame, rng)

    [row] = inglenook.simulate("dance", 1, seed="read", bots=[reader, "random"], progress=False)
    assert len(logs[-1]) > len(logs[0])
    assert inglenook.replay(row).frame().log[: len(logs[-1])] == logs[-1]


def test_silence_ends_with_the_simulation_and_stays_in_its_thread():
    with ThreadPoolExecutor(2) as pool:
        inglenook.simulate("dance", 4, executor=pool, progress=False)
        with silence():
            assert not pool.submit(is_silent).result()
    assert not is_silent()
    assert gc.isenabled()
