"""What a guest can do: knocking, asking for a seat or an undo, and leaving."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any
from zlib import crc32

from inglenook.basics.edits import Edits
from inglenook.frame import Frame
from inglenook_apps.device.device import Device
from inglenook_apps.device.story_drafts import StoryDrafts
from inglenook_apps.kit.actions import action
from inglenook_apps.pages.part import Part
from inglenook_apps.pages.storybook import Storybook
from inglenook_site.page import bus
from inglenook_site.page.rooms.brokers import BrokerStatus
from inglenook_site.page.rooms.feeds import PUBLIC, Copy
from inglenook_site.page.rooms.guest.session import GuestConnection, Message, Session
from inglenook_site.page.rooms.guest.stories import story_of
from inglenook_site.page.rooms.roster import NAME
from inglenook_site.page.rooms.wiring import CSS, Wire

_UNREADABLE = (ValueError, LookupError, TypeError, AttributeError)


class Joining(Part):
    prefix = "room"
    title = "This room"
    css = CSS

    def __init__(
        self,
        device: Device,
        token: str,
        build: str,
        brokers: list[str],
        state: dict[str, Any],
        copy: dict[str, Any] | None,
    ) -> None:
        super().__init__(device)
        self._wire = Wire(token, self._hear)
        self.session = Session(self._send, build, state)
        self.brokers = brokers
        self.code = ""
        self.broker_status = BrokerStatus()
        self.replaced = False  # a newer tab has taken over
        self.missed = False  # the host has had time to answer
        self.on_tv: bool = state.get("tv", False)
        self.qr: dict[str, Any] | None = None
        self._shelved: list[int] = state.get("shelved", [])  # tells the last story from others
        self._edits: Edits | None = None  # of that story, unless the page has reloaded since
        self._kept: object = None
        self._news: object = None
        device.drafts.restore(state.get("drafts"))
        with suppress(*_UNREADABLE):  # a copy from an older version of the site
            if copy:
                self.session.copies = {PUBLIC: Copy(copy)}
                device.join(GuestConnection(self.session))
        device.param.watch(lambda event: self._keep(), ["drafted", "paused"])
        device.param.watch(lambda event: self._catch_up(), "page")
        if self.session.joined:
            self._wire.order("join", lit=not self.session.plays)
        if self.on_tv:
            self._wire.order("tv")

    @property
    def watching(self) -> bool:
        """Whether it has been let in, and has no seat."""
        return self.session.admitted and not (self.session.bulletin.seats or self.replaced)

    @property
    def behind(self) -> bool:
        """Whether the last game's story is still being read, though the next has begun."""
        connection = self.device.connection
        return isinstance(connection, GuestConnection) and connection.behind

    def close(self) -> None:
        self._wire.order("stop")
        self._wire.cut()

    @action
    def on_name(self, value: str) -> None:
        self.session.name = value

    @action
    def on_join(self, plays: bool) -> None:
        session = self.session
        if not session.joined:
            session.name = NAME.check(session.name) or ("A guest" if plays else "A watcher")
            session.plays, session.joined, session.ended = plays, True, ""
            self._keep()
            self._wire.order("join", lit=not self.session.plays)
            self.device.turn_to()

    @action
    def on_undo(self) -> None:
        self.session.ask("undo")
        self.device.say("You have asked the host to take back your last move.")

    @action
    def on_wish(self, seat: str) -> None:
        self.session.ask("wish", seat=seat)

    @action
    def on_leave(self) -> None:
        if self.session.connected and self.session.admitted:
            self.session.ask("leave")
        self.session.end("left")
        self._settle()
        self.device.turn_to()

    @action
    def on_again(self, another: bool) -> None:
        self._wire.order("again", another=another)

    @action
    def on_show(self, tv: bool) -> None:
        self.on_tv = tv
        self.device.turn_to()
        self._keep()
        if tv:
            self._wire.order("tv")

    def _send(self, message: Message) -> None:
        self._keep()  # so that a reload sends it again
        self._wire.order("send", message=message)

    def _shelve(self, deal: int, public: Frame[Any] | None) -> None:
        if not (public and public.moves):
            return
        self._edits = public.edits
        stock = StoryDrafts(self.device.drafts).stock
        mark = [deal, public.moves, crc32(ascii((public.edits, public.seats, stock)).encode())]
        if self._shelved != mark:
            self._shelved = mark
            self._wire.order("shelve", deal=deal, story=story_of(public, stock=stock))

    def _catch_up(self) -> None:
        """Show the room's game, unless the last one's story is being read."""
        device = self.device
        if self.behind and device.page != Storybook.prefix:
            device.join(GuestConnection(self.session))
            bus.send("stage.game", device.game.id)
            device.say("A new game has begun. The last one's story is in the lobby.")

    def _keep(self) -> None:
        own = {"drafts": dict(self.device.drafts.values), "shelved": self._shelved}
        state = self.session.state() | own | {"tv": self.on_tv}
        if state != self._kept and not self.replaced:
            self._kept = state
            self._wire.order("keep", state=state)

    def _settle(self) -> None:
        if isinstance(self.device.connection, GuestConnection):
            self.device.connection.update()
        session, public = self.session, self.session.public
        finished = public and (public.over or session.ended or not session.bulletin.deal)
        # A story that is in the lobby already must lose what has since been hidden or rewritten.
        outdated = public and self._shelved[:1] == [session.deal] and public.edits != self._edits
        if finished or outdated:
            self._shelve(session.deal, public)
        if session.ended:
            self.broker_status = BrokerStatus()
            self._wire.order("stop")
        self._keep()

    def _hear(self, event: str, **details: Any) -> object:
        session = self.session
        if event == "copy":
            return session.copies[PUBLIC].whole() if session.copies else None
        if event == "qr":
            with self.device.changing():
                self.qr = details["code"]
        elif session.joined and (event != "waited" or "move" in session.asked):
            hear: dict[str, Callable[..., None]] = {
                "waited": lambda: None,  # drawing is enough: it shows that the move is on its way
                "brokers": self._hear_brokers,
                "joined": self._hear_joined,
                "left": self._hear_left,
                "replaced": self._hear_replaced,
                "heard": self._hear_heard,
            }
            with self.device.changing():
                hear[event](**details)
        return None

    def _hear_brokers(self, **details: Any) -> None:
        self.broker_status = BrokerStatus(**details)

    def _hear_joined(self, code: str) -> None:
        self.code = code
        self.session.hello()

    def _hear_left(self) -> None:
        self.session.connected, self.missed = False, True

    def _hear_replaced(self) -> None:
        self.replaced, self.session.connected = True, False
        self.device.join(None)

    def _hear_heard(self, message: Message) -> None:
        device, session = self.device, self.session
        deal, before = session.deal, session.public
        try:
            answered = session.hear(message)
        except _UNREADABLE:
            device.say("A message from the host made no sense. Reload the page.", refusal=True)
            return
        if session.deal != deal:
            self._shelve(deal, before)
            device.drafts.restore(None)
            self._catch_up()
        if session.copies and not device.connection:
            device.join(GuestConnection(session))
            bus.send("stage.game", device.game.id)
        if session.admitted and tuple(device.set_up.leave_out) != session.bulletin.leave_out:
            topics = "\n".join(session.bulletin.leave_out)
            device.drafts.put(device.set_up.leaving_out.id, "text", topics)
        if session.admitted:
            device.bookmark.follow(session.bulletin.guided, session.bulletin.card)
        self._settle()
        if answered and message.get("refusal"):
            device.say(str(message["refusal"]), refusal=True)
        elif answered and isinstance(device.connection, GuestConnection):
            device.connection.made.pop(answered["do"], lambda: None)()
            if "ask" in answered:
                device.drafts.drop(answered["ask"])  # `made` does not outlive a reload
        if "say" in message and not message.get("refusal"):
            device.say(str(message["say"]))
            self._news = device.notice
        elif "changes" in message and device.notice is self._news:
            device.say()  # nobody clicks on a television
