"""The memory snapshot that a device makes for its next visit."""

import json
import shutil

import pytest

from browsing import quick_start, serving

DRAWS = """
import json, random, inglenook
from inglenook_site.page import stage
json.dumps([stage.shell.table.setup.seed, inglenook.new("dance").setup.seed, random.random()])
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
    # Extensions still work: NumPy's core was in the snapshot, and its linear algebra was not.
    assert python(page, "import numpy; round(float(numpy.linalg.det(numpy.eye(2) * 3)))") == 9


def test_a_bad_snapshot_gives_a_normal_start_and_a_new_snapshot(returning):
    damaged_on_disk = ("core", "bytes[2_000_000] ^= 1", False)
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
