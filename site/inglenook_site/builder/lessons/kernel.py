"""Pack the Python that the lessons' kernel runs.

The pack "first" has the library files that the kernel reads as it starts, as bytecode. "own" is
Inglenook, as bytecode with its source, so that help() and tracebacks show it. Every other pack is
one library's source, and is fetched only if something imports it.
"""

import ast
import json
import tempfile
from importlib.metadata import version
from pathlib import Path

import deflate

from inglenook_site.builder.errors import BuildError
from inglenook_site.builder.python import bytecode, sources
from inglenook_site.builder.python.archives import tar
from inglenook_site.builder.python.libraries import module_name
from inglenook_site.builder.tools import fetch
from inglenook_site.builder.tools.cache import cached, cached_each, say
from inglenook_site.builder.tools.file_trees import Files, matches, read_tree, read_zip, write_tree
from inglenook_site.builder.tools.programs import SCRIPTS
from inglenook_site.page.python_version import LIBRARY, VERSION

# Panel behaves as in a notebook only if the kernel is imported before it.
PRELOADED = ["piplite.piplite", "pyodide_kernel", "panel", "bokeh.plotting"]
UNUSED = """
    */tests/* *-linux-gnu.so *.map *.ts *.tsx *.less *.h *.c *.a *.pxd *.pyx *.data/*
    *.dist-info/*/* *.dist-info/RECORD *.dist-info/LICEN* bokeh/_sri/[012].* bokeh/_sri/3.?.*
    bokeh/server/static/* jedi/third_party/django* jedi/third_party/typeshed/stubs/*
    numpy/_core/lib/* numpy/f2py/* panel/assets/* panel/dist/* panel/package-lock.json panel/ui/*
    pyviz_comms/labextension/static/*
""".split()  # noqa: SIM905
PANEL_STYLES = """
    panel/dist/css/* panel/dist/assets/* panel/dist/bundled/theme/*.css
    panel/dist/bundled/reactiveesm/*
""".split()  # noqa: SIM905
# Bokeh insists on its CDN under Pyodide, and unlike Panel has no setting that says where that is.
BOKEH_CDN = (b'"https://cdn.bokeh.org"', b'__import__("os").environ.get("BOKEH_CDN_ROOT", "")')
# The only parts of inglenook_site that the kernel needs.
PACK_FINDER_FILES = (
    "__init__.py",
    "page/__init__.py",
    "page/fetch_on_import.py",
    "page/python_version.py",
)
COMPILE = """
import pathlib, py_compile
for path in pathlib.Path("/work").rglob("*.py"):
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(path, f"{path}c", doraise=True, optimize=0, invalidation_mode=unchecked)
"""


def packs(games: Files) -> Files:
    """Return each pack's gzipped tar file, by name. `games` are the host's own modules."""
    site = sources.package_files("inglenook_site")
    own = sources.package_files("inglenook") | sources.package_files("inglenook_apps")
    own = {name: data for name, data in own.items() if not name.startswith(sources.CATALOGUES)}
    own |= {f"inglenook_site/{name}": site[f"inglenook_site/{name}"] for name in PACK_FINDER_FILES}
    release = version("inglenook")
    own[f"inglenook-{release}.dist-info/METADATA"] = (
        f"Metadata-Version: 2.1\nName: inglenook\nVersion: {release}\n".encode()
    )
    files = {f"site-packages/{name}": data for name, data in (own | _compiled(own) | games).items()}
    return read_tree(_libraries(_imported_by(own))) | {"own": _packed(files)}


def _packed(files: Files) -> bytes:
    return bytes(deflate.gzip_compress(tar(files), 9))


def _compiled(own: Files) -> Files:
    """Compile our modules with their docstrings, to the paths that Python's cache uses."""
    mounts = bytecode.toolchain()

    def make(changed: Files) -> Files:
        with tempfile.TemporaryDirectory() as scratch:
            write_tree(Path(scratch), changed)
            failure = "The lessons' copy of Inglenook could not be compiled."
            bytecode.run_python(COMPILE, {**mounts, "/work": Path(scratch)}, failure)
            return {name: Path(scratch, f"{name}c").read_bytes() for name in changed}

    modules = {name: data for name, data in own.items() if name.endswith(".py")}
    compiled = cached_each("documented", mounts[LIBRARY].parent.name + COMPILE, modules, make)
    tag = f"cpython-{VERSION.replace('.', '')}"
    return {
        f"{Path(name).parent.as_posix()}/__pycache__/{Path(name).stem}.{tag}.pyc": data
        for name, data in compiled.items()
    }


