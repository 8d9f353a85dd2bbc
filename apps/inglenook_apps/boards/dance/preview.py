"""Every way that this turn can go: five actions by five replies."""

from __future__ import annotations

from itertools import product

from inglenook.games.dance import Turn, View, words
from inglenook.games.dance.state import STATS
from inglenook.games.dance.turn import play_turn
from inglenook.markup import Content, Html, h, said
from inglenook_apps.actor import Actor
from inglenook_apps.boards.dance.account import account
from inglenook_apps.controls import button, note, row


def _change(view: View, turn: Turn, who: int, stat: str) -> int:
    at = STATS.index(stat)
    return turn.dancers[who].stats[at] - view.dancers[who].stats[at]


def _end(view: View, turn: Turn, who: int) -> str:
    if not (ending := turn.ending):
        return ""
    if ending.kind == "exhausted":
        return "Apart" if view.scene.together else "Loses" if who in ending.who else "Wins"
    return "Flight" if ending.kind == "flight" else "Shared" if view.scene.together else "Draw"


def preview(board: Actor, view: View, who: int, stat: str, pair: tuple[str, str] | None) -> Content:
    actions, replies = view.legal(who), view.legal(1 - who)
    own_name, other_name = view.scene.names[who], view.scene.names[1 - who]
    turns = {
        (own, other): play_turn(view, other, own) if who else play_turn(view, own, other)
        for own, other in product(actions, replies)
    }
    hurts = any(_change(view, turn, n, "will") for turn in turns.values() for n in (0, 1))
    stat = stat or ("will" if hurts else "heat")

    def cell(own: str, other: str) -> Html:
        turn = turns[own, other]
        mine, theirs = (words.signed(_change(view, turn, n, stat)) for n in (who, 1 - who))
        end = _end(view, turn, who)
        choice = button(
            (
                h("span", f"If {own} meets {other}: {stat.title()} ", cls="unseen"),
                h("b", mine),
                h("span", " and ", cls="unseen"),
                h("span", theirs),
                turn.frict and h("span", ", a Frict", cls="unseen"),
                end and h("small", f" {end}"),
            ),
            board.act("pair", own=own, other=other),
            "frict" if turn.frict else "",
            aria_pressed=pair == (own, other),
        )
        return h("td", choice)

    tabs = (
        button(each.title(), board.act("stat", stat=each), aria_pressed=each == stat)
        for each in STATS
    )
    grid = h(
        "table",
        h("caption", said(own_name), "'s actions down, ", said(other_name), "'s across"),
        h("thead", h("tr", h("td"), (h("th", other.title(), scope="col") for other in replies))),
        h(
            "tbody",
            (
                h("tr", h("th", own.title(), scope="row"), (cell(own, other) for other in replies))
                for own in actions
            ),
        ),
        cls="outcomes",
    )
    key = note(
        f"The change in {stat.title()}: ",
        said(own_name),
        "'s above, ",
        said(other_name),
        "'s below. ✦ marks a Frict. Pick a square to see why.",
    )
    return (
        row(tabs, cls="stats"),
        grid,
        key,
        pair in turns and pair and account(turns[pair], view.scene.names),
    )
