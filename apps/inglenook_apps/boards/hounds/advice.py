"""The coach: the odds from what the viewer knows, and what the strong bot would make of them."""

from __future__ import annotations

from inglenook.cards import SUIT_NAMES
from inglenook.frame import Frame
from inglenook.games.hounds import coach
from inglenook.games.hounds.odds import hounds_cover, hounds_pass
from inglenook.games.hounds.state import BETRAYAL_MARKS, CALM, FAILURE_MARKS, Challenge
from inglenook.games.hounds.values import RANKS, added, best
from inglenook.games.hounds.view import View
from inglenook.likelihood import percent
from inglenook.markup import Content, h
from inglenook_apps.controls import data_table, note


def advice(frame: Frame[View]) -> Content:
    view, ask = frame.view, frame.ask("respond")
    if ask and view.challenge:
        wait = frame.ask("wait")
        return _in_a_challenge(view, ask.seat, view.challenge, bool(wait and wait.weight))
    ratings = range(CALM + 1, len(RANKS) + 1)
    rows = ((n, percent(hounds_pass(n)), percent(hounds_cover(n))) for n in ratings)
    own = (
        f"Your best suit comes to {best(view.hand)}, which meets {coach.readiness(view.hand):.0%} "
        f"of challenges. A new hand meets {coach.FRESH_HAND:.0%}."
    )
    return (
        bool(view.hand) and h("p", own),
        data_table("A fresh hand of three", ("Rating", "Passes", "Covers"), rows),
    )


def _in_a_challenge(view: View, seat: str, challenge: Challenge, may_wait: bool) -> Content:
    hand, prospects = view.pirate(seat).cards, coach.prospects(view, seat)
    cover = challenge.coverable and coach.thriftiest(view, hand, 2 * challenge.rating)
    if cover:
        tip = f"Play {added(cover)}: it covers everyone."
    elif play := coach.thriftiest(view, hand, challenge.rating):
        tip = f"Play {added(play)}: of the plays that pass, it leaves the best hand for next time."
    elif may_wait and challenge.queue[1:]:
        tip = "Hang back: a shipmate may yet see you through."
    else:
        tip = _betray_or_fail(prospects, view.pirate(seat).doomed)
    rows = [
        (
            SUIT_NAMES[each.suit].title(),
            each.known,
            f"{float(BETRAYAL_MARKS + FAILURE_MARKS * (1 - each.passes)):.1f}",
            percent(each.doom),
        )
        for each in prospects.betrayals
    ]
    failing = ("Failing", "–", f"{FAILURE_MARKS:.1f}", percent(prospects.failing))
    head = ("Choice", "In sight", "Marks", "Doom")
    return (
        h("p", tip),
        data_table("Each betrayal against failing, with average marks", head, [*rows, failing]),
        note("Every card that you cannot see is taken as equally likely, and nobody as covering."),
    )


def _betray_or_fail(prospects: coach.Prospects, doomed: bool) -> str:
    betray = f"Betray for {SUIT_NAMES[prospects.safest.suit]}"
    if not prospects.safest.passes:
        return "Fail: no betrayal can reach the rating."
    if prospects.deadly:
        return f"{betray}: it is your best chance not to end at your opponent's mercy."
    if doomed:
        return f"{betray}: it is the likeliest to pass, and marks cannot hurt the doomed."
    if not prospects.betrayal_pays:
        return "Fail: no betrayal is likely enough to be worth its extra mark."
    riskier = ", though it risks doom more now" * (prospects.safest.doom > prospects.failing)
    return f"{betray}: on average it costs fewer marks{riskier}."
