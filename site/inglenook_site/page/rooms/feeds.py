"""One seat's Frame on its way to a guest: a full copy first, and then only what is new."""

from collections.abc import Iterable
from copy import copy
from dataclasses import fields, replace
from functools import cache
from typing import Any, get_type_hints

from inglenook.basics import codec
from inglenook.frame import Frame, with_later_choices
from inglenook.games import find_game
from inglenook.lines import Line
from inglenook_site.page.rooms import changes

PUBLIC = ""  # the spectator's Frame, among those named by their seats
_PARTS = tuple(field.name for field in fields(Frame) if field.name != "log")
_LOG: Any = tuple[Line, ...]


class Feed:
    """The host's end."""

    def __init__(self, frame: Frame[Any]) -> None:
        self.frame = frame
        self._plain = {name: codec.encode(getattr(frame, name)) for name in _PARTS}
        self._whole: dict[str, Any] | None = None

    def whole(self) -> dict[str, Any]:
        self._whole = self._whole or self._plain | {"log": codec.encode(self.frame.log)}
        return self._whole

    def advance(self, frame: Frame[Any]) -> dict[str, Any]:
        """What a copy of the last Frame needs to become this one."""
        old, before = self.frame, self._plain
        changed = (name for name in _PARTS if getattr(frame, name) != getattr(old, name))
        self._plain = before | {name: codec.encode(getattr(frame, name)) for name in changed}
        self.frame, self._whole = frame, None
        change: dict[str, Any] = changes.between(before, self._plain)
        if frame.log[: len(old.log)] != old.log:  # a line was hidden, rewritten or undone
            change["log_diff"] = changes.between(codec.encode(old.log), codec.encode(frame.log))
        elif lines := frame.log[len(old.log) :]:
            change["log"] = codec.encode(lines)
        return change

    def preview(self, frames: Iterable[Frame[Any]]) -> list[dict[str, Any]]:
        """The changes that lead through these Frames, with no asks. The Feed stays as it is."""
        ahead = copy(self)
        return [ahead.advance(replace(frame, asks=(), asides=())) for frame in frames]


class Copy:
    """The guest's end."""

    def __init__(self, whole: dict[str, Any]) -> None:
        whole = with_later_choices(whole, find_game(whole["game"]))
        self._lines = list(whole["log"])
        self._types = _types(whole["game"])
        self.frame: Frame[Any] = Frame(
            **{n: codec.decode(t, whole[n]) for n, t in self._types.items() if n in whole}
        )
        # A copy that an earlier release stored lacks the newer parts.
        self._plain = {
            name: whole[name] if name in whole else codec.encode(getattr(self.frame, name))
            for name in _PARTS
        }

    def whole(self) -> dict[str, Any]:
        return self._plain | {"log": self._lines}

    def advance(self, change: dict[str, Any]) -> None:
        lines = change.get("log", [])
        parts = {name: part for name, part in change.items() if name in _PARTS}
        plain = changes.applied(self._plain, parts)
        new = {name: codec.decode(self._types[name], plain[name]) for name in parts}
        if "log_diff" in change:
            self._lines = changes.applied(self._lines, change["log_diff"])
            log = codec.decode(_LOG, self._lines)
        else:
            self._lines = self._lines + lines
            log = self.frame.log + codec.decode(_LOG, lines)
        self.frame, self._plain = replace(self.frame, log=log, **new), plain

    def preview(self, changes: list[dict[str, Any]]) -> list[Frame[Any]]:
        """Its Frame, and those that `Feed.preview` was given. The Copy stays as it is."""
        ahead, frames = copy(self), [self.frame]
        for change in changes:
            ahead.advance(change)
            frames.append(ahead.frame)
        return frames


@cache
def _types(game: str) -> dict[str, Any]:
    return get_type_hints(Frame) | {"view": find_game(game).view_kind()}
