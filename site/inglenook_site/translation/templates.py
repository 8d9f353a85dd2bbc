"""Collecting the messages of some source files into a template."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from pathlib import Path
from types import ModuleType

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file

from inglenook.basics.stock import Stock
from inglenook.narrator import Narrator

_KEYWORDS = {"_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
_METHODS = {".py": "python", ".js": "javascript", ".html": "jinja2.ext:babel_extract"}


def template(files: Mapping[str, Path], modules: Iterable[ModuleType] = ()) -> Catalog:
    """The messages marked in `files`, which are keyed by the names to cite, and the stock texts
    that `modules` hold. It cites no line numbers, so that moving code does not change it."""
    found = Catalog(project="Inglenook", fuzzy=False, header_comment="")
    for name, path in files.items():
        marked = extract_from_file(
            _METHODS[path.suffix], path, _KEYWORDS, ["Translators:"], strip_comment_tags=True
        )
        for _, text, notes, context in marked:
            if text:
                found.add(text, locations=[(name, 0)], auto_comments=notes, context=context)
    seen: set[int] = set()
    for module in modules:
        for id, text, note in _stock_texts(vars(module), seen):
            if any(map(str.isalpha, text)) and not found.get(text, id):
                found.add(text, auto_comments=[note] if note else [], context=id)
    drop_format_flags(found)
    return found


def merged(parts: Iterable[Iterable[Message]]) -> Catalog:
    """One template with the messages of several."""
    found = template({})
    for part in parts:
        for message in part:
            if message.id:
                found[message.id] = message.clone()
    drop_format_flags(found)
    return found


def drop_format_flags(catalogue: Catalog) -> None:
    """Translations may add grammar to a placeholder, which gettext's own check would refuse."""
    for message in catalogue:
        message.flags -= {"python-format", "python-brace-format"}


def _stock_texts(value: object, seen: set[int]) -> Iterator[tuple[str, str, str]]:
    """The id, the text and a note for each stock text inside a value."""
    if isinstance(value, Stock):
        yield value.source.context, value.source.text, ""
    elif isinstance(value, Narrator):
        for storylet in value.storylets.values():
            yield storylet.id, storylet.text, storylet.when and f"Told when: {storylet.when}"
    elif not isinstance(value, str | type) and (parts := _parts(value)) and id(value) not in seen:
        seen.add(id(value))
        for part in parts:
            yield from _stock_texts(part, seen)


def _parts(value: object) -> list[object]:
    if isinstance(value, Mapping):
        return list(value.values())
    if is_dataclass(value):
        return [getattr(value, field.name) for field in fields(value)]
    return list(value) if isinstance(value, tuple | list) else []
