"""Who the deputy is, and which backups the deputy and the other guests are sent."""

from typing import Any

from inglenook.table import Table
from inglenook.table.steps import compact
from inglenook_site.page.rooms.backup import Backup
from inglenook_site.page.rooms.host.guests import Guest

_LONGEST_PARCEL = 150_000  # characters; sealed, it must fit into a guest's hello


class Backups:
    """Follows a room's changes, so that a backup need hold only what its reader lacks.

    The deputy is sent each change. No move waits for it: the players also get a parcel, which
    holds all that the deputy has not confirmed. They cannot open it, and hand it to the next host.
    """

    def __init__(self, stored: dict[str, Any]) -> None:
        self.deputy: str = stored.get("deputy", "")  # its id
        self.offered: bool = stored.get("offered", True)  # the host is being asked to choose one
        self.term: int = stored.get("term", 0)  # 0 until the room has had a deputy
        self.serial: int = stored.get("serial", 0)
        # For each earlier host, the term, serial and digest of its latest backup that is in here.
        self.known: dict[str, list[Any]] = dict(stored.get("known", {}))
        self.host = ""  # this device's id as a guest
        self.keys: object = None  # the room's, which only the page can use
        self._confirmed = 0  # the serial that the deputy has stored
        self._parts: dict[str, str] = {}
        self._changed: dict[str, int] = {}  # the serial at which each part last changed
        self._settings: tuple[object, dict[str, str]] = None, {}

    def state(self) -> dict[str, Any]:
        names = "deputy", "offered", "term", "serial"
        return {name: getattr(self, name) for name in names} | {"known": dict(self.known)}

    def appoint(self, deputy: str) -> None:
        """Change the deputy. With an empty id, have none."""
        if deputy != self.deputy:
            # A deputy takes over with the next term. This outranks one who missed their dismissal.
            self.deputy, self.term, self._confirmed = deputy, self.term + 2, 0
        self.offered = False

    def confirm(self, guest: Guest, receipt: dict[str, Any]) -> None:
        """Note that the deputy has stored a backup."""
        serial = receipt.get("serial")
        current = (guest.id, receipt.get("term")) == (self.deputy, self.term)
        if current and isinstance(serial, int) and self._confirmed < serial <= self.serial:
            self._confirmed, self.offered = serial, False

    def follow(self, table: Table | None, others: dict[str, Any]) -> None:
        """Catch up with the table, and with the other parts, which are given as JSON values."""
        parts = {name: compact(value) for name, value in others.items()} | self._parts_of(table)
        old, self._parts = self._parts, parts
        if changed := [name for name in old | parts if old.get(name) != parts.get(name)]:
            self.serial += 1
            self._changed |= dict.fromkeys(changed, self.serial)

    def since(self, serial: int) -> Backup:
        """The parts that have changed after this serial. With 0, a whole backup."""
        names = (n for n, at in self._changed.items() if at > serial) if serial else self._parts
        parts = {name: self._parts.get(name) for name in names}
        return Backup(self.host, self.deputy, self.term, self.serial, serial, parts)

    def parcel(self) -> Backup:
        """What the deputy may lack. With no deputy, or if that is too much, it only names them."""
        backup = self.since(self._confirmed)
        if not self.deputy or sum(map(len, filter(None, backup.parts.values()))) > _LONGEST_PARCEL:
            backup.parts.clear()
        return backup

    def news_for(self, guest: Guest, *, answered: bool) -> dict[str, Any]:
        """What to add to a guest's next message. The page puts the parcel in place of True."""
        news: dict[str, Any] = {}
        if not (self.term and self.host):
            return news
        now = self.term, self.serial
        if guest.id == self.deputy and guest.sent_backup != now:
            term, serial = guest.sent_backup
            news["backup"] = vars(self.since(serial if term == self.term else 0))
            if term != self.term:
                news["keys"] = self.keys
            guest.sent_backup = now
        # A crowd of watchers is spared the parcels that hold nothing of their own.
        involved = guest.plays or guest.seats or answered or guest.sent_parcel[0] != self.term
        if involved and guest.sent_parcel != now and not guest.keeps_parcel:
            guest.sent_parcel, news["parcel"] = now, True
        return news

    def _parts_of(self, table: Table | None) -> dict[str, str]:
        if not table:
            return {}
        record = table.shared  # a deputy is a guest, so it gets no hidden words
        key = record.setup, record.settings_snapshot()
        if key != self._settings[0]:
            members = record.settings(checksum=False).items()
            self._settings = key, {name: compact(value) for name, value in members}
        return self._settings[1] | {str(step.number): step.entry for step in record.steps[1:]}