def _imported_by(own: Files) -> list[str]:
    """List the library modules that our modules import at their top level."""
    found = set()
    for name, source in own.items():
        for node in sources.import_statements(source, name) if name.endswith(".py") else ():
            if node.col_offset == 0 and isinstance(node, ast.Import):
                found |= {alias.name for alias in node.names}
            elif node.col_offset == 0 and isinstance(node, ast.ImportFrom) and not node.level:
                found.add(str(node.module))
    # Panel and Bokeh are loaded whole, so the cache's key need not say which parts we use.
    return sorted(name for name in found if not name.startswith(("inglenook", "panel", "bokeh")))


def _libraries(wanted: list[str]) -> Path:
    """Return a cached folder of the library packs, split by rehearsing the kernel's start."""
    wheels = [*fetch.wheels("browser"), *fetch.wheels("kernel")]
    lite = next(w for w in fetch.wheels("jupyterlite") if "pyodide_kernel" in w.name)
    toolchain = bytecode.toolchain()
    script = (SCRIPTS / "rehearse_kernel.py").read_text(encoding="utf-8")
    script += f"\nrehearse({PRELOADED!r}, {wanted!r}, opened)"

    def make(folder: Path) -> None:
        say("Compiling the lessons' Python")
        with tempfile.TemporaryDirectory() as name:
            scratch = Path(name)
            write_tree(scratch / "lite", read_zip(lite))
            packages = _unpacked([*wheels, *sorted((scratch / "lite").rglob("*.whl"))])
            write_tree(scratch, packages)
            mounts = {LIBRARY: toolchain[LIBRARY], "/work": scratch}
            output = bytecode.run_python(script, mounts, "The lessons' kernel does not start.")
        read = {
            path.removeprefix(f"{LIBRARY}/").removeprefix("/work/").replace(".pyc", ".py")
            for path in json.loads(output.splitlines()[-1])
        }
        standard = read_zip(fetch.npm_package("pyodide") / "python_stdlib.zip")
        split = _split(standard | packages, read)
        first = bytecode.compile_files(split.pop("first"), toolchain)
        index = {pack: list(filter(None, map(module_name, files))) for pack, files in split.items()}
        split["first"] = first | {"packs.json": json.dumps(index).encode()}
        write_tree(folder, {pack: _packed(files) for pack, files in split.items()})

    key = [*(wheel.name for wheel in (*wheels, lite)), toolchain[LIBRARY].parent.name, script]
    return cached("kernel", "\n".join([*key, Path(__file__).read_text(encoding="utf-8")]), make)


def _unpacked(wheels: list[Path]) -> Files:
    """Return the wheels' files that a lesson can use, with Bokeh's CDN made a setting."""
    files = {
        path: data.partition(b"\n\n")[0] if path.endswith("/METADATA") else data
        for wheel in wheels
        for path, data in read_zip(wheel).items()
        if matches(path, PANEL_STYLES) or not matches(path, UNUSED)
    }
    if BOKEH_CDN[0] not in files["bokeh/resources.py"]:
        raise BuildError("Bokeh no longer names its CDN where the build expects it.")
    files["bokeh/resources.py"] = files["bokeh/resources.py"].replace(*BOKEH_CDN)
    return {f"site-packages/{path}": data for path, data in files.items()}


def _split(files: Files, read: set[str]) -> dict[str, Files]:
    """Put the files that a start `read` into the pack "first", and the rest by package."""

    def package(path: str) -> str:
        return path.removeprefix("site-packages/").partition("/")[0].partition(".")[0]

    started = set(map(package, read & files.keys()))
    split: dict[str, Files] = {}
    for path, data in files.items():
        # Only an import fetches a pack, so an imported package needs its data files at once.
        is_data = not module_name(path) and not path.endswith(".pyi")
        is_first = path in read or ".dist-info/" in path or (is_data and package(path) in started)
        split.setdefault("first" if is_first else package(path), {})[path] = data
    return split
