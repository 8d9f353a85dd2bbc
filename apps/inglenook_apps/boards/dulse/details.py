"""What players look up: the characters, the events so far and the ends, and the sheets."""

from collections.abc import Callable
from functools import lru_cache

from inglenook.frame import Frame
from inglenook.games.dulse.content import BANDS, HAPPY, Outcome
from inglenook.games.dulse.odds import dulse_reachable
from inglenook.games.dulse.state import Scene, own_arrows
from inglenook.games.dulse.translatable import _
from inglenook.games.dulse.view import View
from inglenook.games.dulse.words import amount
from inglenook.languages import current_language
from inglenook.markup import Content, Html, bdi, filled, h
from inglenook.messages import listed
from inglenook_apps.boards.dulse.pieces import art, band_name, band_span, holding, pip, sentence
from inglenook_apps.kit.elements import badge, box, note, row


def characters(frame: Frame[View], name_players: bool) -> Html:
    """A card for each character: feelings, tokens and the ends still in reach."""
    view = frame.view
    cards = (
        box(
            (bdi(person.name), " ", h("small", bdi(person.role))),
            person.gone and row(badge(_("Dead or gone"))),
            (name_players or bool(seat.bot))
            and note(
                _("Played by the computer")
                if seat.bot
                else filled(_("Played by {players}"), players=bdi(listed(seat.players)))
            ),
            h("ul", (h("li", sentence(view.wheel, a)) for a in own_arrows(seat.id)), cls="ties"),
            person.held > 0 and holding(view, person),
            person.held > 0
            and person.tokens
            and _scale(view.ideals, person.tokens, current_language()),
            cls="person",
        )
        for person, seat in zip(view.cast, frame.seats, strict=True)
    )
    return h("div", cards, cls="people")


def chronicle(view: View) -> Content:
    """The events so far, with their answers."""

    def entry(scene: Scene) -> Html:
        event = view.event(scene.event)
        answer = scene.answer and h("p", scene.answer, dir="auto", cls="own-words")
        story = h("div", h("strong", event.title), note(event.question), answer)
        return h("li", art(view, scene.event), story)

    told = [entry(scene) for scene in view.scenes]
    return told and box(_("The events so far"), h("ol", told, cls="chronicle"))


def outcomes(view: View) -> Html:
    """The seven fates, folded away."""

    def term(outcome: Outcome) -> Html:
        band = h("small", band_name(view.ideals, outcome.band))
        title = h("dt", outcome.band in HAPPY and "★ ", outcome.title, " ", band)
        return h("div", title, h("dd", outcome.text, dir="auto"))

    terms = map(term, view.outcomes)
    key = note(_("Ten tokens decide each life. A star marks the happy ends."))
    listing = h("details", h("summary", _("The seven epilogues")), key, h("dl", terms))
    return box(None, listing, cls="outcomes", data_key="outcomes")


def sheets(frame: Frame[View], printable: Callable[[str], bool] = bool) -> Content:
    """The character sheets to print."""
    view = frame.view
    return [
        box(
            (bdi(person.name), ", ", bdi(person.role)),
            note(
                filled(_("Played by {players}."), players=bdi(listed(seat.players))),
                person.gone and (" ", _("Dead or gone.")),
            ),
            h("ul", (h("li", sentence(view.wheel, a)) for a in own_arrows(seat.id))),
            person.tokens
            and h("p", _("Holds {tokens}.").format(tokens=amount(view.ideals, person.tokens))),
            printable(person.epilogue) and h("p", person.epilogue, dir="auto"),
        )
        for person, seat in zip(view.cast, frame.seats, strict=True)
    ]


@lru_cache(maxsize=64)
def _scale(ideals: tuple[str, str], tokens: tuple[int, int], language: str) -> Html:
    """The seven bands in a line, with those out of reach struck through."""
    reachable = dulse_reachable(*tokens)
    cells = (
        h(
            "span",
            band_span(band),
            cls=("band", band in reachable and "open", band in HAPPY and "happy"),
        )
        for band in BANDS
    )
    words = _("Still in reach: {ends}").format(
        ends=listed([band_name(ideals, band) for band in reachable])
    )
    return h(
        "div",
        h("small", _("Ends in reach")),
        h("div", pip(0), cells, pip(1), cls="scale", role="img", aria_label=words),
    )
