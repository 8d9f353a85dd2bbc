"""What goes where, and which controls go with which move."""

from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar

from inglenook.asks import Ask
from inglenook.basics.grammar import full_stop
from inglenook.errors import IllegalMove
from inglenook.frame import Frame
from inglenook.game import Game
from inglenook.games.hounds import GAME
from inglenook.games.hounds.translatable import _, ngettext
from inglenook.games.hounds.view import View
from inglenook.markup import Content, bdi, filled, h
from inglenook.messages import listed
from inglenook_apps.boards.hounds import details, pieces, scene
from inglenook_apps.boards.hounds.coach import counsel
from inglenook_apps.boards.hounds.guide import GUIDE
from inglenook_apps.boards.hounds.result import result
from inglenook_apps.boards.hounds.steps import narrating, real_cards, responding
from inglenook_apps.boards.hounds.steps.responding import fold_key
from inglenook_apps.forms.form import Form
from inglenook_apps.kit.actions import act, action
from inglenook_apps.kit.assets import beside
from inglenook_apps.kit.elements import button, note, row, tabs
from inglenook_apps.kit.playing_cards import spread
from inglenook_apps.widgets import Board

_ASIDES = {
    "die": _("Time to die, {pirate}?"),
    "join": _("A new pirate for {player}"),
    "sit_in": _("{player} is back"),
    "write_out": _("Write a pirate out"),
}


def _tally(view: View) -> str:
    counts = (
        (view.scene, ngettext("{n} scene", "{n} scenes", view.scene), _("no scenes")),
        (view.twists, ngettext("{n} twist", "{n} twists", view.twists), _("no twists")),
        (
            view.betrayals,
            ngettext("{n} betrayal", "{n} betrayals", view.betrayals),
            _("no betrayals"),
        ),
        (view.deaths, ngettext("{n} death", "{n} deaths", view.deaths), _("no deaths")),
    )
    return full_stop(listed([some.format(n=n) if n else none for n, some, none in counts]))


