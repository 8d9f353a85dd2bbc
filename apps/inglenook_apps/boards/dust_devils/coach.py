"""The odds, from the viewer's own cards and the card counts that everyone can see."""

from fractions import Fraction
from functools import lru_cache

from inglenook import poker
from inglenook.basics.likelihood import Estimate, percent
from inglenook.frame import Frame
from inglenook.games.dust_devils import View, advice, odds
from inglenook.games.dust_devils.rules import deal
from inglenook.games.dust_devils.translatable import _, pgettext
from inglenook.markup import Content, bdi, h
from inglenook.messages import Message
from inglenook_apps.boards.dust_devils.pieces import acting, worded
from inglenook_apps.boards.dust_devils.steps import opening, picker
from inglenook_apps.forms.form import Form
from inglenook_apps.kit.elements import data_table, note

_TRIALS = 200


def advise(frame: Frame[View], form: Form) -> Content:
    """The odds for this form: before the Deal, or with cards in hand."""
    return _before_the_deal(frame, form) if form.ask.kind == "stake" else _holding(frame, form)


@lru_cache(maxsize=64)
def _win(cards: int, against: tuple[int, ...]) -> Estimate:
    return odds.devils_win(cards, against, trials=_TRIALS)


def _before_the_deal(frame: Frame[View], form: Form) -> Content:
    conflict, (who, part) = frame.view.conflict, acting(frame, form)
    counts = {each.id: deal.cards_due(each.deal) for each in conflict.parts}
    counts[who.id] = mine = deal.cards_due(deal.itemised(who, part, opening.claims(form)))
    if not mine:
        return h("p", _("With no cards you lose to any hand."))
    if sum(counts.values()) > len(deal.PACK):
        return h("p", _("This Deal needs a second deck, and these odds are for one."))
    against = tuple(counts[foe] for foe in part.against if counts[foe])
    rows = [
        (bdi(conflict.part(each).name), cards, percent(odds.devils_at_least("straight", cards)))
        for each, cards in counts.items()
        if cards
    ]
    others = [cards for each, cards in counts.items() if cards and each != who.id]
    return (
        bool(against)
        and h("p", _chance(_("To beat every opponent: {chance}."), _win(mine, against))),
        others
        and h(
            "p",
            _chance(_("To hold the highest card: {chance}."), odds.devils_narrate(mine, others)),
        ),
        data_table(_("As claimed so far"), (_("Who"), _("Cards"), _("Straight or better")), rows),
        note(
            _("Before any Draw. Winning is sampled from {n} deals; the rest is exact.").format(
                n=_TRIALS
            )
        ),
    )


def _chance(message: Message, chance: Estimate | Fraction) -> Content:
    return worded(message, chance=h("strong", percent(chance)))


def _holding(frame: Frame[View], form: Form) -> Content:
    conflict, (who, part) = frame.view.conflict, acting(frame, form)
    held = frame.view.hand(who.id)
    if not held:
        return h("p", _("With no cards you lose to any hand."))
    sizes = tuple(foe.count for foe in conflict.opponents(who.id))
    rivals = odds.rival_strengths(held, sizes, conflict.decks, _TRIALS)
    contenders = [each for each in conflict.parts if each.at_end] or conflict.parts
    out = sum(each.count for each in contenders if each is not part)
    unseen = advice.unseen(held, conflict.decks)

    def chances(rank: poker.Rank) -> tuple[str, str]:
        top = advice.high_card(rank, frame.rulings)
        safe = odds.none_higher(top, unseen, out, frame.rulings)
        narrates = percent(safe) if part in contenders else percent(Fraction(0))
        return percent(odds.beats(rank.strength, rivals)), narrates

    hands = {
        _("Strongest"): advice.strongest(held),
        _("Best to narrate"): advice.for_narration(held, frame.rulings),
        _("Your choice"): picker.chosen(form) if form.ask.kind == "call" else None,
    }
    rows = [(why, *chances(rank)) for why, rank in hands.items() if rank]
    return (
        data_table(
            _("Against unknown cards"),
            (pgettext("poker", "Hand"), _("Wins"), _("No higher card out")),
            rows,
        ),
        note(
            _(
                "Winning is sampled from {n} deals in which opponents show their best and do not "
                "draw. The other column is exact, and leaves out the auction."
            ).format(n=_TRIALS)
        ),
    )
