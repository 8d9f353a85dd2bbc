"""A game in a Python file of someone's own."""

import ast
import re
import sys
from dataclasses import dataclass
from importlib import import_module, invalidate_caches
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from inglenook import GAMES, Game
from inglenook.basics.catalogue import OWN
from inglenook_site.own.mistakes import Mistake, blaming

ID = re.compile(r"[a-z][a-z0-9-]{0,39}")
TAKEN = ("core", "later", "lab", "inglenook", "open", "wasm", "pruned", "hosting", "lessons")
LIBRARIES = ("inglenook", "inglenook_apps", "panel", "param", "bokeh", "numpy")


@dataclass(frozen=True)
class GameFile:
    path: Path
    game: Game[Any, Any]

    def sources(self) -> dict[str, bytes]:
        """This file, and those beside it that it imports, by name: what the site needs of it."""
        found, paths = {}, [self.path]
        for path in paths:
            found[path.name] = path.read_bytes()
            for line, name in _imports(found[path.name]):
                if (beside := path.with_name(f"{name}.py")).exists():
                    _check_name(beside)
                    paths += [beside] * (beside not in paths)
                elif name not in (*sys.stdlib_module_names, *LIBRARIES):
                    cause = (
                        f"The site has no {name}. A game may import the standard library, "
                        f"{', '.join(LIBRARIES)} and the .py files beside it."
                    )
                    raise Mistake(path, line, cause)
        return found


def load_game(path: Path) -> GameFile:
    """Run the file as an ordinary module. From then on its GAME is found by its id."""
    path = path.resolve()
    if path.suffix != ".py" or not path.is_file():
        raise Mistake(path, None, "There is no Python file of this name.")
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))
    invalidate_caches()
    _check_name(path)
    with blaming(path):
        module = import_module(path.stem)
    game = getattr(module, "GAME", None)
    if not isinstance(game, Game):
        raise Mistake(path, _line_of("GAME", path), "It must set GAME = Game(...).")
    if fault := _fault_in(game, path):
        raise Mistake(path, _line_of("GAME", path), fault)
    board = getattr(module, "BOARD", None)
    if board is not None and getattr(board, "game", None) is not game:
        cause = "BOARD must be a subclass of Board, with game = GAME."
        raise Mistake(path, _line_of("BOARD", path), cause)
    OWN[game.id] = path.stem
    return GameFile(path, game)


def _fault_in(game: Game[Any, Any], path: Path) -> str:
    if not isinstance(game.id, str) or not ID.fullmatch(game.id):
        return f"The id goes into addresses: use a to z, digits and hyphens, not {game.id!r}."
    if game.id in (*GAMES, *TAKEN) or OWN.get(game.id, path.stem) != path.stem:
        return f"The id {game.id} is in use. Choose another."
    if not game.least <= len(game.players) <= game.most:
        return f"players must hold from {game.least} to {game.most} names: see least and most."
    for name in "how_to_play", "glossary":
        if any(isinstance(pair, str) or len(pair) != 2 for pair in getattr(game, name)):
            return f'{name} takes pairs, as in (("One", "Its text."),).'
    return ""


def _check_name(path: Path) -> None:
    if not re.fullmatch(r"[\w-]+", path.stem, re.ASCII):
        raise Mistake(path, None, "Rename this file, with only a to z, digits, _ and -.")
    spec = None if path.stem in sys.stdlib_module_names else find_spec(path.stem)
    if spec is None or Path(spec.origin or "").resolve() != path:
        raise Mistake(path, None, f"Python has another module called {path.stem}. Rename this one.")


def _line_of(name: str, path: Path) -> int | None:
    nodes = ast.walk(ast.parse(path.read_bytes()))
    stores = (n for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store))
    return next((node.lineno for node in stores if node.id == name), None)


def _imports(source: bytes) -> list[tuple[int, str]]:
    found = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            found += [(node.lineno, alias.name) for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            found.append((node.lineno, node.module or ""))
    return [(line, name.partition(".")[0]) for line, name in found]
