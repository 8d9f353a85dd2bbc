"""Any game as an OpenSpiel game. It needs the `openspiel` extra."""

import json
from collections.abc import Callable, Mapping, Sequence
from hashlib import sha256
from math import inf
from random import Random
from typing import Any

import numpy as np

import inglenook
from inglenook import BadSetup, Game, IllegalMove, Table
from inglenook.basics import codec
from inglenook.basics.catalogue import is_built_in
from inglenook_apps.adapters.episode import MOVES, Episode, Settings
from inglenook_apps.adapters.features import SIZE, features, known

try:
    import pyspiel
except ModuleNotFoundError as error:
    error.add_note("""In Inglenook's folder, run: pip install ".[openspiel]\"""")
    raise

# A game's cards and dice all follow from its seed. Chance picks that, unseen, a byte at a time.
_SEED_BYTES, _BYTE = 4, 256
_SCORE_RANGES = {
    "dance": (0.0, 1.0),
    "dulse": (0.0, 1.0),
    "dust-devils": (0.0, 1.0),
    "hounds": (-inf, 0.0),
    "wine-dark-sea": (0.0, inf),
}


def openspiel_game(
    game: str | Game[Any, Any],
    players: Sequence[str] | None = None,
    *,
    options: Mapping[str, Any] | None = None,
    rulings: Mapping[str, Any] | None = None,
    max_moves: int = MOVES,
    chance: bool | None = None,
    score_sum: float | None = None,
) -> Any:
    """A sequential `pyspiel.Game` of imperfect information, whose returns are the seats' scores.

    Args:
        game: A game's id, or a Game that has a `score`.
        players: The players' names, which also set how many there are.
        options: Values for the game's options, by name.
        rulings: Values for the game's house rules, by name.
        max_moves: The game ends after this many moves, and is scored as it stands.
        chance: False if your game has no cards or dice, so that it needs no chance nodes.
        score_sum: What your game's scores always add up to, if they do.
    """
    settings = Settings.checked(game, players, options, rulings, max_moves)
    built_in = settings.game.id if is_built_in(settings.game) else ""
    if built_in == "dance" and settings.options["mode"] == "contest" and score_sum is None:
        score_sum = 1.0
    seed_bytes = _SEED_BYTES if (built_in != "dance" if chance is None else chance) else 0
    game_type = _game_type(settings, seed_bytes, score_sum)
    lowest, highest = _SCORE_RANGES.get(built_in, (-inf, inf))
    info = pyspiel.GameInfo(
        num_distinct_actions=settings.actions,
        max_chance_outcomes=_BYTE if seed_bytes else 0,
        num_players=len(settings.seats),
        min_utility=lowest,
        max_utility=highest,
        utility_sum=score_sum,
        max_game_length=settings.max_moves,
    )

    class SpielGame(pyspiel.Game):  # type: ignore[misc]
        def __init__(self, params: dict[str, Any] | None = None) -> None:
            super().__init__(game_type, info, params or {})

        def new_initial_state(self) -> State:
            return State(self, settings, seed_bytes)

        def max_chance_nodes_in_history(self) -> int:
            return seed_bytes

        def make_py_observer(self, kind: Any = None, params: Any = None) -> Observer:
            return Observer(kind)

    pyspiel.register_game(game_type, SpielGame)  # OpenSpiel restores a saved state by this name
    return SpielGame()


def _game_type(settings: Settings, seed_bytes: int, score_sum: float | None) -> Any:
    kinds = pyspiel.GameType
    chosen = settings.players, settings.options, settings.rulings, settings.max_moves
    digest = _digest(*chosen, seed_bytes, score_sum)[:8]
    sums = {None: kinds.Utility.GENERAL_SUM, 0.0: kinds.Utility.ZERO_SUM}
    modes = kinds.ChanceMode
    return pyspiel.GameType(
        short_name=f"inglenook_{settings.game.id.replace('-', '_')}_{digest}",
        long_name=settings.game.title,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=modes.EXPLICIT_STOCHASTIC if seed_bytes else modes.DETERMINISTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=sums.get(score_sum, kinds.Utility.CONSTANT_SUM),
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=len(settings.seats),
        min_num_players=len(settings.seats),
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
    )


def _digest(*values: Any) -> str:
    return sha256(json.dumps(codec.encode(values)).encode()).hexdigest()[:32]


