"""The worker's entry points. A first visit calls `prepare`, takes a snapshot, then calls `begin`.

A return visit restores that snapshot of Python's memory, and calls only `begin`.
"""

import gc
import importlib
import json
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType

from inglenook_site.page import bus, fetch_on_import, lazy_packages
from inglenook_site.page.postponed_imports import PostponedLibrary
from inglenook_site.page.python_version import LIBRARY

# Each adds bus topics and stage hooks as it is imported. That is before the snapshot is taken, so
# at import it must not touch `js`, draw random numbers, read the clock or import anything slow.
FEATURES = [
    "inglenook_site.page.stage",
    "inglenook_site.page.language",
    "inglenook_site.page.lobby_link",
    "inglenook_site.page.stored_games.topics",
    "inglenook_site.page.rooms.feature",
    "inglenook_site.page.post.feature",
    "inglenook_site.page.lab",
    "inglenook_site.page.learn",
    "inglenook_site.page.tv",
]
# The shared modules that opening a game would import, found by the builder's rehearsal.
PRELOAD = Path(LIBRARY, "preload.json")
OWN_GAMES = Path(__file__).with_name("own-games.json")  # written by builder/python/archives.py
_JINJA = ("jinja2", "jinja2.environment", "jinja2.loaders")
_NUMPY_CLASSES = ("datetime64", "integer", "ndarray")


def prepare() -> None:
    """Import what every game needs. Nothing here may differ from one visit to the next."""
    gc.disable()  # imports make a great many objects and next to no garbage
    lazy_packages.install()
    fetch_on_import.install()
    importlib.import_module("inglenook.basics.catalogue").SITE_GAMES.update(
        json.loads(OWN_GAMES.read_bytes())
    )
    preload = json.loads(PRELOAD.read_bytes()) if PRELOAD.exists() else []
    jinja = PostponedLibrary(*_JINJA)
    numpy = PostponedLibrary(
        "numpy", isinstance_only=_NUMPY_CLASSES, on_load=lambda: internals.remake_from_numpy()
    )
    with jinja.postponed(), numpy.postponed():
        internals = importlib.import_module("inglenook_site.page.bokeh_internals")
        # Panel has circular imports, which resolve only if panel.reactive comes first.
        for module in ("panel.reactive", *FEATURES):
            importlib.import_module(module)
    for module in preload:  # outside the block, since a site's own game may use NumPy
        importlib.import_module(module)
    importlib.import_module("inglenook_apps.widgets.panel_internals").drop_javascript_objects()
    gc.freeze()
    gc.enable()


def imported_files() -> str:
    """List the files that the snapshot makes needless, one to a line.

    Extension modules are not among them, because they are linked again at every start.
    """
    read_again = importlib.import_module("inglenook_site.page.bokeh_internals").MADE_FROM_NUMPY
    done = (each for name, each in sys.modules.items() if name not in read_again)
    files = (vars(each).get("__file__") or "" for each in done if type(each) is ModuleType)
    return "\n".join(file.removeprefix(f"{LIBRARY}/") for file in files if file.endswith(".pyc"))


def begin(post: Callable[[str, str], object]) -> Callable[[str, str], str]:
    """Connect to the page through `post`, and return the function that takes its messages."""
    if "random" in sys.modules:
        sys.modules["random"].seed()  # a snapshot would repeat the last visit's numbers
    bus.connect(post)
    return bus.receive
