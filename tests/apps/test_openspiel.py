import re
from importlib import import_module
from pathlib import Path
from random import Random

import numpy as np
import pytest

import inglenook
import inglenook_apps
from inglenook.experiments.exploitability import SMALL_BOUT
from inglenook.games.dance import ACTIONS
from inglenook.games.dance.advice import easy_mix
from support.programs import needed_module
from support.twins import GAMES, twins

every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)


@pytest.fixture(autouse=True)
def pyspiel():
    return needed_module("the tests of the OpenSpiel adapter", "pyspiel")


def algorithm(name):
    return import_module(f"open_spiel.python.algorithms.{name}")


def after(game, moves):
    state, rng = game.new_initial_state(), Random(1)
    while state.is_chance_node() or state.episode.moves < moves:
        state.apply_action(rng.choice(state.legal_actions()))
    return state


@every_game
def test_openspiel_accepts_it(pyspiel, game):
    adapted = inglenook_apps.openspiel_game(game, max_moves=25)
    pyspiel.random_sim_test(adapted, num_sims=1, serialize=True, verbose=False)


@every_game
def test_what_a_player_knows_holds_no_secret(game):
    adapted = inglenook_apps.openspiel_game(game, chance=False)
    for seat, *episodes in twins(game)[:8]:
        player, seen = episodes[0].settings.seats.index(seat), []
        for episode in episodes:
            state = adapted.new_initial_state()
            state._episode = episode
            strings = state.information_state_string(player), state.observation_string(player)
            seen.append((strings, state.observation_tensor(player), state.legal_actions(player)))
        assert seen[0] == seen[1]


def test_a_player_recalls_what_the_position_no_longer_shows():
    game, states = inglenook_apps.openspiel_game("dance"), []
    for order in ("breathe", "evade"), ("evade", "breathe"):
        states.append(state := game.new_initial_state())
        for action in *order, "retreat", "breathe", "advance", "breathe", "evade", "breathe":
            state.apply_action(ACTIONS.index(action))
            state.apply_action(ACTIONS.index(action))
    assert states[0].observation_string(0) == states[1].observation_string(0)
    assert states[0].information_state_string(0) != states[1].information_state_string(0)


@pytest.mark.parametrize("game", [g for g in GAMES if g.imagine], ids=lambda game: game.id)
def test_openspiels_search_plays_it(game):
    adapted, rng = inglenook_apps.openspiel_game(game, max_moves=16), np.random.RandomState(1)
    rollouts = algorithm("mcts").RandomRolloutEvaluator(random_state=rng)
    search = algorithm("ismcts").ISMCTSBot(adapted, rollouts, 1.0, 5, random_state=rng)
    search.set_resampler(lambda state, player: state.resample_from_infostate(player, rng.rand))
    state = after(adapted, 11)
    before = state.table.save()
    assert search.step(state) in state.legal_actions()
    assert state.table.save() == before


def uneven(frame, rng):
    """A mix that depends on the seat, the position and the turn."""
    who = int(frame.seat == "p2")
    easy = easy_mix(frame.view.position, who, False)
    weights = {act: 4 * easy[act] + (n + who + frame.view.turns) % 3 for n, act in enumerate(easy)}
    return {action: weight / sum(weights.values()) for action, weight in weights.items()}


def test_exploitability_agrees_with_openspiel():
    class Policy(import_module("open_spiel.python.policy").Policy):
        def action_probabilities(self, state, player_id=None):
            mix = uneven(state.frame(state.current_player()), None)
            return {ACTIONS.index(action): chance for action, chance in mix.items()}

    turns = 2  # OpenSpiel takes some 25 times as long over three
    game = inglenook_apps.openspiel_game("dance", options=SMALL_BOUT, max_moves=2 * turns)
    theirs = algorithm("exploitability").exploitability(game, Policy(game, [0, 1]))
    assert 0 < theirs < 0.5
    assert inglenook.exploitability(uneven, turns=turns) == pytest.approx(theirs, abs=1e-12)


def test_the_manuals_example_runs(capsys):
    """It is fenced as `py`, so that the manual's own test needs no OpenSpiel."""
    page = (Path(__file__).parents[2] / "docs/teachers/game-ai.md").read_text(encoding="utf-8")
    [example] = re.findall(r"```py\n(.*?)```", page, re.DOTALL)
    exec(example, {})
    assert capsys.readouterr().out.startswith('dance {"action": ')
