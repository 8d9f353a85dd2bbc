"""Read and check the files that the settings list, before a build starts."""

import glob
import json
import os
import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog

import inglenook
from inglenook import GAMES, BadSave
from inglenook.games import find_game
from inglenook_apps.lessons.catalogue import Lesson
from inglenook_site.builder.errors import BuildError
from inglenook_site.builder.inputs.notebook_files import UNSAFE_IN_URL, NotebookFiles
from inglenook_site.builder.inputs.settings import Settings
from inglenook_site.builder.tools.file_trees import Files
from inglenook_site.own.game_files import GameFile
from inglenook_site.own.mistakes import Mistake
from inglenook_site.own.trial import quick_check
from inglenook_site.translation import shipped, templates
from inglenook_site.translation.own import OwnCatalogue


@dataclass(frozen=True)
class Pack:
    """A pack of options and house content that the lobby offers."""

    name: str  # as it appears in the pack's address
    game: str
    title: str
    blurb: str
    choices: dict[str, Any]


@dataclass(frozen=True)
class OwnContent:
    """The games, notebooks, packs and translations that the host adds to the site."""

    modules: dict[str, str] = field(default_factory=dict)  # game id -> module name
    sources: Files = field(default_factory=dict)
    notebooks: tuple[Lesson, ...] = ()
    packs: tuple[Pack, ...] = ()
    notebook_files: Files = field(default_factory=dict)
    notes: tuple[str, ...] = ()  # messages on which notebook files are published or left out
    catalogues: tuple[OwnCatalogue, ...] = ()
    messages: Catalog = field(default_factory=Catalog)  # the host's own text, to be translated
    owners: dict[str, str] = field(default_factory=dict)  # the game of each source that is one's
    lessons: tuple[Lesson, ...] = ()  # those of ours that the host has chosen
    logo: bytes = b""


def contents(settings: Settings, only: Sequence[str] | None) -> tuple[tuple[str, ...], OwnContent]:
    """Return the ids of the site's games, and the host's own content. `only` limits the games."""
    listed = settings.game_files()
    known = listed | dict.fromkeys(GAMES)
    if only is None:
        only = os.environ.get("INGLENOOK_GAMES", "").replace(",", " ").split()
    for game in only:
        if game not in known:
            raise BuildError(f"There is no game called {game}. The games are {', '.join(known)}.")
    games = tuple(game for game in known if game in (only or listed))
    files = [file for game in games if (file := known[game])]
    packs = [
        _read_pack(path, entry, [*listed, *games]) for path, entry in settings.entries("packs")
    ]
    names = [pack.name for pack in packs]
    if twice := [pack for pack in packs if names.count(pack.name) > 1]:
        raise settings.error("packs", f"Two packs would have the address {twice[0].name}.")
    (sources, owners), entries = _checked_sources(files), settings.entries("notebooks")
    lessons = settings.lessons()
    notebooks = tuple(_read_notebook(path, entry) for path, entry in entries)
    taken = [lesson.file for lesson in (*lessons, *notebooks)]
    for (path, _), notebook in zip(entries, notebooks, strict=True):
        if taken.count(notebook.file) > 1:
            raise Mistake(path, None, f"Another lesson is called {notebook.file}. Rename the file.")
    packs = [pack for pack in packs if pack.game in games]
    lobby = [text for pack in packs for text in (pack.title, pack.blurb)]
    lobby += [text for notebook in notebooks for text in (notebook.title, notebook.question)]
    return games, OwnContent(
        {file.game.id: file.module for file in files},
        sources,
        notebooks,
        tuple(packs),
        *_notebook_files(entries, [*taken, *sources]),
        settings.catalogues(),
        _own_messages(files, [settings["tagline"], *lobby]),
        owners,
        lessons,
        settings.logo(),
    )


def _own_messages(files: list[GameFile], lobby: list[str]) -> Catalog:
    """Return the marked text of the host's games, and the host's words in the `lobby`."""
    paths = {n: file.folder / n for file in files for n in file.sources() if n.endswith(".py")}
    names = (name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in paths)
    found = templates.template(paths, [sys.modules[name] for name in names if name in sys.modules])
    for text in filter(None, lobby):
        if not shipped.read_template(shipped.WEB).get(text):
            found.add(text, auto_comments=["In the lobby."])
    return found


def _notebook_files(
    entries: list[tuple[Path, dict[str, Any]]], published: list[str]
) -> tuple[Files, tuple[str, ...]]:
    """Return the files that the notebooks use, except those `published`, and a note on each."""
    files: Files = {}
    notes = []
    for path, entry in entries:
        used = NotebookFiles(path.parent)
        used.add_cells(
            [cell for cell in _read_json(path, "notebook")["cells"] if type(cell) is dict]
        )
        for pattern in entry.get("files", ()):
            found = glob.glob(pattern, root_dir=path.parent, recursive=True)  # noqa: PTH207
            if not (names := [name for name in found if (path.parent / name).is_file()]):
                raise Mistake(path, None, f"Its files in the settings: no file matches {pattern}.")
            for name in sorted(names):
                used.add(Path(name).as_posix())
        for name, data in used.included.items():
            if name in published:
                continue
            if files.setdefault(name, data) != data:
                raise Mistake(path, None, f"Another notebook has a different {name}. Rename one.")
            notes.append(f"{path.name}: publishing {name} with it.")
        notes += [
            f"{path.name}: leaving out {name}. {reason}"
            for name, reason in used.left_out.items()
            if name not in published
        ]
    return files, tuple(notes)


