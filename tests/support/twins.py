"""Games for the adapters' tests, and pairs of episodes that one seat cannot tell apart."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from runpy import run_path

import inglenook
from inglenook_apps.adapters.episode import Episode, Settings
from support import toy_game
from support.contract import Contract, with_state


def tricks_left(view, seat):
    return view.rounds + int(seat[1:])


OWN = replace(toy_game.TOY, score=tricks_left)
GAMES = [*inglenook.GAMES.values(), OWN]
SECRETIVE = {"dulse": {"sealed_tokens": True, "pocketed_tokens": True}}  # else it has no secrets


def other_secrets(game, state, seat):
    """States that differ only in what this seat may not know."""
    if game is OWN:
        hands = (h if s == seat else h[::-1] for s, h in zip(state.seats, state.hands, strict=True))
        return [replace(state, hands=tuple(hands))]
    return _contract(game.id).other_secrets(state, seat)


@cache
def _contract(game):
    """The game's own contract tests, which know what its secrets are."""
    folder = Path(__file__).parents[1] / "engine" / game.replace("-", "_")
    [file] = (each for each in folder.glob("*.py") if b"(Contract):" in each.read_bytes())
    [tests] = (c for c in run_path(str(file)).values() if Contract in getattr(c, "__bases__", ()))
    return tests()


@cache
def twins(game):
    """(seat, episode, twin), from the first 150 moves of a game that the random bot plays."""
    rulings = SECRETIVE.get(game.id)
    settings = Settings.checked(game, None, None, rulings, 5000)
    played, found = inglenook.selfplay(game, "twins", rulings=rulings, max_moves=150), []
    for at in range(played.move_count):
        table = played.fork()
        table.cut(at)
        for seat in settings.seats:
            others = other_secrets(game, table.state, seat)
            found += [(seat, table, state) for state in others if state != table.state]
    assert found, "no secret was ever changed"
    return [
        (seat, Episode(settings, table), Episode(settings, with_state(table, state)))
        for seat, table, state in Random(1).sample(found, min(30, len(found)))
    ]
