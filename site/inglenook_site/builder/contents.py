"""What the settings put on the site: games, notebooks and packs, read and tried before a build."""

import glob
import json
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import inglenook
from inglenook import GAMES, BadSave
from inglenook.games import find_game
from inglenook_apps.lessons.shelf import Lesson, lessons
from inglenook_site.builder.errors import BuildError
from inglenook_site.builder.file_trees import Files
from inglenook_site.builder.notebook_files import UNFIT, NotebookFiles
from inglenook_site.builder.settings import Settings
from inglenook_site.own.game_files import GameFile
from inglenook_site.own.mistakes import Mistake
from inglenook_site.own.trial import try_out


@dataclass(frozen=True)
class Pack:
    name: str  # in its address
    game: str
    title: str
    blurb: str
    choices: dict[str, Any]


@dataclass(frozen=True)
class Own:
    modules: dict[str, str] = field(default_factory=dict)  # by the id of the game in each
    sources: Files = field(default_factory=dict)
    notebooks: tuple[Lesson, ...] = ()
    packs: tuple[Pack, ...] = ()
    notebook_files: Files = field(default_factory=dict)
    notes: tuple[str, ...] = ()  # on which files go with the notebooks, and which cannot


def contents(settings: Settings, only: Sequence[str] | None) -> tuple[tuple[str, ...], Own]:
    """The ids of the site's games, and all that is the host's own."""
    listed = settings.game_files()
    known = listed | dict.fromkeys(GAMES)
    if only is None:
        only = os.environ.get("INGLENOOK_GAMES", "").replace(",", " ").split()
    for game in only:
        if game not in known:
            raise BuildError(f"There is no game called {game}. The games are {', '.join(known)}.")
    games = tuple(game for game in known if game in (only or listed))
    files = [file for game in games if (file := known[game])]
    packs = [_pack(path, card, [*listed, *games]) for path, card in settings.cards("packs")]
    names = [pack.name for pack in packs]
    if twice := [pack for pack in packs if names.count(pack.name) > 1]:
        raise settings.error("packs", f"Two packs would have the address {twice[0].name}.")
    sources, cards = _sources(files), settings.cards("notebooks")
    notebooks = tuple(_notebook(path, card) for path, card in cards)
    taken = [lesson.file for lesson in (*lessons(), *notebooks)]
    for (path, _), notebook in zip(cards, notebooks, strict=True):
        if taken.count(notebook.file) > 1:
            raise Mistake(path, None, f"Another lesson is called {notebook.file}. Rename the file.")
    return games, Own(
        {file.game.id: file.path.stem for file in files},
        sources,
        notebooks,
        tuple(pack for pack in packs if pack.game in games),
        *_notebook_files(cards, [*taken, *sources]),
    )


def _notebook_files(
    cards: list[tuple[Path, dict[str, Any]]], published: list[str]
) -> tuple[Files, tuple[str, ...]]:
    """The files that the notebooks use, beside those `published` anyway, and a note on each."""
    files: Files = {}
    notes = []
    for path, card in cards:
        used = NotebookFiles(path.parent)
        used.add_cells([cell for cell in _json(path, "notebook")["cells"] if type(cell) is dict])
        for pattern in card.get("files", ()):
            found = glob.glob(pattern, root_dir=path.parent, recursive=True)  # noqa: PTH207
            if not (names := [name for name in found if (path.parent / name).is_file()]):
                raise Mistake(path, None, f"Its files in the settings: no file matches {pattern}.")
            for name in sorted(names):
                used.add(Path(name).as_posix())
        for name, data in used.carried.items():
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


def _sources(files: list[GameFile]) -> Files:
    sources: Files = {}
    for file in files:
        sources |= file.sources()
        try_out(file)
    return sources


def _json(path: Path, kind: str) -> dict[str, Any]:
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


def _line(path: Path, *names: str) -> int | None:
    """Where a JSON file gives the first of these names that it has."""
    lines = path.read_bytes().splitlines()
    keys = (f'"{name}"'.encode() for name in names)
    return next((n for key in keys for n, line in enumerate(lines, 1) if key in line), None)


def _title(path: Path) -> str:
    return re.sub(r"[-_]+", " ", path.stem).capitalize()


def _pack(path: Path, card: dict[str, str], games: list[str]) -> Pack:
    if (game := _json(path, "pack").get("game")) not in games:
        cause = f"This pack is for {game!r}, which is not among the setting games."
        raise Mistake(path, _line(path, "game"), cause if game else 'This pack has no "game".')
    try:
        choices = inglenook.load_pack(game, path.read_bytes())
    except BadSave as error:
        fields = *find_game(game).options, *find_game(game).choices
        named = [each.name for each in fields if each.label in str(error)]
        raise Mistake(
            path, _line(path, *named, *re.findall(r"'(\w+)'", str(error))), str(error)
        ) from None
    blurb = card.get("blurb", f"{find_game(game).title}, with this site's own choices filled in.")
    name = re.sub(r"\W+", "-", path.stem.lower())
    return Pack(name, game, card.get("title", _title(path)), blurb, choices)


def _notebook(path: Path, card: dict[str, str]) -> Lesson:
    """Its title and blurb default to its first heading and the paragraph after that."""
    notebook = _json(path, "notebook")
    cells = notebook.get("cells")
    if path.suffix != ".ipynb" or not isinstance(cells, list):
        raise Mistake(path, None, "This is not a notebook. Save one from Jupyter, as .ipynb.")
    prose = (c for c in cells if isinstance(c, dict) and c.get("cell_type") == "markdown")
    text = "\n\n".join("".join(cell.get("source", "")) for cell in prose)
    found = re.search(r"^#+ +(.+)\s*((?:[^#\n].*\n?)*)", text, re.MULTILINE)
    title, blurb = found.groups() if found else (_title(path), "")
    blurb = " ".join(re.sub(r"[*`]", "", blurb).split())
    # Whichever kernel it was written with, the site has one.
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook["metadata"] = {**notebook.get("metadata", {}), "kernelspec": kernel}
    title, blurb = card.get("title", title), card.get("blurb", blurb)
    return Lesson(UNFIT.sub("_", path.name), title, blurb, json.dumps(notebook, indent=1))
