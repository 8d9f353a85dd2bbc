"""The picture of the sea, in which each pirate sinks deeper with every mark."""

from functools import cache

from inglenook.cards import short
from inglenook.game import Seat
from inglenook.games.hounds.picture import ship, waves
from inglenook.games.hounds.state import SLOTS, Sheet
from inglenook.games.hounds.translatable import _, pgettext
from inglenook.games.hounds.view import View
from inglenook.games.hounds.words import captions
from inglenook.games.hounds.words.captions import fate, holder
from inglenook.markup import Html, bdi, h
from inglenook.messages import joined

_SCARVES = ("#d8452f", "#f0b23c", "#4fb286", "#a981e0", "#ef8fb1", "#5aaef0", "#f08a3c", "#c9d25a")
_SKINS = ("#c98e62", "#f0c9a2", "#8d5a3a", "#e0ad7c", "#a9704a")
_INK, _BONE = "#1b1410", "#eef0e2"
_RESULTS = {"passed": _("✓ Passed"), "covered": _("★ Covers"), "failed": _("✗ Failed")}


def _art(cls: str, box: str, *children: Html, **more: object) -> Html:
    return h("svg", *children, viewBox=box, cls=cls, aria_hidden=True, **more)


@cache
def _sky() -> Html:
    return _art(
        "sky",
        "0 0 720 130",
        h("circle", cx=590, cy=84, r=40, cls="sun"),
        h("path", d="M470 44q7-8 13 0q6-8 13 0M505 28q5-6 10 0q5-6 10 0", cls="gulls"),
        h("path", d="M604 120q36-28 70-22t62 22z", cls="isle"),
        h(
            "path",
            d="M668 100q-3-16 3-30l3 1q-4 14-1 29zM672 71q-12-12-26 0q14-5 26 2q8-3 22 6q-6-16-21-9"
            "q4-10 16-11q-14-5-18 9q-4-12-17-11q10 3 14 14z",
            cls="isle",
        ),
        waves(110, 2160, 30, "var(--swell)", 730),
        h("g", ship(370, 115, 1.28), cls="brig"),
        waves(119, 2160, 30, "var(--shallows)", 720),
        preserveAspectRatio="xMidYMax meet",
    )


@cache
def _floor() -> Html:
    return _art(
        "floor",
        "0 0 720 64",
        h(
            "path",
            d="M22 60q-12-14 0-26t-2-28M36 60q10-10 2-20t4-20M690 60q12-14 0-26t4-26"
            "M676 60q-8-8-2-16t-4-16M190 60q-8-8 0-16t-2-14M536 60q8-8 0-16t3-16",
            cls="weed",
        ),
        h("ellipse", cx=360, cy=36, rx=44, ry=26, fill="#f2c261", opacity=0.14),
        h("path", d="M336 34l3-18q21-10 42 0l3 18z", fill="#3b2416", stroke="#c8923a"),
        h("path", d="M338 35q6-9 12-5q5-7 11-2q7-5 11 2q7-2 10 5z", fill="#ffd977"),
        h("path", d="M335 35h50v25h-50z", fill="#5a371f", stroke="#c8923a"),
        h("path", d="M344 35v25M376 35v25M357 39h6v8h-6z", stroke="#c8923a", stroke_width=2.5),
        h("path", d="M0 56q90-10 180 0t180 2t180-3t180 0v10H0z", fill="var(--abyss)"),
        preserveAspectRatio="xMidYMax slice",
    )


