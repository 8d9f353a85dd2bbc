"""Handle the page's requests to open a set-up, a stored game, a file or a link."""

from base64 import b64decode
from hashlib import sha256
from typing import Any

from inglenook import links
from inglenook.files.errors import BadSave
from inglenook.game import Game
from inglenook.messages import _, reason
from inglenook.table import Table
from inglenook.table.record import members
from inglenook_apps.device.device import Device
from inglenook_apps.device.pause import Pause
from inglenook_apps.pages.saving.previously import remind
from inglenook_apps.pages.saving.save_files import SaveFiles
from inglenook_apps.pages.saving.stop_for_tonight import StopForTonightPage
from inglenook_apps.pages.screen import Screen
from inglenook_site.page import bus, stage
from inglenook_site.page.stored_games import browser
from inglenook_site.page.stored_games.offers import DownloadOffer, ResumeOffer, StoppingInBrowser
from inglenook_site.page.stored_games.sharing import Sharing
from inglenook_site.page.stored_games.writer import Writer

# What `read` loaded and `show` has yet to show: ticket -> (game, table or error, the save's text).
_pending: dict[str, tuple[Game[Any, Any], Table | BadSave, str | bytes]] = {}


@stage.on_show
def add_parts(screen: Screen) -> None:
    for part in Writer, ResumeOffer, DownloadOffer, Sharing:
        if part.prefix not in screen.parts:
            screen.add(part(screen.device))
    if screen.find(StopForTonightPage):
        screen.add(StoppingInBrowser(screen.device))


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
def read(message: dict[str, str]) -> dict[str, str]:
    """Load a save or a link, ready for `show`. Refuse it if no moves or story can be recovered.

    Returns the game's id and, for an undamaged link, the id to store it under. The same link always
    gets the same id.
    """
    data = message["text"] if "text" in message else b64decode(message["base64"])
    ticket = message["ticket"]
    _pending.clear()
    try:
        table = links.load(data)
    except BadSave as error:
        game = error.table.game if error.table else error.saved_story and error.game
        if not game:
            raise bus.Refused(reason(error)) from None
        _pending[ticket] = game, error, data
        return {"game": game.id, "id": ""}
    _pending[ticket] = table.game, table, data
    link = message.get("link") and not table.words_the_rules_need and links.fragment(table)
    return {"game": table.game.id, "id": sha256(link.encode()).hexdigest()[:12] if link else ""}


@bus.handle("keeping.show")
def show(message: dict[str, Any]) -> None:
    """Show the game that `read` loaded. For a damaged one, offer what can be recovered."""
    if message["ticket"] not in _pending:
        return  # the player has opened another since
    game, found, data = _pending.pop(message["ticket"])
    stage.close()
    screen = Screen.of_host(device := Device(game))
    if isinstance(found, BadSave):
        screen.add(Writer(device)).own = True
        screen.add(SaveFiles(device)).explain(found)
    else:
        stored, moves = message.get("stored", ""), found.move_count
        outdated = bool(stored) and members(found.record.heading()) not in str(data)
        device.begin(found, message.get("drafts"))
        screen.add(Writer(device, stored, moves, message.get("id", ""), outdated))
        remind(device, message.get("unplayed", 0))
    stage.show(screen)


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
