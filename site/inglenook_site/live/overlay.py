"""The files that the server gives out in place of a built site's, so that it follows edits.

They are kept in memory, and the built folder stays as it would be published.
"""

import json
from base64 import b64encode
from copy import deepcopy
from pathlib import Path

from inglenook_apps.drawing.lookup import guide_for
from inglenook_site.builder import Site
from inglenook_site.builder.inputs.contents import OwnContent
from inglenook_site.builder.tools.cache import digest
from inglenook_site.builder.tools.file_trees import Files, read_tree
from inglenook_site.builder.web import branding, html_pages, languages

SCRIPTS = html_pages.WEB / "live"
IN_WORKER = Path(__file__).with_name("in_worker.py")
STATE = "live/state.json"  # web/live/follow.js polls it


def before_any_build() -> Files:
    """A page that shows what is wrong, and gives way to the site once there is one."""
    style = (html_pages.WEB / "templates/page.css").read_text(encoding="utf-8")
    page = (SCRIPTS / "waiting.html").read_text(encoding="utf-8").replace("/* page.css */", style)
    files = {f"live/{name}": data for name, data in read_tree(SCRIPTS).items()}
    return files | {
        "index.html": page.encode(),
        "service-worker.js": files["live/service-worker.js"],
    }


class Overlay(Site):
    """A built site, with the quick steps of its build run again.

    It keeps the build's id, so that a browser goes on using its snapshot of Python.
    """

    def __init__(self, built: Site, served: Files) -> None:
        super().__init__(**vars(built))
        self.served, self.config = served, deepcopy(built.config)
        self.versions = dict[str, str]()  # see `State` in web/live/follow.js
        self._lobby_inputs = self._inputs()
        scripts = read_tree(built.folder / built.config["app"])
        scripts |= {f"live/{name}": data for name, data in read_tree(SCRIPTS).items()}
        scripts["worker/worker.js"] += scripts["live/worker.js"]
        self.config["app"] = f"app-{digest(*scripts.values())}"
        self.add_all(self.config["app"], scripts, "core")

    def add(self, path: str, data: bytes | str, group: str = "later") -> str:
        self.served[path] = data.encode() if isinstance(data, str) else data
        return path

    def follow(self, settings: dict[str, object], own: OwnContent) -> None:
        """Serve the author's files as they are now."""
        self.settings, self.own = settings, own
        if (inputs := self._inputs()) != self._lobby_inputs:
            self.config.pop("logo", None)
            branding.add_branding(self)
            html_pages.add_packs(self)
            languages.add_languages(self)
            self._lobby_inputs = inputs
        page = html_pages.index_page(self)
        files = {name: b64encode(data).decode() for name, data in own.sources.items()}
        guided = [game for game in self.games if guide_for(game)]
        self.versions = {
            "page": digest(
                repr([self.build, self.config, settings, own.packs, self.labs(), guided])
            ),
            "words": digest(page),
            "code": digest(json.dumps(files)),
        }
        code = self.versions | {"files": files, "python": IN_WORKER.read_text(encoding="utf-8")}
        text = json.dumps(code).replace("<", "\\u003c")
        # Ahead of the page's own scripts, so that no game is opened with the build's code.
        ours = (
            f'<script type="application/json" id="live-code">{text}</script>\n'
            f'<script type="module" src="{self.config["app"]}/live/page.js"></script>\n'
        )
        self.add("index.html", page.replace("<script", f"{ours}<script", 1))

    def _inputs(self) -> object:
        """All that the steps which `follow` may run read of the author's files."""
        catalogues = [(each.name, each.path.read_bytes()) for each in self.own.catalogues]
        return self.settings, self.own.logo, self.own.packs, catalogues
