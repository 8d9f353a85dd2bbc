"""Read the site's settings: the defaults in settings.toml, overridden by the host's own file."""

import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from inglenook import GAMES
from inglenook.errors import BadSetup
from inglenook_apps.kit.assets import PICTURE_TYPES
from inglenook_apps.lessons.catalogue import Lesson, lessons
from inglenook_site.builder.errors import BuildError
from inglenook_site.own.game_files import PACKAGE, GameFile, load_game
from inglenook_site.page.rooms import brokers
from inglenook_site.translation import own
from inglenook_site.translation.catalogues import BadCatalogue

DEFAULTS = Path(__file__).parents[2] / "settings.toml"
OWN_FILE = "inglenook.toml"
TYPE_NAMES = {
    str: "text",
    list: "a list",
    bool: "true or false",
    int: "a whole number",
    dict: "a table",
}
# These name the host's files, and stay off the page.
FILE_LISTS = ("games", "notebooks", "packs", "languages")
ENTRY_KEYS = ("file", "title", "blurb")
COLOURS = ("page", "paper", "ink", "accent")
LOGO_TYPES = {".svg": "svg+xml", **PICTURE_TYPES}
_LOGO_BYTES = 500_000


class Settings(dict[str, Any]):
    """The checked settings. They keep their file's text, so that an error can give its line."""

    def __init__(
        self, given: Mapping[str, Any], path: Path = Path(OWN_FILE), text: str = ""
    ) -> None:
        super().__init__(tomllib.loads(DEFAULTS.read_text(encoding="utf-8")))
        self.path, self._text = path, text
        for name, value in given.items():
            if name not in self:
                known = ", ".join(self)
                raise self.error(
                    name, f"There is no setting called {name}. The settings are {known}."
                )
            kinds = (list, bool) if name == "lessons" else (type(self[name]),)
            if type(value) not in kinds:
                wanted = ", or ".join(TYPE_NAMES[kind] for kind in kinds)
                raise self.error(name, f"The setting {name} must be {wanted}.")
        if "games" in given:  # a site that chooses its games chooses its lessons too
            self["lessons"] = False
        self.update(given)
        self._check_colours()
        if not self["title"].strip():
            raise self.error("title", "The setting title must not be blank.")
        try:
            brokers.checked(self["brokers"])
        except BadSetup as error:
            raise self.error("brokers", f"The setting brokers is wrong. {error}") from None

    def error(self, name: str, cause: str, entry: object = None) -> BuildError:
        """Make an error that points to the line of this setting, or of `entry` in its list."""
        key = re.search(rf"""^[ \t\["']*{re.escape(name)}\b""", self._text, re.MULTILINE)
        if key is None:
            return BuildError(f"{self.path}: {cause}" if self._text else cause)
        quoted = re.compile(rf"""^[^#\n]*["']{re.escape(str(entry))}["']""", re.MULTILINE)
        found = quoted.search(self._text, key.start()) or key
        line = self._text.count("\n", 0, found.end()) + 1
        return BuildError(f"{self.path}, line {line}: {cause}")

    def game_files(self) -> dict[str, GameFile | None]:
        """Load the listed games. Maps each id to its file, or to None for a built-in game."""
        found: dict[str, GameFile | None] = {}
        for entry in self["games"]:
            file = None
            if isinstance(entry, str) and entry.endswith(".py"):
                file = load_game(self._file("games", entry))
            elif (
                isinstance(entry, str)
                and entry not in GAMES
                and (self.path.parent / entry).is_dir()
            ):
                file = load_game(self._file("games", f"{entry}/{PACKAGE}"))
            elif not isinstance(entry, str) or entry not in GAMES:
                cause = f"There is no game called {entry}. Name a .py file, or {', '.join(GAMES)}."
                raise self.error("games", cause, entry)
            if (game := file.game.id if file else entry) in found:
                raise self.error("games", f"The game {game} is listed twice.", entry)
            found[game] = file
        if not found:
            raise self.error("games", "The setting games must name at least one game.")
        return found

    def lessons(self) -> tuple[Lesson, ...]:
        """Return those of our lessons that the site has chosen, in its order."""
        known = {Path(lesson.file).stem: lesson for lesson in lessons()}
        if isinstance(chosen := self["lessons"], bool):
            return tuple(known.values()) if chosen else ()
        for name in chosen:
            if not isinstance(name, str) or name not in known:
                cause = f"There is no lesson called {name}. The lessons are {', '.join(known)}."
                raise self.error("lessons", cause, name)
        return tuple(known[name] for name in dict.fromkeys(chosen))

    def logo(self) -> bytes:
        """Read the site's logo. It is empty if the site has none."""
        if not (name := self["logo"]):
            return b""
        if Path(name).suffix.lower() not in LOGO_TYPES:
            raise self.error("logo", f"The logo's name must end in one of {', '.join(LOGO_TYPES)}.")
        if not 0 < len(picture := self._file("logo", name).read_bytes()) <= _LOGO_BYTES:
            cause = f"The logo is empty, or over {_LOGO_BYTES // 1000} kB. 512 pixels are enough."
            raise self.error("logo", cause)
        return picture

    def catalogues(self) -> tuple[own.OwnCatalogue, ...]:
        """Read and check the listed `.po` files."""
        try:
            entries = self.entries("languages")
            return tuple(own.read(path, entry.get("title", "")) for path, entry in entries)
        except BadCatalogue as error:
            raise BuildError(str(error)) from None

    def entries(self, name: str) -> list[tuple[Path, dict[str, Any]]]:
        """Return each file listed under "notebooks", "packs" or "languages", with its details."""
        found: dict[str, tuple[Path, dict[str, Any]]] = {}
        for entry in self[name]:
            details = entry if isinstance(entry, dict) else {"file": entry}
            texts = all(
                key in ENTRY_KEYS and isinstance(value, str)
                for key, value in details.items()
                if (name, key) != ("notebooks", "files")
            )
            if "file" not in details or not texts:
                cause = f'Each of {name} is "a file", or {{file = "…", title = "…", blurb = "…"}}.'
                raise self.error(name, cause, details.get("file"))
            files = details.get("files", [])
            if not isinstance(files, list) or not all(isinstance(each, str) for each in files):
                cause = 'A notebook\'s files are a list, as in files = ["data/*.csv"].'
                raise self.error(name, cause, details["file"])
            path = self._file(name, details["file"])
            # Catalogues often share a name, each in its language's folder.
            if (key := str(path) if name == "languages" else path.stem) in found:
                raise self.error(name, f"Two {name} are called {path.stem}.", details["file"])
            found[key] = path, details
        return list(found.values())

    def _check_colours(self) -> None:
        for name, pair in self["colours"].items():
            line = name if re.search(rf"(?m)^\s*{re.escape(name)}\s*=", self._text) else "colours"
            if name not in COLOURS:
                cause = f"There is no colour called {name}. The colours are {', '.join(COLOURS)}."
                raise self.error(line, cause)
            given = " ".join(map(str, pair)) if isinstance(pair, list) and len(pair) == 2 else ""
            if not re.fullmatch(r"#[0-9a-f]{6} #[0-9a-f]{6}", given, re.IGNORECASE):
                example = f'{name} = ["#1f5f8b", "#8cc8f0"]'
                raise self.error(
                    line, f"Give a colour for light and one for dark, as in {example}."
                )

    def _file(self, name: str, entry: str) -> Path:
        if not (path := self.path.parent / entry.replace("\\", "/")).is_file():
            raise self.error(name, f"There is no file {path}.", entry)
        return path


def read_settings(path: Path | None = None) -> Settings:
    """Read the settings in `path`, or else in ./inglenook.toml if there is one."""
    if path is None:
        if not Path(OWN_FILE).exists():
            return Settings({})
        path = Path(OWN_FILE)
    try:
        text = path.read_text(encoding="utf-8-sig")
        return Settings(tomllib.loads(text), path, text)
    except OSError as error:
        raise BuildError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise BuildError(f"{path} is in another encoding. Open it, and save it as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise BuildError(f"{path} is not a TOML file in UTF-8: {error}.") from None
