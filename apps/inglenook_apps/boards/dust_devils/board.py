"""Which part of the board draws what."""

from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar

from inglenook.asks import Ask
from inglenook.frame import Frame
from inglenook.game import Game
from inglenook.games.dust_devils import GAME, View, words
from inglenook.games.dust_devils.state import DEALER
from inglenook.games.dust_devils.translatable import _, ngettext
from inglenook.markup import Content, h
from inglenook_apps.boards.dust_devils import coach, details, result, scene, steps
from inglenook_apps.boards.dust_devils.guide import GUIDE
from inglenook_apps.boards.dust_devils.pieces import worded
from inglenook_apps.boards.dust_devils.steps import showdown
from inglenook_apps.kit.assets import beside
from inglenook_apps.kit.elements import button, note, row
from inglenook_apps.widgets import Board

# These moves are one more button in the form of another.
_BESIDE = {"draw": "fold", "call": "fold", "bid": "pass", "recover": "rest", "create": "rest"}
_LAST_ACTS = ("strike", "redeem")


def _real_cards(frame: Frame[View]) -> bool:
    return frame.rulings.text("cards") == "real"


class DustDevilsBoard(Board):
    """Dust Devils as a Panel widget."""

    game = GAME
    style = beside(__file__, "board.css")
    cover = beside(__file__, "cover.svg")
    guide = GUIDE
    roles = (_("Dealer"),)
    featured = ("characters", "length", "cards", "open_hands")
    quick_start_note = _("You play a bounty hunter. The computer deals, and rides along.")
    sent_first: ClassVar = {"conflict": ("extra",)}

    @classmethod
    def quick_start(cls, game: Game[Any, View]) -> dict[str, Any]:
        return {"bots": {"p1": "easy", "p3": "easy"}}

    def has_secrets(self, frame: Frame[View]) -> bool:
        secret = not (_real_cards(frame) or frame.rulings.flag("open_hands"))
        return frame.view.phase == "cards" and secret

    def draw_result(self, frame: Frame[View]) -> Content:
        return result.told(frame)

    def draw_picture(self, frame: Frame[View]) -> Content:
        ask = self._in_front(frame, "draw", "call")
        return scene.draw(frame, ask.about if ask else "")

    def _in_front(self, frame: Frame[View], *kinds: str) -> Ask | None:
        """An ask of one of these kinds, for the seat whose tab is open."""
        asks = [ask for ask in frame.asks if ask.kind in kinds]
        return next((ask for ask in asks if ask.seat == self.open_tab), next(iter(asks), None))

    def draw_controls(self, frame: Frame[View], ask: Ask) -> Content:
        if ask.kind in (*_BESIDE.values(), *_LAST_ACTS):
            return None
        if ask.kind == "retire":
            acts = filter(None, (frame.ask(kind, ask.seat) for kind in _LAST_ACTS))
            return showdown.the_end(
                frame, self.form(ask), [self._placed(frame, act) for act in acts]
            )
        return self._placed(frame, ask)

    def draw_step(self, frame: Frame[View]) -> Content:
        finish = frame.view.phase in ("scene", "after") and frame.ask("finish")
        if not finish or not frame.asks:
            return super().draw_step(frame)

        def ends() -> Content:
            return note(_("This ends the game, not just the session.")), self.form(finish).whole("")

        return super().draw_step(frame), self.fold("finish", _("Finish the story"), ends)

    def _placed(self, frame: Frame[View], ask: Ask) -> Content:
        if title := self._sideline(frame, ask):
            return self.fold(f"{ask.seat}-{ask.kind}", title, lambda: self._form(frame, ask))
        return self._form(frame, ask)

    def _sideline(self, frame: Frame[View], ask: Ask) -> Content:
        """The title of a move that stays folded away until it is wanted."""
        if not ask.weight:
            return None
        if ask.aside or ask.kind in _LAST_ACTS:
            return ask.prompt
        main = "conflict" if frame.ask("conflict") else "extra"
        return (
            ask.seat == DEALER and frame.view.phase == "scene" and ask.kind != main and ask.prompt
        )

    def _form(self, frame: Frame[View], ask: Ask) -> Content:
        form = self.form(ask)
        other = frame.ask(_BESIDE.get(ask.kind, ""), ask.seat)
        beside: Content = button(other.label, self.form(other).plays()) if other else None
        if other and ask.kind == "create":
            beside = beside, note(other.help)
        if draw := (steps.WITH_REAL_CARDS if _real_cards(frame) else steps.CONTROLS).get(ask.kind):
            return draw(frame, form, beside)
        folded = self._sideline(frame, ask)
        return form.wrap(
            not folded and form.prompt(),
            (folded or ask.aside) and ask.help and note(ask.help),
            form.fields(),
            row(form.submit(cls="" if folded else "primary"), beside),
            cls="paired",
        )

    def draw_ending(self, frame: Frame[View]) -> Content:
        view = frame.view
        sessions = ngettext("{n} session", "{n} sessions", view.session).format(n=view.session)
        told = _("The dust settles after {conflicts} in {sessions}.").format(
            conflicts=words.conflicts(view.conflicts), sessions=sessions
        )
        fates = (
            h(
                "li",
                worded(
                    _("{name} met The End.") if who.retired else _("{name} rides on."),
                    name=who.name,
                ),
            )
            for who in view.cast
            if who.seat != DEALER and not who.written_out
        )
        return h("p", told), h("ul", fates, cls="points")

    def draw_details(self, frame: Frame[View]) -> Content:
        return h(
            "div",
            bool(frame.view.conflict.parts)
            and self.fold(
                "conflict", _("Goals and card counts"), lambda: details.conflict(frame.view)
            ),
            self.fold(
                "sheets",
                _("Character sheets"),
                lambda: h("div", self.draw_sheets(frame, bool), cls="papers"),
            ),
            self.fold(
                "ranks", _("Poker hands and their Harm"), lambda: details.ranks(frame.rulings)
            ),
            self.fold("ledger", _("Chip ledger"), lambda: details.ledger(frame.log)),
            cls="folds",
        )

    def coach_for(self, frame: Frame[View]) -> Callable[[], Content] | None:
        ask = (
            self._in_front(frame, "stake")
            if _real_cards(frame)
            else self._in_front(frame, "stake", "draw", "call")
        )
        return partial(coach.advise, frame, self.form(ask)) if ask else None

    def draw_sheets(self, frame: Frame[View], printable: Callable[[str], bool]) -> Content:
        cast = (who for who in frame.view.cast if who.scores)
        return [details.sheet(frame, who, printable) for who in cast]

    @classmethod
    def lab(cls, game: Game[Any, View], frame: Frame[View] | None = None) -> Any:
        from inglenook_apps.boards.dust_devils.lab import lab

        return lab(frame)


BOARD = DustDevilsBoard
