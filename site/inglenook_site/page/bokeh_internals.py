"""Every use of a part of Bokeh that is not public. tests/site/test_internals.py guards each."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import module_from_spec
from typing import Any

from bokeh.core.serialization import Serializer
from bokeh.model import Model

# What Bokeh and Panel make with NumPy as they are imported, while it is only a stand-in.
MADE_FROM_NUMPY = {
    "bokeh.util.serialization": ("BINARY_ARRAY_TYPES", "NP_EPOCH", "NP_MS_DELTA"),
    "panel.io.model": ("comparable_array",),
}


def remake_from_numpy() -> None:
    for module, names in MADE_FROM_NUMPY.items():
        spec: Any = sys.modules[module].__spec__
        spec.loader.exec_module(anew := module_from_spec(spec))
        vars(sys.modules[module]).update({name: getattr(anew, name) for name in names})


@contextmanager
def without_signatures() -> Iterator[None]:
    """Bokeh writes out each model's signature, for help(). Like docstrings, we leave them out."""
    model: Any = Model
    real = vars(Model)["parameters"]
    model.parameters = classmethod(lambda cls: [])
    try:
        yield
    finally:
        model.parameters = real


def patch_for(*events: Any) -> dict[str, Any]:
    """A document's changes as JSON. A model goes whole the first time, and by its id after that."""
    models = events[0].document.models
    serializer = Serializer(references=models.synced_references, deferred=False)
    patch = {"events": serializer.encode(list(events))}
    models.flush_synced(lambda model: not serializer.has_ref(model))
    return patch
