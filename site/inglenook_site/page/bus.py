"""Messages between Python and the page (web/bus.js), by topic. All data is JSON."""

import gc
import json
import logging
from collections.abc import Callable
from typing import Any, TypeVar

from inglenook.languages import ENGLISH, reading_in, translate
from inglenook.messages import reason

Handler = TypeVar("Handler", bound=Callable[[Any], object])

language = ENGLISH  # the page's, in which every handler runs
_handlers: dict[str, Callable[[Any], object]] = {}
_post: Callable[[str, str], object] | None = None


class Refused(Exception):
    """Raised to turn a request down. The page gets the message, and nothing is logged."""


def handle(topic: str) -> Callable[[Handler], Handler]:
    """Answer the page's `ask(topic, data)` with what the decorated function returns."""

    def register(handler: Handler) -> Handler:
        _handlers[topic] = handler
        return handler

    return register


def send(topic: str, data: object = None) -> None:
    """Call the page's `on(topic, ...)` listeners, at once and in order."""
    if _post is not None:
        _post(topic, json.dumps(data))


def connect(post: Callable[[str, str], object]) -> None:
    """Set the function that `send` posts messages with."""
    global _post
    _post = post


def receive(topic: str, data: str) -> str:
    """Call the topic's handler, and return its value or its error as JSON."""
    try:
        with reading_in(language):
            return json.dumps({"value": _call_without_gc(_handlers[topic], json.loads(data))})
    except Refused as refusal:
        with reading_in(language):
            return json.dumps({"error": translate(reason(refusal)), "refused": True})
    except Exception as error:
        logging.getLogger("inglenook").exception("Python could not answer %s", topic)
        return json.dumps({"error": f"{type(error).__name__}: {error}"})


def _call_without_gc(handler: Callable[[Any], object], data: object) -> object:
    """Put off garbage collection until after the reply, since it can delay a paint by a frame."""
    gc.disable()
    try:
        return handler(data)
    finally:
        gc.enable()
