"""Meeting a challenge: the hand by suit, and failing set against betraying."""

from __future__ import annotations

from inglenook.asks import Ask
from inglenook.cards import SUIT_NAMES, pip
from inglenook.games.hounds import coach, words
from inglenook.games.hounds.state import Challenge
from inglenook.games.hounds.values import added, best, by_suit, high_first, total
from inglenook.games.hounds.view import View
from inglenook.likelihood import percent
from inglenook.markup import Content, Html, h, said
from inglenook_apps.actor import Actor
from inglenook_apps.cards import hand, spread
from inglenook_apps.controls import act, badge, button, note, row
from inglenook_apps.forms import Form


def fold_key(ask: Ask) -> str:
    """The key of the fold that holds an ask's optional words."""
    return f"{ask.kind}-{ask.seat}"


def in_writing(board: Actor, form: Form, title: str = "Write it down") -> Html:
    return board.fold(fold_key(form.ask), title, lambda: form.field("words"))


def _reach(cards: tuple[str, ...], challenge: Challenge) -> Content:
    if challenge.coverable and total(cards) >= 2 * challenge.rating:
        return badge("★ Covers", "good")
    return badge("✓ Passes", "good") if total(cards) >= challenge.rating else badge("Too low")


def _suits(form: Form, cards: tuple[str, ...], challenge: Challenge | None = None) -> Html:
    def group(suit: str, held: tuple[str, ...]) -> Html:
        legend = f"{words.WAYS[suit].title()} {total(held)}"
        held_up = hand(form, "cards", only=held, legend=legend)
        return h("div", held_up, (challenge and _reach(held, challenge)) or None, data_key=suit)

    return h("div", (group(*each) for each in by_suit(cards).items()), cls="suits")


def _chosen(form: Form) -> tuple[str, ...]:
    """The cards lifted, if they make a legal play."""
    return high_first(form.value("cards")) if form.checked() else ()


def strike(form: Form, view: View) -> Html:
    chosen = _chosen(form)
    return form.wrap(
        form.prompt(),
        _suits(form, view.pirate(form.ask.seat).cards),
        row(form.submit(f"Strike with {added(chosen)}" if chosen else None)),
    )


def respond(board: Actor, form: Form, view: View, challenge: Challenge) -> Html:
    pirate, chosen, rating = view.pirate(form.ask.seat), _chosen(form), challenge.rating
    able = best(pirate.cards) >= rating
    terms = f" must meet {rating} with cards of one suit."
    if challenge.volunteer:
        terms = f" may volunteer, and meet {rating} with cards of one suit."
    elif challenge.coverable:
        terms += f" {2 * rating} covers everyone."
    # The rules take a short play as a failure. Here that needs the Fail button, never a slip.
    short = bool(chosen) and total(chosen) < rating
    submit = act("forms.play", form=form.ask.id, fields={})
    return h(
        "form",
        h("p", said(pirate.name), terms, cls="prompt"),
        _suits(form, pirate.cards, challenge),
        challenge.coverable and total(chosen) >= 2 * rating and form.field("cover"),
        able and row(form.submit(f"Play {added(chosen)}" if chosen else None)),
        able and in_writing(board, form, "Write how you do it"),
        not able and note(f"No suit in this hand reaches {rating}."),
        cls="stack response",
        data_key=form.ask.id,
        **(board.act("short", total=total(chosen), rating=rating) if short else submit),
    )


def _suit_mark(suit: str) -> Html:
    return h("svg", pip(suit, 10, 10, 1), viewBox="0 0 20 20", cls=("pip", suit), aria_hidden=True)


def betray(board: Actor, form: Form, view: View, challenge: Challenge) -> Html:
    seat = form.ask.seat
    doomed = view.pirate(seat).doomed
    calls = (
        button(
            (
                h("span", _suit_mark(each.suit), h("span", "Betray for ", cls="unseen"),
                  SUIT_NAMES[each.suit].title()),
                " ",
                h("small", f"passes {percent(each.passes)}"),
                " ",
                not doomed and h("small", f"doom {percent(each.doom)}"),
            ),
            form.plays(suit=each.suit),
            "call",
        )
        for each in coach.prospects(view, seat).betrayals
    )  # fmt: skip

    title = "Write it down, or refuse cover" if challenge.coverable else "Write your treachery"

    def terms() -> Content:
        return form.field("words"), challenge.coverable and form.field("cover")

    return h(
        "div",
        h("h3", "Betray the crew ", badge("1 mark")),
        note(
            "Say what treachery you commit, and take every card of a suit. Too few, and you fail."
        ),
        h("div", calls, cls="calls"),
        board.fold(fold_key(form.ask), title, terms),
        cls="stack way",
        data_key=form.ask.id,
    )


def fail(board: Actor, form: Form, view: View, challenge: Challenge) -> Html:
    seat = form.ask.seat
    chance = percent(coach.prospects(view, seat).failing)
    risk = "already doomed" if view.pirate(seat).doomed else f"doom {chance}"
    if challenge.queue[1:] and not challenge.volunteer:
        # The marks come later, so settle the swap now and spare the device a journey.
        choices: Content = (
            button("Fail, then swap my hand", form.plays(hand="swap")),
            button("Fail and keep it", form.plays(hand="keep")),
        )
    else:
        choices = button(form.ask.label, form.plays(hand="ask"))
    return h(
        "div",
        h("h3", "Fail ", badge("2 marks"), " ", badge(risk, "bad")),
        challenge.deadly and h("p", "Fail, and your opponent may kill you.", cls="caution"),
        row(choices, cls="choices"),
        in_writing(board, form, "Write what goes wrong"),
        cls="stack way",
        data_key=form.ask.id,
    )


def wait(form: Form) -> Html:
    hang_back = button(form.ask.label, form.plays())
    return h("div", row(hang_back), note(form.ask.help), cls="stack way", data_key=form.ask.id)


def swap(form: Form, view: View) -> Html:
    return form.wrap(
        form.prompt(),
        spread(view.pirate(form.ask.seat).cards),
        row(
            button("Swap for three new cards", form.plays(swap=True), "primary"),
            button("Keep this hand", form.plays(swap=False)),
            cls="choices",
        ),
    )
