"""What counts as a bot, and its name. A bot is a level, a function or an object with `move`."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any, Protocol

from inglenook.basics import limits
from inglenook.errors import BadSetup, brief
from inglenook.frame import Frame
from inglenook.game import ALL_LEVELS, Choice


class Mover(Protocol):
    """A bot that is an object with a `move(frame)` method."""

    def move(self, frame: Frame[Any], /) -> Choice: ...


AnyBot = str | Callable[[Frame[Any], Random], Choice] | Mover


def is_bot(bot: object) -> bool:
    """Whether this can play a seat. A class cannot, though its objects may."""
    if isinstance(bot, str):
        return bot in ALL_LEVELS
    return not isinstance(bot, type) and (callable(bot) or callable(getattr(bot, "move", None)))


def bot_name(bot: object) -> str:
    """The bot's name in logs and saves. Raises BadSetup if it is not a bot."""
    if not is_bot(bot):
        raise BadSetup(
            f"A bot is a level ({', '.join(ALL_LEVELS)}), a function of (frame, rng), or an object "
            f"with move(frame), not {brief(bot)}."
        )
    named = bot.func if isinstance(bot, partial) else bot
    names = named, getattr(named, "name", ""), getattr(named, "__name__", ""), type(named).__name__
    name = next(each for each in names if isinstance(each, str) and each.strip())
    return "".join(filter(str.isprintable, name))[: limits.NAME].strip() or "bot"
