"""Opens a set-up, a stored game, a file or a link for the page."""

from base64 import b64decode
from typing import Any

from inglenook import links
from inglenook.errors import BadSave
from inglenook.table import Table
from inglenook_apps.shell import Shell
from inglenook_site.page import bus, stage
from inglenook_site.page.keeping import device
from inglenook_site.page.keeping.keeper import Keeper
from inglenook_site.page.keeping.offers import Breaks, Resuming
from inglenook_site.page.keeping.sharing import Sharing

_read: dict[str, tuple[Table, BadSave | None]] = {}  # by ticket, until "keeping.show"


@stage.on_show
def add_parts(shell: Shell) -> None:
    for part in Keeper, Resuming, Breaks, Sharing:
        if part.prefix not in shell.parts:
            shell.add(part(shell))
    shell.refresh()


@bus.handle("keeping.set_up")
def set_up(message: dict[str, Any]) -> None:
    stage.close()
    shell = Shell(message["game"])
    with shell.changing():
        shell.drafts.restore(message.get("drafts"))
        shell.add(Keeper(shell)).own = True
        shell.add(Resuming(shell)).latest = message.get("latest")
    stage.show(shell)


@bus.handle("keeping.read")
def read(message: dict[str, str]) -> str:
    """Replay a save or a link, and name its game. With nothing to go on from, say why."""
    data = message["text"] if "text" in message else b64decode(message["base64"])
    ticket = message["ticket"]
    _read.clear()
    try:
        _read[ticket] = links.load(data), None
    except BadSave as error:
        if error.table is None:
            raise bus.Refused(str(error)) from None
        _read[ticket] = error.table, error
    return _read[ticket][0].game.id


@bus.handle("keeping.show")
def show(message: dict[str, Any]) -> None:
    """Play what was just read. A damaged game is offered, and goes on as a new one."""
    if message["ticket"] not in _read:
        return  # the player has opened another since
    table, damage = _read.pop(message["ticket"])
    stage.close()
    shell = Shell(table.game)
    with shell.changing():
        if damage:
            shell.add(Keeper(shell)).own = True
            shell.save_files.explain(damage)
        else:
            stored, moves = message.get("stored", ""), table.move_count
            shell.begin(table, message.get("drafts"))
            shell.add(Keeper(shell, stored, moves))
    stage.show(shell)


@bus.handle("keeping.latest")
def offer_latest(latest: dict[str, str] | None) -> None:
    if (shell := stage.shell) and isinstance(part := shell.parts[Resuming.prefix], Resuming):
        with shell.changing():
            part.latest = latest


@bus.handle("keeping.close")
def close(number: int) -> None:
    """Close the game with this number, unless another has taken its place already."""
    keeper = stage.shell and stage.shell.parts[Keeper.prefix]
    if isinstance(keeper, Keeper) and keeper.number == number:
        stage.close()


@bus.handle("keeping.base")
def set_base(base: str) -> None:
    device.base = base


@bus.handle("keeping.trouble")
def set_trouble(trouble: str) -> None:
    device.trouble = trouble
    if shell := stage.shell:
        with shell.changing():
            shell.kept = not trouble
