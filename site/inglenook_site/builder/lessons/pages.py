"""Add the page that lists the lessons, and the JupyterLite that runs them."""

import json
import re
from pathlib import PurePosixPath

from inglenook_apps.lessons.catalogue import Lesson
from inglenook_site.builder.lessons import jupyterlite, kernel
from inglenook_site.builder.site import Site
from inglenook_site.builder.tools import fetch
from inglenook_site.builder.tools.cache import digest, say
from inglenook_site.builder.tools.file_trees import Files, matches, read_tree
from inglenook_site.builder.web.credits import wheel_licence
from inglenook_site.builder.web.html_pages import render

GROUP = "lessons"
LITE = "lessons/lite"
# What a lesson may need offline, beside whatever its page loaded as it opened.
_STORED_OFFLINE = """
    *.js *.json api/* build/themes/*.css cdn/* extensions/*.js files/* index.html
    jupyter-lite.ipynb notebooks/* panel-preview/*
""".split()  # noqa: SIM905
_NOT_STORED = ("build/*.js", "build/*.json", "rspack.*", "*licenses.json", "*schema.v0.json")
_FIXED_DATE = "2000-01-01T00:00:00Z"  # a real one would make every build differ


def add_lessons(site: Site) -> None:
    if not site.lessons:
        if site.own.notebooks:
            say("Leaving out your notebooks too: they run in the lessons' JupyterLite")
        return
    for note in site.own.notes:
        say(note)
    if not (shelf := [*site.own.lessons, *site.own.notebooks]):
        return
    packs = kernel.packs(site.own.sources)
    paths = {
        name: site.add(f"{LITE}/packs/{name}-{digest(data)}.pack", data, GROUP)
        for name, data in packs.items()
    }
    files = read_tree(jupyterlite.application()) | _contents(shelf, site.own.notebook_files)
    files |= _workers(site, files, paths)
    # Stored with the games, so that offline it can say which lessons will open.
    index = site.add("lessons/index.html", render("templates/lessons.html", site, lessons=shelf))

    stored = [
        f"{LITE}/{n}" for n in files if matches(n, _STORED_OFFLINE) and not matches(n, _NOT_STORED)
    ]
    scripts = [
        path for path in site.files if re.match(r"app-\w+/(icon|lessons|messages|worker)", path)
    ]
    pyodide = [site.config["pyodide"]["loader"], site.config["pyodide"]["module"]]
    stored += [
        index,
        *scripts,
        *filter(None, [site.config.get("logo")]),
        *pyodide,
        site.config["packs"]["wasm"]["path"],
        *paths.values(),
    ]
    version = digest(*stored, *files.values(), site.files[index]["sha256"])
    files["offline.json"] = json.dumps({"version": version, "files": stored}).encode()
    site.add_all(LITE, files | _pages(site, files, version), GROUP)

    if site.own.lessons:
        site.lobby.append(render("templates/lessons-link.html", site))
    bundled = [w for w in fetch.wheels("jupyterlite") if w.name.startswith("jupyterlite")]
    site.licences |= dict(map(wheel_licence, bundled + fetch.wheels("kernel")))


def _workers(site: Site, stock: Files, paths: dict[str, str]) -> Files:
    """Return the scripts that must be in JupyterLite's folder for its service worker to see."""
    packs = {name: {"path": p, "bytes": site.files[p]["bytes"]} for name, p in paths.items()}
    config = {
        "pyodide": site.config["pyodide"],
        "packs": packs | {"wasm": site.config["packs"]["wasm"]},
        "preloaded": kernel.PRELOADED,
    }
    [stock_worker] = [path for path in stock if matches(path, ["*/comlink.worker.*.js"])]
    scripts = f"../../{site.config['app']}/lessons"
    written = {
        "python.js": f'import {{ starter }} from "{scripts}/python.js";\n'
        f'const base = new URL("../..", import.meta.url).href;\n'
        f"export const loadPyodide = starter({json.dumps(config)}, base);\n",
        "early-kernel.js": f'import "./{stock_worker}";\n'
        'import { loadPyodide } from "./python.js";\nloadPyodide();\n',
        "service-worker.js": render("templates/lessons-worker.js", site),
    }
    files = {name: text.encode() for name, text in written.items()}
    return files | {"jupyterlite-worker.js": stock["service-worker.js"]}


def _pages(site: Site, stock: Files, version: str) -> Files:
    """Return JupyterLite's HTML pages, with our scripts and styles added to each head."""
    pages = {}
    for app in jupyterlite.APPS:
        head = render("templates/lessons-head.html", site, app=app, version=version)
        page = f"{app}/index.html"
        pages[page] = stock[page].replace(b"</head>", f"{head}</head>".encode(), 1)
    return pages


def _contents(shelf: list[Lesson], used: Files) -> Files:
    """Return the notebooks, the files that they use, and a listing of each folder."""
    published = {lesson.file: lesson.text.encode() for lesson in shelf} | used
    files = {f"files/{name}": data for name, data in published.items()}
    # Panel's extension asks for a saved layout whenever a notebook is saved. There is none.
    files |= {f"panel-preview/layout/{n}": b"null" for n in published if n.endswith(".ipynb")}
    entries = {
        PurePosixPath(name): _entry(name, "notebook" if name.endswith(".ipynb") else "file", data)
        for name, data in published.items()
    }
    folders = sorted({folder for path in entries for folder in path.parents})
    entries |= {folder: _entry(str(folder), "directory") for folder in folders if folder.name}
    for folder in folders:
        listed = [entry for path, entry in entries.items() if path.parent == folder]
        listing = entries.get(folder, _entry("", "directory")) | {"content": listed}
        files[str("api/contents" / folder / "all.json")] = json.dumps(listing).encode()
    return files


def _entry(path: str, kind: str, data: bytes = b"") -> dict[str, object]:
    """Describe a file or folder as Jupyter's contents API does."""
    place = {"name": PurePosixPath(path).name, "path": path}
    dates = {"created": _FIXED_DATE, "last_modified": _FIXED_DATE}
    unread = {"content": None, "format": None, "mimetype": None}
    return place | {"type": kind, "size": len(data), "writable": True} | dates | unread
