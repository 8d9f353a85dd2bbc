"""Which part of the board draws what."""

from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar

from inglenook.asks import Ask
from inglenook.basics.phrases import counted, some
from inglenook.game import Game
from inglenook.games.dust_devils import View
from inglenook.games.dust_devils.state import DEALER
from inglenook.markup import Content, h, said
from inglenook_apps.boards.dust_devils import coach, details, result, scene, steps
from inglenook_apps.boards.dust_devils.steps import showdown
from inglenook_apps.boards.tabletop import Tabletop
from inglenook_apps.kit.elements import button, note, row

# These moves are one more button in the form of another.
_BESIDE = {"draw": "fold", "call": "fold", "bid": "pass", "recover": "rest", "create": "rest"}
_LAST_ACTS = ("strike", "redeem")


class DustDevilsTabletop(Tabletop[View]):
    css = "boards/dust_devils/board.css"
    roles = ("Dealer",)
    featured = ("characters", "length", "cards", "open_hands")
    quick_start_note = "You play a bounty hunter. The computer deals, and rides along."
    sent_first: ClassVar = {"conflict": ("extra",)}

    @classmethod
    def quick_start(cls, game: Game[Any, View]) -> dict[str, Any]:
        return {"bots": {"p1": "easy", "p3": "easy"}}

    @property
    def hands(self) -> bool:
        secret = not (self._real or self.frame.rulings.flag("open_hands"))
        return self.view.phase == "cards" and secret

    @property
    def _real(self) -> bool:
        return self.frame.rulings.text("cards") == "real"

    def result(self) -> Content:
        return result.told(self.frame)

    def scene(self) -> Content:
        ask = self._in_front("draw", "call")
        return scene.draw(self.frame, ask.about if ask else "")

    def _in_front(self, *kinds: str) -> Ask | None:
        """An ask of one of these kinds, for the seat whose tab is open."""
        asks = [ask for ask in self.frame.asks if ask.kind in kinds]
        return next((ask for ask in asks if ask.seat == self._tab), next(iter(asks), None))

    def controls(self, ask: Ask) -> Content:
        if ask.kind in (*_BESIDE.values(), *_LAST_ACTS):
            return None
        if ask.kind == "retire":
            acts = filter(None, (self.frame.ask(kind, ask.seat) for kind in _LAST_ACTS))
            return showdown.the_end(self.frame, self.form(ask), [self._placed(act) for act in acts])
        return self._placed(ask)

    def moves(self) -> Content:
        finish = self.view.phase in ("scene", "after") and self.frame.ask("finish")
        if not finish or not self.frame.asks:
            return super().moves()

        def ends() -> Content:
            return note("This ends the game, not just the session."), self.form(finish).whole("")

        return super().moves(), self.fold("finish", "Finish the story", ends)

    def _placed(self, ask: Ask) -> Content:
        if title := self._sideline(ask):
            return self.fold(f"{ask.seat}-{ask.kind}", title, lambda: self._form(ask))
        return self._form(ask)

    def _sideline(self, ask: Ask) -> Content:
        """The title of a move that stays folded away until it is wanted."""
        if not ask.weight:
            return None
        if ask.aside or ask.kind in _LAST_ACTS:
            return ask.prompt
        main = "conflict" if self.frame.ask("conflict") else "extra"
        return ask.seat == DEALER and self.view.phase == "scene" and ask.kind != main and ask.prompt

    def _form(self, ask: Ask) -> Content:
        form = self.form(ask)
        other = self.frame.ask(_BESIDE.get(ask.kind, ""), ask.seat)
        beside: Content = button(other.label, self.form(other).plays()) if other else None
        if other and ask.kind == "create":
            beside = beside, note(other.help)
        if draw := (steps.WITH_REAL_CARDS if self._real else steps.CONTROLS).get(ask.kind):
            return draw(self.frame, form, beside)
        folded = self._sideline(ask)
        return form.wrap(
            not folded and form.prompt(),
            (folded or ask.aside) and ask.help and note(ask.help),
            form.fields(),
            row(form.submit(cls="" if folded else "primary"), beside),
            cls="paired",
        )

    def ending(self) -> Content:
        view = self.view
        told = f"{some(view.conflicts, 'conflict')} in {counted(view.session, 'session')}."
        fates = (
            h("li", said(who.name), " met The End." if who.retired else " rides on.")
            for who in view.cast
            if who.seat != DEALER and not who.written_out
        )
        return h("p", "The dust settles after ", told), h("ul", fates, cls="points")

    def details(self) -> Content:
        frame = self.frame
        return h(
            "div",
            bool(self.view.conflict.parts)
            and self.fold("conflict", "Goals and card counts", lambda: details.conflict(self.view)),
            self.fold("sheets", "Character sheets", lambda: h("div", self.sheets(), cls="papers")),
            self.fold("ranks", "Poker hands and their Harm", lambda: details.ranks(frame.rulings)),
            self.fold("ledger", "Chip ledger", lambda: details.ledger(frame.log)),
            cls="folds",
        )

    def coach(self) -> Callable[[], Content] | None:
        ask = self._in_front("stake") if self._real else self._in_front("stake", "draw", "call")
        return partial(coach.advise, self.frame, self.form(ask)) if ask else None

    def sheets(self) -> Content:
        cast = (who for who in self.view.cast if who.scores)
        return [details.sheet(self.frame, who, self.printable) for who in cast]
