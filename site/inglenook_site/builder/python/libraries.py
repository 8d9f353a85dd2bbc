"""Prune and compile the browser's libraries, and list the exports of the lazy packages."""

import json
import tempfile
from pathlib import Path

from inglenook_site.builder.python import bytecode
from inglenook_site.builder.tools import fetch
from inglenook_site.builder.tools.cache import cached, say
from inglenook_site.builder.tools.file_trees import matches, read_tree, read_zip, write_tree
from inglenook_site.builder.tools.programs import SCRIPTS
from inglenook_site.page.python_version import LIBRARY

# Files that no game or lab can use. Everything else is on the site, if only in a spare pack.
PRUNED = """
    */tests/* */testing/* */conftest.py *.pyi *.pxd *.pyx *.ts *.tsx *.less *.h *.c *.a *.in *.map
    *-linux-gnu.so *_tests.cpython* *.data/* */py.typed _yaml/* pyviz_comms/labextension/static/*
    *.dist-info/RECORD *.dist-info/licenses/* *.dist-info/LICEN* *.dist-info/sboms/*
    bokeh/_sri/[012].* bokeh/_sri/3.?.* bokeh/command/* bokeh/sampledata/* bokeh/server/static/*
    bokeh/sphinxext/* bokeh/server/views/*.ico
    numpy/f2py/* numpy/_pyinstaller/* numpy/_core/lib/* numpy/_core/include/* numpy/fft/*
    numpy/random/* numpy/linalg/lapack_lite*
    panel/assets/* panel/command/* panel/dist/* panel/ui/* panel/package-lock.json
    panel/*.config.js panel/template/*.css panel/template/*.js
    numpy/*.rst numpy/*.txt numpy/ma/LICENSE tqdm/tqdm.1 xyzservices/data/*
    __hello__.py __phello__/* _pyrepl/* antigravity.py doctest.py ftplib.py imaplib.py
    mailbox.py modulefinder.py poplib.py pyclbr.py smtplib.py sqlite3/* tabnanny.py this.py
    wave.py wsgiref/* xmlrpc/* zipapp.py
""".split()  # noqa: SIM905
NEVER_PRUNED = ["panel/dist/css/loading*.css", "panel/dist/*/es-module-shims*"]

# Packages whose `__init__` imports far more than a game uses: see page/lazy_packages.py.
LAZY_PACKAGES = """
    bokeh.embed bokeh.io bokeh.models bokeh.models.annotations bokeh.models.renderers
    bokeh.models.ui bokeh.models.widgets numpy panel panel.io panel.layout panel.models panel.pane
    panel.template panel.theme panel.widgets unittest unittest.mock yaml
""".split()  # noqa: SIM905


def is_pruned(name: str) -> bool:
    name = name.removesuffix("c") if name.endswith(".pyc") else name
    return matches(name, PRUNED) and not matches(name, NEVER_PRUNED)


def module_name(path: str) -> str | None:
    """Return the name of the module at this path below LIBRARY, or None for a data file."""
    if not path.endswith((".py", ".pyc", ".so")):
        return None
    parts = path.removeprefix("site-packages/").partition(".")[0].split("/")
    return ".".join(parts).removesuffix(".__init__")


def compiled() -> Path:
    """Return a cached folder: lib/ is the browser's LIBRARY, and pruned.json lists the cuts."""
    wheels, toolchain = fetch.wheels("browser"), bytecode.toolchain()
    script = (SCRIPTS / "find_exports.py").read_text(encoding="utf-8")

    def make(folder: Path) -> None:
        say("Compiling Panel, Bokeh and NumPy")
        files = read_tree(toolchain[LIBRARY])
        packages = {n: data for wheel in wheels for n, data in read_zip(wheel).items()}
        pruned = {name for name in [*files, *packages] if is_pruned(name)}
        kept = {name: data for name, data in packages.items() if name not in pruned}
        for name in filter(lambda name: name.endswith(".dist-info/METADATA"), kept):
            kept[name] = kept[name].partition(b"\n\n")[0] + b"\n"  # without its README
        library = folder / "lib"
        write_tree(library, {n: data for n, data in files.items() if n not in pruned})
        write_tree(library / "site-packages", bytecode.compile_files(kept, toolchain))
        modules = {module_name(name) for name in pruned if not name.endswith("-linux-gnu.so")}
        names = [n for n in modules if n and n.rpartition(".")[0] not in modules and n != "_yaml"]
        (folder / "pruned.json").write_text(json.dumps(sorted(names)), encoding="utf-8")
        with tempfile.TemporaryDirectory() as scratch:
            exports = bytecode.run_python(
                f"{script}\nfind_exports({LAZY_PACKAGES!r})",
                {LIBRARY: library, "/work": Path(scratch)},
                "The pinned libraries do not import in Pyodide.",
            )
        (library / "lazy-exports.json").write_text(exports.splitlines()[-1], encoding="utf-8")

    key = [wheels[0].parent.name, toolchain["/compiler"].parent.name, script]
    return cached("libraries", "\n".join([*key, Path(__file__).read_text(encoding="utf-8")]), make)
