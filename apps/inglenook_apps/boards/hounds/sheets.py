"""The pirates' sheets, on screen and on paper."""

from __future__ import annotations

from fractions import Fraction
from functools import lru_cache

from inglenook.games.hounds.picture import fate
from inglenook.games.hounds.state import BETRAYAL_MARKS, FAILURE_MARKS, SLOTS
from inglenook.games.hounds.view import Sheet, View
from inglenook.likelihood import percent
from inglenook.markup import Content, Html, h, said, svg
from inglenook_apps.boards.hounds.sea import portrait
from inglenook_apps.cards import spread
from inglenook_apps.controls import badge, box, note

_SLOTS = "".join(f"M{1 + 20 * n} 1h16v16h-16z" for n in range(SLOTS))


def _locker(marks: int) -> Html:
    crosses = "".join(f"M{5 + 20 * n} 5l8 8m0-8l-8 8" for n in range(min(marks, SLOTS)))
    return svg(
        20 * SLOTS - 2,
        18,
        f"Locker: {marks} of {SLOTS} marked",
        h("path", d=_SLOTS, fill="none", stroke="currentColor", opacity=0.6),
        h("path", d=crosses, stroke="currentColor", stroke_width=2.5, stroke_linecap="round"),
        cls="slots",
    )


def _outlook(sheet: Sheet) -> Content:
    if sheet.dead:
        return h("p", "“", said(sheet.last_words), "”", cls="last-words")
    if sheet.doomed:
        return h("p", badge(fate(sheet), "bad"))
    fail, betray = (
        percent(min(Fraction(1), Fraction(sheet.marks + gain, SLOTS + 1)))
        for gain in (FAILURE_MARKS, BETRAYAL_MARKS)
    )
    return note(f"Doom from a full deck: {fail} on a failure, {betray} on a betrayal.")


def _features(sheet: Sheet) -> dict[str, str]:
    return {"Looks": sheet.looks, "Habit": sheet.habit, "Manner": sheet.manner}


@lru_cache(maxsize=32)  # a move changes few of them
def _sheet(sheet: Sheet, face: Html) -> Html:
    title = h(
        "div",
        h("h4", said(sheet.name), sheet.dead and (" ", badge("Dead"))),
        h("small", said(sheet.position), " · ", said(sheet.player)),
    )
    return h(
        "li",
        h("div", face, title, cls="named"),
        h("ul", (h("li", text, dir="auto") for text in _features(sheet).values()), cls="features"),
        not sheet.dead and spread((*sheet.cards, *[None] * sheet.hidden), "small"),
        _locker(sheet.marks),
        _outlook(sheet),
        data_key=sheet.seat,
    )


def crew(view: View) -> Html:
    sheets = h("ul", (_sheet(sheet, portrait(view, sheet)) for sheet in view.crew), cls="crew")
    return box("The crew", sheets, data_key="crew")


def printed(sheet: Sheet) -> Html:
    facts = {"Position": sheet.position, "Player": sheet.player} | _features(sheet)
    if sheet.dead:
        facts["Last words"] = sheet.last_words
    terms = ((h("dt", term), h("dd", text, dir="auto")) for term, text in facts.items())
    return box(said(sheet.name), h("dl", terms), _locker(sheet.marks), note(fate(sheet)))
