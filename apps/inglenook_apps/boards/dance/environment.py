"""DANCE for PettingZoo. It needs the `pettingzoo` extra, and no board imports it."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import ParallelEnv  # type: ignore[import-untyped]

import inglenook
from inglenook.basics import limits
from inglenook.games.dance import ACTIONS, View, words
from inglenook.games.dance.state import SEATS

Observations = dict[str, dict[str, Any]]
Infos = dict[str, dict[str, Any]]


class DanceEnv(ParallelEnv):  # type: ignore[misc]
    """Both agents act at once. An action is an index into ACTIONS.

    The table refuses a repeated action, so this adapter plays Breathe in its place (Evade for a
    repeated Breathe) and reports that in the agent's info.
    """

    metadata = {"name": "dance_v0", "render_modes": ["ansi"]}  # noqa: RUF012

    def __init__(
        self,
        max_turns: int = 200,
        options: Mapping[str, Any] | None = None,
        rulings: Mapping[str, Any] | None = None,
        render_mode: str | None = None,
    ) -> None:
        if not 1 <= max_turns <= limits.MOVES // 2:
            raise ValueError(f"max_turns is from 1 to {limits.MOVES // 2}, not {max_turns!r}.")
        if render_mode not in (None, "ansi"):
            raise ValueError(f"render_mode is None or 'ansi', not {render_mode!r}.")
        self.max_turns, self.render_mode = max_turns, render_mode
        self._chosen: dict[str, Any] = {"options": options, "rulings": rulings}
        self.table = inglenook.new("dance", **self._chosen)
        self.possible_agents = list(SEATS)
        self.agents: list[str] = []
        self.action_spaces = {seat: spaces.Discrete(len(ACTIONS)) for seat in SEATS}
        self.observation_spaces = {seat: self._space(who) for who, seat in enumerate(SEATS)}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, Infos]:
        self.table = inglenook.new("dance", seed=seed, **self._chosen)
        self.agents = list(SEATS)
        return self._observations(self._view), {seat: {} for seat in SEATS}

    def step(
        self, actions: dict[str, Any]
    ) -> tuple[Observations, dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        if not self.agents:
            raise inglenook.IllegalMove("No bout is in play. Call reset() first.")
        for seat in SEATS:
            if not self.action_spaces[seat].contains(actions.get(seat)):
                raise inglenook.MalformedMove(
                    f"{seat}'s action is a number from 0 to 5, not {actions.get(seat)!r}."
                )
        infos: Infos = {}
        for seat, last in zip(SEATS, self._view.last, strict=True):
            wanted = ACTIONS[int(actions[seat])]
            action = wanted if wanted != last else "evade" if last == "breathe" else "breathe"
            self.table.play(seat, "dance", action=action)
            infos[seat] = {"played": action, "repeated": action != wanted}
        view = self._view
        ended = view.ending is not None
        cut_short = not ended and view.turns >= self.max_turns
        if ended or cut_short:
            self.agents = []
        return (
            self._observations(view),
            {seat: _reward(view, who) for who, seat in enumerate(SEATS)},
            dict.fromkeys(SEATS, ended),
            dict.fromkeys(SEATS, cut_short),
            infos,
        )

    def render(self) -> str | None:
        return words.standing(self.table.state).text if self.render_mode else None

    @property
    def _view(self) -> View:
        view: View = self.table.game.view(self.table.state, None)
        return view

    def _space(self, who: int) -> spaces.Space[Any]:
        view, low, high = self._view, [], []
        for dancer in view.dancers[who], view.dancers[1 - who]:
            low += [-1, 0, 0, -dancer.water, -1]
            high += [*dancer.elements, len(ACTIONS) - 1]
        rules = view.rules
        farthest = 2 + rules.max_distance if rules.flight else view.distance + 2 * self.max_turns
        numbers = spaces.Box(np.array([*low, 0]), np.array([*high, farthest]), dtype=np.int64)
        return spaces.Dict(observation=numbers, action_mask=spaces.MultiBinary(len(ACTIONS)))

    def _observations(self, view: View) -> Observations:
        lasts = [ACTIONS.index(last) if last else -1 for last in view.last]
        rows = [
            [max(-1, dancer.will), *dancer.stats[1:], last]
            for dancer, last in zip(view.dancers, lasts, strict=True)
        ]
        return {
            seat: {
                "observation": np.array([*rows[who], *rows[1 - who], view.distance], np.int64),
                "action_mask": np.array([act != view.last[who] for act in ACTIONS], np.int8),
            }
            for who, seat in enumerate(SEATS)
        }


def _reward(view: View, who: int) -> float:
    if not (ending := view.ending):
        return 0.0
    if view.scene.together:
        return 1.0 if ending.kind == "both" else -1.0
    return 0.0 if ending.kind != "exhausted" else -1.0 if who in ending.who else 1.0


parallel_env = DanceEnv
