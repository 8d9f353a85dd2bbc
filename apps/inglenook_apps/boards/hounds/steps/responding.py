"""The controls for meeting a challenge: playing cards, betraying, failing and waiting."""

from functools import partial

from inglenook.asks import Ask
from inglenook.basics.likelihood import percent
from inglenook.cards import pip
from inglenook.frame import Frame
from inglenook.games.hounds import advice
from inglenook.games.hounds.content.suits import SUIT_TITLES, WAY_TOTALS
from inglenook.games.hounds.state import Challenge
from inglenook.games.hounds.state.values import added, best, by_suit, high_first, total
from inglenook.games.hounds.translatable import _, ngettext
from inglenook.games.hounds.view import View
from inglenook.games.hounds.words import captions
from inglenook.markup import Content, Html, bdi, filled, h
from inglenook_apps.boards.hounds.steps.real_cards import cover
from inglenook_apps.drawing.base import BoardDrawing
from inglenook_apps.forms.card_picker import card_picker
from inglenook_apps.forms.form import Form
from inglenook_apps.forms.hand import hand
from inglenook_apps.kit.actions import Action, act
from inglenook_apps.kit.elements import badge, button, note, row
from inglenook_apps.kit.folding import HasFolds
from inglenook_apps.kit.playing_cards import spread


def fold_key(ask: Ask) -> str:
    """The key of the fold that holds an ask's optional words."""
    return f"{ask.kind}-{ask.seat}"


def in_writing(board: HasFolds, form: Form, title: str = "") -> Html:
    """A fold that holds the form's optional words."""
    return board.fold(fold_key(form.ask), title or _("Write it down"), lambda: form.field("words"))


def _reach(cards: tuple[str, ...], challenge: Challenge) -> Content:
    """A badge that says whether these cards pass or cover."""
    if challenge.coverable and total(cards) >= 2 * challenge.rating:
        return badge(_("★ Covers"), "good")
    return badge(_("✓ Passes"), "good") if total(cards) >= challenge.rating else badge(_("Too low"))


def _suits(form: Form, cards: tuple[str, ...], challenge: Challenge | None = None) -> Html:
    def group(suit: str, held: tuple[str, ...]) -> Html:
        legend = WAY_TOTALS[suit].format(total=total(held))
        held_up = hand(form, "cards", only=held, legend=legend)
        return h("div", held_up, (challenge and _reach(held, challenge)) or None, data_key=suit)

    return h("div", (group(*each) for each in by_suit(cards).items()), cls="suits")


def _chosen(form: Form) -> tuple[str, ...]:
    """The cards lifted, if they make a legal play."""
    return high_first(form.value("cards")) if form.checked() else ()


def _cards(form: Form, view: View, challenge: Challenge | None = None) -> Html:
    if view.real:
        return card_picker(form, "cards")
    return _suits(form, view.pirate(form.ask.seat).cards, challenge)


def strike(form: Form, view: View) -> Html:
    chosen = _chosen(form)
    label = _("Strike with {cards}").format(cards=added(chosen)) if chosen else None
    return form.wrap(form.prompt(), _cards(form, view), row(form.submit(label)))


def respond(
    board: BoardDrawing,
    frame: Frame[View],
    form: Form,
    challenge: Challenge,
    on_short: Action[[int, int]],
) -> Html:
    """Every way to answer, as one step."""
    view, seat, rating = frame.view, form.ask.seat, challenge.rating
    others = {ask.kind: board.form(ask) for ask in frame.asks if ask.seat == seat}
    betray, fail, wait = others["betray"], others["fail"], others.get("wait")
    pirate, chosen = view.pirate(seat), _chosen(form)
    able = view.real or best(pirate.cards) >= rating
    terms = _("{name} must meet {rating} in one suit.")
    if challenge.volunteer:
        terms = _("{name} may [[volunteer]] to meet {rating} in one suit.")
    elif not able:
        terms = _("{name} has no suit that reaches {rating}.")
    elif challenge.coverable:
        terms = _("{name} must meet {rating} in one suit. {double} [[covers|cover]] everyone.")
    betraying = (
        _("[[Betray|betray]] the crew"),
        " ",
        badge(captions.marks(view.rules.betrayal_marks)),
    )
    calls = partial(_calls, betray, view)
    # The rules take a short play as a failure. Here that needs the Fail button, never a slip.
    short = bool(chosen) and total(chosen) < rating
    return h(
        "form",
        h(
            "p",
            filled(terms, name=bdi(pirate.name), rating=rating, double=2 * rating),
            cls="prompt",
        ),
        challenge.deadly and h("p", _("Fail, and your opponent may kill you."), cls="caution"),
        view.real and board.fold(f"call-{betray.ask.id}", h("span", betraying), calls),
        _cards(form, view, challenge),
        (view.real or total(chosen) >= 2 * rating) and cover(form, challenge, total(chosen)),
        not view.real and (h("h3", betraying, cls="way"), calls()),
        h("div", _cost(view, seat), _answers(form, fail, wait, challenge, able), cls="pinned"),
        note(wait.ask.help) if wait else None,
        h(
            "div",
            able and in_writing(board, form, _("Write how you do it")),
            _treachery(board, betray),
            in_writing(board, fail, _("Write what goes wrong")),
            cls="folds",
        ),
        cls="stack response",
        data_key=form.ask.id,
        **(act(on_short, total(chosen), rating) if short else form.submits()),
    )