def _checked_sources(files: list[GameFile]) -> tuple[Files, dict[str, str]]:
    """Return the files of the host's games, and the owner of each, after a trial game."""
    sources: Files = {}
    users: dict[str, list[str]] = {}
    for file in files:
        for name, data in file.sources().items():
            if sources.setdefault(name, data) != data:
                raise Mistake(
                    file.folder / name, None, "Another game has a file of this name. Rename one."
                )
            users.setdefault(name, []).append(file.game.id)
        quick_check(file)
    owners = {name: games[0] for name, games in users.items() if len(games) == 1}
    return sources, owners | {f.path.relative_to(f.folder).as_posix(): f.game.id for f in files}


def _read_json(path: Path, kind: str) -> dict[str, Any]:
    """Read a file that holds one JSON object. `kind` names it in errors."""
    try:
        data = json.loads(path.read_bytes())
    except json.JSONDecodeError as error:
        raise Mistake(path, error.lineno, f"This {kind} is not JSON: {error.msg}.") from None
    except UnicodeDecodeError:
        raise Mistake(path, None, "It is in another encoding. Save it as UTF-8.") from None
    except (RecursionError, ValueError):
        data = None
    if not isinstance(data, dict):
        raise Mistake(path, None, f"This is not a {kind}.")
    return data


def _line_of_key(path: Path, key: str) -> int | None:
    """Return the number of the first line of a JSON file that has this key."""
    lines = path.read_bytes().splitlines()
    return next((n for n, line in enumerate(lines, 1) if f'"{key}"'.encode() in line), None)


def _refused_choice(game: str, pack: dict[str, Any]) -> str | None:
    """Return the first option or ruling that the game refuses when a pack holds only that one."""

    def loads(choices: dict[str, Any]) -> bool:
        try:
            inglenook.load_pack(game, json.dumps(pack | {"options": {}, "rulings": {}} | choices))
        except BadSave:
            return False
        return True

    if not loads({}):
        return None  # the fault is not in a choice
    for section in "options", "rulings":
        if isinstance(choices := pack.get(section), dict):
            for name, value in choices.items():
                if not loads({section: {name: value}}):
                    return str(name)
    return None


def _default_title(path: Path) -> str:
    """Make a title from a file's name."""
    return re.sub(r"[-_]+", " ", path.stem).capitalize()


def _read_pack(path: Path, entry: dict[str, str], games: list[str]) -> Pack:
    """Load a pack, which must be for one of `games`."""
    pack = _read_json(path, "pack")
    if (game := pack.get("game")) not in games:
        cause = f"This pack is for {game!r}, which is not among the setting games."
        raise Mistake(
            path, _line_of_key(path, "game"), cause if game else 'This pack has no "game".'
        )
    try:
        choices = inglenook.load_pack(game, path.read_bytes())
    except BadSave as error:
        choice = _refused_choice(game, pack)
        raise Mistake(path, _line_of_key(path, choice) if choice else None, str(error)) from None
    blurb = entry.get("blurb", f"{find_game(game).title}, with this site's own choices filled in.")
    name = re.sub(r"\W+", "-", path.stem.lower())
    return Pack(name, game, entry.get("title", _default_title(path)), blurb, choices)


def _read_notebook(path: Path, entry: dict[str, str]) -> Lesson:
    """Load a notebook. Its title and blurb default to its first heading and paragraph."""
    notebook = _read_json(path, "notebook")
    cells = notebook.get("cells")
    if path.suffix != ".ipynb" or not isinstance(cells, list):
        raise Mistake(path, None, "This is not a notebook. Save one from Jupyter, as .ipynb.")
    prose = (c for c in cells if isinstance(c, dict) and c.get("cell_type") == "markdown")
    text = "\n\n".join("".join(cell.get("source", "")) for cell in prose)
    found = re.search(r"^#+ +(.+)\s*((?:[^#\n].*\n?)*)", text, re.MULTILINE)
    title, blurb = found.groups() if found else (_default_title(path), "")
    blurb = " ".join(re.sub(r"[*`]", "", blurb).split())
    # Whichever kernel it was written with, the site has one.
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook["metadata"] = {**notebook.get("metadata", {}), "kernelspec": kernel}
    title, blurb = entry.get("title", title), entry.get("blurb", blurb)
    return Lesson(UNSAFE_IN_URL.sub("_", path.name), title, blurb, json.dumps(notebook, indent=1))
