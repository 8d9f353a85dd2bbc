"""Every use of a part of Bokeh that is not public. tests/site/test_internals.py guards each."""

import sys
from importlib.util import module_from_spec
from typing import Any

from bokeh.core.serialization import Serializer

# The values that Bokeh and Panel compute from NumPy on import, while it is only a placeholder.
MADE_FROM_NUMPY = {
    "bokeh.util.serialization": ("BINARY_ARRAY_TYPES", "NP_EPOCH", "NP_MS_DELTA"),
    "panel.io.model": ("comparable_array",),
}


def remake_from_numpy() -> None:
    """Compute the values in MADE_FROM_NUMPY again, now that the real NumPy is loaded."""
    for module, names in MADE_FROM_NUMPY.items():
        spec: Any = sys.modules[module].__spec__
        spec.loader.exec_module(fresh := module_from_spec(spec))
        vars(sys.modules[module]).update({name: getattr(fresh, name) for name in names})


def patch_for(*events: Any) -> dict[str, Any]:
    """Serialise a document's changes. A model is sent whole once, and by its id after that."""
    models = events[0].document.models
    serializer = Serializer(references=models.synced_references, deferred=False)
    patch = {"events": serializer.encode(list(events))}
    models.flush_synced(lambda model: not serializer.has_ref(model))
    return patch