def _calls(form: Form, view: View) -> Html:
    """A betrayal button for each suit, with its odds unless the cards are real."""
    doomed = view.pirate(form.ask.seat).doomed

    def call(odds: advice.Betrayal) -> Html:
        suit, shape = odds.suit, pip(odds.suit, 10, 10, 1)
        mark = h("svg", shape, viewBox="0 0 20 20", cls=("pip", suit), aria_hidden=True)
        # Translators: A screen reader says this before the name of a suit.
        purpose = h("span", _("Betray for"), " ", cls="unseen")
        name = h("span", mark, purpose, SUIT_TITLES[suit])
        passes = h("small", _("passes {chance}").format(chance=percent(odds.passes)))
        doom = not doomed and h("small", _("doom {chance}").format(chance=percent(odds.doom)))
        label = name, not view.real and (" ", passes, " ", doom)
        return button(label, form.plays(suit=suit), "call")

    return h("div", map(call, advice.prospects(view, form.ask.seat).betrayals), cls="calls")


def _treachery(board: HasFolds, form: Form) -> Html:
    cover = any(field.name == "cover" for field in form.ask.fields)
    title = _("Write your treachery, or refuse cover") if cover else _("Write your treachery")
    return board.fold(fold_key(form.ask), title, lambda: form.fields(but=("suit",)))


def _cost(view: View, seat: str) -> Html:
    chance = percent(advice.prospects(view, seat).failing)
    text = (
        _("Failing costs {marks}.")
        if view.pirate(seat).doomed
        else _("Failing costs {marks}, with a {chance} risk of [[doom]].")
    )
    return h("small", text.format(marks=captions.marks(view.rules.failure_marks), chance=chance))


def _answers(form: Form, fail: Form, wait: Form | None, challenge: Challenge, able: bool) -> Html:
    chosen = _chosen(form)
    failing: Content = button(fail.ask.label, fail.plays(hand="ask"), data_main=not able)
    if not able and challenge.queue[1:] and not challenge.volunteer:
        # The marks come later, so settle the swap now and spare the device a journey.
        failing = (
            button(_("Fail, then swap my hand"), fail.plays(hand="swap"), data_main=True),
            button(_("Fail and keep it"), fail.plays(hand="keep"), data_main=True),
        )
    return h(
        "div",
        able and form.submit(_("Play {cards}").format(cards=added(chosen)) if chosen else None),
        button(wait.ask.label, wait.plays()) if wait else None,
        failing,
        cls="answers",
    )


def swap(form: Form, view: View) -> Html:
    n = view.rules.hand_size
    label = ngettext("Swap for {n} new card", "Swap for {n} new cards", n).format(n=n)
    new = button(label, form.plays(swap=True), "primary")
    keep = button(_("Keep this hand"), form.plays(swap=False))
    held = not view.real and spread(view.pirate(form.ask.seat).cards)
    return form.wrap(form.prompt(), held, row(new, keep, cls="choices"))


def verdict(form: Form) -> Html:
    spare = button(_("Spare them"), form.plays(kill=False), "primary")
    kill = button(bdi(form.ask.field("kill").label), form.plays(kill=True))
    return form.wrap(form.prompt(), row(spare, kill, cls="choices"))
