"""Keeps a copy of a Frame up to date on another device: in full at first, then by changes."""

from collections.abc import Iterable
from copy import copy
from dataclasses import fields, replace
from functools import cache
from typing import Any, get_type_hints

from inglenook.basics import codec
from inglenook.basics.message_json import pack, unpack
from inglenook.frame import Frame, with_later_choices
from inglenook.games import find_game
from inglenook.lines import Line
from inglenook_site.page.rooms import json_diff

PUBLIC = ""  # the key of the spectator's Frame, where the other keys are seats
_PARTS = tuple(field.name for field in fields(Frame) if field.name != "log")
_LOG: Any = tuple[Line, ...]


class FrameSender:
    """Encodes one seat's Frame, and then the changes to it, for a FrameCopy."""

    def __init__(self, frame: Frame[Any]) -> None:
        self.frame = frame
        self._encoded = {name: _encode(getattr(frame, name)) for name in _PARTS}
        self._full_copy: dict[str, Any] | None = None

    def full_copy(self) -> dict[str, Any]:
        self._full_copy = self._full_copy or self._encoded | {"log": _encode(self.frame.log)}
        return self._full_copy

    def advance(self, frame: Frame[Any]) -> dict[str, Any]:
        """Move on to this Frame, and return the change that a copy needs. It may be empty."""
        old, before = self.frame, self._encoded
        changed = (name for name in _PARTS if getattr(frame, name) != getattr(old, name))
        self._encoded = before | {name: _encode(getattr(frame, name)) for name in changed}
        self.frame, self._full_copy = frame, None
        change: dict[str, Any] = json_diff.diff(before, self._encoded)
        if frame.log[: len(old.log)] != old.log:  # a line was hidden, rewritten or undone
            change["log_diff"] = json_diff.diff(_encode(old.log), _encode(frame.log))
        elif lines := frame.log[len(old.log) :]:
            change["log"] = _encode(lines)
        return change

    def preview(self, frames: Iterable[Frame[Any]]) -> list[dict[str, Any]]:
        """The changes that lead through these Frames, without their asks. Nothing here changes."""
        ahead = copy(self)
        return [ahead.advance(replace(frame, asks=(), asides=())) for frame in frames]


class FrameCopy:
    """A Frame rebuilt from a FrameSender's full copy and changes."""

    def __init__(self, whole: dict[str, Any]) -> None:
        whole = with_later_choices(whole, find_game(whole["game"]))
        self._lines = list(whole["log"])
        self._types = _types(whole["game"])
        self.frame: Frame[Any] = Frame(
            **{n: _decode(t, whole[n]) for n, t in self._types.items() if n in whole}
        )
        # A copy that an earlier release stored lacks the newer parts.
        self._encoded = {
            name: whole[name] if name in whole else _encode(getattr(self.frame, name))
            for name in _PARTS
        }

    def full_copy(self) -> dict[str, Any]:
        return self._encoded | {"log": self._lines}

    def advance(self, change: dict[str, Any]) -> None:
        lines = change.get("log", [])
        parts = {name: part for name, part in change.items() if name in _PARTS}
        plain = json_diff.patch(self._encoded, parts)
        new = {name: _decode(self._types[name], plain[name]) for name in parts}
        if "log_diff" in change:
            self._lines = json_diff.patch(self._lines, change["log_diff"])
            log = _decode(_LOG, self._lines)
        else:
            self._lines = self._lines + lines
            log = self.frame.log + _decode(_LOG, lines)
        self.frame, self._encoded = replace(self.frame, log=log, **new), plain

    def preview(self, changes: list[dict[str, Any]]) -> list[Frame[Any]]:
        """The current Frame, then one for each previewed change. Nothing here changes."""
        ahead, frames = copy(self), [self.frame]
        for change in changes:
            ahead.advance(change)
            frames.append(ahead.frame)
        return frames


def _encode(value: Any) -> Any:
    """JSON values in which each message stays one, for the other device to translate."""
    return pack(codec.encode(value))


def _decode(kind: Any, data: Any) -> Any:
    return codec.decode(kind, unpack(data))


@cache
def _types(game: str) -> dict[str, Any]:
    return get_type_hints(Frame) | {"view": find_game(game).view_kind()}
