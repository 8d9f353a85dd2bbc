"""What the site takes from Bokeh and Pyodide beyond their public names. An upgrade fails here."""

import json
import re
from pathlib import Path

import pytest
from bokeh.document import Document
from bokeh.models import Column, Div

from inglenook_site.builder.tools import fetch
from inglenook_site.builder.tools.file_trees import read_zip
from inglenook_site.page import bokeh_internals, python_version

ROOT = Path(__file__).parents[2]
BOKEH = "site/inglenook_site/page/bokeh_internals.py"
BOKEH_NAMES = {
    "synced_references": "bokeh/document/models.py",
    "flush_synced": "bokeh/document/models.py",
    "has_ref": "bokeh/core/serialization.py",
}
PYODIDE = "site/inglenook_site/web/worker/snapshot.js"
PYODIDE_NAMES = """
    _api _module _loadSnapshot _makeSnapshot makeMemorySnapshot serializeHiwireState hiwireKeys
    getExpectedKeys _hiwire_num_refs HEAP8 growMemory dynamicLibraries pyodide_fatal_error
""".split()  # noqa: SIM905


def files_with(pattern, folders=("engine", "apps", "site")):
    return {
        path.relative_to(ROOT).as_posix()
        for folder in folders
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".py", ".js", ".mjs") and re.search(pattern, path.read_text("utf-8"))
    }


def test_the_sites_bokeh_has_the_names_that_we_use():
    [wheel] = (each for each in fetch.wheels("browser") if each.name.startswith("bokeh-"))
    files = read_zip(wheel)
    gone = [name for name, at in BOKEH_NAMES.items() if f"def {name}(" not in files[at].decode()]
    assert not gone, f"{wheel.name} no longer has {gone}: mend {BOKEH}"


def test_a_patch_holds_a_model_whole_only_the_first_time():
    column, div, document, patches = Column(), Div(text="hearth"), Document(), []
    document.add_root(column)
    document.to_json(deferred=False)
    document.on_change(lambda event: patches.append(json.dumps(bokeh_internals.patch_for(event))))
    column.children = [div]
    column.children = [div, Div()]
    assert [(div.id in each, "hearth" in each) for each in patches] == [(True, True), (True, False)]


def test_the_sites_pyodide_has_the_names_that_we_use():
    """tests/browser/test_snapshot.py shows that they still do the same."""
    runtime = fetch.npm_package("pyodide")
    source = "".join(path.read_text("utf-8") for path in runtime.glob("pyodide*.mjs"))
    words = set(re.findall(r"\w+", source))
    gone = [name for name in PYODIDE_NAMES if name not in words]
    assert not gone, f"The pinned Pyodide no longer has {gone}: mend {PYODIDE}"


@pytest.mark.parametrize(
    ("home", "pattern"),
    [
        (
            BOKEH,
            r"\.(synced_references|flush_synced|has_ref)\b|[Bb]okeh[\w.]*(\.| import )_[a-z]",
        ),
        (PYODIDE, rf"\b({'|'.join(PYODIDE_NAMES)})\b|pyodide\._|import _pyodide|from _pyodide"),
    ],
    ids=["Bokeh", "Pyodide"],
)
def test_private_names_are_used_in_one_module(home, pattern):
    assert files_with(pattern) == {home}


def test_the_browsers_python_version_is_the_pinned_pyodides():
    lock = json.loads((fetch.npm_package("pyodide") / "pyodide-lock.json").read_bytes())
    assert lock["info"]["python"].startswith(f"{python_version.VERSION}."), "mend python_version.py"


def test_the_browsers_python_version_is_written_once():
    version = re.escape(python_version.VERSION)
    pattern = rf"[Pp]ython ?{version}\b|[\"']{version}[\"']"
    written = files_with(pattern, ("apps", "site", "tests"))
    assert written == {"site/inglenook_site/page/python_version.py"}
