"""A guest's shell: the same screens around a table that is on the host's device."""

from contextlib import suppress
from typing import Any

from inglenook.asks import Ask
from inglenook.game import Game
from inglenook.markup import Content, h
from inglenook_apps.controls import button, icon
from inglenook_apps.parts.history import History
from inglenook_apps.parts.part import Part, entry
from inglenook_apps.parts.setting_up import SettingUp
from inglenook_apps.shell import Shell
from inglenook_site.page import bus
from inglenook_site.page.rooms import guest_screens
from inglenook_site.page.rooms.feeds import PUBLIC, Copy
from inglenook_site.page.rooms.requests import NAME
from inglenook_site.page.rooms.visit import GuestLink, Message, Visit
from inglenook_site.page.rooms.wiring import CSS, Wire

_UNREADABLE = (ValueError, LookupError, TypeError, AttributeError)


class GuestShell(Shell):
    """A move is drawn when the host has answered it. Until then its button stays pressed."""

    _sent: tuple[str, dict[str | None, int], Part | None] | None = None
    _hushed = False

    def __init__(self, game: str, **details: Any) -> None:
        self._making = True
        super().__init__(game)
        del self.parts["saves"]
        self.history = self.add(AskingToUndo(self))
        self.visiting = self.add(Visiting(self, **details))
        self._making = False
        self.refresh()

    def submit(self, ask: Ask, fields: dict[str, Any]) -> None:
        if self.link and self.holding:
            holding = self.holding
            self.link.submit(ask, fields)
            read = {None: len(holding.public.log), holding.holder: len(holding.frame().log)}
            self._sent, self._hushed = (ask.id, read, self.page), self.visiting.visit.connected

    def made(self) -> None:
        """The host took the move. Had it not, the draft would still be wanted."""
        if self._sent and self.holding:
            form, self._read, page = self._sent
            self.drafts.drop(form)
            self.page = None if self.page is page else self.page
            self.holding.after_move(self._read[None])

    def refresh(self) -> None:
        if self._hushed and not self._depth:
            self._hushed = False
        elif not self._making:
            super().refresh()

    def _choose(self, game: Game[Any, Any]) -> None:
        super()._choose(game)
        self.setting_up = self.add(Door(self))


class Door(SettingUp):
    """In place of set-up: asking to join, and waiting for the game."""

    shell: GuestShell

    def screen(self) -> Content:
        return guest_screens.door(self.shell.visiting)


class AskingToUndo(History):
    shell: GuestShell

    def tool(self) -> Content:
        link = self.shell.link
        label = (icon("undo"), h("span", "Undo"))
        return bool(link and link.seats) and button(label, self.act("undo"), "tool")

    def on_undo(self) -> None:
        self.shell.visiting.visit.ask("undo")
        self.shell.say("You have asked the host to take back your last move.")


class Visiting(Part):
    prefix = "room"
    title = "This room"
    css = CSS

    def __init__(
        self,
        shell: GuestShell,
        token: str,
        build: str,
        brokers: list[str],
        state: dict[str, Any],
        copy: dict[str, Any] | None,
    ) -> None:
        super().__init__(shell)
        self._shell = shell
        self._wire = Wire(token, self._hear)
        self.visit = Visit(lambda message: self._wire.order("send", message=message), build, state)
        self.brokers = brokers
        self.code = ""
        self.online = self.unreachable = self.replaced = False
        self.missed = False  # the host has had time to answer
        self._kept: object = None
        self._news: object = None
        shell.drafts.restore(state.get("drafts"))
        shell.param.watch(lambda event: self._keep(), "drafted")
        with suppress(*_UNREADABLE):  # a copy from an older version of the site
            if copy:
                self.visit.copies = {PUBLIC: Copy(copy)}
                shell.join(GuestLink(self.visit))
        if self.visit.joined:
            self._wire.order("join", lit=not self.visit.plays)

    def banner(self) -> Content:
        return guest_screens.banners(self)

    def menu(self) -> Content:
        return entry(self.title, "Who is here, seats, and leaving", self.opens())

    def page(self) -> Content:
        return guest_screens.page(self)

    def close(self) -> None:
        self._wire.order("stop")
        self._wire.cut()

    def on_name(self, value: str) -> None:
        self.visit.name = value

    def on_join(self, plays: bool) -> None:
        visit = self.visit
        if not visit.joined:
            visit.name = NAME.check(visit.name) or ("A guest" if plays else "A watcher")
            visit.plays, visit.joined, visit.ended = plays, True, ""
            self._keep()
            self._wire.order("join", lit=not self.visit.plays)
            self.shell.turn_to(None)

    def on_wish(self, seat: str) -> None:
        self.visit.ask("wish", seat=seat)

    def on_leave(self) -> None:
        if self.visit.connected and self.visit.admitted:
            self.visit.ask("leave")
        self.visit.end("left")
        self._settle()
        self.shell.turn_to(None)

    def on_again(self, another: bool) -> None:
        self._wire.order("again", another=another)

    def _keep(self) -> None:
        state = self.visit.state() | {"drafts": dict(self.shell.drafts.values)}
        if state != self._kept and not self.replaced:
            self._kept = state
            self._wire.order("keep", state=state)

    def _settle(self) -> None:
        if isinstance(self.shell.link, GuestLink):
            self.shell.link.update()
        if self.visit.ended:
            self.online = self.unreachable = False
            self._wire.order("stop")
        self._keep()

    def _hear(self, event: str, **details: Any) -> object:
        visit = self.visit
        if event == "copy":
            return visit.copies[PUBLIC].whole() if visit.copies else None
        if visit.joined and (event != "waited" or "move" in visit.asked):
            with self.shell.changing():
                getattr(self, f"_hear_{event}")(**details)
        return None

    def _hear_waited(self) -> None:
        """Drawing is enough: it shows that the move is on its way."""

    def _hear_brokers(self, online: list[str], unreachable: bool) -> None:
        self.online, self.unreachable = bool(online), unreachable

    def _hear_joined(self, code: str) -> None:
        self.code = code
        self.visit.hello()

    def _hear_left(self) -> None:
        self.visit.connected, self.missed = False, True

    def _hear_replaced(self) -> None:
        self.replaced, self.visit.connected = True, False
        self.shell.join(None)

    def _hear_heard(self, message: Message) -> None:
        shell, visit = self._shell, self.visit
        deal = visit.deal
        try:
            answered = visit.hear(message)
        except _UNREADABLE:
            shell.say("A message from the host made no sense. Reload the page.", refusal=True)
            return
        if visit.deal != deal:
            shell.drafts.restore(None)
        if visit.copies and (visit.deal != deal or not shell.link):
            shell.join(GuestLink(visit))
            bus.send("stage.game", shell.game.id)
        self._settle()
        if answered and message.get("refusal"):
            shell.say(str(message["refusal"]), refusal=True)
        elif answered == "move":
            shell.made()
        if "say" in message and not message.get("refusal"):
            shell.say(str(message["say"]))
            self._news = shell.notice
        elif "changes" in message and shell.notice is self._news:
            shell.on_dismiss()  # nobody clicks on a television
