"""The Play by post page: it starts a game by post, and later holds that game's settings."""

from __future__ import annotations

from inglenook import links
from inglenook.asks import Ask
from inglenook.errors import BadSetup
from inglenook.fields import Text
from inglenook.markup import Content, bdi, filled, h
from inglenook.messages import _
from inglenook.table import Table
from inglenook_apps.forms.form import Form
from inglenook_apps.kit.actions import act, action, bind
from inglenook_apps.kit.elements import box, button, file_button, note, row
from inglenook_apps.pages.saving.other_copy import OtherCopy
from inglenook_apps.pages.saving.save_files import SaveFiles
from inglenook_apps.pages.screen_part import ScreenPart
from inglenook_apps.pages.set_up.page import SetUpPage
from inglenook_site.page.post.news import left_out
from inglenook_site.page.post.seat import SeatPage, trust
from inglenook_site.page.post.sending import SendTurn
from inglenook_site.page.post.state import PostState, people

_TOPIC = Ask(
    "", "topic", "", (Text("text", _("What would you rather leave out?")),), id="kept/post-topic"
)


class PostPage(ScreenPart):
    prefix = "post"
    title = _("Play by post")
    css = """
    .sending { gap: 6px; margin-top: 6px; }
    .sending .handed:empty { position: absolute; }
    .sending .button:not(.quiet) { flex: auto; }
    """

    def __init__(self, set_up: SetUpPage, sending: SendTurn, copies: OtherCopy) -> None:
        super().__init__(sending.device)
        self._set_up, self._sending, self._copies = set_up, sending, copies
        self._state = PostState(self.device.drafts)
        self._pasted = ""

    def page(self) -> Content:
        table = self.device.table
        return self._settings(table) if table and table.by_post else self._start(table)

    @action
    def on_start(self) -> None:
        device = self.device
        table = device.table or device.set_up.table()
        if len(people(table)) < 2:
            raise BadSetup(_("A game by post needs at least two people."))
        table.play_by_post()
        if table is not device.table:
            device.begin(table)
        self._state.update(
            {"sent": None, "since": table.move_count, "unread": None, "topics": None}
        )
        device.open_page(SeatPage.prefix)

    @action
    def on_type(self, value: str) -> None:
        self._pasted = value

    @action
    def on_paste(self) -> None:
        if not self._pasted.strip():
            raise BadSetup(_("Paste the message first."))
        self._copies.bring_in(links.load(self._pasted, self.device.game))
        self._pasted = ""

    @action
    def on_topic(self) -> None:
        topic = Form(_TOPIC, self.device.drafts).value("text").strip()
        if (table := self.device.table) and topic not in table.leave_out:
            table.leave_out = [*table.leave_out, topic]
        self.device.drafts.drop(_TOPIC.id)

    @action
    def on_long(self, value: bool) -> None:
        self._state.update({"long": value})

    def _start(self, table: Table | None) -> Content:
        lead = _(
            "Play in your own time, each on your own device. After your moves, send a link in "
            "any chat. Nobody needs to be online together."
        )
        label = _("Go on by post") if table else _("Start by post")
        return (
            h("p", lead, cls="lead"),
            trust(),
            not table
            and box(
                _("Who is playing?"),
                self._set_up.players(bots=not self.device.set_up.people_only),
                note(_("The options and rulings are those that you chose at set-up.")),
            ),
            row(button(label, act(self.on_start), "primary", data_once=True)),
        )

    def _settings(self, table: Table) -> Content:
        player = self._state.player(table)
        who = filled(_("This device plays for {name}."), name=bdi(player or ""))
        long = h("input", type="checkbox", checked=bool(self._state["long"]), **bind(self.on_long))
        pasted = h("textarea", self._pasted, rows=2, spellcheck="false", **bind(self.on_type))
        return (
            box(
                _("Send"),
                note(_("Make all the moves that you can before you send. It saves messages.")),
                self._sending.controls(table),
                h("label", long, h("span", _("Our chat app takes long links")), cls="flag"),
            ),
            box(
                _("Receive"),
                h(
                    "label",
                    h("span", _("If a link does not open here, paste it"), cls="label"),
                    pasted,
                ),
                row(
                    button(_("Bring it in"), act(self.on_paste), data_once=True),
                    file_button(_("Choose a file"), bind(SaveFiles.on_open)),
                ),
            ),
            box(
                _("Anything to leave out?"),
                bool(table.leave_out) and left_out(table.leave_out),
                h(
                    "form",
                    Form(_TOPIC, self.device.drafts).fields(),
                    row(h("button", _("Add it to the list"), type="submit", cls="button")),
                    cls="stack",
                    **act(self.on_topic),
                ),
                note(_("This list, and a pause, reach the others with your next link.")),
            ),
            box(
                _("Your seat"),
                bool(player) and h("p", who),
                row(button(_("Pick your seat"), SeatPage.opens())),
            ),
            trust(),
        )