@cache
def _portrait(number: int, bones: bool) -> Html:
    scarf = _SCARVES[number % len(_SCARVES)]
    if bones:
        face = (
            h("path", d="M9 22a11 11 0 1 1 22 0q0 6-5 8v6H14v-6q-5-2-5-8z", fill=_BONE),
            h("path", d="M20 27l-2 3h4zM17.5 33v3M22.5 33v3", stroke=_INK, fill=_INK),
            h("path", d="M15.5 24h0M24.5 24h0", stroke=_INK, stroke_width=6),
        )
    else:
        whiskers = ("M16 30q4 3 8-1", "M13 30q4-3 7-1q3-2 7 1", "M17 31q3 1 6 0")[number % 3]
        eyes = "M15.5 24h0M24.5 24h0"
        face = (
            h("circle", cx=20, cy=24, r=12, fill=_SKINS[number % len(_SKINS)]),
            h("path", d=eyes, stroke=_INK, stroke_width=2.8),
            h("path", d=whiskers, stroke=_INK, stroke_width=1.6, fill="none"),
        )
    if number % 2:
        hat = h("path", d="M8 20a12 11 0 0 1 24 0l6-2-2 5 2 5-6-7q-12-4-24-1z", fill=scarf)
    else:
        hat = h("path", d="M2 17q6-1 9-8q9-7 18 0q3 7 9 8q-6 5-18 1q-12 4-18-1z", fill=scarf)
    patch = h("path", d="M24.5 24h0", stroke=_INK, stroke_width=7 * (number % 3 == 1))
    return _art("portrait", "0 0 40 40", *face, patch, hat, stroke_linecap="round")


def portrait(view: View, sheet: Sheet) -> Html:
    return _portrait(view.crew.index(sheet), sheet.dead or sheet.doomed)


def _standing(view: View, sheet: Sheet) -> str:
    """A pirate's part in what is going on."""
    seat, challenge = sheet.seat, view.challenge
    if challenge and challenge.queue:
        if seat == challenge.challenger or (seat in challenge.queue and not challenge.rating):
            return pgettext("what a pirate is doing", "Duels")
        if seat in challenge.queue:
            return _("Faces {rating}").format(rating=challenge.rating)
        results = {response.seat: response.result for response in challenge.responses}
        return _RESULTS.get(results.get(seat, ""), "")
    return (
        _("Narrates") if seat == view.narrator and view.phase in ("draw", "turn", "frame") else ""
    )


def _line(view: View, sheet: Sheet, seats: tuple[Seat, ...]) -> Html:
    """One pirate on their rope, with their name and status."""
    standing = _standing(view, sheet)
    up = view.challenge and view.challenge.queue[:1] == (sheet.seat,)
    depth = SLOTS if sheet.dead else min(SLOTS, sheet.marks)
    marks = not sheet.dead and h("b", sheet.marks, aria_hidden=True)
    sinker = h("div", portrait(view, sheet), marks, cls="sinker", style=f"--depth:{depth}")
    face_up = sheet.shown if sheet.seat == view.seat else sheet.cards
    return h(
        "li",
        h("div", sinker, cls="rope"),
        h("strong", bdi(sheet.name)),
        h("small", bdi(holder(sheet, seats)), cls="who", data_you=_("(you)")),
        h("small", fate(sheet), cls="fate" if sheet.dead else "unseen"),
        sheet.scenes_left is not None
        and h(
            "small",
            _("Dies by [[scene]] {number}").format(number=view.scene + sheet.scenes_left),
            cls="fate",
        ),
        bool(face_up)
        and h(
            "small",
            _("Shows {cards}").format(cards=joined(" ", map(short, face_up))),
            cls="face-up",
        ),
        standing and h("span", standing, cls=("standing", up and "up")),
        cls=(
            "hand-line",
            sheet.dead and "dead",
            sheet.away and "away",
            sheet.seat == view.seat and "own",
        ),
        data_key=sheet.seat,
    )


def sea(view: View, seats: tuple[Seat, ...]) -> Html:
    title = captions.title(view.scene, over=False)
    heading = h("h2", _("Finale") if view.ending is not None or view.phase == "over" else title)
    lines = h(
        "ul", (_line(view, sheet, seats) for sheet in view.seated), aria_label=_("The locker")
    )
    deep = h("div", _floor(), lines, cls="deep")
    crowded = len(view.seated) > 5 and "crowded"
    return h("div", _sky(), heading, deep, cls=("sea", crowded), data_key="sea")
