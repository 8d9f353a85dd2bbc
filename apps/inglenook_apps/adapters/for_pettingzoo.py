"""Any game as a PettingZoo environment. It needs the `pettingzoo` extra."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from inglenook import BadSetup, Frame, Game, IllegalMove, Table
from inglenook.game import Choice, checked_seed
from inglenook_apps.adapters.episode import MOVES, Episode, Settings
from inglenook_apps.adapters.features import features

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv  # type: ignore[import-untyped]
except ModuleNotFoundError as error:
    error.add_note("""In Inglenook's folder, run: pip install ".[pettingzoo]\"""")
    raise

Observe = Callable[[Frame[Any]], ArrayLike]


def pettingzoo_env(
    game: str | Game[Any, Any],
    players: Sequence[str] | None = None,
    *,
    options: Mapping[str, Any] | None = None,
    rulings: Mapping[str, Any] | None = None,
    max_moves: int = MOVES,
    observe: Observe = features,
    render_mode: str | None = None,
) -> "GameEnv":
    """A turn-based (AEC) environment whose agents are the game's seats.

    Args:
        game: A game's id, or a Game that has a `score`.
        players: The players' names, which also set how many there are.
        options: Values for the game's options, by name.
        rulings: Values for the game's house rules, by name.
        max_moves: The episode is truncated after this many moves, and scored as it stands.
        observe: Turns a seat's frame into an array, always of one shape.
        render_mode: With "ansi", `render()` returns the public story so far.
    """
    if render_mode not in (None, "ansi"):
        raise BadSetup(f"render_mode is None or 'ansi', not {render_mode!r}.")
    settings = Settings.checked(game, players, options, rulings, max_moves)
    return GameEnv(settings, observe, render_mode)


class GameEnv(AECEnv):  # type: ignore[misc]
    """The environment that `pettingzoo_env` makes. Each seat's reward is its final score."""

    def __init__(self, settings: Settings, observe: Observe, render_mode: str | None) -> None:
        super().__init__()
        name = f"inglenook_{settings.game.id.replace('-', '_')}_v0"
        self.metadata = {"name": name, "render_modes": ["ansi"], "is_parallelizable": False}
        self.render_mode = render_mode
        self.possible_agents = list(settings.seats)
        self.agents: list[str] = []
        self._settings, self._observe, self._seeds = settings, observe, Random()
        self.episode: Episode = settings.start(0)
        shape, most = self._numbers(settings.seats[0]).shape, float(np.finfo(np.float32).max)
        self.action_spaces = {seat: spaces.Discrete(settings.actions) for seat in settings.seats}
        self.observation_spaces = {
            seat: spaces.Dict(
                observation=spaces.Box(-most, most, shape, np.float32),
                action_mask=spaces.MultiBinary(settings.actions),
            )
            for seat in settings.seats
        }

    @property
    def table(self) -> Table:
        """The table in play, with all its secrets, to save or to read as a story."""
        return self.episode.table

    def choices(self) -> dict[int, Choice]:
        """What each legal action of the selected agent means, as (kind, fields)."""
        return dict(self.episode.choices())

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start a game. A seed also fixes the games of later resets that have none."""
        if seed is not None:
            self._seeds.seed(checked_seed(seed))
        self.episode = self._settings.start(self._seeds.getrandbits(64) if seed is None else seed)
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._follow_episode()

    def step(self, action: Any) -> None:
        if not self.agents:
            raise IllegalMove("No game is in play. Call reset() first.")
        if self.episode.mover:
            self.episode.play(action)
            self._follow_episode()
        else:
            self._was_dead_step(action)

    def observe(self, agent: str) -> dict[str, Any]:
        mask = np.zeros(self._settings.actions, np.int8)
        if agent == self.episode.mover:
            mask[list(self.episode.choices())] = 1
        return {"observation": self._numbers(agent), "action_mask": mask}

    def render(self) -> str | None:
        return self.table.story() if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release."""

    def _numbers(self, agent: str) -> np.ndarray[Any, Any]:
        return np.array(self._observe(self.table.frame(agent)), np.float32)

    def _follow_episode(self) -> None:
        mover, over = self.episode.mover, self.table.over
        self.agent_selection = mover or self.agents[0]
        self.rewards = dict(zip(self.agents, self.episode.scores(), strict=True))
        self.terminations = dict.fromkeys(self.agents, over)
        self.truncations = dict.fromkeys(self.agents, not (mover or over))
        self._accumulate_rewards()
