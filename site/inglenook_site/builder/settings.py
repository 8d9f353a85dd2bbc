"""The site's settings: the defaults in settings.toml, and the host's own file over them."""

import tomllib
from pathlib import Path
from typing import Any

from inglenook_site.builder.errors import BuildError

DEFAULTS = Path(__file__).parent.parent / "settings.toml"
OWN = "inglenook.toml"
KINDS = {str: "text", list: "a list", bool: "true or false", int: "a whole number", dict: "a table"}


def read_settings(path: Path | None = None) -> dict[str, Any]:
    """The settings in `path`, or else in ./inglenook.toml if there is one."""
    if path is None:
        if not Path(OWN).exists():
            return with_defaults({})
        path = Path(OWN)
    try:
        return with_defaults(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except OSError as error:
        raise BuildError(f"Cannot read {path}: {error.strerror}.") from None
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise BuildError(f"{path} is not a TOML file: {error}.") from None


def with_defaults(given: dict[str, Any]) -> dict[str, Any]:
    defaults = tomllib.loads(DEFAULTS.read_text(encoding="utf-8"))
    for name, value in given.items():
        if name not in defaults:
            known = ", ".join(defaults)
            raise BuildError(f"There is no setting called {name}. The settings are {known}.")
        if type(value) is not (kind := type(defaults[name])):
            raise BuildError(f"The setting {name} must be {KINDS.get(kind, kind.__name__)}.")
    return defaults | given
