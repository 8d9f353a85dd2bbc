"""Runs in the browser's worker: puts an author's newest code in the place of the build's.

web/live/page.js sends this file, since no site holds it. After `load`, the page opens its game
again from the store, and `_go_back` returns to what was on screen.
"""

import importlib
import logging
import shutil
import sys
from base64 import b64decode
from contextlib import suppress
from pathlib import Path
from traceback import walk_tb
from typing import NamedTuple

import inglenook
from inglenook import BadSave, IllegalMove, Table
from inglenook_apps.pages.saving.save_files import SaveFiles
from inglenook_apps.pages.screen import Screen
from inglenook_site.page import bus, stage

FOLDER = Path("/tmp/own")
_PLAYED_AGAIN = (
    "The rules have changed, so the same moves were made again. "
    "The game as it was is still in the lobby."
)


class _Place(NamedTuple):
    """Where a screen was."""

    game: str
    table: Table | None
    save: str
    drafts: object
    page: str
    past_move: int | None
    holder: str | None


_left: list[_Place] = []


@bus.handle("live.load")
def load(files: dict[str, str]) -> None:
    """Write the author's files, given in base64, and forget the modules made from the last ones."""
    _left[:] = [_place_of(stage.screen)] if stage.screen else []
    shutil.rmtree(FOLDER, ignore_errors=True)
    for name, data in files.items():
        (FOLDER / name).parent.mkdir(parents=True, exist_ok=True)
        (FOLDER / name).write_bytes(b64decode(data))
    tops = {Path(name).parts[0].removesuffix(".py") for name in files if name.endswith(".py")}
    for name in [name for name in sys.modules if name.partition(".")[0] in tops]:
        del sys.modules[name]
    if str(FOLDER) not in sys.path:
        sys.path.insert(0, str(FOLDER))
    importlib.invalidate_caches()


def _place_of(screen: Screen) -> _Place:
    device = screen.device
    table, holder = device.table, device.hand_over.holder if device.hand_over else None
    save = table.save() if table else ""
    return _Place(
        device.game.id, table, save, device.drafts.values, device.page, device.past_move, holder
    )


@stage.on_show
def _go_back(screen: Screen) -> None:
    device = screen.device
    if not _left or (place := _left.pop()).game != device.game.id:
        return
    if device.page == SaveFiles.prefix:  # the stored game no longer replays
        if not (table := _played_again(place)):
            return
        device.begin(table, place.drafts)
        device.say(_PLAYED_AGAIN)
    if bool(device.table) == bool(place.table) and place.page != SaveFiles.prefix:
        device.take(place.holder)
        device.page = place.page if place.page in screen.parts else ""
        device.past_move = place.past_move


def _played_again(place: _Place) -> Table | None:
    """The same moves under the new rules, if those allow them all, whatever comes of them."""
    if not place.table:
        return None
    try:
        return inglenook.load(place.save)
    except BadSave as error:
        table = error.table
    with suppress(inglenook.BadSetup, IllegalMove):
        setup = place.table.setup
        table = table or inglenook.new(
            place.game,
            setup.players,
            setup.seed,
            options=setup.options,
            rulings=setup.rulings,
            bots=place.table.bots,
        )
        for move in place.table.moves[table.move_count :]:
            table.answer(move.seat, move.kind, move.fields)
        return table
    return None


class _ToPage(logging.StreamHandler):  # type: ignore[type-arg]
    """Shows each unexpected error in the page, with the author's last line that ran."""

    def emit(self, record: logging.LogRecord) -> None:
        super().emit(record)
        if not (error := record.exc_info and record.exc_info[1]):
            return
        while error.__cause__:  # such as the error in a bot
            error = error.__cause__
        mistake, source = f"{type(error).__name__}: {error}", ""
        calls = [(Path(call.f_code.co_filename), n) for call, n in walk_tb(error.__traceback__)]
        if own := [(path, n) for path, n in calls if FOLDER in path.parents]:
            path, line = own[-1]
            mistake = f"{path.relative_to(FOLDER)}, line {line}: {mistake}"
            source = b"".join(path.read_bytes().splitlines()[line - 1 : line]).decode().strip()
        bus.send("live.mistake", {"mistake": mistake, "source": source})


logging.getLogger("inglenook").addHandler(_ToPage())
