"""The scripts, styles and art that ship beside the code."""

from __future__ import annotations

from binascii import b2a_base64
from functools import cache
from importlib.resources import files
from pathlib import Path

_SCRIPTS = ("idiomorph.min", "redrawing", "belonging", "fitting", "pacing", "reading", "surface")
PICTURE_TYPES = {".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".webp": "webp"}


@cache
def read(path: str) -> str:
    """A file by its path within this package, such as "static/shell.css"."""
    return files("inglenook_apps").joinpath(path).read_text(encoding="utf-8")


def beside(module_file: str, name: str) -> str:
    """The text of a file that lies beside your Python file. It goes to the site with your game.

    A PNG, JPEG or WebP picture comes as a `data:` address, for `cover`, an `img` or CSS.

    Args:
        module_file: Always `__file__`.
        name: The file's name, such as "cover.svg" or "art/map.png". Write it out in the call,
            where the site's builder looks for it. A text file must be UTF-8.
    """
    path = Path(module_file).parent / name
    if kind := PICTURE_TYPES.get(path.suffix.lower()):
        return data_address(kind, path.read_bytes())
    return path.read_text(encoding="utf-8-sig")


def data_address(kind: str, picture: bytes) -> str:
    """An address that holds the picture itself. `kind` is such as "png"."""
    return f"data:image/{kind};base64,{b2a_base64(picture, newline=False).decode()}"


def script() -> str:
    """The one module that runs a board in the browser."""
    return "\n".join(read(f"static/{name}.js") for name in _SCRIPTS)
