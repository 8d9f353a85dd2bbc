"""Helpers for drawing in the reader's language."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar

from inglenook.languages import current_language, reading_in, translate
from inglenook.markup import MARKING_TERMS

P = ParamSpec("P")
R = TypeVar("R")
_RIGHT_TO_LEFT = {"ar", "ckb", "dv", "fa", "he", "ks", "ps", "sd", "ug", "ur", "yi"}


def language_attributes() -> dict[str, str]:
    """The `lang` and `dir` of a screen or a page."""
    code = current_language()
    return {"lang": code, "dir": "rtl" if code.partition("-")[0] in _RIGHT_TO_LEFT else "ltr"}


def widget_text(text: str) -> str:
    """A message translated to a plain string, for Panel or Bokeh."""
    return str(translate(text))


def in_this_language(callback: Callable[P, R]) -> Callable[P, R]:
    """A callback that keeps the current language, whenever it is called."""
    language = current_language()

    def call(*args: P.args, **named: P.kwargs) -> R:
        with reading_in(language):
            return callback(*args, **named)

    return call


def cached_drawing(draw: Callable[P, R]) -> Callable[P, R]:
    """Like `lru_cache`, for a function that draws words: each language has its own results."""

    @lru_cache(maxsize=256)
    def cached(key: object, /, *args: Any, **named: Any) -> R:
        return draw(*args, **named)

    @wraps(draw)
    def call(*args: Any, **named: Any) -> R:
        return cached((current_language(), MARKING_TERMS.get()), *args, **named)

    return call
