"""Wait until the author saves one of the site's files."""

import os
import time
from collections.abc import Mapping
from pathlib import Path
from threading import Event

from watchdog import events
from watchdog.observers import Observer
from watchdog.observers.api import ObservedWatch

SUFFIXES = {".py", ".toml", ".po", ".json", ".ipynb", ".css", ".svg", ".png", ".jpg", ".webp"}
_CHANGES: list[type[events.FileSystemEvent]] = [
    events.FileCreatedEvent,
    events.FileModifiedEvent,
    events.FileMovedEvent,
    events.FileDeletedEvent,
]
_QUIET = 0.06  # seconds; an editor may save in several steps, and save several files


class Watcher(events.FileSystemEventHandler):
    """Watches a few folders. Their subfolders may be huge, as a `.venv` is, so it must be told."""

    def __init__(self) -> None:
        self.suffixes = set(SUFFIXES)
        self._saved = Event()
        self._watches: dict[tuple[Path, bool], ObservedWatch] = {}
        self._observer = Observer()
        self._observer.start()

    def watch(self, folders: Mapping[Path, bool]) -> None:
        """Watch these folders too. Each maps to whether its subfolders count."""
        for key in folders.items():
            folder, recursive = key
            if key in self._watches and not folder.is_dir():
                self._observer.unschedule(self._watches.pop(key))
            elif key not in self._watches and folder.is_dir():
                self._watches[key] = self._observer.schedule(
                    self, str(folder), recursive=recursive, event_filter=_CHANGES
                )

    def on_any_event(self, event: events.FileSystemEvent) -> None:
        paths = (Path(os.fsdecode(path)) for path in (event.src_path, event.dest_path))
        if any(path.suffix.lower() in self.suffixes and path.name[0] != "." for path in paths):
            self._saved.set()

    def wait(self) -> None:
        """Return once a file has been saved since the last call."""
        while not self._saved.wait(0.5):  # on Windows, Ctrl+C cannot end an endless wait
            pass
        while self._saved.is_set():
            self._saved.clear()
            time.sleep(_QUIET)

    def close(self) -> None:
        self._observer.stop()
        self._observer.join()
