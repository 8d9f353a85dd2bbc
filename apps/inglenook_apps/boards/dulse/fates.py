"""The characters, the ends that they can still reach, and their epilogues."""

from __future__ import annotations

from functools import lru_cache

from inglenook.frame import Frame
from inglenook.games.dulse.events import EVENTS
from inglenook.games.dulse.ideals import BANDS, HAPPY, TOKENS
from inglenook.games.dulse.odds import dulse_epilogues, dulse_reachable
from inglenook.games.dulse.view import Person, View
from inglenook.games.dulse.wheel import own_arrows
from inglenook.games.dulse.words import amount
from inglenook.likelihood import percent
from inglenook.markup import Content, Html, h, said
from inglenook.story import listed
from inglenook_apps.boards.dulse.pieces import art, holding, pip, sentence
from inglenook_apps.controls import badge, box, data_table, note, row
from inglenook_apps.forms import Form


def characters(frame: Frame[View], name_players: bool) -> Html:
    view = frame.view
    cards = (
        box(
            (said(person.name), " ", h("small", said(person.role))),
            person.gone and row(badge("Dead or gone")),
            (name_players or bool(seat.bot))
            and note("Played by ", "the computer" if seat.bot else said(listed(seat.players))),
            h("ul", (h("li", sentence(view.wheel, a)) for a in own_arrows(seat.id)), cls="ties"),
            person.held > 0 and holding(view, person),
            person.held > 0 and person.tokens and _scale(view.ideals, person.tokens),
            cls="person",
        )
        for person, seat in zip(view.cast, frame.seats, strict=True)
    )
    return h("div", cards, cls="people")


def chronicle(view: View) -> Content:
    """The events so far, with their answers."""
    told = [
        h(
            "li",
            art(scene.event),
            h(
                "div",
                h("strong", EVENTS[scene.event].title),
                note(EVENTS[scene.event].question),
                scene.answer and h("p", scene.answer, dir="auto", cls="own-words"),
            ),
        )
        for scene in view.scenes
    ]
    return told and box("The events so far", h("ol", told, cls="chronicle"))


def outcomes(view: View) -> Html:
    terms = (
        h(
            "div",
            h(
                "dt",
                outcome.band in HAPPY and "★ ",
                outcome.title,
                " ",
                h("small", _band(view.ideals, outcome.band)),
            ),
            h("dd", outcome.text, dir="auto"),
        )
        for outcome in view.outcomes
    )
    key = note("Ten tokens decide each life. A star marks the happy ends.")
    listing = h("details", h("summary", "The seven epilogues"), key, h("dl", terms))
    return box(None, listing, cls="outcomes", data_key="outcomes")


def coach(view: View) -> Content:
    known = [(p, tokens) for p in view.cast if (tokens := view.known_tokens(p.seat)) is not None]
    if not known:
        return note("The tokens are in their owners' pockets. Look at your own to see your odds.")
    odds = [dulse_epilogues(*tokens) for _, tokens in known]
    rows: list[list[Content]] = [
        [
            _band(view.ideals, band) + " ★" * (band in HAPPY),
            *(percent(each[band]).replace("under ", "<") if each[band] else "–" for each in odds),
        ]
        for band in BANDS
    ]
    caption = "Each end, if every token still to come is a coin toss"
    return (
        h("div", data_table(caption, ["End", *(said(p.name) for p, _ in known)], rows), cls="odds"),
        note("A star is a happy end, and a dash is out of reach. Real players can do better."),
    )


def telling(view: View, form: Form) -> Html:
    person = view.person(form.ask.seat)
    outcome = view.outcome(person.seat)
    usual = outcome.text if outcome else ""
    own = h("summary", "Write another fate"), form.fields()
    return form.wrap(
        form.prompt(),
        _fate(view, person),
        note("Tell it aloud: a monologue, a short scene or a summary. The fate is only a guide."),
        row(form.submit()),
        h("details", own, open=form.value("text") != usual),
    )


def epilogues(view: View) -> Content:
    return [_fate(view, person) for person in view.cast]


def sheets(frame: Frame[View]) -> Content:
    view = frame.view
    return [
        box(
            (said(person.name), ", ", said(person.role)),
            note("Played by ", said(listed(seat.players)), ".", person.gone and " Dead or gone."),
            h("ul", (h("li", sentence(view.wheel, a)) for a in own_arrows(seat.id))),
            person.tokens and h("p", "Holds ", amount(view.ideals, person.tokens), "."),
            person.epilogue and h("p", person.epilogue, dir="auto"),
        )
        for person, seat in zip(view.cast, frame.seats, strict=True)
    ]


def _fate(view: View, person: Person) -> Html:
    outcome = view.outcome(person.seat)
    words = person.epilogue or (outcome.text if outcome else "")
    return h(
        "article",
        h("h3", said(person.name), " ", h("small", outcome.title if outcome else "")),
        holding(view, person),
        h("p", words, dir="auto", cls="image own-words"),
        cls="event fate",
    )


def _span(band: str) -> str:
    """How many of the commoner ideal a band takes."""
    return "–".join(map(str, sorted(max(n, TOKENS - n) for n in BANDS[band])))


def _band(ideals: tuple[str, str], band: str) -> str:
    count = BANDS[band][0]
    return f"{_span(band)} {'each' if 2 * count == TOKENS else ideals[2 * count < TOKENS]}"


@lru_cache(maxsize=64)
def _scale(ideals: tuple[str, str], tokens: tuple[int, int]) -> Html:
    """The seven bands in a line, with those out of reach struck through."""
    reachable = dulse_reachable(*tokens)
    cells = (
        h(
            "span",
            _span(band),
            cls=("band", band in reachable and "open", band in HAPPY and "happy"),
        )
        for band in BANDS
    )
    words = f"Still in reach: {listed([_band(ideals, band) for band in reachable])}"
    return h(
        "div",
        h("small", "Ends in reach"),
        h("div", pip(0), cells, pip(1), cls="scale", role="img", aria_label=words),
    )
