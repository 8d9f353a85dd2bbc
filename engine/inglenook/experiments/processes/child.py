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
from inglenook.basics.frozen import replace
from inglenook.bots.playing import Bot
from inglenook.errors import MalformedMove, brief
from inglenook.experiments.processes.loading import BotFile
from inglenook.frame import Frame
from inglenook.game import Game
from inglenook.lines import Line

MAX_REPLY = 1_000_000  # bytes


class _Player:
    """The bot in its present game."""

    def __init__(self, game: Game[Any, Any], file: BotFile) -> None:
        self._game, self._file = game, file
        self._bot: Bot | None = None
        self._log: tuple[Line, ...] = ()

    def start(self, rng: Random) -> None:
        """Forget the last game, and run the file anew."""
        self._bot, self._log = None, ()
        self._file.remove_modules()
        gc.collect()  # the last game may have shown this bot the cards that its rival now holds
        gc.freeze()  # so that the next collection skips the libraries
        os.chdir(self._file.folder)
        self._bot = Bot(self._game, self._file.load(global_seed(rng)))
        self._bot.rng = rng

    def move(self, frame: Frame[Any], lines_kept: int) -> object:
        """Move in this frame, whose log goes on from the first lines of the last one's."""
        assert self._bot
        self._log = self._log[:lines_kept] + frame.log
        return self._bot.move(replace(frame, log=self._log).bound_to(self._game))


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
    player, unpickler = _Player(game, file), pickle.Unpickler(requests)
    reply = json.dumps({"value": os.getpid()})
    while True:
        replies.write(reply.encode() + b"\n")
        replies.flush()
        try:
            seconds, method, arguments = unpickler.load()
        except EOFError:
            os._exit(0)  # without waiting for the bot's threads
        if method == "start":  # an unpickler keeps all that it has read
            unpickler = pickle.Unpickler(requests)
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
