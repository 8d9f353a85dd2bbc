"""Runs in the site's worker: chooses the benchmark's clicks."""

import gc
import json

from bokeh.model import Model

import inglenook
from inglenook_site.page import stage
from support.long_game import long_hounds, next_move

_bots = {}
_pending = []


def sit_at_hounds(moves):
    _pending.clear()
    _bots.clear()
    stage.screen.device.begin(long_hounds(moves))


def _choose(table):
    game = table.game.id
    if game not in _bots:
        _bots[game] = inglenook.bot(game, "easy" if game == "hounds" else "random", seed="bench")
    if game == "hounds" and table.setup.seed == "long":
        return next_move(table, _bots[game])
    seat = table.waiting[0]
    return seat, *_bots[game].move(table.frame(seat))


def next_click():
    """The action of the next click: a move, or taking the device in order to make it."""
    device = stage.screen.device
    if device.notice.failed:
        raise RuntimeError("the board failed")
    if device.table.over:
        return json.dumps(["setup.quick", {}])
    seat, kind, fields = _pending.pop() if _pending else _choose(device.table)
    for ask in (*device.frame.asks, *device.frame.asides):
        if ask.kind == kind and (ask.seat == seat or ask.anyone):
            return json.dumps(["forms.play", {"form": ask.id, "fields": fields}])
    _pending.append((seat, kind, fields))
    return json.dumps(["device.take", {"seat": seat}])


def play_until(moves):
    """Every click is handled, drawn and stored as usual, but without waiting for the paint."""
    while stage.screen.device.table.move_count < moves:
        stage.screen.handle(*json.loads(next_click()))


def bokeh_models():
    gc.collect()
    return sum(isinstance(thing, Model) for thing in gc.get_objects())
