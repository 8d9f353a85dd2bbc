"""The panels that show the adventure, the twist and the responses to a challenge."""

from collections.abc import Iterator, Sequence

from inglenook.games.hounds.content.adventures import PARTS
from inglenook.games.hounds.content.suits import TWIST_KINDS
from inglenook.games.hounds.state import Adventure, Challenge, Twist
from inglenook.games.hounds.state.values import total
from inglenook.games.hounds.translatable import _
from inglenook.games.hounds.view import View
from inglenook.games.hounds.words import captions
from inglenook.markup import Content, Html, bdi, filled, h
from inglenook.messages import listed
from inglenook_apps.kit.elements import badge, box
from inglenook_apps.kit.playing_cards import card, spread

# Translators: Each of these follows a pirate's name, as a caption to cards.
_PLAYED = {
    "passed": _("played {total}: passed"),
    "covered": _("played {total}: covered"),
    "failed": _("played {total}: fell short"),
}
_BETRAYED = {
    "passed": _("betrayed for {total}: passed"),
    "covered": _("betrayed for {total}: covered"),
    "failed": _("betrayed for {total}: fell short"),
}


def current(view: View) -> Content:
    """The duel or twist in play with its responses, or else the adventure."""
    challenge = view.challenge
    if challenge and challenge.challenger and view.phase != "frame":
        head = _duel(view, challenge, challenge.challenger)
    elif view.twist:
        head = drawn(view, view.twist)
    else:
        return adventure(view.adventure)
    played = list(_played(view, challenge)) if challenge else []
    results = h("ul", played, cls="played")
    return box(None, head, bool(played) and results, cls="parchment")


def _matter(key: str, cards: Html, *about: Html) -> Html:
    return h("div", cards, h("div", about), cls="twist", data_key=key)


def _rated(rating: int) -> Html:
    return badge(_("[[Challenge|challenge]] {rating}").format(rating=rating), "bad")


def drawn(view: View, twist: Twist) -> Html:
    """A twist's card and prompt."""
    suit, calm = twist.card[1], twist.value <= view.rules.calm
    rating = badge(_("[[Calm|calm]]")) if calm else _rated(twist.value)
    return _matter(
        f"twist-{view.twists}",
        card(twist.card),
        h("h3", bdi(twist.title), " ", rating),
        h("p", twist.text, dir="auto"),
        h("small", TWIST_KINDS[suit]),
    )


def _duel(view: View, challenge: Challenge, challenger: str) -> Html:
    foes = listed([view.pirate(seat).name for seat in challenge.targets])
    rating = bool(challenge.rating) and _rated(challenge.rating)
    return _matter(
        "duel",
        spread(challenge.cards or (None,), "fanned"),
        h("h3", _("A [[duel]] to the death") if challenge.deadly else _("A [[duel]]"), " ", rating),
        h(
            "p",
            filled(
                _("{name} against {foes}."), name=bdi(view.pirate(challenger).name), foes=bdi(foes)
            ),
        ),
    )


def _played(view: View, challenge: Challenge) -> Iterator[Html]:
    def entry(seat: str, cards: Sequence[str], did: str, tone: str) -> Html:
        name = h("span", bdi(view.pirate(seat).name), " ", h("b", did, cls=tone))
        return h("li", bool(cards) and spread(cards, "small fanned"), name)

    for response in challenge.responses:
        if response.cards or response.betrayal:
            text = (_BETRAYED if response.betrayal else _PLAYED)[response.result]
            did = text.format(total=total(response.cards) or _("nothing"))
            tone = "bad" if response.result == "failed" else "good"
            yield entry(response.seat, response.cards, did, tone)
    for check in challenge.checks:
        text = _("is doomed at {marks}") if check.doomed else _("escapes [[doom]] at {marks}")
        did = text.format(marks=captions.marks(check.marks))
        yield entry(check.seat, [check.card] if check.card else [], did, "bad" * check.doomed)


def dealt(agreed: Adventure) -> Content:
    """The cards that the generator drew."""
    parts = zip(agreed.cards, PARTS, strict=False)
    cards = h("ul", (h("li", card(which), h("small", part)) for which, part in parts), cls="dealt")
    title = (_("The adventure's cards"), " ", badge(_("House generator"), "house"))
    return bool(agreed.cards) and box(title, cards, cls="parchment")


def tale(agreed: Adventure) -> Content:
    """The adventure's synopsis and endings."""
    return (
        h("p", agreed.synopsis, dir="auto", cls="synopsis"),
        h("h4", _("It might end like this")),
        h("ul", (h("li", ending, dir="auto") for ending in agreed.endings), cls="endings"),
    )


def adventure(agreed: Adventure) -> Html:
    return box(_("The adventure"), tale(agreed), cls="parchment", data_key="adventure")
