"""The lessons: a page that lists them, and JupyterLite to run them in. Play needs none of it."""

import json
from importlib.metadata import version

from inglenook_apps.lessons.shelf import Lesson, lessons
from inglenook_site.builder import fetch, jupyterlite
from inglenook_site.builder.credits import wheel_licence
from inglenook_site.builder.pages import render
from inglenook_site.builder.site import Site
from inglenook_site.builder.sources import package_files

GROUP = "lessons"
LITE = "lessons/lite"
_PAGE = "lab/index.html"
_NO_DATE = "2000-01-01T00:00:00Z"  # a real one would make every build differ


def add_lessons(site: Site) -> None:
    if not site.lessons:
        return
    application = jupyterlite.application()
    site.add_tree(LITE, application, GROUP)
    lock = json.loads((application / jupyterlite.LOCK).read_bytes())
    release = version("inglenook")
    ours = package_files("inglenook") | package_files("inglenook_apps")
    ours[f"inglenook-{release}.dist-info/METADATA"] = (
        f"Metadata-Version: 2.1\nName: inglenook\nVersion: {release}\n".encode()
    )
    files = jupyterlite.add_package(lock, "inglenook", release, ours)
    files[jupyterlite.LOCK] = json.dumps(lock).encode()
    guard = f"<script>{render('templates/own-workers.js', site)}</script></head>".encode()
    files[_PAGE] = (application / _PAGE).read_bytes().replace(b"</head>", guard, 1)
    files |= {f"files/{lesson.file}": lesson.text.encode() for lesson in lessons()}
    # Panel's extension asks for a saved layout whenever a notebook is saved. There is none.
    files |= {f"panel-preview/layout/{lesson.file}": b"null" for lesson in lessons()}
    listing = _entry("", "directory", 0) | {"content": [_listed(each) for each in lessons()]}
    files["api/contents/all.json"] = json.dumps(listing).encode()
    for path, data in files.items():
        site.add(f"{LITE}/{path}", data, GROUP)
    site.add("lessons/index.html", render("templates/lessons.html", site, lessons=lessons()), GROUP)
    site.lobby.append(render("templates/lessons-link.html", site))
    bundled = [w for w in fetch.wheels("jupyterlite") if w.name.startswith("jupyterlite")]
    site.licences |= dict(map(wheel_licence, bundled + fetch.wheels("kernel")))


def _listed(lesson: Lesson) -> dict[str, object]:
    return _entry(lesson.file, "notebook", len(lesson.text.encode()))


def _entry(name: str, kind: str, size: int) -> dict[str, object]:
    """A file or folder as Jupyter's contents API describes it."""
    dates = {"created": _NO_DATE, "last_modified": _NO_DATE}
    unread = {"content": None, "format": None, "mimetype": None}
    return (
        {"name": name, "path": name, "type": kind, "size": size, "writable": True} | dates | unread
    )
