"""A guest's state and actions: asking to join, asking for a seat or an undo, and leaving."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any
from zlib import crc32

from inglenook.basics.edits import Edits
from inglenook.basics.message_json import unpack
from inglenook.frame import Frame
from inglenook.languages import translate
from inglenook.messages import _, joined
from inglenook_apps.device.device import Device
from inglenook_apps.device.story_drafts import StoryDrafts
from inglenook_apps.kit.actions import action
from inglenook_apps.pages.screen_part import ScreenPart
from inglenook_apps.pages.story.drawer import StoryDrawer
from inglenook_site.page import bus
from inglenook_site.page.rooms.brokers import BrokerStatus
from inglenook_site.page.rooms.channel import CSS, Channel
from inglenook_site.page.rooms.frame_sync import PUBLIC, FrameCopy
from inglenook_site.page.rooms.guest.deputy import Deputy
from inglenook_site.page.rooms.guest.saved_story import saved_story
from inglenook_site.page.rooms.guest.session import GuestConnection, Message, Session
from inglenook_site.page.rooms.status import NAME

_UNREADABLE = (ValueError, LookupError, TypeError, AttributeError)


class GuestActions(ScreenPart):
    """Handles the guest's clicks and the page's events. GuestPart adds the drawing.

    `state`, `copy` and `backup` are what the browser stored before a reload, if anything.
    """

    prefix = "room"
    title = _("This room")
    css = CSS

    def __init__(
        self,
        device: Device,
        token: str,
        build: str,
        brokers: list[str],
        state: dict[str, Any],
        copy: dict[str, Any] | None,
        backup: dict[str, Any] | None = None,
    ) -> None:
        super().__init__(device)
        self._channel = Channel(token, self._handle_event)
        self.session = Session(self._send, build, state)
        self.deputy = Deputy(self._channel, state.get("deputy", {}), backup)
        self.brokers = brokers
        self.code = ""  # four digits that the host sees too
        self.broker_status = BrokerStatus()
        self.replaced = False  # a newer tab has taken over
        self.host_timed_out = False  # the host did not answer in time, or has gone
        self.on_tv: bool = state.get("tv", False)
        self.qr: dict[str, Any] | None = None
        self._saved_story: list[int] = state.get("shelved", [])  # its fingerprint
        self._edits: Edits | None = None  # that story's edits, until a reload
        self._stored: object = None
        self._host_notice: object = None
        device.drafts.restore(state.get("drafts"))
        with suppress(*_UNREADABLE):  # a copy from an older version of the site
            if copy:
                self.session.copies = {PUBLIC: FrameCopy(copy)}
                device.join(GuestConnection(self.session))
        device.param.watch(lambda event: self._store(), ["draft_changed", "paused"])
        device.param.watch(lambda event: self._catch_up(), "page")
        if self.session.joined:
            self._channel.order("join", lit=not self.session.plays)
        if self.on_tv:
            self._channel.order("tv")

    @property
    def watching(self) -> bool:
        """Whether this guest has been let in and has no seat."""
        return self.session.admitted and not (self.session.status.seats or self.replaced)

    @property
    def behind(self) -> bool:
        """Whether this device still shows the last game, though the room has begun another."""
        connection = self.device.connection
        return isinstance(connection, GuestConnection) and connection.behind

    @property
    def may_take_over(self) -> bool:
        """Whether this device is the deputy, and it is the host who is out of reach."""
        deputy, cut_off = self.deputy, not self.broker_status.online or self.replaced
        return bool(deputy and deputy.deserted and not (deputy.taking_over or cut_off))

    def close(self) -> None:
        self._channel.order("stop")
        self._channel.close()

    @action
    def on_name(self, value: str) -> None:
        self.session.name = value

    @action
    def on_join(self, plays: bool) -> None:
        session = self.session
        if not session.joined:
            session.name = NAME.check(session.name) or translate(
                _("A guest") if plays else _("A watcher")
            )
            session.plays, session.joined, session.ended = plays, True, ""
            self._store()
            self._channel.order("join", lit=not self.session.plays)
            self.device.open_page()

    @action
    def on_undo(self) -> None:
        self.session.ask("undo")
        self.device.say(_("You have asked the host to take back your last move."))

    @action
    def on_request_seat(self, seat: str) -> None:
        self.session.ask("wish", seat=seat)

    @action
    def on_leave(self) -> None:
        if self.session.connected and self.session.admitted:
            self.session.ask("leave")
        self.session.end("left")
        self._session_changed()
        self.device.open_page()

    @action
    def on_accept_deputy(self) -> None:
        self.deputy.told = True
        self._store()

    @action
    def on_resign(self) -> None:
        if self.deputy and not self.deputy.taking_over:
            self.deputy.forget()
            self.session.ask("resign")

    @action
    def on_take_over(self) -> None:
        if self.may_take_over:
            self.deputy.gather()

    @action
    def on_rejoin(self, another: bool) -> None:
        """Take the room back from another tab or, with `another`, join as a second guest."""
        self._channel.order("again", another=another)

    @action
    def on_show(self, tv: bool) -> None:
        self.on_tv = tv
        self.device.open_page()
        self._store()
        if tv:
            self._channel.order("tv")

    def _send(self, message: Message) -> None:
        self._store()  # so that a reload sends it again
        self._channel.order("send", message=message)

    def _save_story(self, deal: int, public: Frame[Any] | None) -> None:
        """Put the story in this device's lobby, unless it is there already, unchanged."""
        if not (public and public.moves):
            return
        self._edits = public.edits
        stock = StoryDrafts(self.device.drafts).stock
        fingerprint = [
            deal,
            public.moves,
            crc32(ascii((public.edits, public.seats, stock)).encode()),
        ]
        if self._saved_story != fingerprint:
            self._saved_story = fingerprint
            self._channel.order("shelve", deal=deal, story=saved_story(public, stock=stock))

    def _clear_edited_boxes(self, old: Edits, new: Edits) -> None:
        """Take a paragraph's old words out of its open box. What the guest has typed stays."""
        drafts = self.device.drafts
        for form, box in StoryDrafts(drafts).open.items():
            if box.action != "rewrite" or old.of(box.paragraph) == new.of(box.paragraph):
                continue
            if box.text == box.began:
                drafts.drop(form)
            else:
                drafts.replace(form, {"text": box.text})

    def _catch_up(self) -> None:
        """Switch to the room's current game, unless the guest is reading the last one's story."""
        device = self.device
        if self.behind and device.page != StoryDrawer.prefix:
            device.join(GuestConnection(self.session))
            bus.send("stage.game", device.game.id)
            device.say(_("A new game has begun. The last one's story is in the lobby."))

    def _store(self) -> None:
        """Have the browser store what must survive a reload, if it has changed."""
        own = {"drafts": dict(self.device.drafts.values), "shelved": self._saved_story}
        state = self.session.state() | own | {"tv": self.on_tv, "deputy": self.deputy.state()}
        if state != self._stored and not self.replaced:
            self._stored = state
            self._channel.order("keep", state=state)

    def _session_changed(self) -> None:
        """Update the screen and the browser's storage after the session has changed."""
        if isinstance(self.device.connection, GuestConnection):
            self.device.connection.update()
        session, public = self.session, self.session.public
        finished = public and (public.over or session.ended or not session.status.deal)
        # A story that is in the lobby already must lose what has since been hidden or rewritten.
        outdated = (
            public and self._saved_story[:1] == [session.deal] and public.edits != self._edits
        )
        if finished or outdated:
            self._save_story(session.deal, public)
        if session.ended:
            self.deputy.forget()
            self.broker_status = BrokerStatus()
            self._channel.order("stop")
        self._store()

    def _handle_event(self, event: str, **details: Any) -> object:
        """Handle an event from web/rooms/joining.js. Only "copy" has an answer."""
        session = self.session
        if event == "copy":
            return session.copies[PUBLIC].full_copy() if session.copies else None
        if event == "qr":
            with self.device.batching_redraws():
                self.qr = details["code"]
        elif session.joined and (event != "waited" or "move" in session.pending):
            handlers: dict[str, Callable[..., None]] = {
                "waited": lambda: None,  # drawing is enough: it shows that the move is on its way
                "brokers": self._handle_brokers,
                "joined": self._handle_joined,
                "left": self._handle_left,
                "replaced": self._handle_replaced,
                "heard": self._handle_message,
                "deserted": self._handle_deserted,
                "gathered": self._handle_gathered,
            }
            with self.device.batching_redraws():
                handlers[event](**details)
        return None

    def _handle_brokers(self, **details: Any) -> None:
        self.broker_status = BrokerStatus(**details)

    def _handle_joined(self, code: str) -> None:
        self.code = code
        self.session.hello()

    def _handle_left(self) -> None:
        self.session.connected, self.host_timed_out = False, True

    def _handle_replaced(self) -> None:
        self.replaced, self.session.connected = True, False
        self.device.join(None)

    def _handle_deserted(self, deserted: bool) -> None:
        self.deputy.deserted = deserted

    def _handle_gathered(self, parcels: list[dict[str, Any]], outranked: bool) -> None:
        deputy = self.deputy
        deputy.taking_over = deputy.deserted = False
        if outranked:
            self.device.say(_("Another device is hosting, so this one stays a guest."))
        elif deputy.catch_up(parcels):
            self._take_over(handed_over=False)
            return
        else:
            deputy.forget()
            self._store()
            self.device.say(_("This device is no longer the deputy, so it cannot take over."))
        self._channel.order("join", lit=not self.session.plays)

    def _take_over(self, *, handed_over: bool) -> None:
        drafts, pending = self.device.drafts.values, self.session.pending
        self.deputy.take_over(drafts=drafts, pending=pending, handed_over=handed_over)

    def _follow_deputy(self, message: Message) -> None:
        status = self.session.status
        if status.standing == "in" and status.devices[status.you].deputy:
            self.deputy.hear(message)
        elif status.standing == "in":
            self.deputy.forget()

    def _announce_host(self, before: Frame[Any] | None) -> None:
        session = self.session
        words = [_("{name} is the host now.").format(name=session.host)]
        if self.deputy and self.deputy.told:
            words.append(_("You are the deputy."))
        if before and session.public and session.public.moves < before.moves:
            words.append(_("The game has gone back, because that device lacks the latest moves."))
        self.device.say(joined(" ", words))
        self._host_notice = self.on_tv and self.device.notice

    def _handle_message(self, message: Message) -> None:
        device, session = self.device, self.session
        deal, before, host, was_in = session.deal, session.public, session.host, session.admitted
        try:
            answered = session.hear(message)
            self._follow_deputy(message)
        except _UNREADABLE:
            device.say(_("A message from the host made no sense. Reload the page."), refusal=True)
            return
        if session.deal != deal:
            self._save_story(deal, before)
            device.drafts.restore(None)
            self._catch_up()
        if session.copies and not device.connection:
            device.join(GuestConnection(session))
            bus.send("stage.game", device.game.id)
        if session.admitted and tuple(device.set_up.leave_out) != session.status.leave_out:
            topics = "\n".join(session.status.leave_out)
            device.drafts.put(device.set_up.leaving_out.id, "text", topics)
        if session.admitted:
            device.guide_progress.follow(session.status.guided, session.status.card)
        self._session_changed()
        if answered and message.get("refusal"):
            device.say(unpack(message["refusal"]), refusal=True)
        elif answered and isinstance(device.connection, GuestConnection):
            device.connection.made.pop(answered["do"], lambda: None)()
            if "ask" in answered:
                device.drafts.drop(answered["ask"])  # a reload loses the callback that does this
        if before and session.public and before.edits != session.public.edits:
            self._clear_edited_boxes(before.edits, session.public.edits)
        if "say" in message and not message.get("refusal"):
            device.say(unpack(message["say"]))
            self._host_notice = device.notice
        elif "changes" in message and device.notice is self._host_notice:
            device.say()  # clear the notice, as nobody is there to dismiss it on a TV
        if was_in and session.host and session.host != host:
            self._announce_host(before if session.deal == deal else None)
        if message.get("take_over") and self.deputy:
            self._take_over(handed_over=True)
