"""Fetch the pack that holds a module when that module is first imported."""

import importlib
import json
import sys
from pathlib import Path

from inglenook_site.page.python_version import LIBRARY

INDEX = Path(LIBRARY, "packs.json")  # pack -> its modules; written by builder/python/archives.py


class PackFinder:
    """An import hook that downloads a module's pack, and leaves the import to other finders."""

    def __init__(self, packs: dict[str, list[str]]) -> None:
        self.pack_of = {module: pack for pack, modules in packs.items() for module in modules}
        self.loaded: set[str] = set()

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        pack = self.pack_of.get(name)
        if pack == "pruned":
            # Logged as well as raised, so that a test fails even if the caller swallows the error.
            print(f"{name} is needed, but was pruned from the site.", file=sys.stderr)
            raise ModuleNotFoundError(f"{name} is not part of this site", name=name)
        if pack is not None and pack not in self.loaded:
            importlib.import_module("js").needPack(pack, name)
            self.loaded.add(pack)
            importlib.invalidate_caches()


def install() -> None:
    if INDEX.exists():  # it does not while the builder is working out the packs
        sys.meta_path.insert(0, PackFinder(json.loads(INDEX.read_bytes())))
