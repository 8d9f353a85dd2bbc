"""Load a game from someone's own Python file or package."""

import ast
import inspect
import os
import re
import sys
from dataclasses import dataclass
from functools import cached_property, lru_cache
from importlib import import_module, invalidate_caches
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from inglenook import GAMES, Game
from inglenook.basics.catalogue import SITE_GAMES
from inglenook_apps.device.guide import Guide
from inglenook_apps.drawing.lookup import board_in
from inglenook_site.own.mistakes import Mistake, reporting_mistakes

ID = re.compile(r"[a-z][a-z0-9-]{0,39}")
RESERVED_IDS = ("core", "later", "lab", "inglenook", "open", "wasm", "pruned", "hosting", "lessons")
LIBRARIES = ("inglenook", "inglenook_apps", "panel", "param", "bokeh", "numpy")
PACKAGE = "__init__.py"
_NODES = ast.stmt, ast.Call, ast.Attribute, ast.Dict
_COVER_BYTES = 300_000  # it is part of the lobby's page, and of each drawing of set-up


@dataclass(frozen=True)
class GameFile:
    """A loaded game and the file that defines it, which for a package is its `__init__.py`."""

    path: Path
    game: Game[Any, Any]

    @property
    def module(self) -> str:
        """The name by which it is imported."""
        return _top(self.path).stem

    @cached_property
    def folder(self) -> Path:
        """The folder from which it is imported."""
        return _top(self.path).parent

    def sources(self) -> dict[str, bytes]:
        """Read the files that it imports or reads with `beside`, by their paths in `folder`."""
        paths, data = self._files_of(f"{self.module}.board"), []
        for path in paths:
            nodes = nodes_in(path)
            package = path.parent.relative_to(self.folder).parts
            for line, name in _imports(nodes, package):
                if files := self._files_of(name):
                    _check_module_name(files[0])
                    paths += [each for each in files if each not in paths]
                elif (top := name.partition(".")[0]) not in (*sys.stdlib_module_names, *LIBRARIES):
                    cause = (
                        f"The site has no {top}. A game may import the standard library, "
                        f"{', '.join(LIBRARIES)} and the .py files beside it."
                    )
                    raise Mistake(path, line, cause)
            data += _read_beside(nodes, path, self.folder)
        return {p.relative_to(self.folder).as_posix(): p.read_bytes() for p in (*paths, *data)}

    def _files_of(self, name: str) -> list[Path]:
        """The author's files that importing this dotted name would run."""
        found, place = [], self.folder
        for part in name.split("."):
            place /= part
            if (place / PACKAGE).is_file():
                found.append(place / PACKAGE)
            elif (file := place.with_name(f"{part}.py")).is_file():
                return [*found, file]
            elif not found:
                break
        return found


def load_game(path: Path) -> GameFile:
    """Import a file or a package, check its GAME and BOARD, and register the game under its id."""
    path = (path / PACKAGE if path.is_dir() else path).resolve()
    if path.suffix != ".py" or not path.is_file():
        raise Mistake(path, None, "There is no Python file of this name.")
    name, folder = _top(path).stem, str(_top(path).parent)
    if folder not in sys.path:
        sys.path.append(folder)
    invalidate_caches()
    _check_module_name(path)
    with reporting_mistakes(path):
        module, board = import_module(name), board_in(name)
    game = getattr(module, "GAME", None)
    if not isinstance(game, Game):
        raise Mistake(path, _line_of("GAME", path), "It must set GAME = Game(...).")
    if error := _definition_error(game, name):
        raise Mistake(path, _line_of("GAME", path), error)
    if isinstance(getattr(module, "GUIDE", None), Guide) and not getattr(board, "guide", None):
        cause = "Nothing uses this guide. Set guide = GUIDE in a subclass of Board, named BOARD."
        raise Mistake(path, _line_of("GUIDE", path), cause)
    if board is not None and (fault := _board_error(board, game)):
        where = (
            path
            if hasattr(module, "BOARD")
            else Path(import_module(f"{name}.board").__file__ or path)
        )
        raise Mistake(where, _line_of(fault[0], where), fault[1])
    SITE_GAMES[game.id] = name
    return GameFile(path, game)


def _top(path: Path) -> Path:
    """The file itself, or the folder of the package that it starts."""
    return path.parent if path.name == PACKAGE else path


