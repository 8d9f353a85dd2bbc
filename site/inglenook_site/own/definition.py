"""Find the mistakes that show before any play: in a Game's arguments, and in its source."""

import ast
import inspect
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from inglenook import Game
from inglenook.fields import Field
from inglenook.game import LEVELS
from inglenook_apps.drawing.base import BoardDrawing
from inglenook_site.own.game_files import GameFile, nodes_in
from inglenook_site.own.mistakes import Mistake, mistake_in

# What each of a game's functions is given.
_PARAMETERS = {
    "start": "setup",
    "opening": "state",
    "asks": "state",
    "apply": "state, move",
    "view": "state, seat",
    "seats": "players, options",
    "picture": "frame",
    "outcome": "view",
    "score": "view, seat",
    "imagine": "frame, rng",
    "allows": "frame, kind, fields",
    "seated": "state",
    "rename": "state, seat",
    "recap": "view",
    "sequel": "state",
    "cues": "state",
    "people_only": "options, rulings",
}
_HOOKS = [name for name in vars(BoardDrawing) if name[0] != "_" and "_" in name]


def check_definition(file: GameFile) -> None:
    """Raise a Mistake for the first that is found."""
    paths = [file.folder / name for name in file.sources() if name.endswith(".py")]
    nodes = [(path, node) for path in paths for node in nodes_in(path)]
    for argument, function, cause in _argument_faults(file.game):
        if inspect.isfunction(function):
            raise mistake_in(function, file.path, cause)
        given = (
            (path, keyword.lineno)
            for path, node in nodes
            if isinstance(node, ast.Call) and ast.unparse(node.func).endswith("Game")
            for keyword in node.keywords
            if keyword.arg == argument
        )
        path, line = next(given, (file.path, 0))
        raise Mistake(path, line, cause)
    for mistake in *_repeated_keys(nodes), *_misspelt_hooks(nodes):
        raise mistake


def _argument_faults(game: Game[Any, Any]) -> Iterator[tuple[str, object, str]]:
    """Each wrong argument, with the function at fault if there is one, and the cause."""
    for name, parameters in _PARAMETERS.items():
        function = getattr(game, name)
        is_optional = getattr(Game, name, "required") is None
        if not (_takes(function, parameters) or (is_optional and function is None)):
            yield name, function, f"{name} must be a function that takes ({parameters})."
    if not isinstance(game.bots, Mapping):
        yield "bots", None, 'bots gives a function for each level, as in {"easy": my_bot}.'
    for level, bot in game.bots.items():
        if level not in LEVELS:
            cause = f"Nobody could choose the bot {level!r}. The levels are {', '.join(LEVELS)}."
            yield "bots", bot, cause
        if not _takes(bot, "frame, rng"):
            yield "bots", bot, f"The {level} bot must be a function that takes (frame, rng)."
    if not all(isinstance(each, Field) for each in game.options):
        yield "options", None, "options holds fields, such as Flag, Number and Pick."
    if game.minutes is not None and not (
        isinstance(game.minutes, tuple | list) and len(game.minutes) == 2
    ):
        yield "minutes", None, "minutes takes the least and the most, as in (10, 20)."


def _takes(function: Any, parameters: str) -> bool:
    try:
        inspect.signature(function).bind(*parameters.split(", "))
    except TypeError:
        return False
    except ValueError:  # a built-in function, such as `tuple`, may not say what it takes
        return True
    return True


def _repeated_keys(nodes: list[tuple[Path, ast.AST]]) -> Iterator[Mistake]:
    """A card that is copied with its id silently replaces the first."""
    for path, node in nodes:
        seen = set()
        for key in node.keys if isinstance(node, ast.Dict) else ():
            if isinstance(key, ast.Constant):
                if key.value in seen:
                    cause = f"{key.value!r} is here twice, so the first is lost. Change one."
                    yield Mistake(path, key.lineno, cause)
                seen.add(key.value)


def _misspelt_hooks(nodes: list[tuple[Path, ast.AST]]) -> Iterator[Mistake]:
    """A board's method that nothing calls, and whose name is nearly one that we would call."""
    used = {node.attr for _, node in nodes if isinstance(node, ast.Attribute)}
    for path, node in nodes:
        if isinstance(node, ast.ClassDef) and "Board" in map(ast.unparse, node.bases):
            for method in node.body:
                if isinstance(method, ast.FunctionDef) and method.name not in (*used, *_HOOKS):
                    for near in get_close_matches(method.name, _HOOKS, 1, cutoff=0.85):
                        cause = f"Nothing calls {method.name}. Did you mean {near!r}?"
                        yield Mistake(path, method.lineno, cause)
