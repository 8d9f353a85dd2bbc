"""The coach: the odds from what the viewer knows, and what the strong bot would make of them."""

from inglenook.basics.likelihood import percent
from inglenook.cards import SUIT_NAMES
from inglenook.frame import Frame
from inglenook.games.hounds import advice
from inglenook.games.hounds.content.suits import SUIT_TITLES
from inglenook.games.hounds.odds import hounds_cover, hounds_pass
from inglenook.games.hounds.state import Challenge
from inglenook.games.hounds.state.values import added, best
from inglenook.games.hounds.translatable import _
from inglenook.games.hounds.view import View
from inglenook.markup import Content, h
from inglenook.messages import number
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
    own = _(
        "Your best suit comes to {total}, which meets {share:.0%} of challenges. "
        "A new hand meets {fresh:.0%}."
    ).format(total=best(view.hand), share=ready, fresh=advice.fresh_hand(view.rules))
    return (
        bool(view.hand) and h("p", own),
        data_table(
            _("A fresh hand of {size}").format(size=size),
            (_("Rating"), _("Passes"), _("Covers")),
            rows,
        ),
    )


def _in_a_challenge(view: View, seat: str, challenge: Challenge, may_wait: bool) -> Content:
    hand, prospects = view.pirate(seat).cards, advice.prospects(view, seat)
    cover = challenge.coverable and advice.thriftiest(view, hand, 2 * challenge.rating)
    tip: str
    if cover:
        tip = _("Play {cards}: it covers everyone.").format(cards=added(cover))
    elif play := advice.thriftiest(view, hand, challenge.rating):
        tip = _(
            "Play {cards}: of the plays that pass, it leaves the best hand for next time."
        ).format(cards=added(play))
    elif may_wait and challenge.queue[1:]:
        tip = _("Hang back: a shipmate may yet see you through.")
    else:
        tip = _betray_or_fail(prospects, view.pirate(seat).doomed)
    betraying, failure = view.rules.betrayal_marks, view.rules.failure_marks
    rows = [
        (
            SUIT_TITLES[each.suit],
            each.known,
            number(float(betraying + failure * (1 - each.passes)), ".1f"),
            percent(each.doom),
        )
        for each in prospects.betrayals
    ]
    failing = (_("Failing"), "–", number(failure, ".1f"), percent(prospects.failing))
    head = (_("Choice"), _("In sight"), _("Marks"), _("Doom"))
    return (
        h("p", tip),
        data_table(_("Each betrayal against failing, with average marks"), head, [*rows, failing]),
        note(
            _("Every card that you cannot see is taken as equally likely, and nobody as covering.")
        ),
    )


def _betray_or_fail(prospects: advice.Prospects, doomed: bool) -> str:
    if not prospects.safest.passes:
        return _("Fail: no betrayal can reach the rating.")
    if prospects.deadly:
        tip = _("Betray for {suit}: it is your best chance not to end at your opponent's mercy.")
    elif doomed:
        tip = _("Betray for {suit}: it is the likeliest to pass, and marks cannot hurt the doomed.")
    elif not prospects.betrayal_pays:
        return _("Fail: no betrayal is likely enough to be worth its cost in marks.")
    elif prospects.safest.doom > prospects.failing:
        tip = _(
            "Betray for {suit}: on average it costs fewer marks, though it risks doom more now."
        )
    else:
        tip = _("Betray for {suit}: on average it costs fewer marks.")
    return tip.format(suit=SUIT_NAMES[prospects.safest.suit])
