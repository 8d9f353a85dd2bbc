"""Runs in Pyodide at build time: prints where each name of some packages is defined."""

import importlib
import json
import sys
from types import ModuleType

NUMPY_ALONE = ("numpy._globals", "numpy.version", "numpy._core")
NUMPY_LEAVES = ("dtypes", "exceptions", "version")


def home(package: str, name: str, value: object, packages: list[str]) -> str | None:
    if isinstance(value, ModuleType):
        if package == "numpy" and not name.startswith("_") and name not in NUMPY_LEAVES:
            return None
        return "" if value.__name__ == f"{package}.{name}" else None
    if name.startswith("__") and name != "__version__":
        return None
    family = package.partition(".")[0] + "."
    holders = [
        other
        for other, module in list(sys.modules.items())
        if other.startswith(family) and other not in packages and vars(module).get(name) is value
    ]
    if package == "numpy":  # its other parts import in one order only
        return next((other for other in NUMPY_ALONE if other in holders), None)
    defined = getattr(value, "__module__", None)
    if defined in holders:
        return str(defined)
    return next((other for other in holders if other.startswith(f"{package}.")), None)


def survey(packages: list[str]) -> None:
    importlib.import_module("panel")
    modules = {package: importlib.import_module(package) for package in packages}
    homes = {
        package: {
            name: found
            for name, value in sorted(vars(module).items())
            if (found := home(package, name, value, packages)) is not None
        }
        for package, module in modules.items()
    }
    print(json.dumps(homes))
