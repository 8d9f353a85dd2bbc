"""Keep a served site up to date with its author's files, and tell open pages of each change."""

import json
import sys
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import NoReturn

from inglenook.basics.catalogue import SITE_GAMES
from inglenook_site.builder import BuildError, Site
from inglenook_site.builder.inputs.contents import OwnContent, contents
from inglenook_site.builder.inputs.settings import FILE_LISTS, Settings, read_settings
from inglenook_site.builder.tools.cache import say
from inglenook_site.live import overlay
from inglenook_site.live.watching import Watcher
from inglenook_site.own import mistakes
from inglenook_site.own.mistakes import Mistake
from inglenook_site.server import SiteServer

_QUICK_SETTINGS = ("title", "tagline", "logo", "colours")  # any other needs a whole build
_TIMEOUT = 10  # seconds; the author is waiting, and so is the save that mends an endless loop


class Preview:
    """Checks each saved version of a site, and serves it if it is sound.

    `build` builds the site into the server's folder. After a mistake, the last sound version stays.
    """

    def __init__(
        self,
        server: SiteServer,
        settings: Path,
        only: Sequence[str] | None,
        build: Callable[[Settings], Site],
    ) -> None:
        self._path, self._only, self._build = settings, only, build
        self._served = server.overlay = overlay.before_any_build()
        self._site: overlay.Overlay | None = None
        self._built_from: object = None
        self._folders = {settings.resolve().parent: False}  # to whether their subfolders count
        self._watcher = Watcher()
        self._said: tuple[str, object] = "", None
        self._tell_pages(news="Building the site…")

    def follow_edits(self, started: Callable[[], object]) -> NoReturn:
        """Build the site, call `started`, and then refresh it at each save, until interrupted."""
        sys.dont_write_bytecode = True  # Python would not notice a second save within a second
        with closing(self._watcher):
            self.refresh()
            started()
            mistakes.TIMEOUT = _TIMEOUT
            while True:
                self._watcher.wait()
                self.refresh()

    def refresh(self) -> None:
        """Load the author's files afresh. Only a first build that fails raises an error."""
        self._watcher.watch(self._folders)
        self._forget_games()
        building = False
        try:
            settings = read_settings(self._path)
            self._watch_listed_files(settings)
            games, own = contents(settings, self._only)
            self._watch_sources(own)
            public = {name: value for name, value in settings.items() if name not in FILE_LISTS}
            slow = {name: value for name, value in public.items() if name not in _QUICK_SETTINGS}
            needs = games, slow, own.modules, own.notebooks, own.notebook_files, own.lessons
            if not self._site or needs != self._built_from:
                building = True
                self._tell_pages(news="Building the site…")
                self._site = overlay.Overlay(self._build(settings), self._served)
                self._built_from = needs
            self._site.follow(public, own)
        except Mistake as error:
            self._report(str(error), error.source)
        except BuildError as error:
            if building and not self._site:
                raise  # such as a missing Node.js, which no edit would mend
            self._report(str(error))
        except Exception as error:  # such as a file that went while it was read
            self._report(f"{type(error).__name__}: {error}")
        else:
            self._report()

    def _report(self, mistake: str = "", source: str = "") -> None:
        self._tell_pages(mistake=mistake, source=source)
        now = mistake, self._site and self._site.versions
        if now != self._said and (mistake or any(self._said)):
            say(mistake or "Updated.")
        self._said = now

    def _tell_pages(self, **state: str) -> None:
        versions = self._site.versions if self._site else {}
        self._served[overlay.STATE] = json.dumps(versions | state).encode()

    def _watch_listed_files(self, settings: Settings) -> None:
        entries = [entry for name in FILE_LISTS for entry in settings[name]]
        for entry in filter(None, [*entries, settings["logo"]]):
            name = entry.get("file") if isinstance(entry, dict) else entry
            path = (self._path.parent / str(name).replace("\\", "/")).resolve()
            path = path.parent if path.name == "__init__.py" else path
            self._folders.setdefault(path.parent, False)
            if (path / "__init__.py").exists():
                self._folders[path] = True
        self._watcher.watch(self._folders)

    def _watch_sources(self, own: OwnContent) -> None:
        """Watch the art and data that the games read, which may lie in other folders."""
        paths = [folder / name for folder in self._folders for name in own.sources]
        for path in filter(Path.is_file, paths):
            self._folders.setdefault(path.parent, False)
            self._watcher.suffixes.add(path.suffix.lower())
        self._watcher.watch(self._folders)

    def _forget_games(self) -> None:
        """Drop the author's modules, so that importing them reads their files again."""
        SITE_GAMES.clear()
        starts = tuple(map(str, self._folders))
        for name, module in list(sys.modules.items()):
            file = getattr(module, "__dict__", {}).get("__file__")
            if isinstance(file, str) and file.startswith(starts):
                path, top = Path(file), name.partition(".")[0]
                homes = (folder / top for folder in self._folders)
                if any(path == Path(f"{home}.py") or home in path.parents for home in homes):
                    del sys.modules[name]
