"""Programs that some tests need and that a machine may lack."""

import os
import shutil
from importlib import import_module
from importlib.util import find_spec

import pytest


def needed(what, *names):
    """The path of the first of these programs that is installed.

    With none, the test is left out and the summary says so, or it fails if INGLENOOK_MISSING=fail.
    """
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    return _missing(what, names[0])


def needed_module(what, name):
    """This Python module, which has no wheel for some machines. Without it, as `needed`."""
    return import_module(name) if find_spec(name) else _missing(what, name)


def _missing(what, name):
    if os.environ.get("INGLENOOK_MISSING") == "fail":
        pytest.fail(f"{what} needs {name}, which is not installed.", pytrace=False)
    pytest.skip(f"Left out {what}: {name} is not installed. See CONTRIBUTING.md.")
