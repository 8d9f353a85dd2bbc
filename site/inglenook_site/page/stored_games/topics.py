"""Handle the page's requests to open a set-up, a stored game, a file or a link."""

from base64 import b64decode
from functools import partial
from typing import Any

from inglenook import links
from inglenook.files.errors import BadSave
from inglenook.game import Game
from inglenook.messages import _, reason
from inglenook.table import Table
from inglenook.table.record import members
from inglenook_apps.device.device import Device
from inglenook_apps.device.pause import Pause
from inglenook_apps.pages.saving.other_copy import OtherCopy
from inglenook_apps.pages.saving.previously import remind
from inglenook_apps.pages.saving.save_files import SaveFiles
from inglenook_apps.pages.saving.stop_for_tonight import StopForTonightPage
from inglenook_apps.pages.screen import Screen
from inglenook_site.page import bus, stage
from inglenook_site.page.stored_games import browser
from inglenook_site.page.stored_games.offers import DownloadOffer, ResumeOffer, StoppingInBrowser
from inglenook_site.page.stored_games.sharing import Sharing
from inglenook_site.page.stored_games.writer import Writer, store_copy

# What `read` loaded and `show` has yet to show: ticket -> (game, table or error, the save's text).
_pending: dict[str, tuple[Game[Any, Any], Table | BadSave, str | bytes]] = {}


@stage.on_show
def add_parts(screen: Screen) -> None:
    for part in Writer, ResumeOffer, DownloadOffer, Sharing:
        if part.prefix not in screen.parts:
            screen.add(part(screen.device))
    if screen.find(StopForTonightPage):
        screen.add(StoppingInBrowser(screen.device))
    if copies := screen.find(OtherCopy):
        copies.keep = partial(store_copy, screen.device)
        copies.open_another = _look_for_copy


@bus.handle("keeping.set_up")
def set_up(message: dict[str, Any]) -> None:
    """Show a game's set-up, with the stored drafts and any pack filled in."""
    stage.close()
    screen = Screen.of_host(device := Device(message["game"]))
    device.drafts.restore(message.get("drafts"))
    device.pause(Pause(device.drafts).on)
    screen.add(Writer(device)).own = True
    screen.add(ResumeOffer(device)).latest = message.get("latest")
    stage.show(screen, "setup.quick" if message.get("quick") else "")
    if pack := message.get("pack"):
        with device.batching_redraws():
            device.set_up.choose(pack["choices"])
            device.say(_("The choices for {pack} are filled in.").format(pack=pack["title"]))


@bus.handle("keeping.read")
def read(message: dict[str, str]) -> dict[str, Any]:
    """Load a save or a link, ready for `show`. Refuse it if no moves or story can be recovered.

    Returns the game's id and, if it is undamaged, what the page can know its stored copy by.
    """
    data = message["text"] if "text" in message else b64decode(message["base64"])
    ticket = message["ticket"]
    for stale in _pending.keys() - {message.get("arriving")}:
        del _pending[stale]
    try:
        table = links.load(data)
    except BadSave as error:
        game = error.table.game if error.table else error.saved_story and error.game
        if not game:
            raise bus.Refused(reason(error)) from None
        _pending[ticket] = game, error, data
        return {"game": game.id}
    _pending[ticket] = table.game, table, data
    return _known_by(table)


def _known_by(table: Table) -> dict[str, Any]:
    """The game's id, and the members that the heading of any copy of it has."""
    setup = table.setup
    alike = {"seed": setup.seed, "players": setup.players, "revision": setup.revision}
    return {"game": table.game.id, "alike": alike | {"identity": table.record.identity}}


def _look_for_copy(table: Table) -> None:
    """Have the page see whether it has this game, which was opened from a game's own menu."""
    _pending.clear()
    _pending["opened"] = table.game, table, ""
    bus.send("keeping.opened", _known_by(table) | {"ticket": "opened"})


def _take_table(ticket: str | None) -> Table | None:
    found = _pending.pop(ticket)[1] if ticket in _pending else None
    return found if isinstance(found, Table) else None


@bus.handle("keeping.show")
def show(message: dict[str, Any]) -> None:
    """Show the game that `read` loaded. For a damaged one, offer what can be recovered.

    A stored game is brought up to date with the copy that is `arriving`, if there is one.
    """
    if message["ticket"] not in _pending:
        return  # the player has opened another since
    game, found, data = _pending.pop(message["ticket"])
    arriving = _take_table(message.get("arriving"))
    if arriving and not (isinstance(found, Table) and found.same_game(arriving)):
        found, arriving, message = arriving, None, {}  # the stored one is left as it is
    stage.close()
    screen = Screen.of_host(device := Device(game))
    if isinstance(found, BadSave):
        screen.add(Writer(device)).own = True
        if files := screen.find(SaveFiles):
            files.explain(found)
    else:
        stored, moves = message.get("stored", ""), found.move_count
        outdated = bool(stored) and members(found.record.heading()) not in str(data)
        device.begin(found, message.get("drafts"))
        screen.add(Writer(device, stored, moves, outdated))
        remind(device, 0 if arriving else message.get("unplayed", 0))
    stage.show(screen)
    if arriving:
        _open_here(arriving)


@bus.handle("keeping.bring_in")
def bring_in(ticket: str) -> None:
    """Open what `read` loaded on the screen that is showing."""
    if table := _take_table(ticket):
        _open_here(table)


def _open_here(table: Table) -> None:
    if stage.screen and (copies := stage.screen.find(OtherCopy)):
        device = copies.device
        with device.batching_redraws(), device.reporting_errors():
            if device.table and device.table.same_game(table):
                copies.bring_in(table)
            else:
                device.begin(table)


@bus.handle("keeping.set_up_found")
def fill_set_up(message: dict[str, Any]) -> None:
    """Fill in the stored set-up drafts, on returning to set-up from an opened file or link."""
    writer = stage.screen.find(Writer) if stage.screen else None
    if writer and not writer.device.connection and writer.device.game.id == message["game"]:
        writer.recall_set_up(message["drafts"])


@bus.handle("keeping.latest")
def offer_latest(latest: dict[str, str] | None) -> None:
    if stage.screen and (part := stage.screen.find(ResumeOffer)):
        with part.device.batching_redraws():
            part.latest = latest


@bus.handle("keeping.close")
def close(number: int) -> None:
    """Close the game with this number, unless another has taken its place already."""
    if stage.screen and (writer := stage.screen.find(Writer)) and writer.number == number:
        stage.close()


@bus.handle("keeping.base")
def set_base(base: str) -> None:
    browser.base = base


@bus.handle("keeping.persistent")
def set_persistent(agreed: bool) -> None:
    browser.persistent = agreed
    if stage.screen:
        stage.screen.device.refresh()


@bus.handle("keeping.trouble")
def set_trouble(trouble: str) -> None:
    browser.trouble = trouble
    if stage.screen:
        with stage.screen.device.batching_redraws():
            stage.screen.device.autosaved = not trouble
