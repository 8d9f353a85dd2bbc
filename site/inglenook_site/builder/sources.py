"""Our own Python, as the browser gets it."""

import ast
from importlib.util import find_spec
from pathlib import Path

from inglenook import GAMES
from inglenook_site.builder.bytecode import Files

GAME_FOLDERS = ("inglenook/games", "inglenook_apps/boards")


def package_of(game: str) -> str:
    return game.replace("-", "_")


def game_of(path: str) -> str | None:
    """The game that one of our files belongs to, or None if all games share it."""
    for game in GAMES:
        if path.startswith(tuple(f"{folder}/{package_of(game)}/" for folder in GAME_FOLDERS)):
            return game
    return None


def package_files(package: str) -> Files:
    """Every file of an installed package, by its path below site-packages."""
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(package)
    folder = Path(spec.origin).parent
    return {
        path.relative_to(folder.parent).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.is_file()
        and not any(
            part.startswith((".", "__pycache__")) for part in path.parts[len(folder.parts) :]
        )
    }


def for_browser(games: tuple[str, ...]) -> Files:
    site = package_files("inglenook_site")
    files = package_files("inglenook") | package_files("inglenook_apps")
    files |= {name: data for name, data in site.items() if name.startswith("inglenook_site/page/")}
    files["inglenook_site/__init__.py"] = site["inglenook_site/__init__.py"]
    return {
        name: data
        for name, data in files.items()
        if game_of(name) in (None, *games)
        and not name.endswith(("py.typed", ".ipynb"))
        and not name.startswith("inglenook_apps/lessons/")
    }


def import_statements(source: bytes, name: str) -> list[ast.Import | ast.ImportFrom]:
    nodes = ast.walk(ast.parse(source, name))
    return [node for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)]