class State(pyspiel.State):  # type: ignore[misc]
    """A game in play. OpenSpiel clones it by making a new one and deep-copying the attributes."""

    def __init__(self, game: Any, settings: Settings, seed_bytes: int) -> None:
        super().__init__(game)
        self._settings, self._bytes_left, self._seed = settings, seed_bytes, 0
        self._episode: Episode | None = None
        self._memories: dict[str, tuple[int, str]] = {}  # by seat: the steps digested, the digest

    @property
    def episode(self) -> Episode:
        if self._bytes_left:
            raise IllegalMove("Chance has not dealt the game yet.")
        self._episode = self._episode or self._settings.start(self._seed)
        return self._episode

    @property
    def table(self) -> Table:
        """The table in play, with all its secrets."""
        return self.episode.table

    def current_player(self) -> Any:
        if self._bytes_left:
            return pyspiel.PlayerId.CHANCE
        mover = self.episode.mover
        return self._settings.seats.index(mover) if mover else pyspiel.PlayerId.TERMINAL

    def is_terminal(self) -> bool:
        return not (self._bytes_left or self.episode.mover)

    def returns(self) -> list[float]:
        return [0.0] * len(self._settings.seats) if self._bytes_left else self.episode.scores()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(byte, 1 / _BYTE) for byte in range(_BYTE)]

    def _legal_actions(self, player: int) -> list[int]:
        return list(self.episode.choices())

    def _apply_action(self, action: int) -> None:
        if self._bytes_left:
            self._bytes_left, self._seed = self._bytes_left - 1, self._seed * _BYTE + action
        else:
            self.episode.play(action)

    def _action_to_string(self, player: int, action: int) -> str:
        if self._bytes_left:
            return f"seed byte {action}"
        if player != self.current_player() or action not in self.episode.choices():
            return f"action {action}"
        kind, fields = self.episode.choices()[action]
        return f"{kind} {json.dumps(fields, ensure_ascii=False)}"

    def __str__(self) -> str:
        return f"{self._settings.game.title} after the actions {self.history()}"

    def frame(self, player: int) -> inglenook.Frame[Any]:
        """What this player may know, as a bot gets it."""
        return self.table.frame(self._settings.seats[player])

    def memory(self, player: int) -> str:
        """A digest of everything that this player has seen and done, for perfect recall."""
        seat, table = self._settings.seats[player], self.table
        done, digest = self._memories.get(seat, (0, seat))
        for step in table.record.steps[done:]:
            own = step.move if step.move and step.move.seat == seat else None
            told = [line.facts or line.text for line in step.lines_for(seat) if not line.stock]
            digest = _digest(digest, table.game.view(step.state, seat), own, told)
        self._memories[seat] = table.move_count + 1, digest
        return f"{seat} at move {self.episode.moves}, with {self.episode.mover} to move: {digest}"

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> Any:
        """A state that this player cannot tell from this one, from the game's `imagine`."""
        settings, now, seat = self._settings, self.episode, self._settings.seats[player]
        table = inglenook.imagine(self.frame(player), Random(sampler()), settings.game)
        self.memory(player)
        twin = self.get_game().new_initial_state()  # a clone's history would tell the secrets
        twin._bytes_left, twin._episode = 0, Episode(settings, table, now.moves, now.mover)
        twin._memories = {seat: (1, self._memories[seat][1])}
        return twin


class Observer:
    """Gives OpenSpiel a player's observation, or with perfect recall their information state."""

    def __init__(self, kind: Any) -> None:
        own = pyspiel.PrivateInfoType.SINGLE_PLAYER
        if kind and not (kind.public_info and kind.private_info == own):
            raise BadSetup("An observation is what one seat sees: the public facts and its own.")
        self._recalls = bool(kind and kind.perfect_recall)
        self.tensor = np.zeros(0 if self._recalls else SIZE, np.float32)
        self.dict = {} if self._recalls else {"features": self.tensor}

    def set_from(self, state: State, player: int) -> None:
        if not self._recalls:
            self.tensor[:] = 0 if state.is_chance_node() else features(state.frame(player))

    def string_from(self, state: State, player: int) -> str:
        if state.is_chance_node():
            return "before the deal"
        if self._recalls:
            return state.memory(player)
        return json.dumps(known(state.frame(player)), ensure_ascii=False)
