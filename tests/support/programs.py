"""Programs that some tests need and that a machine may lack."""

import os
import shutil

import pytest


def needed(what, *names):
    """The path of the first of these programs that is installed.

    With none, the test is left out and the summary says so, or it fails if INGLENOOK_MISSING=fail.
    """
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    if os.environ.get("INGLENOOK_MISSING") == "fail":
        pytest.fail(f"{what} needs {names[0]}, which is not installed.", pytrace=False)
    pytest.skip(f"Left out {what}: {names[0]} is not installed. See CONTRIBUTING.md.")
