"""The program in a bot's process. It is sent frames as pickles, and answers in lines of JSON."""

from __future__ import annotations

import faulthandler
import gc
import json
import os
import pickle
import sys
import threading
from collections.abc import Mapping
from pathlib import Path
from random import Random
from typing import Any

from inglenook.basics.catalogue import SITE_GAMES
from inglenook.bots.playing import Bot
from inglenook.errors import MalformedMove, brief
from inglenook.experiments.processes.loading import BotFile
from inglenook.frame import Frame
from inglenook.game import Game

MAX_REPLY = 1_000_000  # bytes


class _Player:
    """The bot in its present game."""

    def __init__(self, game: Game[Any, Any], file: BotFile) -> None:
        self._game, self._file = game, file
        self._bot: Bot | None = None
        self._frame: dict[str, Any] = {}

    def start(self, rng: Random) -> None:
        """Forget the last game, and run the file anew."""
        self._bot, self._frame = None, {"log": ()}
        self._file.remove_modules()
        gc.collect()  # the last game may have shown this bot the cards that its rival now holds
        gc.freeze()  # so that the next collection skips the libraries
        os.chdir(self._file.folder)
        self._bot = Bot(self._game, self._file.load(global_seed(rng)))
        self._bot.rng = rng

    def move(self, changes: dict[str, Any], lines_kept: int) -> object:
        """Move in the last frame with these changes. Their log follows the lines that are kept."""
        assert self._bot
        changes["log"] = self._frame["log"][:lines_kept] + changes["log"]
        self._frame |= changes
        return self._bot.move(Frame(**self._frame).bound_to(self._game))


def global_seed(rng: Random) -> int:
    """A seed for `random` and `numpy.random`, taken from a bot's own generator without using it."""
    return hash(rng.getstate()[1])


def serve(folder: str) -> None:
    """Answer requests until the tournament closes the pipe."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # The bot's input() and print() must not reach those pipes.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(os.open(Path(folder, "output"), os.O_WRONLY | os.O_APPEND), 1)
    os.dup2(1, 2)
    stack = os.open(Path(folder, "stack"), os.O_WRONLY)
    faulthandler.enable(stack)
    game, own_games, main = pickle.load(requests)
    SITE_GAMES.update(own_games)
    file = BotFile(str(Path(folder, "files")), main)
    sys.path[:0], sys.argv = file.import_path, [main]
    player = _Player(game, file)
    reply = json.dumps({"value": os.getpid()})
    while True:
        replies.write(reply.encode() + b"\n")
        replies.flush()
        try:
            seconds, method, arguments = pickle.load(requests)
        except EOFError:
            os._exit(0)  # without waiting for the bot's threads
        # Records where the bot is stuck, and ends it even if the tournament itself was killed.
        faulthandler.dump_traceback_later(seconds, exit=True, file=stack)
        try:
            reply = _encode({"value": getattr(player, method)(*arguments)})
        except BaseException as error:  # sys.exit() too
            failure = file.failure(error)
            reply = _encode({"cause": str(failure)[:1000], "traceback": failure.traceback})
        faulthandler.cancel_dump_traceback_later()


def _encode(reply: dict[str, Any]) -> str:
    text = json.dumps(reply | {"threads": threading.active_count()}, default=_plain)
    if len(text) >= MAX_REPLY:
        raise MalformedMove(f"Its move is longer than the limit of {MAX_REPLY:,} bytes.")
    return text


def _plain(value: Any) -> Any:
    if hasattr(value, "tolist"):  # from NumPy
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    raise MalformedMove(f"A move holds text, numbers, lists and dicts, not {brief(value)}.")
