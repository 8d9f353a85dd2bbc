"""Pack the browser's Python, split by when a player needs it.

A pack is a gzipped tar file that unpacks into /lib/python3.14. The libraries go into "core" (what
opening a game reads, found by rehearsing it), "later" (what our other code imports, and charts;
fetched in the background) and "spare-*" (all else; fetched only if something imports it).
"""

import ast
import io
import json
import tarfile
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import deflate

from inglenook_site.builder import bytecode, libraries, sources
from inglenook_site.builder.bytecode import Files
from inglenook_site.builder.cache import cached, digest, say
from inglenook_site.builder.site import Site
from inglenook_site.builder.tools import SCRIPTS

ROOT = "/lib/python3.14"
BIG = ("bokeh", "narwhals", "numpy", "panel")


def tar(files: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        # Like files compress better side by side.
        for name in sorted(files, key=lambda name: (Path(name).suffix, name)):
            entry = tarfile.TarInfo(name)
            entry.size = len(files[name])
            archive.addfile(entry, io.BytesIO(files[name]))
    return buffer.getvalue()


def add_pack(site: Site, name: str, data: bytes, group: str) -> None:
    """Gzip it ourselves: not every server compresses wasm. No server gives `.pack` a meaning."""

    def compress() -> bytes:
        return bytes(deflate.gzip_compress(data, 10))  # 4% smaller than zlib's best

    if len(data) > 1_500_000:
        folder = cached("gzip", digest(data), lambda new: (new / "pack").write_bytes(compress()))
        packed = (folder / "pack").read_bytes()
    else:
        packed = compress()
    path = site.add_hashed(f"{name}.pack", packed, group)
    site.config.setdefault("packs", {})[name] = {"path": path, "bytes": len(packed)}


class Rehearsal(NamedTuple):
    first: set[str]  # the library files read to start the games
    later: set[str]  # and those read by the end
    modules: list[str]  # imported only once a game opens


def rehearse(library: Path, games: tuple[str, ...], own: Files, compiled: Files) -> Rehearsal:
    script = (SCRIPTS / "rehearse.py").read_text(encoding="utf-8")
    statements = [
        (name, node.col_offset > 0, ast.unparse(node), getattr(node, "level", 0))
        for name, source in own.items()
        if name.endswith(".py")
        for node in sources.import_statements(source, name)
    ]
    outside = {text for *_, text, level in statements if not level and " inglenook" not in text}
    script += f"\nrehearse({list(games)!r}, {sorted(outside)!r}, opened)"

    def run(folder: Path) -> None:
        say("Rehearsing each game's start")
        with tempfile.TemporaryDirectory() as scratch:
            bytecode.write_tree(Path(scratch), compiled)
            mounts = {ROOT: library, "/work": Path(scratch)}
            output = bytecode.run_python(script, mounts, "A game does not start in Pyodide.")
        (folder / "read.json").write_text(output.splitlines()[-1], encoding="utf-8")

    key = repr([library.parent.name, script, statements])
    read = json.loads((cached("rehearsal", key, run) / "read.json").read_bytes())
    first, later = ({p.removeprefix(f"{ROOT}/") for p in read[part]} for part in ("first", "all"))
    return Rehearsal(first, later, read["modules"])


def split_libraries(library: Path, first: set[str], later: set[str]) -> dict[str, Files]:
    packs: dict[str, Files] = {}
    for path in sorted(library.rglob("*")):
        if not path.is_file():
            continue
        name = path.relative_to(library).as_posix()
        # Only an import can call for a pack, so data files must be there from the start.
        if name in first or libraries.module_name(name) is None:
            pack = "core"
        elif name in later or name.startswith("site-packages/bokeh/models/"):
            pack = "later"
        else:
            top = name.removeprefix("site-packages/").partition("/")[0]
            pack = f"spare-{top if top in BIG else 'other'}"
        packs.setdefault(pack, {})[name] = path.read_bytes()
    return packs


def add_python(site: Site) -> None:
    folder = libraries.compiled()
    own = sources.for_browser(site.games)
    compiled = bytecode.compile_changed(own)
    rehearsal = rehearse(folder / "lib", site.games, own, compiled)
    packs = split_libraries(folder / "lib", rehearsal.first, rehearsal.later)
    for name, data in compiled.items():
        packs.setdefault(sources.game_of(name) or "inglenook", {})[f"site-packages/{name}"] = data

    index = {
        pack: [libraries.module_name(name) for name in files if libraries.module_name(name)]
        for pack, files in packs.items()
        if pack not in ("core", "inglenook")
    }
    index["pruned"] = json.loads((folder / "pruned.json").read_bytes())
    packs["inglenook"]["packs.json"] = json.dumps(index).encode()
    shared = [
        name for name in rehearsal.modules if not sources.game_of(f"{name.replace('.', '/')}/")
    ]
    packs["inglenook"]["warm.json"] = json.dumps(shared).encode()

    groups = {"core": "core", "inglenook": "core"} | {game: game for game in site.games}
    for pack, files in packs.items():
        add_pack(site, pack, tar(files), groups.get(pack, "later"))