class HoundsBoard(Board):
    """Hounds of the Sea as a Panel widget."""

    game = GAME
    style = beside(__file__, "board.css")
    cover = beside(__file__, "cover.svg")
    guide = GUIDE
    featured = ("pirates", "cards", "open_hands")
    quick_start_note = _("You and three computer shipmates, with ready-made pirates.")
    sent_first: ClassVar = {"sail": ("sign",)}

    def reset_board(self) -> None:
        self._duellist = ""
        self._met: frozenset[str] = frozenset()

    def has_secrets(self, frame: Frame[View]) -> bool:
        return not (frame.rulings.flag("open_hands") or frame.view.real)

    def draw_picture(self, frame: Frame[View]) -> Content:
        view = frame.view
        sea = scene.sea(view, frame.seats)
        if frame.over or view.ending is not None or view.phase in ("show", "muster"):
            return sea
        # Whoever is asked about the adventure or the twist reads it in their step.
        if view.phase == "chart" and frame.asks:
            return sea, pieces.dealt(view.adventure)
        if view.phase == "frame" and frame.asks:
            return sea, pieces.adventure(view.adventure)
        return sea, pieces.current(view)

    def draw_result(self, frame: Frame[View]) -> Content:
        return result(frame)

    def draw_details(self, frame: Frame[View]) -> Content:
        adventure = pieces.adventure(frame.view.adventure)
        return adventure, details.ships_log(frame.log), details.crew(frame.view)

    def draw_sheets(self, frame: Frame[View], printable: Callable[[str], bool]) -> Content:
        return [details.printed(sheet, printable) for sheet in frame.view.crew]

    def coach_for(self, frame: Frame[View]) -> Callable[[], Content] | None:
        return partial(counsel, frame) if frame.view.scene and not frame.over else None

    def draw_ending(self, frame: Frame[View]) -> Content:
        view = frame.view
        names = [sheet.name for sheet in view.survivors]
        afloat = (
            filled(_("Still afloat: {names}."), names=bdi(listed(names)))
            if names
            else _("Lost with all hands.")
        )
        texts = filter(None, (view.ending_told, view.ending))
        ending = [h("p", text, dir="auto", cls="synopsis") for text in texts]
        return ending, h("p", afloat), note(_tally(view))

    def draw_step(self, frame: Frame[View]) -> Content:
        asks = frame.asks
        seats = {ask.seat: frame.name(ask.seat) for ask in asks}
        seat = self.open_tab if self.open_tab in seats else next(iter(seats), None)
        # The step that plays cards holds the other answers too.
        own = [a for a in asks if a.seat == seat and a.kind not in ("betray", "fail", "wait")]
        holding_cards = any(ask.kind in ("respond", "strike", "swap") for ask in own)
        return (
            real_cards.chores(frame.view),
            tabs(seats, seat, self.on_tab),
            [self.draw_controls(frame, ask) for ask in own],
            not holding_cards and self._hand(frame),
            h("div", self._asides(frame), cls="folds asides", data_key="asides"),
        )

    def draw_controls(self, frame: Frame[View], ask: Ask) -> Content:
        form, view, challenge = self.form(ask), frame.view, frame.view.challenge
        match ask.kind:
            case "respond" if challenge:
                return responding.respond(self, frame, form, challenge, self.on_short)
            case "give" if challenge:
                return real_cards.give(form, view, challenge)
            case "show" | "turn" | "check":
                return real_cards.enter(form)
            case "invite":
                return self._inviting(form)
            case "strike":
                return responding.strike(form, view)
            case "swap":
                return responding.swap(form, view)
            case "sail":
                return narrating.sail(self, frame, form)
            case "draw":
                return narrating.draw(form, view)
            case "tell":
                return narrating.tell(self, form, view)
            case "aim":
                return narrating.aim(self, form, view)
            case "verdict":
                return responding.verdict(form)
            case "hand_on":
                here = (sheet for sheet in view.crew if not sheet.away)
                seats = (button(bdi(s.player), form.plays(narrator=s.seat)) for s in here)
                return row(seats, cls="choices")
            case "correct":
                return narrating.correct(form, view)
        return form.whole()

    @action
    def on_short(self, total: int, rating: int) -> None:
        text = _("That comes to {total}, short of {rating}. Add cards, betray or fail.")
        raise IllegalMove(text.format(total=total, rating=rating))

    @action
    def on_duellist(self, seat: str) -> None:
        self._duellist = seat

    def _inviting(self, form: Form) -> Content:
        pirate = self.fold("recruit", _("Their pirate"), lambda: form.fields(but=("player",)))
        return form.wrap(form.field("player"), pirate, row(form.submit()))

    def _hand(self, frame: Frame[View]) -> Content:
        cards = frame.view.hand
        label = h("span", _("Your hand"), cls="label")
        return bool(cards) and row(label, spread(cards, "small"), cls="own-hand")

    def before_draw(self, frame: Frame[View]) -> None:
        """Words left half typed before a reload come back in sight."""
        if frame.view.phase not in ("draw", "frame"):
            self.unfolded.discard("duel")
        for ask in (*frame.asks, *frame.asides):
            if (key := fold_key(ask)) not in self._met:
                self._met |= {key}
                if any(isinstance(each, str) and each for each in self.drafts.of(ask.id).values()):
                    self.unfolded.add("duel" if ask.kind == "duel" else key)
                    self.unfolded |= {"change"} if ask.kind == "sign" else set()
                    self._duellist = ask.seat if ask.kind == "duel" else self._duellist

    def _asides(self, frame: Frame[View]) -> list[Content]:
        """What may be done out of turn, each behind a fold."""
        folds: list[Content] = []
        changes: list[Content] = []
        for ask in frame.asides:
            pirate, step = frame.view.pirate(ask.seat), partial(self.draw_controls, frame, ask)
            if ask.kind == "sign" and frame.view.phase == "chart":
                changes.append(
                    self.fold(
                        fold_key(ask),
                        h("span", filled(_("Change {name}"), name=bdi(pirate.name))),
                        step,
                    )
                )
            elif ask.kind in _ASIDES:
                title = _ASIDES[ask.kind].format(pirate=pirate.name, player=pirate.player)
                folds.append(self.fold(fold_key(ask), bdi(title), step))
        folds += (
            [self.fold("change", _("Change a pirate"), lambda: changes)] if changes[1:] else changes
        )
        if frame.ask("duel"):
            folds.append(self.fold("duel", _("Start a duel"), lambda: self._duel(frame)))
        if finale := frame.ask("finale", frame.view.narrator) or frame.ask("finale"):
            calling = partial(self.draw_controls, frame, finale)
            folds.append(self.fold(fold_key(finale), _("Call the finale"), calling))
        return folds

    def _duel(self, frame: Frame[View]) -> Content:
        asks = [ask for ask in frame.asides if ask.kind == "duel"]
        ask = next((ask for ask in asks if ask.seat == self._duellist), asks[0])
        names = {each.seat: bdi(frame.view.pirate(each.seat).name) for each in asks}
        challengers = (
            button(name, act(self.on_duellist, seat=seat), aria_pressed=seat == ask.seat)
            for seat, name in names.items()
        )
        form = self.form(ask)
        return (
            note(ask.help),
            len(asks) > 1 and h("fieldset", h("legend", _("Who starts it")), row(challengers)),
            form.wrap(form.fields(), row(form.submit(_("Throw down the challenge")))),
        )

    @classmethod
    def lab(cls, game: Game[Any, View], frame: Frame[View] | None = None) -> Any:
        from inglenook_apps.boards.hounds.lab import lab

        return lab(frame)


BOARD = HoundsBoard
