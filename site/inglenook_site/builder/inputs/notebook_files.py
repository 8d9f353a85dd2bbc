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

from inglenook_site.builder.tools.file_trees import Files
from inglenook_site.own.game_files import LIBRARIES

MAX_FILE_BYTES = 25_000_000  # bytes; every visitor's device stores each file
UNSAFE_IN_URL = re.compile(r"[#?%\\]")  # JupyterLite puts a file's name into an address as it is
_KERNEL_MODULES = (*sys.stdlib_module_names, *LIBRARIES, "IPython", "jinja2", "tqdm", "yaml")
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
_NOT_A_LOCAL_FILE = re.compile(r"[a-z][a-z+]+:|//|#|$", re.IGNORECASE)
_HOW_TO_LIST = "If the notebook reads it, list it under the notebook's files in the settings."


@dataclass
class NotebookFiles:
    """The files to publish with one notebook, and the reason for each that is left out."""

    folder: Path
    included: Files = field(default_factory=dict)
    left_out: dict[str, str] = field(default_factory=dict)

    def add_cells(self, cells: Sequence[dict[str, Any]]) -> None:
        for cell in cells:
            source = "".join(cell.get("source", ""))
            if cell.get("cell_type") == "code":
                self._add_code(source)
            elif cell.get("cell_type") == "markdown":
                for address in _linked_files(source):
                    self.add(address)

    def add(self, name: str) -> None:
        """Include a file and, if it is Python, the files that it uses in turn."""
        name = posixpath.normpath(name)
        if name in self.included:
            return
        if reason := self._reason_to_leave_out(name):
            self.left_out[name] = reason
            return
        self.included[name] = (self.folder / name).read_bytes()
        if name.endswith(".py"):
            self._add_code(self.included[name].decode(errors="replace"))

    def _add_code(self, source: str) -> None:
        """Include the files that the code's strings and imports name."""
        for text in _string_literals(source):
            path = self.folder / text
            with suppress(OSError, ValueError):  # most strings are no file's name at all
                if path.is_file():
                    self.add(text)
                elif _LIKE_A_FILE.fullmatch(text) and "://" not in text:
                    self.left_out[text] = f"No file beside it has exactly this name. {_HOW_TO_LIST}"
                elif text.strip("./ ") and path.is_dir():
                    self.left_out[text] = f"It is a folder. {_HOW_TO_LIST}"
        for module in map("".join, _IMPORT.findall(source)):
            if (self.folder / f"{module}.py").is_file():
                self.add(f"{module}.py")
            elif module not in _KERNEL_MODULES:
                self.left_out[module] = "The site's Python has no such module."

    def _reason_to_leave_out(self, name: str) -> str:
        """Say why a file cannot be published, or return "" if it can."""
        path = self.folder / name
        if not path.is_file():
            return "There is no such file."
        if Path(name).anchor or not path.resolve().is_relative_to(self.folder.resolve()):
            return "Move it into the notebook's folder, and name it from there."
        if any(part.startswith(".") for part in name.split("/")):
            return "Hidden files are never published."
        if UNSAFE_IN_URL.search(name):
            return "Rename it, without # ? % or \\."
        if path.stat().st_size > MAX_FILE_BYTES:
            return f"It is over {MAX_FILE_BYTES // 10**6} MB."
        if path.suffix.lower() in _TEXT:
            try:
                path.read_text(encoding="utf-8")
            except UnicodeDecodeError:
                return "It is in another encoding. Save it as UTF-8."
        return ""


def _string_literals(source: str) -> Iterator[str]:
    """Yield the strings in some code, except names of files that it opens for writing.

    This uses a regular expression, because an exercise's unfinished code may not parse.
    """
    for found in _COMMENT_OR_STRING.finditer(source):
        if found["text"] and found["written"] is None:
            yield found["text"]


class _LinkCollector(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.found += [value or "" for name, value in attrs if name in ("src", "href")]


def _linked_files(markdown: str) -> list[str]:
    """List the local files that some Markdown shows or links to."""
    parser = _LinkCollector()
    parser.feed(MarkdownIt().render(markdown))
    local = (each for each in parser.found if not _NOT_A_LOCAL_FILE.match(each))
    return [unquote(re.sub(r"[#?].*", "", each)) for each in local]
