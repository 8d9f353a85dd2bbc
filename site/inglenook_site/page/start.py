"""The worker's way in, in two halves: the memory snapshot is taken between them."""

import gc
import importlib
import json
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType

from inglenook_site.page import bus, fetch_on_import, lazy_libraries
from inglenook_site.page.postponed import Library
from inglenook_site.page.python_version import LIBRARY
from inglenook_site.page.template_cache import cache_templates

# Each adds bus topics and stage hooks as it is imported. That is before the snapshot is taken, so
# at import it must not touch `js`, draw random numbers, read the clock or import anything slow.
FEATURES = [
    "inglenook_site.page.stage",
    "inglenook_site.page.way_home",
    "inglenook_site.page.stored_games.topics",
    "inglenook_site.page.rooms.feature",
    "inglenook_site.page.lab",
    "inglenook_site.page.learn",
    "inglenook_site.page.tv",
]
# The shared modules that opening a game would import, found by the builder's rehearsal.
WARM = Path(LIBRARY, "warm.json")
OWN_GAMES = Path(__file__).with_name("own-games.json")  # written by builder/archives.py
_JINJA = ("jinja2", "jinja2.environment", "jinja2.loaders")
_NUMPY_CLASSES = ("datetime64", "integer", "ndarray")


def prepare() -> None:
    """Import what every game needs. Nothing here may differ from one visit to the next."""
    gc.disable()  # imports make a great many objects and next to no garbage
    lazy_libraries.install()
    fetch_on_import.install()
    importlib.import_module("inglenook.basics.catalogue").OWN.update(
        json.loads(OWN_GAMES.read_bytes())
    )
    warm = json.loads(WARM.read_bytes()) if WARM.exists() else []
    jinja = Library(*_JINJA, arrived=lambda: cache_templates(LIBRARY))
    numpy = Library("numpy", arrived=lambda: internals.remake_from_numpy(), checked=_NUMPY_CLASSES)
    with jinja.postponed(), numpy.postponed():
        internals = importlib.import_module("inglenook_site.page.bokeh_internals")
        with internals.without_signatures():
            # Panel's import cycles open only from panel.reactive.
            for module in ("panel.reactive", *FEATURES):
                importlib.import_module(module)
    with internals.without_signatures():
        for module in warm:  # a site's own game may well use NumPy
            importlib.import_module(module)
    importlib.import_module("inglenook_apps.widgets.panel_internals").drop_javascript_objects()
    gc.freeze()
    gc.enable()


def imported_files() -> str:
    """The files that will not be read again, a line each. An extension is linked at every start."""
    again = importlib.import_module("inglenook_site.page.bokeh_internals").MADE_FROM_NUMPY
    done = (each for name, each in sys.modules.items() if name not in again)
    files = (vars(each).get("__file__") or "" for each in done if type(each) is ModuleType)
    return "\n".join(file.removeprefix(f"{LIBRARY}/") for file in files if file.endswith(".pyc"))


def begin(post: Callable[[str, str], object]) -> Callable[[str, str], str]:
    """Join the page. Returns the function that takes its messages."""
    if "random" in sys.modules:
        sys.modules["random"].seed()  # a snapshot would repeat the last visit's numbers
    bus.connect(post)
    return bus.receive
