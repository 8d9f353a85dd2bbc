"""The pictures, data files and modules that a host's notebook uses, found by reading its cells.

A site is public, so a file goes there only if the notebook or the settings name it. A name that the
code works out as it runs is never guessed.
"""

import posixpath
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from html.parser import HTMLParser
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt

from inglenook_site.builder.file_trees import Files
from inglenook_site.own.game_files import LIBRARIES

LARGEST = 25_000_000  # bytes; every visitor's device stores each file
UNFIT = re.compile(r"[#?%\\]")  # JupyterLite puts a file's name into an address as it is
_IN_KERNEL = (*sys.stdlib_module_names, *LIBRARIES, "IPython", "jinja2", "tqdm", "yaml")
_TEXT = (".csv", ".tsv", ".txt", ".md", ".json")  # JupyterLite reads these as UTF-8
_LIKE_A_FILE = re.compile(
    r"[^\n]+\.(csv|tsv|txt|json|toml|ya?ml|xlsx?|np[yz]|png|jpe?g|gif|svg|webp|pdf)", re.IGNORECASE
)
_COMMENT_OR_STRING = re.compile(
    r"""\#[^\n]*
    | (?P<quote>\"{3}|'{3}|["']) (?P<text>(?:\\.|[^\\])*?) (?P=quote)
      (?P<written>(?=\s*,\s*(?:mode\s*=\s*)?["'][wx]b?["']))?""",
    re.VERBOSE | re.DOTALL,
)
_IMPORT = re.compile(r"^[ \t]*(?:from (\w+)[\w.]* import |import (\w+))", re.MULTILINE)
_ELSEWHERE = re.compile(r"[a-z][a-z+]+:|//|#|$", re.IGNORECASE)
_LIST_IT = "If the notebook reads it, list it under the notebook's files in the settings."


@dataclass
class NotebookFiles:
    """What goes to the site with one notebook, and what cannot, with the reason."""

    folder: Path
    carried: Files = field(default_factory=dict)
    left_out: dict[str, str] = field(default_factory=dict)

    def add_cells(self, cells: Sequence[dict[str, Any]]) -> None:
        for cell in cells:
            source = "".join(cell.get("source", ""))
            if cell.get("cell_type") == "code":
                self._add_code(source)
            elif cell.get("cell_type") == "markdown":
                for address in _addresses(source):
                    self.add(address)

    def add(self, name: str) -> None:
        name = posixpath.normpath(name)
        if name in self.carried:
            return
        if reason := self._obstacle(name):
            self.left_out[name] = reason
            return
        self.carried[name] = (self.folder / name).read_bytes()
        if name.endswith(".py"):
            self._add_code(self.carried[name].decode(errors="replace"))

    def _add_code(self, source: str) -> None:
        for text in _strings(source):
            path = self.folder / text
            with suppress(OSError, ValueError):  # most strings are no file's name at all
                if path.is_file():
                    self.add(text)
                elif _LIKE_A_FILE.fullmatch(text) and "://" not in text:
                    self.left_out[text] = f"No file beside it has exactly this name. {_LIST_IT}"
                elif text.strip("./ ") and path.is_dir():
                    self.left_out[text] = f"It is a folder. {_LIST_IT}"
        for module in map("".join, _IMPORT.findall(source)):
            if (self.folder / f"{module}.py").is_file():
                self.add(f"{module}.py")
            elif module not in _IN_KERNEL:
                self.left_out[module] = "The site's Python has no such module."

    def _obstacle(self, name: str) -> str:
        path = self.folder / name
        if not path.is_file():
            return "There is no such file."
        if Path(name).anchor or not path.resolve().is_relative_to(self.folder.resolve()):
            return "Move it into the notebook's folder, and name it from there."
        if any(part.startswith(".") for part in name.split("/")):
            return "Hidden files are never published."
        if UNFIT.search(name):
            return "Rename it, without # ? % or \\."
        if path.stat().st_size > LARGEST:
            return f"It is over {LARGEST // 10**6} MB."
        if path.suffix.lower() in _TEXT:
            try:
                path.read_text(encoding="utf-8")
            except UnicodeDecodeError:
                return "It is in another encoding. Save it as UTF-8."
        return ""


def _strings(source: str) -> Iterator[str]:
    """The strings in some code, but for names opened to write. An exercise's code may not parse."""
    for found in _COMMENT_OR_STRING.finditer(source):
        if found["text"] and found["written"] is None:
            yield found["text"]


class _Addresses(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.found += [value or "" for name, value in attrs if name in ("src", "href")]


def _addresses(markdown: str) -> list[str]:
    """The local files that some Markdown shows or links to."""
    parser = _Addresses()
    parser.feed(MarkdownIt().render(markdown))
    local = (each for each in parser.found if not _ELSEWHERE.match(each))
    return [unquote(re.sub(r"[#?].*", "", each)) for each in local]
