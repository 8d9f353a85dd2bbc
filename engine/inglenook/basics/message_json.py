"""Messages as JSON values, so that another device can show them in its own language."""

from typing import Any

from inglenook.basics.stock import Stock
from inglenook.languages import in_english
from inglenook.messages import Message, Source

_SOURCE = "@message"


def pack(value: Any) -> Any:
    """JSON values, such as `codec.encode` gives, with each Message written out in full."""
    if isinstance(value, Message):
        packed: dict[str, Any] = {_SOURCE: list(value.source)}
        if value.source.plural:
            packed["n"] = value.number
        if value.arguments:
            packed["with"] = {name: _pack_argument(each) for name, each in value.arguments.items()}
        return packed
    if isinstance(value, list):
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
    return blank.filled(in_english(blank.filled("", arguments)), arguments)


def _pack_argument(value: Any) -> Any:
    if isinstance(value, str | int):
        return pack(value)
    return float(value) if hasattr(value, "__float__") else str(value)
