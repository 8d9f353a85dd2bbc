"""Runs in Pyodide at build time: prints where each name of some packages is defined."""

import importlib
import json
import sys
from types import ModuleType

# The parts of NumPy that can be imported without the rest.
NUMPY_SAFE_SOURCES = ("numpy._globals", "numpy.version", "numpy._core")
NUMPY_SAFE_SUBMODULES = ("dtypes", "exceptions", "version")


def defining_module(package: str, name: str, value: object, packages: list[str]) -> str | None:
    """Return the module to import `name` from: "" for a submodule, or None if it is unknown."""
    if isinstance(value, ModuleType):
        if package == "numpy" and not name.startswith("_") and name not in NUMPY_SAFE_SUBMODULES:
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
        return next((other for other in NUMPY_SAFE_SOURCES if other in holders), None)
    defined = getattr(value, "__module__", None)
    if defined in holders:
        return str(defined)
    return next((other for other in holders if other.startswith(f"{package}.")), None)


def find_exports(packages: list[str]) -> None:
    """Print the table that page/lazy_packages.py reads, as JSON."""
    importlib.import_module("panel")
    modules = {package: importlib.import_module(package) for package in packages}
    exports = {
        package: {
            name: found
            for name, value in sorted(vars(module).items())
            if (found := defining_module(package, name, value, packages)) is not None
        }
        for package, module in modules.items()
    }
    print(json.dumps(exports))
