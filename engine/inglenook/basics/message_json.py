"""Messages as JSON values, so that another device can show them in its own language."""

from typing import Any

from inglenook.basics.stock import Stock
from inglenook.languages import PLACEHOLDER, in_english
from inglenook.messages import Message, Source

_SOURCE = "@message"


def pack(value: Any) -> Any:
    """JSON values, such as `codec.encode` gives, with each Message written out in full."""
    if isinstance(value, Message):
        packed = _packed(value)
        # A guest accepts a suggestion by its English, which must therefore arrive exactly.
        if value.arguments and in_english(value) != value:
            packed["text"] = str(value)
        return packed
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
    if _SOURCE not in value:
        return {name: unpack(each) for name, each in value.items()}
    source = Source(*value[_SOURCE])
    is_stock = source.domain == Stock.DOMAIN
    blank = (
        Stock(source.context, source.text) if is_stock else Message.of(source, value.get("n", 1))
    )
    if not (arguments := unpack(value.get("with"))):
        return blank
    # Not `format`, which would let another device's template read an argument's attributes.
    return blank.filled(value.get("text") or in_english(blank.filled("", arguments)), arguments)


def _packed(message: Message) -> dict[str, Any]:
    source = message.source
    packed: dict[str, Any] = {_SOURCE: list(source)}
    if source.plural:
        packed["n"] = message.number
    if message.arguments:
        # An argument that the words do not show may be a secret, and no translation can use it.
        slots = {match[1] for match in PLACEHOLDER.finditer(source.text + source.plural)}
        shown = ((name, each) for name, each in message.arguments.items() if name in slots)
        packed["with"] = {name: _packed_argument(each) for name, each in shown}
    return packed


def _packed_argument(value: Any) -> Any:
    if isinstance(value, Message):
        return _packed(value)
    if isinstance(value, str | int):
        return value
    return float(value) if hasattr(value, "__float__") else str(value)
