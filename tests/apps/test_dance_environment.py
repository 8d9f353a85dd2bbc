from random import Random

import pytest
from pettingzoo.test import parallel_api_test, parallel_seed_test

from inglenook import IllegalMove
from inglenook.games.dance import ACTIONS
from inglenook_apps.boards.dance.environment import parallel_env

FRAIL = [{"earth": 1, "air": 0}] * 2


def step(env, first, second):
    return env.step({"p1": ACTIONS.index(first), "p2": ACTIONS.index(second)})


@pytest.mark.filterwarnings("error")
def test_pettingzoo_accepts_it():
    parallel_api_test(parallel_env(), num_cycles=300)
    parallel_seed_test(parallel_env)


def test_a_repeated_action_is_masked_and_replaced():
    env = parallel_env(render_mode="ansi")
    env.reset()
    seen, *_ = step(env, "jest", "breathe")
    assert seen["p1"]["action_mask"].tolist() == [1, 1, 1, 1, 1, 0]
    assert seen["p2"]["observation"].tolist() == [10, 6, 0, 0, 4, 10, 4, 0, 0, 5, 2]
    assert step(env, "jest", "breathe")[-1] == {
        "p1": {"played": "breathe", "repeated": True},
        "p2": {"played": "evade", "repeated": True},
    }
    assert env.render().startswith("After turn 2")


@pytest.mark.parametrize(
    ("mode", "reply", "rewards"),
    [
        ("contest", "breathe", [-1, 1]),
        ("contest", "jest", [0, 0]),
        ("collaboration", "jest", [1, 1]),
        ("collaboration", "breathe", [-1, -1]),
    ],
)
def test_rewards(mode, reply, rewards):
    env = parallel_env(options={"mode": mode, "elements": FRAIL})
    env.reset()
    _, given, ended, _, _ = step(env, "jest", reply)
    assert [*given.values()] == rewards and all(ended.values()) and env.agents == []


def test_a_long_bout_is_truncated_and_bad_steps_change_nothing():
    env = parallel_env(max_turns=1)
    env.reset()
    with pytest.raises(IllegalMove, match="p2's action is a number from 0 to 5"):
        env.step({"p1": 0, "p2": 6})
    assert env.table.move_count == 0
    assert step(env, "jest", "jest")[3] == {"p1": True, "p2": True}
    with pytest.raises(IllegalMove, match="reset"):
        step(env, "evade", "evade")


def test_observations_stay_in_their_space():
    env, rng = parallel_env(), Random(1)
    for _ in range(20):
        env.reset()
        while env.agents:
            seen, *_ = step(env, *rng.choices(ACTIONS, k=2))
            assert all(env.observation_space(seat).contains(seen[seat]) for seat in seen)
