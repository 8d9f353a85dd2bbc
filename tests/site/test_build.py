import hashlib
import json
import re
import shutil
import tarfile

import pytest

from inglenook_site.builder import STEPS, BuildError, build
from inglenook_site.builder.python import libraries, sources
from inglenook_site.builder.tools import fetch
from support.browsing import first_move_bytes

BYTECODE_MAGIC = bytes.fromhex("2b0e0d0a")  # of the browser's Python


def manifest(folder):
    return json.loads((folder / "files.json").read_bytes())


def on_disk(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def pack(folder, name):
    [path] = folder.glob(f"lib/{name}-{'?' * 16}.pack")
    with tarfile.open(path) as tar:
        return {member.name: tar.extractfile(member).read() for member in tar}


def test_the_manifest_lists_every_file_with_its_hash(site_folder):
    files = manifest(site_folder)["files"]
    assert on_disk(site_folder) == {*files, "files.json"}
    assert {".nojekyll", "index.html", "credits.html"} <= set(files)
    for name, file in files.items():
        assert hashlib.sha256((site_folder / name).read_bytes()).hexdigest() == file["sha256"]


@pytest.mark.parametrize("name", ["core", "inglenook", "later"])
def test_python_ships_as_bytecode(site_folder, name):
    files = pack(site_folder, name)
    assert not [name for name in files if name.endswith(".py")]
    assert {data[:4] for name, data in files.items() if name.endswith(".pyc")} == {BYTECODE_MAGIC}


def test_games_and_charts_are_not_in_the_first_download(site_folder):
    first = pack(site_folder, "core") | pack(site_folder, "inglenook")
    assert not [name for name in first if re.search(r"/(games|boards)/\w+/|/plotting/", name)]
    assert "site-packages/bokeh/plotting/_figure.pyc" in pack(site_folder, "later")


def test_the_first_move_of_each_game_is_within_the_download_budget(site_folder):
    assert first_move_bytes(site_folder) <= 7_200_000


def test_pages_refer_to_their_files_by_relative_paths(site_folder):
    for page in ("index.html", "credits.html"):
        html = (site_folder / page).read_text(encoding="utf-8")
        loaded = re.findall(r'<(?:script|link|img)[^>]* (?:src|href)="([^"?]+)', html)
        assert loaded
        assert set(loaded) <= on_disk(site_folder)


def test_the_credits_hold_the_licence_of_every_bundled_library(site_folder):
    html = (site_folder / "credits.html").read_text(encoding="utf-8")
    texts = dict(re.findall(r"<summary>(\w+).*?</summary><pre>(.*?)</pre>", html, re.DOTALL))
    pinned = [pin.split("==")[0].replace("-", "_") for pin in fetch.pins("browser")]
    for library in [*pinned, "Pyodide", "Python", "Emscripten"]:
        assert len(texts[library]) > 400, library


def test_a_rebuild_is_identical_and_removes_only_its_own_old_files(site_folder, tmp_path):
    out = shutil.copytree(site_folder, tmp_path / "out")
    old = manifest(out)
    old["files"]["app-old/main.js"] = old["files"]["../neighbour"] = {}
    (out / "files.json").write_text(json.dumps(old))
    (out / "app-old").mkdir()
    for name in ("app-old/main.js", "CNAME", "notes.txt", "../neighbour"):
        (out / name).write_text("here")
    build(out, lessons=False)
    assert manifest(out) == manifest(site_folder)
    assert on_disk(out) - on_disk(site_folder) == {"CNAME", "notes.txt"}
    assert not (out / "app-old").exists()
    assert (tmp_path / "neighbour").exists()


def test_a_failed_build_leaves_the_last_one_whole(site_folder, tmp_path, monkeypatch):
    def fail(site):
        site.add("index.html", "half done")
        raise BuildError("no")

    out = shutil.copytree(site_folder, tmp_path / "out")
    monkeypatch.setattr("inglenook_site.builder.STEPS", [STEPS[0], fail])
    with pytest.raises(BuildError):
        build(out)
    assert on_disk(out) == on_disk(site_folder)
    assert (out / "index.html").read_bytes() == (site_folder / "index.html").read_bytes()


@pytest.mark.parametrize(
    ("path", "pruned"),
    [
        ("numpy/_core/tests/test_api.py", True),
        ("panel/dist/panel.js.map", True),
        ("sqlite3/__init__.pyc", True),
        ("panel/dist/css/loading.css", False),
        ("jinja2/tests.py", False),
        ("bokeh/plotting/_figure.py", False),
    ],
)
def test_what_is_pruned(path, pruned):
    assert libraries.is_pruned(path) == pruned


def test_what_only_notebooks_use_stays_out_of_the_games_download():
    folders = {name.rpartition("/")[0] for name in sources.for_browser(("dance",))}
    assert "inglenook_apps/pages" in folders
    assert not folders & {"inglenook_apps/results", "inglenook_apps/lessons"}
