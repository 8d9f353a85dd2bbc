"""Messages as JSON values, so that another device can show them in its own language.

A message is `{"@message": text}`, where the text is JSON itself. Rooms limit how deeply their
JSON nests, and messages inside messages must not count. Guests store this form, so it must stay
readable.
"""

import json
from functools import lru_cache
from typing import Any

from inglenook.basics.stock import Stock
from inglenook.languages import PLACEHOLDER, in_english
from inglenook.messages import Message, Source

_KEY = "@message"
_ENCODER = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False)


def pack(value: Any) -> Any:
    """JSON values, such as `codec.encode` gives, with each Message written out in full."""
    if isinstance(value, Message):
        parts = _parts(value)
        # A guest accepts a suggestion by its English, which must therefore arrive exactly.
        if value.arguments and in_english(value) != value:
            parts["english"] = value
        return {_KEY: _ENCODER.encode(parts)}
    if isinstance(value, list | tuple):
        return [pack(each) for each in value]
    if isinstance(value, dict):
        return {name: pack(each) for name, each in value.items()}
    return value


def unpack(value: Any) -> Any:
    """The reverse of `pack`. Values that were never packed come back as they are."""
    if isinstance(value, list):
        return [unpack(each) for each in value]
    if not isinstance(value, dict):
        return value
    if _KEY in value:
        return _read(value[_KEY])
    return {name: unpack(each) for name, each in value.items()}


def _parts(message: Message) -> dict[str, Any]:
    source = message.source
    parts: dict[str, Any] = {"source": source}
    if source.plural:
        parts["n"] = message.number
    if message.arguments:
        # An argument that the words do not show may be a secret, and no translation can use it.
        slots = {match[1] for match in PLACEHOLDER.finditer(source.text + source.plural)}
        shown = ((name, each) for name, each in message.arguments.items() if name in slots)
        parts["with"] = {name: _argument(each) for name, each in shown}
    return parts


def _argument(value: Any) -> Any:
    if isinstance(value, Message):
        return _parts(value)
    if isinstance(value, str | int):
        return value
    return float(value) if hasattr(value, "__float__") else str(value)


@lru_cache(maxsize=2048)  # most of a frame's messages were in the last frame too
def _read(text: str) -> Message:
    return _message(json.loads(text))


def _message(parts: dict[str, Any]) -> Message:
    source = Source(*parts["source"])
    if source.domain == Stock.DOMAIN:
        blank: Message = Stock(source.context, source.text)
    else:
        blank = Message.of(source, parts.get("n", 1))
    given = parts.get("with", {}).items()
    arguments = {name: _message(each) if isinstance(each, dict) else each for name, each in given}
    if not (arguments or "english" in parts):
        return blank
    # Not `format`, which would let another device's template read an argument's attributes.
    return blank.filled(parts.get("english") or in_english(blank.filled("", arguments)), arguments)