def _board_error(board: Any, game: Game[Any, Any]) -> tuple[str, str] | None:
    """Name the part of a BOARD that is wrong and say why, or return None."""
    if getattr(board, "game", None) is not game or not hasattr(board, "has_lab"):
        return "BOARD", "BOARD must be a subclass of Board, with game = GAME."
    if not isinstance(board.guide, Guide | None):
        return "guide", "guide must be a Guide(...)."
    if not inspect.ismethod(board.lab):
        return "lab", "lab must be a class method: @classmethod def lab(cls, game, frame)."
    art = board.cover
    if not isinstance(art, str) or (art and not (art.startswith("data:") or "<svg" in art)):
        return "cover", 'cover takes SVG, or a file, as in beside(__file__, "cover.png").'
    if len(art) > _COVER_BYTES * 4 // 3:  # a picture grows by a third as an address
        cause = f"The cover is over {_COVER_BYTES // 1000} kB. Save it at 640 by 360 pixels."
        return "cover", cause
    return None


def _definition_error(game: Game[Any, Any], module: str) -> str:
    """Say what is wrong with a Game's fields, or return "" if nothing is."""
    if not isinstance(game.id, str) or not ID.fullmatch(game.id):
        return f"The id goes into addresses: use a to z, digits and hyphens, not {game.id!r}."
    if game.id in (*GAMES, *RESERVED_IDS) or SITE_GAMES.get(game.id, module) != module:
        return f"The id {game.id} is in use. Choose another."
    if not game.least <= len(game.players) <= game.most:
        return f"players must hold from {game.least} to {game.most} names: see least and most."
    for name in "how_to_play", "glossary":
        if any(isinstance(pair, str) or len(pair) != 2 for pair in getattr(game, name)):
            return f'{name} takes pairs, as in (("One", "Its text."),).'
    return ""


def _check_module_name(path: Path) -> None:
    """Check that importing the file's name gives this file, and not another module."""
    name, kind = (path.parent.name, "folder") if path.name == PACKAGE else (path.stem, "file")
    if not re.fullmatch(r"[\w-]+", name, re.ASCII):
        raise Mistake(_top(path), None, f"Rename this {kind}, with only a to z, digits, _ and -.")
    spec = None if name in sys.stdlib_module_names else find_spec(name)
    if spec is None or Path(spec.origin or "").resolve() != path:
        raise Mistake(
            _top(path), None, f"Python has another module called {name}. Rename this one."
        )


def nodes_in(path: Path) -> list[ast.AST]:
    """The statements, calls, attributes and dicts of a Python file, at any depth."""
    return _nodes(path, path.read_bytes())


@lru_cache(maxsize=512)  # `serve` reads every file at each save
def _nodes(path: Path, source: bytes) -> list[ast.AST]:
    with reporting_mistakes(path):  # a file that is imported late has not been compiled yet
        nodes = ast.walk(ast.parse(source, path))
    return [each for each in nodes if isinstance(each, _NODES)]


def _line_of(name: str, path: Path) -> int | None:
    """The line on which a name is assigned or defined."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        match node:
            case ast.Name(found, ast.Store()) | ast.FunctionDef(found) if found == name:
                return node.lineno
    return None


def _imports(nodes: list[ast.AST], package: tuple[str, ...]) -> list[tuple[int, str]]:
    """List the line and the whole dotted name of all that a module in this package imports."""
    found = []
    for node in nodes:
        if isinstance(node, ast.Import):
            found += [(node.lineno, alias.name) for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            above = package[: len(package) + 1 - node.level] if node.level else ()
            start = [*above, *filter(None, [node.module])]
            found += [(node.lineno, ".".join([*start, alias.name])) for alias in node.names]
    return found


def _read_beside(nodes: list[ast.AST], path: Path, folder: Path) -> list[Path]:
    """List the files that a module names in its calls to `beside`."""
    found = []
    for node in nodes:
        match node:
            case ast.Call(
                ast.Name("beside") | ast.Attribute(_, "beside"), [ast.Name("__file__"), *rest]
            ):
                [given] = [*rest, *(each.value for each in node.keywords)][:1] or [node]
                if not (isinstance(given, ast.Constant) and isinstance(given.value, str)):
                    cause = "Write the file's name out in this call, so that it goes to the site."
                    raise Mistake(path, node.lineno, cause)
                file = Path(os.path.normpath(path.parent / given.value))
                if not (file.is_file() and file.is_relative_to(folder)):
                    cause = f"There is no file {given.value} in or below the game's folder."
                    raise Mistake(path, node.lineno, cause)
                found.append(file)
    return found
