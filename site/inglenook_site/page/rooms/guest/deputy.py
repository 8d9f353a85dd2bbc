"""A guest's part as the deputy: keeping the host's backups, and taking over with the latest."""

from typing import Any

from inglenook_site.page.rooms.backup import Backup
from inglenook_site.page.rooms.channel import Channel


class Deputy:
    """What a deputy holds. On any other guest's device it is empty, and false.

    `stored` is what `state()` returned before a reload, and `backup` what the page had stored.
    """

    def __init__(
        self, channel: Channel, stored: dict[str, Any], backup: dict[str, Any] | None
    ) -> None:
        self.told: bool = stored.get("told", False)  # the player has read what it means
        self.deserted = False  # the host has been away for half a minute
        self.taking_over = False
        self._id: str = stored.get("id", "")  # this device's, as a guest
        self._keys: object = stored.get("keys")
        self._term: int = stored.get("term", 0)  # the highest that it has heard of
        self._backup = Backup(**backup or {})
        self._channel = channel

    def __bool__(self) -> bool:
        return bool(self._keys and self._backup.parts)

    def state(self) -> dict[str, Any]:
        return {"told": self.told, "id": self._id, "keys": self._keys, "term": self._term}

    def hear(self, message: dict[str, Any]) -> None:
        """Keep any backup in a message from the host. The page confirms it once it is stored."""
        self._keys = message.get("keys", self._keys)
        if "backup" in message and (new := self._backup.completed(Backup(**message["backup"]))):
            self._backup, self._id, self._term = new, new.deputy, new.term
            receipt = {"do": "stored", "term": new.term, "serial": new.serial}
            self._channel.order("back_up", backup=vars(new), receipt=receipt)

    def forget(self) -> None:
        """Stop being the deputy, and delete the secrets that came with it."""
        if self._keys or self._backup.parts:
            self._channel.order("back_up", backup=None, receipt=None)
        self._keys, self._backup, self.told, self.taking_over = None, Backup(), False, False

    def gather(self) -> None:
        """Begin to take over: have the page collect the parcels that the other guests hold."""
        self.taking_over, room = True, self._backup.room
        guests = [guest["id"] for guest in (room["own"], *room["guests"])]
        rank = {"term": self._term + 1, "id": self._id}
        others = [id for id in guests if id != self._id]
        self._channel.order("gather", keys=self._keys, rank=rank, guests=others)

    def catch_up(self, parcels: list[dict[str, Any]]) -> bool:
        """Add what the parcels hold. Returns False if the newest shows that it was dismissed."""
        still_deputy = True
        for parcel in sorted((Backup(**each) for each in parcels), key=lambda each: each.age):
            if parcel.age > self._backup.age:
                still_deputy = self._id in (parcel.host, parcel.deputy)
                self._term = max(self._term, parcel.term)
                if still_deputy:
                    self._backup = self._backup.completed(parcel) or self._backup
        return still_deputy

    def take_over(self, **own: Any) -> None:
        """Have the page open the host's screen. `own` is what this device brings to it."""
        self.taking_over, backup = True, self._backup
        details = {"backup": vars(backup), "id": self._id, "term": self._term + 1, **own}
        known_by = {"game": backup.set_up["game"], "alike": backup.alike}
        self._channel.order("succeed", known_by=known_by, keys=self._keys, details=details)
