"""Which controls go with which move."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from inglenook.asks import Ask
from inglenook.errors import IllegalMove
from inglenook.games.hounds.view import View
from inglenook.markup import Content, Html, h, said
from inglenook.story import counted, listed
from inglenook_apps.board import Board
from inglenook_apps.boards.hounds import deck, responding, sheets
from inglenook_apps.boards.hounds.advice import advice
from inglenook_apps.boards.hounds.responding import fold_key, in_writing
from inglenook_apps.boards.hounds.sea import sea
from inglenook_apps.cards import spread
from inglenook_apps.controls import button, note, row
from inglenook_apps.forms import Form


class HoundsBoard(Board[View]):
    css = "boards/hounds/board.css"
    featured = ("pirates", "open_hands")
    quick_start_note = "You and three computer shipmates, with ready-made pirates."

    _duellist = ""
    _met: frozenset[str] = frozenset()

    @property
    def hands(self) -> bool:
        return not self.frame.rulings.flag("open_hands")

    def scene(self) -> Content:
        view = self.view
        if view.phase in ("muster", "chart"):
            return sea(view), view.phase == "chart" and deck.adventure(view.adventure, dealt=True)
        return sea(view), view.phase != "over" and view.ending is None and deck.twist(view)

    def details(self) -> Content:
        view = self.view
        return (
            bool(view.twist) and deck.adventure(view.adventure),
            deck.ships_log(self.frame.log),
            sheets.crew(view),
        )

    def sheets(self) -> Content:
        return [sheets.printed(sheet) for sheet in self.view.crew]

    def coach(self) -> Callable[[], Content] | None:
        return partial(advice, self.frame) if self.view.scene and not self.frame.over else None

    def ending(self) -> Content:
        view = self.view
        names = [sheet.name for sheet in view.crew if not sheet.dead]
        counts = view.scene, view.twists, view.betrayals, view.deaths
        nouns = "scene", "twist", "betrayal", "death"
        tally = [
            counted(n, noun) if n else f"no {noun}s" for n, noun in zip(counts, nouns, strict=True)
        ]
        return (
            view.ending and h("p", view.ending, dir="auto", cls="synopsis"),
            h(
                "p",
                ("Still afloat: ", said(listed(names)), ".") if names else "Lost with all hands.",
            ),
            note(f"{listed(tally)}."),
        )

    def moves(self) -> Content:
        asks = self.frame.asks
        self._unfold_drafts()
        if self.view.phase not in ("draw", "frame"):
            self.unfolded.discard("duel")
        seats = list(dict.fromkeys(ask.seat for ask in asks))
        seat = self._tab if self._tab in seats else next(iter(seats), None)
        tabs = (
            button(said(self.frame.name(s)), self.act("tab", seat=s), aria_pressed=s == seat)
            for s in seats
        )
        order = ("respond", "wait", "fail", "betray")
        own = sorted(
            (a for a in asks if a.seat == seat), key=lambda a: (*order, a.kind).index(a.kind)
        )
        holding_cards = any(ask.kind in ("respond", "strike", "swap") for ask in own)
        return (
            len(seats) > 1 and row(tabs, cls="tabs"),
            [self.controls(ask) for ask in own],
            not holding_cards and self._hand(),
            h("div", self._asides(), cls="folds asides", data_key="asides"),
        )

    def controls(self, ask: Ask) -> Content:
        form, view, challenge = self.form(ask), self.view, self.view.challenge
        match ask.kind:
            case "respond" if challenge:
                return responding.respond(self, form, view, challenge)
            case "betray" if challenge:
                return responding.betray(self, form, view, challenge)
            case "fail" if challenge:
                return responding.fail(self, form, view, challenge)
            case "wait":
                return responding.wait(form)
            case "strike":
                return responding.strike(form, view)
            case "swap":
                return responding.swap(form, view)
            case "sail":
                return self._sail(form)
            case "draw":
                return self._draw(form)
            case "tell":
                return form.wrap(form.prompt(), row(form.submit()), in_writing(self, form))
            case "aim":
                return self._aim(form)
            case "verdict":
                spare = button("Spare them", form.plays(kill=False), "primary")
                kill = button(said(ask.field("kill").label), form.plays(kill=True))
                return form.wrap(form.prompt(), row(spare, kill, cls="choices"))
            case "hand_on":
                seats = (button(said(s.player), form.plays(narrator=s.seat)) for s in view.crew)
                return row(seats, cls="choices")
            case "correct":
                return self._correct(form)
        return form.whole()

    def on_short(self, total: int, rating: int) -> None:
        raise IllegalMove(f"That comes to {total}, short of {rating}. Add cards, betray or fail.")

    def on_duellist(self, seat: str) -> None:
        self._duellist = seat

    def _hand(self) -> Content:
        cards = self.view.hand
        label = h("span", "Your hand", cls="label")
        return bool(cards) and row(label, spread(cards, "small"), cls="own-hand")

    def _unfold_drafts(self) -> None:
        """Words left half typed before a reload come back in sight."""
        for ask in (*self.frame.asks, *self.frame.asides):
            if (key := fold_key(ask)) not in self._met:
                self._met |= {key}
                if any(isinstance(each, str) and each for each in self._drafts.of(ask.id).values()):
                    self.unfolded.add("duel" if ask.kind == "duel" else key)
                    self._duellist = ask.seat if ask.kind == "duel" else self._duellist

    def _sail(self, form: Form) -> Html:
        redraw = self.frame.ask("redraw", form.ask.seat)
        another = redraw and button(redraw.label, self.form(redraw).plays())
        first = self.frame.name(form.value("narrator"))
        return form.wrap(
            form.prompt(),
            row(form.submit(), another or None, cls="choices"),
            h(
                "div",
                self.fold(
                    fold_key(form.ask),
                    "Write your own adventure",
                    lambda: form.fields(but=("narrator",)),
                ),
                self.fold(
                    "first",
                    h("span", "First narrator: ", said(first)),
                    lambda: form.field("narrator"),
                ),
                cls="folds",
            ),
        )

    def _draw(self, form: Form) -> Html:
        if not self.view.scene:
            return form.wrap(form.prompt(), row(form.submit()))
        due = [sheet.name for sheet in self.view.crew if sheet.scenes_left == 0]
        return form.wrap(
            form.prompt(),
            row(
                button("Draw a twist", form.plays(new_scene=False), "primary"),
                button("Start a new scene", form.plays(new_scene=True)),
                cls="choices",
            ),
            bool(due) and note("When this scene ends, so does ", said(listed(due)), "."),
        )

    def _aim(self, form: Form) -> Html:
        living = [sheet for sheet in self.view.crew if not sheet.dead]
        everyone = [sheet.seat for sheet in living]
        groups = (
            button("The whole crew", form.plays(targets=everyone, volunteer=False), "primary"),
            button("Any one volunteer", form.plays(targets=everyone, volunteer=True)),
        )
        named = (
            button(said(sheet.name), form.plays(targets=[sheet.seat], volunteer=False))
            for sheet in living
        )

        def some() -> Content:
            return form.fields(but=("words",)), row(form.submit(cls=""))

        return form.wrap(
            form.prompt(),
            row(len(living) > 1 and groups, named, cls="choices"),
            h(
                "div",
                len(living) > 2 and self.fold("some", "Some of the crew", some),
                in_writing(self, form),
                cls="folds",
            ),
        )

    def _correct(self, form: Form) -> Html:
        """Choosing a pirate fills in their locker as it stands."""
        chosen = form.value("pirate")
        pirates = (
            button(
                said(sheet.name),
                form.sets({"pirate": sheet.seat, "marks": sheet.marks, "doomed": sheet.doomed}),
                aria_pressed=sheet.seat == chosen,
            )
            for sheet in self.view.crew
            if not sheet.dead
        )
        return form.wrap(
            row(pirates), chosen and (form.fields(but=("pirate",)), row(form.submit()))
        )

    def _asides(self) -> list[Content]:
        """What may be done out of turn, each behind a fold."""
        folds: list[Content] = []
        for ask in self.frame.asides:
            pirate = self.view.pirate(ask.seat)
            if ask.kind == "die":
                title: Content = ("Time to die, ", said(pirate.name), "?")
            elif ask.kind == "join":
                title = ("A new pirate for ", said(pirate.player))
            elif ask.kind == "sign" and self.view.phase == "chart":
                title = ("Change ", said(pirate.name))
            else:
                continue
            folds.append(self.fold(fold_key(ask), h("span", title), partial(self.controls, ask)))
        if self.frame.ask("duel"):
            folds.append(self.fold("duel", "Start a duel", self._duel))
        if finale := self.frame.ask("finale", self.view.narrator) or self.frame.ask("finale"):
            folds.append(
                self.fold(fold_key(finale), "Call the finale", partial(self.controls, finale))
            )
        return folds

    def _duel(self) -> Content:
        asks = [ask for ask in self.frame.asides if ask.kind == "duel"]
        ask = next((ask for ask in asks if ask.seat == self._duellist), asks[0])
        challengers = (
            button(
                said(self.view.pirate(each.seat).name),
                self.act("duellist", seat=each.seat),
                aria_pressed=each is ask,
            )
            for each in asks
        )
        form = self.form(ask)
        return (
            note(ask.help),
            len(asks) > 1 and h("fieldset", h("legend", "Who starts it"), row(challengers)),
            form.wrap(form.fields(), row(form.submit("Throw down the challenge"))),
        )
