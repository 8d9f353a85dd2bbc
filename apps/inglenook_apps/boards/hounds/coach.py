"""The coach: the odds from what the viewer knows, and what the strong bot would make of them."""

from inglenook.basics.likelihood import percent
from inglenook.cards import SUIT_NAMES
from inglenook.frame import Frame
from inglenook.games.hounds import advice
from inglenook.games.hounds.odds import hounds_cover, hounds_pass
from inglenook.games.hounds.state import Challenge
from inglenook.games.hounds.state.values import added, best
from inglenook.games.hounds.view import View
from inglenook.markup import Content, h
from inglenook_apps.kit.elements import data_table, note


def counsel(frame: Frame[View]) -> Content:
    """The coach's page: advice in a challenge, and otherwise the odds of a fresh hand."""
    view, ask = frame.view, frame.ask("respond")
    if ask and view.challenge and not view.real:
        wait = frame.ask("wait")
        return _in_a_challenge(view, ask.seat, view.challenge, bool(wait and wait.weight))
    size, ready = view.rules.hand_size, advice.readiness(view.hand, view.rules)
    rows = (
        (n, percent(hounds_pass(n, hand_size=size)), percent(hounds_cover(n, hand_size=size)))
        for n in advice.ratings(view.rules)
    )
    own = (
        f"Your best suit comes to {best(view.hand)}, which meets {ready:.0%} "
        f"of challenges. A new hand meets {advice.fresh_hand(view.rules):.0%}."
    )
    return (
        bool(view.hand) and h("p", own),
        data_table(f"A fresh hand of {size}", ("Rating", "Passes", "Covers"), rows),
    )


def _in_a_challenge(view: View, seat: str, challenge: Challenge, may_wait: bool) -> Content:
    hand, prospects = view.pirate(seat).cards, advice.prospects(view, seat)
    cover = challenge.coverable and advice.thriftiest(view, hand, 2 * challenge.rating)
    if cover:
        tip = f"Play {added(cover)}: it covers everyone."
    elif play := advice.thriftiest(view, hand, challenge.rating):
        tip = f"Play {added(play)}: of the plays that pass, it leaves the best hand for next time."
    elif may_wait and challenge.queue[1:]:
        tip = "Hang back: a shipmate may yet see you through."
    else:
        tip = _betray_or_fail(prospects, view.pirate(seat).doomed)
    betraying, failure = view.rules.betrayal_marks, view.rules.failure_marks
    rows = [
        (
            SUIT_NAMES[each.suit].title(),
            each.known,
            f"{float(betraying + failure * (1 - each.passes)):.1f}",
            percent(each.doom),
        )
        for each in prospects.betrayals
    ]
    failing = ("Failing", "–", f"{failure:.1f}", percent(prospects.failing))
    head = ("Choice", "In sight", "Marks", "Doom")
    return (
        h("p", tip),
        data_table("Each betrayal against failing, with average marks", head, [*rows, failing]),
        note("Every card that you cannot see is taken as equally likely, and nobody as covering."),
    )


def _betray_or_fail(prospects: advice.Prospects, doomed: bool) -> str:
    betray = f"Betray for {SUIT_NAMES[prospects.safest.suit]}"
    if not prospects.safest.passes:
        return "Fail: no betrayal can reach the rating."
    if prospects.deadly:
        return f"{betray}: it is your best chance not to end at your opponent's mercy."
    if doomed:
        return f"{betray}: it is the likeliest to pass, and marks cannot hurt the doomed."
    if not prospects.betrayal_pays:
        return "Fail: no betrayal is likely enough to be worth its cost in marks."
    riskier = ", though it risks doom more now" * (prospects.safest.doom > prospects.failing)
    return f"{betray}: on average it costs fewer marks{riskier}."
