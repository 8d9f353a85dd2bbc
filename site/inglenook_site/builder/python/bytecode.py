"""Compile Python to the browser's bytecode, with pyodide-build running inside Pyodide.

The browser then compiles nothing, and downloads no docstrings.
"""

import os
import tempfile
import zipfile
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from inglenook_site.builder.tools import fetch
from inglenook_site.builder.tools.cache import cached, cached_each, say
from inglenook_site.builder.tools.file_trees import Files, read_zip, write_tree
from inglenook_site.builder.tools.programs import SCRIPTS, node, run
from inglenook_site.page.python_version import LIBRARY

COMPILE = """
import sys
sys.path.append("/compiler")
from pyodide_build.cli.py_compile import main
main(["/work", "--silent", "--compression-level=0"], standalone_mode=False)
"""


def run_python(script: str, mounts: Mapping[str, Path], failure: str) -> str:
    """Run `script` in Pyodide and return its output. `mounts` must have a folder at /work."""
    path = mounts["/work"] / "script"
    path.write_text(script, encoding="utf-8")
    pairs = [f"{guest}={host}" for guest, host in mounts.items()]
    runtime = fetch.npm_package("pyodide")
    return run([node(), SCRIPTS / "python.mjs", runtime, LIBRARY, path, *pairs], failure)


def compile_files(files: Mapping[str, bytes], mounts: Mapping[str, Path]) -> Files:
    """Return `files` with each .py replaced by its .pyc."""
    sources = [name for name in files if name.endswith(".py")]
    compiled = {name: data for name, data in files.items() if not name.endswith(".py")}

    def compile_batch(names: list[str]) -> Files:
        with tempfile.TemporaryDirectory() as scratch:
            path = Path(scratch, "sources.zip")
            with zipfile.ZipFile(path, "w") as archive:
                for name in names:
                    archive.writestr(name, files[name])
            failure = "pyodide-build could not compile the site's Python."
            run_python(COMPILE, {**mounts, "/work": Path(scratch)}, failure)
            return read_zip(path)

    batches = min(os.cpu_count() or 1, 4, -(-len(sources) // 400))
    with ThreadPoolExecutor() as pool:
        for batch in pool.map(compile_batch, [sources[n::batches] for n in range(batches)]):
            compiled |= batch
    return compiled


def toolchain() -> dict[str, Path]:
    """Return mounts for the standard library and pyodide-build, compiled to start quickly."""
    runtime, wheels = fetch.npm_package("pyodide"), fetch.wheels("compiler")

    def make(folder: Path) -> None:
        say("Compiling the standard library")
        tools = {name: data for wheel in wheels for name, data in read_zip(wheel).items()}
        write_tree(folder / "compiler", tools)
        library = read_zip(runtime / "python_stdlib.zip")
        # Pygments' lexers are most of the compiler's files, and it never loads them.
        used = {name: data for name, data in tools.items() if "/lexers/" not in name}
        compiled = compile_files(used | library, {"/compiler": folder / "compiler"})
        for name, data in compiled.items():
            if name in library or name[:-1] in library:
                write_tree(folder / "stdlib", {name: data})
            elif name.endswith(".pyc"):
                write_tree(folder / "compiler", {name: data})
                (folder / "compiler" / name[:-1]).unlink()

    runner = (SCRIPTS / "python.mjs").read_text(encoding="utf-8")
    folder = cached("toolchain", f"{runtime.name} {wheels[0].parent.name} {runner}", make)
    return {LIBRARY: folder / "stdlib", "/compiler": folder / "compiler"}


def compile_changed(files: Mapping[str, bytes]) -> Files:
    """Like `compile_files`, but caches each file, since our own code changes often."""
    mounts = toolchain()
    sources = {name: data for name, data in files.items() if name.endswith(".py")}

    def make(changed: Files) -> Files:
        say(f"Compiling Inglenook ({len(changed)} of {len(sources)} files changed)")
        return {name[:-1]: data for name, data in compile_files(changed, mounts).items()}

    compiled = cached_each("bytecode", mounts["/compiler"].parent.name, sources, make)
    others = {name: data for name, data in files.items() if name not in sources}
    return others | {f"{name}c": data for name, data in compiled.items()}
