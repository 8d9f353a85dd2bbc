"""A site while it is being built: its files, and when a visitor needs each."""

import json
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path, PurePosixPath
from typing import Any

from inglenook.games import find_game
from inglenook.messages import Message
from inglenook_site.builder.inputs.contents import OwnContent
from inglenook_site.builder.tools.cache import digest
from inglenook_site.builder.tools.file_trees import Files, write_tree

MANIFEST = "files.json"


@dataclass
class Site:
    """What the build steps read and add to.

    A file's group is "core" (the first move of any game needs it), a game's id (that game's first
    move does), "later" (play may need it) or any other word for parts that stand apart from play.
    """

    folder: Path
    games: tuple[str, ...]
    settings: dict[str, Any]
    lessons: bool = True
    own: OwnContent = field(default_factory=OwnContent)
    build: str = ""  # a hash of the content, set when index.html is added
    files: dict[str, dict[str, Any]] = field(default_factory=dict)
    config: dict[str, Any] = field(default_factory=dict)  # the page reads it from web/site.js
    head: list[str] = field(default_factory=list)  # HTML for the page's <head>
    lobby: list[str] = field(default_factory=list)  # HTML for the lobby, below the games
    licences: dict[str, str] = field(default_factory=dict)  # library -> text, for the credits
    # The messages in the pages' HTML, each with the number that its element has.
    messages: dict[object, tuple[int, Message]] = field(default_factory=dict)

    def labs(self) -> list[str]:
        """Return the ids of the games that have a lab."""
        from inglenook_apps.widgets.games import board_for  # Panel is slow to import

        return [game.id for game in map(find_game, self.games) if board_for(game).has_lab(game)]

    def add(self, path: str, data: bytes | str, group: str = "later") -> str:
        """Add a file at `path`, which is returned."""
        content = data.encode() if isinstance(data, str) else data
        write_tree(self.folder, {path: content})
        self.files[path] = {
            "sha256": sha256(content).hexdigest(),
            "bytes": len(content),
            "group": group,
        }
        return path

    def add_hashed(self, name: str, data: bytes, group: str = "later") -> str:
        """Add a file under a name that changes with its content. Returns its path."""
        given = PurePosixPath(name)
        return self.add(f"lib/{given.stem}-{digest(data)}{given.suffix}", data, group)

    def add_all(self, folder: str, files: Files, group: str) -> None:
        for name, data in files.items():
            self.add(f"{folder}/{name}", data, group)

    def write_manifest(self) -> None:
        manifest = {"inglenook": 1, "build": self.build, "files": self.files}
        (self.folder / MANIFEST).write_text(json.dumps(manifest, indent=1), encoding="utf-8")
