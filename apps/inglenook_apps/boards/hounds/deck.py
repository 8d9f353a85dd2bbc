"""What lies on the table: the twist, the cards played to it, and the adventure."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from inglenook.cards import SUIT_NAMES
from inglenook.games.hounds import words
from inglenook.games.hounds.adventures import PARTS
from inglenook.games.hounds.state import CALM, Adventure, Challenge
from inglenook.games.hounds.values import total
from inglenook.games.hounds.view import Twist, View
from inglenook.lines import Line
from inglenook.markup import Content, Html, h, said
from inglenook.story import counted, listed
from inglenook_apps.cards import card, spread
from inglenook_apps.controls import act, badge, box, button, row

_LOOK_BACK = 160  # log lines, so that a long game draws as fast as a short one
_EARLIER = 3


def twist(view: View) -> Content:
    challenge = view.challenge
    if challenge and challenge.challenger and view.phase != "frame":
        head = _duel(view, challenge, challenge.challenger)
    elif view.twist:
        head = _twist(view.twist, view.twists)
    else:
        return adventure(view.adventure)
    played = list(_played(view, challenge)) if challenge else []
    results = h("ul", played, cls=("played", view.phase == "respond" and "so-far"))
    return box(None, head, bool(played) and results, cls="parchment")


def _twist(drawn: Twist, number: int) -> Html:
    suit = drawn.card[1]
    rating = badge(f"Challenge {drawn.value}", "bad") if drawn.value > CALM else badge("Calm")
    return h(
        "div",
        card(drawn.card),
        h(
            "div",
            h("h3", said(drawn.title), " ", rating),
            h("p", drawn.text, dir="auto"),
            h("small", f"{SUIT_NAMES[suit].title()}: {words.TWIST_KINDS[suit].lower()}"),
        ),
        cls="twist",
        data_key=f"twist-{number}",
    )


def _duel(view: View, challenge: Challenge, challenger: str) -> Html:
    foes = listed([view.pirate(seat).name for seat in challenge.targets])
    return h(
        "div",
        spread(challenge.cards or (None,), "fanned"),
        h(
            "div",
            h(
                "h3",
                "A duel to the death " if challenge.deadly else "A duel ",
                bool(challenge.rating) and badge(f"Challenge {challenge.rating}", "bad"),
            ),
            h("p", said(view.pirate(challenger).name), " against ", said(foes), "."),
        ),
        cls="twist",
        data_key="duel",
    )


def _played(view: View, challenge: Challenge) -> Iterator[Html]:
    def entry(seat: str, cards: Sequence[str], did: str, tone: str) -> Html:
        name = h("span", said(view.pirate(seat).name), " ", h("b", did, cls=tone))
        return h("li", bool(cards) and spread(cards, "small fanned"), name)

    for response in challenge.responses:
        if response.cards or response.betrayal:
            verb = "betrayed for" if response.betrayal else "played"
            failed = response.result == "failed"
            result = "fell short" if failed else response.result
            did = f"{verb} {total(response.cards) or 'nothing'}: {result}"
            yield entry(response.seat, response.cards, did, "bad" if failed else "good")
    for check in challenge.checks:
        did = f"{'is doomed' if check.doomed else 'escapes doom'} at {counted(check.marks, 'mark')}"
        yield entry(check.seat, [check.card] if check.card else [], did, "bad" * check.doomed)


def adventure(agreed: Adventure, dealt: bool = False) -> Html:
    parts = zip(agreed.cards, PARTS, strict=False)
    drawn = (h("li", card(which), h("small", part)) for which, part in parts)
    return box(
        ("The adventure ", dealt and bool(agreed.cards) and badge("House generator", "house")),
        dealt and bool(agreed.cards) and h("ul", drawn, cls="dealt"),
        h("p", agreed.synopsis, dir="auto", cls="synopsis"),
        h("h4", "It might end like this"),
        h("ul", (h("li", ending, dir="auto") for ending in agreed.endings), cls="endings"),
        cls="parchment",
        data_key="adventure",
    )


def ships_log(log: Sequence[Line]) -> Content:
    """The twists before this one, newest first. Computer narrators can get through several."""
    entries: list[tuple[str, list[str]]] = []
    for line in log[-_LOOK_BACK:]:
        if line.tag == "twist":
            entries.append((str(line.facts[0]), []))
        elif entries and line.style == "story":
            entries[-1][1].append(line.text)
    items = [
        h("li", spread([which], "small"), h("p", " ".join(told), dir="auto"), data_key=which)
        for which, told in reversed(entries[-_EARLIER - 1 : -1])
    ]
    whole = button("Read or export the whole log", act("shell.open", page="story"), "quiet")
    return bool(items) and box("Ship's log", h("ul", items, cls="wake"), row(whole), data_key="log")
