"""The worker's way in, in two halves: the memory snapshot is taken between them."""

import gc
import importlib
import json
import sys
from collections.abc import Callable
from pathlib import Path

from inglenook_site.page import deferred, packs, shortcuts
from inglenook_site.page.features import FEATURES

# The shared modules that opening a game would import, found by the builder's rehearsal.
WARM = Path("/lib/python3.14/warm.json")


def prepare() -> None:
    """Import what every game needs. Nothing here may differ from one visit to the next."""
    gc.disable()  # imports make a great many objects and next to no garbage
    deferred.install()
    packs.install()
    shortcuts.cache_templates()
    warm = json.loads(WARM.read_bytes()) if WARM.exists() else []
    with shortcuts.without_signatures():
        # Panel's import cycles open only from panel.reactive.
        for module in ("panel.reactive", *FEATURES, *warm):
            importlib.import_module(module)
    # A snapshot cannot hold JavaScript objects. Panel keeps these for its own way of linking
    # documents, which `stage` replaces.
    for name in ("JSON", "XMLHttpRequest", "_dict_converter"):
        delattr(sys.modules["panel.io.pyodide"], name)
    gc.freeze()
    gc.enable()


def begin(post: Callable[[str, str], object]) -> Callable[[str, str], str]:
    """Join the page. Returns the function that takes its messages."""
    from inglenook_site.page import bus

    if "random" in sys.modules:
        sys.modules["random"].seed()  # a snapshot would repeat the last visit's numbers
    bus.connect(post)
    return bus.receive
