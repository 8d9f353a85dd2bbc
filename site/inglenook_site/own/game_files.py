"""Load a game from someone's own Python file."""

import ast
import re
import sys
from dataclasses import dataclass
from importlib import import_module, invalidate_caches
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from inglenook import GAMES, Game
from inglenook.basics.catalogue import SITE_GAMES
from inglenook_site.own.mistakes import Mistake, reporting_mistakes

ID = re.compile(r"[a-z][a-z0-9-]{0,39}")
RESERVED_IDS = ("core", "later", "lab", "inglenook", "open", "wasm", "pruned", "hosting", "lessons")
LIBRARIES = ("inglenook", "inglenook_apps", "panel", "param", "bokeh", "numpy")


@dataclass(frozen=True)
class GameFile:
    """A loaded game and the file that defines it."""

    path: Path
    game: Game[Any, Any]

    def sources(self) -> dict[str, bytes]:
        """Read this file and the files beside it that it imports, keyed by file name."""
        found, paths = {}, [self.path]
        for path in paths:
            found[path.name] = path.read_bytes()
            for line, name in _imports(found[path.name]):
                if (beside := path.with_name(f"{name}.py")).exists():
                    _check_module_name(beside)
                    paths += [beside] * (beside not in paths)
                elif name not in (*sys.stdlib_module_names, *LIBRARIES):
                    cause = (
                        f"The site has no {name}. A game may import the standard library, "
                        f"{', '.join(LIBRARIES)} and the .py files beside it."
                    )
                    raise Mistake(path, line, cause)
        return found


def load_game(path: Path) -> GameFile:
    """Import the file, check its GAME and BOARD, and register the game under its id."""
    path = path.resolve()
    if path.suffix != ".py" or not path.is_file():
        raise Mistake(path, None, "There is no Python file of this name.")
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))
    invalidate_caches()
    _check_module_name(path)
    with reporting_mistakes(path):
        module = import_module(path.stem)
    game = getattr(module, "GAME", None)
    if not isinstance(game, Game):
        raise Mistake(path, _line_of_assignment("GAME", path), "It must set GAME = Game(...).")
    if error := _definition_error(game, path):
        raise Mistake(path, _line_of_assignment("GAME", path), error)
    board = getattr(module, "BOARD", None)
    if board is not None and getattr(board, "game", None) is not game:
        cause = "BOARD must be a subclass of Board, with game = GAME."
        raise Mistake(path, _line_of_assignment("BOARD", path), cause)
    SITE_GAMES[game.id] = path.stem
    return GameFile(path, game)


def _definition_error(game: Game[Any, Any], path: Path) -> str:
    """Say what is wrong with a Game's fields, or return "" if nothing is."""
    if not isinstance(game.id, str) or not ID.fullmatch(game.id):
        return f"The id goes into addresses: use a to z, digits and hyphens, not {game.id!r}."
    if game.id in (*GAMES, *RESERVED_IDS) or SITE_GAMES.get(game.id, path.stem) != path.stem:
        return f"The id {game.id} is in use. Choose another."
    if not game.least <= len(game.players) <= game.most:
        return f"players must hold from {game.least} to {game.most} names: see least and most."
    for name in "how_to_play", "glossary":
        if any(isinstance(pair, str) or len(pair) != 2 for pair in getattr(game, name)):
            return f'{name} takes pairs, as in (("One", "Its text."),).'
    return ""


def _check_module_name(path: Path) -> None:
    """Check that importing the file's name gives this file, and not another module."""
    if not re.fullmatch(r"[\w-]+", path.stem, re.ASCII):
        raise Mistake(path, None, "Rename this file, with only a to z, digits, _ and -.")
    spec = None if path.stem in sys.stdlib_module_names else find_spec(path.stem)
    if spec is None or Path(spec.origin or "").resolve() != path:
        raise Mistake(path, None, f"Python has another module called {path.stem}. Rename this one.")


def _line_of_assignment(name: str, path: Path) -> int | None:
    nodes = ast.walk(ast.parse(path.read_bytes()))
    stores = (n for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store))
    return next((node.lineno for node in stores if node.id == name), None)


def _imports(source: bytes) -> list[tuple[int, str]]:
    """List the line and top-level package of each import."""
    found = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            found += [(node.lineno, alias.name) for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            found.append((node.lineno, node.module or ""))
    return [(line, name.partition(".")[0]) for line, name in found]
