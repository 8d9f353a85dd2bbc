"""The odds, from the viewer's own cards and the card counts that everyone can see."""

from functools import lru_cache

from inglenook import poker
from inglenook.basics.likelihood import Estimate, percent
from inglenook.frame import Frame
from inglenook.games.dust_devils import View, advice, odds
from inglenook.games.dust_devils.rules import deal
from inglenook.markup import Content, bdi, h
from inglenook_apps.boards.dust_devils.pieces import acting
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
        return h("p", "With no cards you lose to any hand.")
    if sum(counts.values()) > len(deal.PACK):
        return h("p", "This Deal needs a second deck, and these odds are for one.")
    against = tuple(counts[foe] for foe in part.against if counts[foe])
    rows = [
        (bdi(conflict.part(each).name), cards, percent(odds.devils_at_least("straight", cards)))
        for each, cards in counts.items()
        if cards
    ]
    others = [cards for each, cards in counts.items() if cards and each != who.id]
    return (
        bool(against) and h("p", "To beat every opponent: ", _bold(percent(_win(mine, against)))),
        others
        and h("p", "To hold the highest card: ", _bold(percent(odds.devils_narrate(mine, others)))),
        data_table("As claimed so far", ("Who", "Cards", "Straight or better"), rows),
        note(f"Before any Draw. Winning is sampled from {_TRIALS} deals; the rest is exact."),
    )


def _bold(words: str) -> Content:
    return h("strong", words), "."


def _holding(frame: Frame[View], form: Form) -> Content:
    conflict, (who, part) = frame.view.conflict, acting(frame, form)
    held = frame.view.hand(who.id)
    if not held:
        return h("p", "With no cards you lose to any hand.")
    sizes = tuple(foe.count for foe in conflict.opponents(who.id))
    rivals = odds.rival_strengths(held, sizes, conflict.decks, _TRIALS)
    contenders = [each for each in conflict.parts if each.at_end] or conflict.parts
    out = sum(each.count for each in contenders if each is not part)
    unseen = advice.unseen(held, conflict.decks)

    def chances(rank: poker.Rank) -> tuple[str, str]:
        top = advice.high_card(rank, frame.rulings)
        safe = odds.none_higher(top, unseen, out, frame.rulings)
        narrates = percent(safe) if part in contenders else "0%"
        return percent(odds.beats(rank.strength, rivals)), narrates

    hands = {
        "Strongest": advice.strongest(held),
        "Best to narrate": advice.for_narration(held, frame.rulings),
        "Your choice": picker.chosen(form) if form.ask.kind == "call" else None,
    }
    rows = [(why, *chances(rank)) for why, rank in hands.items() if rank]
    return (
        data_table("Against unknown cards", ("Hand", "Wins", "No higher card out"), rows),
        note(
            f"Winning is sampled from {_TRIALS} deals in which opponents show their best and do "
            "not draw. The other column is exact, and leaves out the auction."
        ),
    )
