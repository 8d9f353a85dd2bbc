"""Pack the browser's Python into archives, split by when a player needs each file.

A pack is a gzipped tar file that unpacks into LIBRARY. To learn which library files are needed
when, the build rehearses each game in Pyodide and records what is read. The packs are:

- "core": the library files that a first move needs. Leaving out the rest saves 5 MB.
- "inglenook", and one for each game: our own code.
- "later": charts, and what our other code imports. It is fetched in the background.
- "lab": the labs, and the library files that only they read.
- "copies": merging two copies of a game, and the pages of play by post.
- "guest": what only a guest in a room needs.
- "spare-*": everything else, fetched only if something imports it.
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

from inglenook_apps.kit import assets
from inglenook_site.builder.python import bytecode, libraries, sources
from inglenook_site.builder.site import Site
from inglenook_site.builder.tools.cache import cached, digest, say
from inglenook_site.builder.tools.file_trees import Files, matches, read_tree, write_tree
from inglenook_site.builder.tools.programs import SCRIPTS
from inglenook_site.page.python_version import LIBRARY

BIG = ("bokeh", "narwhals", "numpy", "panel")  # each has a spare pack of its own
GETTEXT = "gettext.pyc"  # the rehearsal is in English, and any other language needs this at once
JINJA = "site-packages/jinja2/__init__.pyc"
JINJA_TEMPLATES = ("*/bokeh/core/_templates/*",)
# Where Panel looks for our components' finished script. Without one, the page would compile it.
BUNDLE = "inglenook_apps/widgets/inglenook_apps.widgets.bundle.js"


def tar(files: Mapping[str, bytes]) -> bytes:
    """Return an uncompressed tar archive that is the same on every build."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        # Files of one type compress better side by side.
        for name in sorted(files, key=lambda name: (Path(name).suffix, name)):
            entry = tarfile.TarInfo(name)
            entry.size = len(files[name])
            archive.addfile(entry, io.BytesIO(files[name]))
    return buffer.getvalue()


def add_pack(site: Site, name: str, data: bytes, group: str) -> None:
    """Add `data` as a gzipped file, since not every server compresses wasm.

    Its suffix is `.pack`, because a server may unzip a `.gz` file on the way.
    """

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
    """What Python read while the build played each game's start and opened its lab."""

    first: set[str]  # the library files read to start the games
    later: set[str]  # those, and the ones that charts and our other imports read
    labs: set[str]  # those, and the ones that the labs read
    modules: list[str]  # the modules that are imported when a game opens


def own_modules(site: Site) -> set[str]:
    """Return the top-level names of the host's modules and packages."""
    return {n.partition("/")[0].removesuffix(".py") for n in site.own.sources if n.endswith(".py")}


def rehearse(library: Path, site: Site, own: Files, compiled: Files) -> Rehearsal:
    """Run node/rehearse.py in Pyodide. The result is cached until an import statement changes."""
    script = (SCRIPTS / "rehearse.py").read_text(encoding="utf-8")
    statements = [
        (name, node.col_offset > 0, ast.unparse(node), getattr(node, "level", 0))
        for name, source in own.items()
        if name.endswith(".py")
        for node in sources.import_statements(source, name)
    ]
    not_libraries = {"inglenook", "inglenook_apps", "inglenook_site", *own_modules(site)}
    library_imports = {
        text
        for name, _, text, level in statements
        if not (level or sources.is_lab(name) or text.split()[1].partition(".")[0] in not_libraries)
    }
    script += (
        f"\nrehearse({list(site.games)!r}, {site.labs()!r}, {sorted(library_imports)!r}, opened)"
    )

    def run(folder: Path) -> None:
        say("Rehearsing each game's start")
        with tempfile.TemporaryDirectory() as scratch:
            write_tree(Path(scratch), compiled)
            mounts = {LIBRARY: library, "/work": Path(scratch)}
            output = bytecode.run_python(script, mounts, "A game does not start in Pyodide.")
        (folder / "read.json").write_text(output.splitlines()[-1], encoding="utf-8")

    key = repr([library.parent.name, script, statements, site.own.sources])
    read = json.loads((cached("rehearsal", key, run) / "read.json").read_bytes())
    first, later, labs = (
        {path.removeprefix(f"{LIBRARY}/") for path in read[by]} for by in ("first", "later", "labs")
    )
    return Rehearsal(first, later, labs, read["modules"])


def split_libraries(library: Path, rehearsal: Rehearsal) -> dict[str, Files]:
    """Return the files of each library pack, by the pack's name."""

    def pack_of(name: str) -> str:
        if name in rehearsal.first or name == GETTEXT:
            return "core"
        # Only an import fetches a pack, so a data file must arrive no later than its reader.
        if libraries.module_name(name) is None:
            return pack_of(JINJA) if matches(name, JINJA_TEMPLATES) else "core"
        if name in rehearsal.later or name.startswith("site-packages/bokeh/models/"):
            return "later"
        if name in rehearsal.labs:
            return "lab"
        top = name.removeprefix("site-packages/").partition("/")[0]
        return f"spare-{top if top in BIG else 'other'}"

    packs: dict[str, Files] = {}
    for name, data in read_tree(library).items():
        packs.setdefault(pack_of(name), {})[name] = data
    return packs


def add_python(site: Site) -> None:
    """Add every pack of Python, with the indexes that the worker reads at its start."""
    folder = libraries.compiled()
    own = sources.for_browser(site.games) | site.own.sources
    own["inglenook_site/page/own-games.json"] = json.dumps(site.own.modules).encode()
    own[BUNDLE] = assets.script().encode()
    compiled = bytecode.compile_changed(own)
    rehearsal = rehearse(folder / "lib", site, own, compiled)
    packs = split_libraries(folder / "lib", rehearsal)
    for name, data in compiled.items():
        source = name.removesuffix("c") if name.endswith(".pyc") else name
        game = sources.game_of(source) or site.own.owners.get(source)
        pack = sources.optional_pack(source) or game or "inglenook"
        packs.setdefault(pack, {})[f"site-packages/{name}"] = data

    index = {
        pack: [libraries.module_name(name) for name in files if libraries.module_name(name)]
        for pack, files in packs.items()
        if pack not in ("core", "inglenook")
    }
    index["pruned"] = json.loads((folder / "pruned.json").read_bytes())
    packs["inglenook"]["packs.json"] = json.dumps(index).encode()
    shared = [
        name
        for name in rehearsal.modules
        if not sources.game_of(f"{name.replace('.', '/')}/")
        and not sources.is_lab(f"{name.replace('.', '/')}/")
        and not sources.optional_pack(f"{name.replace('.', '/')}.py")
        and name.partition(".")[0] not in own_modules(site)
    ]
    packs["inglenook"]["preload.json"] = json.dumps(shared).encode()

    groups = {"core": "core", "inglenook": "core"} | {game: game for game in site.games}
    for pack, files in packs.items():
        add_pack(site, pack, tar(files), groups.get(pack, "later"))
