"""The memory snapshot that a device makes for its next visit."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from support.browsing import quick_start, serving

DRAWS = """
import json, random, inglenook
from inglenook_site.page import stage
seed = stage.screen.device.table.setup.seed
json.dumps([seed, inglenook.new("dance").setup.seed, random.random()])
"""
# Whether play has imported NumPy or Jinja; and where anything made from NumPy's stand-in is kept.
STAND_INS = """
import json, sys
from inglenook_site.page.postponed_imports import Placeholder
numpy = sys.modules["numpy"]
def holds(value):
    items = value if type(value) in (tuple, list, set, frozenset) else [value]
    bases = vars(value).get("__orig_bases__", ()) if isinstance(value, type) else ()
    return any(
        type(each) is Placeholder and each is not numpy and each._library is numpy._library
        for each in (*items, *bases)
    )
json.dumps([
    "numpy._core" in sys.modules or "jinja2.compiler" in sys.modules,
    sorted({name for module in list(sys.modules.values()) if isinstance(module, type(sys))
            for name, value in list(vars(module).items()) if holds(value)}),
])
"""
# A new name here must only be given to isinstance(), or else be listed in MADE_FROM_NUMPY.
KNOWN_STAND_INS = [
    "BINARY_ARRAY_TYPES",
    "NP_EPOCH",
    "NP_MS_DELTA",
    "bokeh_bool_types",
    "comparable_array",
    "datetime_types",
]
REAL_LIBRARIES = """
import numpy as np
from bokeh.core.properties import Bool
from bokeh.core.serialization import Serializer
from panel.io import model
from panel.io.resources import parse_template
encode = Serializer(deferred=False).encode
json.dumps([
    round(float(np.linalg.det(np.eye(2) * 3))),
    encode(np.arange(3.0))["array"]["type"],
    encode(np.datetime64("1970-01-02")),
    Bool().is_valid(np.bool_(True)),
    issubclass(model.comparable_array, np.ndarray),
    parse_template("{{ [2, 1] | sorted }}").render() == "[1, 2]",
])
"""
# Calls `change(bytes)` on a part of the snapshot, and stores it with or without a new checksum.
TAMPER = """async ([part, change, sign]) => {
    const name = (await caches.keys()).find((name) => name.startsWith("inglenook-snapshot"));
    const cache = await caches.open(name);
    const key = (await cache.keys()).find(({ url }) => url.endsWith(`/${part}`));
    const stored = await cache.match(key);
    const bytes = new Uint8Array(await stored.arrayBuffer());
    new Function("bytes", change)(bytes);
    const words = new Int32Array(bytes.buffer);
    const sum = words.reduce((sum, word) => (Math.imul(sum, 31) + word) | 0, bytes.length);
    const Checksum = sign ? String(sum) : stored.headers.get("Checksum");
    await cache.put(key, new Response(bytes, { headers: { Checksum } }));
}"""


def visit(visitor):
    """Start a game in a new tab. Returns the page, and what its worker says once it is idle."""
    for page in visitor.context.pages:
        page.close()
    page = quick_start(visitor.open("dance"))
    page.evaluate("inglenook.ask('worker.idle')")
    return page, page.evaluate("inglenook.ask('worker.report')")


def python(page, code):
    return page.workers[-1].evaluate("(code) => pyodide.runPython(code)", code)


@pytest.fixture
def returning(new_visitor):
    visitor = new_visitor()
    _, first = visit(visitor)
    assert (first["restored"], first["kept"]) == (False, True)
    return visitor


def test_two_restores_never_share_a_seed(returning):
    draws, fetched = [], []
    returning.context.on("request", lambda request: fetched.append(request.url))
    for _ in range(2):
        page, report = visit(returning)
        assert report["restored"]
        draws += json.loads(python(page, DRAWS))
    assert len(set(draws)) == 6
    assert any("/lib/dance-" in url for url in fetched)
    assert not [url for url in fetched if "/lib/wasm-" in url or "/lib/core-" in url]
    assert json.loads(python(page, STAND_INS)) == [False, KNOWN_STAND_INS]
    assert json.loads(python(page, REAL_LIBRARIES)) == [9, "bytes", 86_400_000, True, True, True]


def test_a_bad_snapshot_gives_a_normal_start_and_a_new_snapshot(returning):
    damaged_on_disk = ("core", "bytes[20_000] ^= 1", False)
    refused_by_pyodide = ("memory", "bytes[20] ^= 1", True)
    for damage in (damaged_on_disk, refused_by_pyodide):
        returning.context.pages[0].evaluate(TAMPER, damage)
        _, report = visit(returning)
        assert (report["restored"], report["kept"]) == (False, True)


def test_a_new_build_replaces_the_snapshot(new_visitor, site_folder, tmp_path):
    folder = shutil.copytree(site_folder, tmp_path / "site")
    build = json.loads((folder / "files.json").read_bytes())["build"]
    with serving(folder) as server:
        visitor = new_visitor(server.url)
        visit(visitor)
        index = folder / "index.html"
        index.write_bytes(index.read_bytes().replace(build.encode(), b"another"))
        page, report = visit(visitor)
        assert (report["restored"], report["kept"]) == (False, True)
        stored = page.evaluate(
            "async (name) => (await (await caches.open(name)).keys()).map((key) => key.url)",
            f"inglenook-snapshot {server.url}",
        )
        assert {url.rpartition("/")[0] for url in stored} == {f"{server.url}snapshot-another"}


def test_play_goes_on_when_storage_is_refused(new_visitor):
    visitor = new_visitor()

    def without_storage(route):
        source = route.fetch().text()
        route.fulfill(body=f"const caches = undefined;\n{source}", content_type="text/javascript")

    visitor.context.route("**/snapshot.js", without_storage)
    _, report = visit(visitor)
    assert (report["restored"], report["kept"]) == (False, False)


def test_wasm_that_cannot_be_instantiated_is_tried_afresh_and_then_explained(returning):
    def short_of_memory(route):
        fault = """const { instantiate } = WebAssembly;
            WebAssembly.instantiate = (module, imports) =>
                imports ? Promise.reject(new RangeError("Out of memory")) : instantiate(module);"""
        route.fulfill(body=f"{route.fetch().text()}\n{fault}", content_type="text/javascript")

    fetched = []
    returning.context.on("request", lambda request: fetched.append(request.url))
    returning.context.route("**/snapshot.js", short_of_memory)
    page = returning.open("dance", wait=False)
    expect(page.locator("#cause")).to_contain_text("lack of memory")
    assert any("/lib/wasm-" in url for url in fetched)


def test_an_iphone_starts_and_restores_without_wasm_gc(new_visitor):
    visitor = new_visitor(user_agent="Mozilla/5.0 (iPhone; CPU iPhone OS 18_3_1)", has_touch=True)
    for restored in False, True:
        _, report = visit(visitor)
        assert report["restored"] == restored
        assert sorted(report["refused"]) == ["Jsv_GetError_import", "trampoline_call"]
