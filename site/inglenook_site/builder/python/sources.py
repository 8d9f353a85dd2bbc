"""Collect our own Python files for the browser."""

import ast
from importlib.util import find_spec
from pathlib import Path

from inglenook import GAMES
from inglenook.basics.catalogue import package_of
from inglenook_site.builder.tools.file_trees import Files, matches, read_tree

GAME_FOLDERS = ("inglenook/games", "inglenook_apps/boards")
LABS = ("inglenook_apps/labs/*", "*/lab.py", "*/lab_*.py")
NOT_LABS = ("inglenook_site/", "inglenook_apps/widgets/")  # these open one
FOR_COPIES = (
    "inglenook/table/merging/*",
    "inglenook_apps/pages/saving/continuations.py",
    *(
        f"inglenook_site/page/post/{name}.py"
        for name in ("message", "news", "page", "seat", "sending")
    ),
)
FOR_GUESTS = ("inglenook_site/page/rooms/guest/*", "inglenook_site/page/rooms/host/taking_over.py")
# Only a host's own board might import these on the site.
SPARE = (
    "inglenook_apps/device/autosave_file.py",
    "inglenook_apps/pages/saving/autosave.py",
    *(
        f"inglenook_apps/widgets/{name}.py"
        for name in ("notebook", "panel_controls", "panel_fields")
    ),
)
CATALOGUES = "inglenook/locale/"  # builder/web/languages.py packs these apart
_TOURNAMENTS = (
    "hand_ins/ processes/ feedback journal matches ratings round_robin schedule standings"
)
FOR_NOTEBOOKS = (
    "inglenook_apps/adapters/",
    "inglenook_apps/boards/dance/environment.py",
    "inglenook_apps/lessons/",
    "inglenook_apps/results/",
    *(f"inglenook/experiments/{name}" for name in _TOURNAMENTS.split()),
)
IGNORED = ("*/.*", "*/__pycache__/*")


def game_of(path: str) -> str | None:
    """Return the game that one of our files belongs to, or None if all games share it."""
    for game in GAMES:
        if path.startswith(tuple(f"{folder}/{package_of(game)}/" for folder in GAME_FOLDERS)):
            return game
    return None


def is_lab(path: str) -> bool:
    """Whether only a lab needs this file, of ours or of a host's package."""
    return matches(path, LABS) and not path.startswith(NOT_LABS)


def optional_pack(path: str) -> str | None:
    """Return the pack of a file that a plain game does not need."""
    if is_lab(path):
        return "lab"
    if matches(path, FOR_GUESTS):
        return "guest"
    return "copies" if matches(path, FOR_COPIES) else "spare-widgets" if path in SPARE else None


def package_files(package: str) -> Files:
    """Read every file of an installed package, keyed by its path below site-packages."""
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(package)
    tree = read_tree(Path(spec.origin).parent)
    files = {f"{package}/{name}": data for name, data in tree.items()}
    return {name: data for name, data in files.items() if not matches(name, IGNORED)}


def for_browser(games: tuple[str, ...]) -> Files:
    """Return the files that a site with these games needs in its worker."""
    site = package_files("inglenook_site")
    files = package_files("inglenook") | package_files("inglenook_apps")
    files |= {name: data for name, data in site.items() if name.startswith("inglenook_site/page/")}
    files["inglenook_site/__init__.py"] = site["inglenook_site/__init__.py"]
    return {
        name: data
        for name, data in files.items()
        if game_of(name) in (None, *games)
        and not name.endswith(("py.typed", ".ipynb"))
        and not name.startswith((CATALOGUES, *FOR_NOTEBOOKS))
    }


def import_statements(source: bytes, name: str) -> list[ast.Import | ast.ImportFrom]:
    nodes = ast.walk(ast.parse(source, name))
    return [node for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)]
