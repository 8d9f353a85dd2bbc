from random import Random

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo.test import api_test, seed_test

import inglenook
from inglenook import BadSetup, IllegalMove
from inglenook.games.dance import ACTIONS
from inglenook_apps import pettingzoo_env
from inglenook_site.builder.python.sources import for_browser
from support.toy_game import TOY
from support.twins import GAMES, twins

every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)


@every_game
@pytest.mark.filterwarnings("error", "ignore:We recommend agents to be named")
def test_pettingzoo_accepts_it(game):
    api_test(pettingzoo_env(game, max_moves=30), num_cycles=30)
    seed_test(lambda: pettingzoo_env(game), num_cycles=3)


@every_game
def test_random_actions_finish_a_game_and_earn_its_scores(game):
    endless = game.id == "dust-devils"  # a Dealer who acts at random seldom starts a conflict
    env, rng = pettingzoo_env(game, game.players[:2], max_moves=60 if endless else 2000), Random(1)
    env.reset(seed=1)
    earned = {}
    for agent in env.agent_iter():
        _, reward, ended, truncated, _ = env.last(observe=False)
        earned[agent] = earned.get(agent, 0) + reward
        env.step(None if ended or truncated else rng.choice(list(env.choices())))
    assert env.table.over != endless
    assert earned == {seat: env.table.score(seat) for seat in env.table.seats}


@every_game
def test_an_observation_holds_no_secret(game):
    env = pettingzoo_env(game)
    for seat, *episodes in twins(game):
        seen = []
        for episode in episodes:
            env.episode = episode
            seen.append((env.observe(seat), episode.mover == seat and env.choices()))
        assert data_equivalence(*seen, exact=True)


def test_a_dancer_sees_their_own_sealed_action_and_actions_keep_their_numbers():
    env, seen = pettingzoo_env("dance"), []
    for action in "touch", "jest":
        env.reset(seed=1)
        env.step(ACTIONS.index(action))
        seen.append({agent: env.observe(agent)["observation"] for agent in env.agents})
    assert np.array_equal(seen[0]["p2"], seen[1]["p2"])
    assert not np.array_equal(seen[0]["p1"], seen[1]["p1"])
    env.step(0)
    env.step(0)
    assert env.observe("p2")["action_mask"].tolist() == [0, 1, 1, 1, 1, 1]
    assert env.choices()[2] == ("dance", {"action": "touch"})


def test_a_bad_action_changes_nothing_and_a_long_game_is_truncated():
    env = pettingzoo_env("dance", max_moves=2, render_mode="ansi")
    with pytest.raises(IllegalMove, match="reset"):
        env.step(0)
    env.reset()
    for action in 6, -1, None, "touch", 1.5:
        with pytest.raises(IllegalMove, match="p1's legal actions are"):
            env.step(action)
    env.step(np.int64(5))
    env.step(5)
    assert env.last(observe=False)[1:4] == (0.5, False, True)
    assert env.render() == env.table.story()


def test_a_seed_fixes_later_games_and_observe_replaces_the_features():
    seeds = []
    for _ in range(2):
        env = pettingzoo_env("hounds", observe=lambda frame: [len(frame.view.hand), 7])
        env.reset(seed=3)
        env.reset()
        seeds.append(env.table.setup.seed)
    assert seeds[0] == seeds[1] != "3"
    assert env.observe("p1")["observation"].tolist() == [len(env.table.frame("p1").view.hand), 7]
    assert env.observation_space("p1")["observation"].shape == (2,)


def test_a_game_with_no_score_is_refused():
    with pytest.raises(BadSetup, match="High Card has no `score`"):
        pettingzoo_env(TOY)


def test_the_site_downloads_no_adapter():
    files = for_browser(tuple(inglenook.GAMES))
    assert not [name for name in files if "/adapters/" in name or name.endswith("/environment.py")]
