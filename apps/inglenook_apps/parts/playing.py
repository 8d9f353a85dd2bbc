"""The screen during a game: whose move it is, what can be done, and what just happened."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from inglenook.frame import Frame
from inglenook.lines import Line
from inglenook.markup import Content, Html, h, join, said
from inglenook.pictures import sentence, set_apart
from inglenook.story import listed
from inglenook.table import NARRATE
from inglenook_apps.board import Board
from inglenook_apps.controls import act, box, button, icon, note, row
from inglenook_apps.forms import Form
from inglenook_apps.link import LocalLink
from inglenook_apps.parts.part import Part

_RECENT = 30  # lines; the story's page has the rest


@lru_cache(maxsize=4 * _RECENT)
def log_line(line: Line, number: int, names: tuple[str, ...]) -> Html:
    return h(
        "li",
        line.by and h("strong", said(line.by), ": "),
        said(line.text) if line.style == "speech" else sentence(line.text, names),
        line.audience is not None and h("small", " (private)"),
        cls=("line", line.style),
        data_key=f"line-{number}",
    )


class Playing(Part):
    prefix = "play"
    _speaker = ""
    _announced: tuple[object, int, int, int] = (
        None,
        0,
        0,
        0,
    )  # to whom, at which move, which lines

    def screen(self, board: Board[Any]) -> Html:
        frame = board.frame
        coach = board.coach()
        now = h(
            "div",
            self._recent(frame),
            h(
                "section",
                h("h2", self.status(frame), tabindex=-1, data_focus=True, cls="whose"),
                self._moves(board),
                aria_label="Moves",
                cls=("box", "moves", frame.asks and "yours"),
                data_key="moves",
            ),
            h(
                "div",
                bool(frame.asks) and self.fold("help", "Help with this step", lambda: _help(frame)),
                coach and self.fold("coach", "Coach: the odds", coach),
                self._narration(frame),
                cls="folds",
                data_key="folds",
            ),
            cls="stack now",
        )
        scene = h("section", h("h2", "The table", cls="unseen"), board.scene(), cls="stack scene")
        more = h("div", self.shell.charting.section(board), board.details(), cls="stack more")
        return h("div", scene, now, more, cls="play", data_key="play")

    def status(self, frame: Frame[Any]) -> Html:
        if self.shell.history.looking is not None:
            return join("Looking back")
        if frame.over:
            return join("The game is over")
        asked = list(dict.fromkeys(ask.seat for ask in frame.asks))
        if asked and all(ask.anyone for ask in frame.asks):
            return join("When the table is ready")
        if asked:
            return join(said(listed([frame.name(seat) for seat in asked])), ": your move")
        return join("Waiting for ", said(listed([frame.name(seat) for seat in frame.waiting])))

    def news(self, frame: Frame[Any]) -> Sequence[tuple[int, Line]]:
        """The lines since the last move made here, or failing that the last few."""
        end = len(frame.log)
        start = self.shell.news_from(frame)
        if all(line.style == "detail" for line in frame.log[max(start, end - _RECENT) :]):
            start = max(0, min(start, end - 1))
            while start > max(0, end - _RECENT) and frame.log[start].style == "detail":
                start -= 1
        start = max(start, end - _RECENT)
        return list(enumerate(frame.log[start:], start))

    def announcement(self, frame: Frame[Any]) -> Html:
        """What a screen reader says. While others play on, it leaves out what it has said."""
        reader, moves, start, end = self._announced
        if reader != (self.shell.board, frame.seat) or frame.moves < moves:
            start = 0
        elif frame.moves > moves:
            start = end
        self._announced = (self.shell.board, frame.seat), frame.moves, start, len(frame.log)
        lines = (line for number, line in self.news(frame) if number >= start)
        return join(
            (f"{line.text} " for line in lines if line.style != "detail"), self.status(frame)
        )

    def on_take(self, seat: str | None) -> None:
        if self.shell.holding:
            self.shell.holding.take(seat)

    def on_speaker(self, value: str) -> None:
        self._speaker = value

    def on_bots(self) -> None:
        if isinstance(self.shell.link, LocalLink):
            self.shell.link.run_bots()

    def _recent(self, frame: Frame[Any]) -> Content:
        names = set_apart(frame)
        lines = [log_line(line, number, names) for number, line in self.news(frame)]
        # Reversed, so that a long account rests on its last line without a script.
        scroller = h(
            "div", h("ul", lines), cls="latest", tabindex=0, role="group", aria_label="Latest"
        )
        title = h("h2", "What just happened")
        return lines and box(None, title, scroller, cls="recent", data_key="recent")

    def _moves(self, board: Board[Any]) -> Content:
        frame = board.frame
        if self.shell.history.looking is not None:
            return self.shell.history.timeline()
        if frame.over:
            again = self.shell.table and button("Play again", act("shell.new"))
            story = button("Read the story", self.shell.storybook.opens(), "primary")
            return board.ending(), row(story, again)
        bots = {seat.id for seat in frame.seats if seat.bot}
        stalled = self.shell.table and bots.issuperset(frame.waiting)
        return (
            self._hand_over(frame),
            h("div", board.moves(), cls="stack", data_key="asks"),
            stalled and row(button("Let the computer play on", self.act("bots"), "primary")),
            self._looks(board),
        )

    def _hand_over(self, frame: Frame[Any]) -> Content:
        holding = self.shell.holding
        if not holding or holding.holder or not holding.wanted:
            return None
        first, *others = holding.wanted

        def take(seat: str, cls: str) -> Html:
            label = h("span", "I am ", said(frame.name(seat)))
            return button(label, self.act("take", seat=seat), cls, data_once=True)

        return h(
            "div",
            icon("pass"),
            h("h3", "Pass the device to ", said(frame.name(first))),
            note("Everyone else, look away."),
            row(take(first, "primary big"), (take(seat, "quiet") for seat in others)),
            [part.offer() for part in self.shell.parts.values()],
            cls="hand-over",
            data_key=f"hand-over-{first}",
        )

    def _looks(self, board: Board[Any]) -> Content:
        holding, frame = self.shell.holding, board.frame
        if not holding or not holding.shared:
            return None
        if holding.holder:
            return row(button("Hide and pass on", self.act("take", seat=None), "quiet"))
        looks = [
            button(said(frame.name(seat)), self.act("take", seat=seat), data_once=True)
            for seat in holding.seats
        ]
        return board.hands and self.fold("look", "Look at your own hand", lambda: row(looks))

    def _narration(self, frame: Frame[Any]) -> Content:
        asks = [ask for ask in frame.asides if ask.kind == NARRATE]
        if not asks:
            return None
        ask = next((ask for ask in asks if ask.seat == self._speaker), asks[0])

        def words() -> Html:
            form = Form(ask, self.shell.drafts)
            voices = (
                h("option", frame.name(each.seat), value=each.seat, selected=each is ask)
                for each in asks
            )
            who = len(asks) > 1 and h("select", voices, aria_label="Told by", **self.act("speaker"))
            return form.wrap(form.fields(), row(who, form.submit(cls="")))

        # Half-typed words must be in sight after a reload.
        for each in asks:
            if self.shell.drafts.of(each.id).get("text") and self.shell.fresh:
                self.unfolded.add("narrate")
                self._speaker, ask = each.seat, each
        return self.fold("narrate", "Narrate", words)


def _help(frame: Frame[Any]) -> Content:
    helps = dict.fromkeys(ask.help for ask in frame.asks if ask.help)
    rules = button("All the rules", act("shell.open", page="rules"), "quiet")
    return [h("p", words) for words in helps], row(rules)
