"""The Call: who beat whom, who narrates, and what becomes of the Stakes and the goals."""

from __future__ import annotations

from dataclasses import replace

from inglenook import poker
from inglenook.answers import Answers
from inglenook.asks import Move
from inglenook.cards import RANKS, SUITS, is_joker
from inglenook.games.dust_devils import words
from inglenook.games.dust_devils.state import SCORES, SUIT_OF, Blow, Outcome, Part, State
from inglenook.games.dust_devils.turn import Turn
from inglenook.lines import Line
from inglenook.poker.counting import stands_for
from inglenook.story import counted

_STAKE_RETURNS = {"won": 2, "mixed": 1, "unopposed": 1, "lost": 0, "folded": 0}


def harm_of(rank: poker.Rank, rulings: Answers) -> int:
    return rulings.rows("harm")[poker.CATEGORIES.index(rank.category)].number("harm")


def harmed_scores(rank: poker.Rank, beaten: poker.Rank | None = None) -> tuple[str, ...]:
    suits = rank.suits(beaten)
    return tuple(score for score in SCORES if SUIT_OF[score] in suits)


def height(card: str, rulings: Answers) -> tuple[int, int, int]:
    """Orders single cards for narration. A joker still wild counts as the ace of spades."""
    tier = {"never": 0, "declared": 1, "top": 2}[rulings.text("joker_narrates")]
    if is_joker(card) and tier == 2:
        return tier, 0, 0
    face = stands_for(card) or "As"
    return tier if is_joker(card) else 1, RANKS.index(face[0]), -SUITS.index(face[1])


def _rank(part: Part) -> poker.Rank | None:
    return poker.rank(part.shown) if part.shown else None


def _weight(rank: poker.Rank | None, rulings: Answers) -> tuple[int, ...]:
    if rank is None:
        return (0,)
    by_suit = rulings.text("ties") == "suit"
    return rank.strength, *(-SUITS.index(face[1]) for face in rank.plays_as if by_suit)


def reveal(turn: Turn) -> None:
    standing = [part.id for part in turn.conflict.parts if part.outcome != "folded"]
    for who in standing:
        # The last one standing has nothing to prove, and shows nothing.
        shown = turn.state.held(who).chosen if len(standing) > 1 else ()
        part = turn.set_part(who, step="", shown=shown)
        if len(standing) > 1:
            cards = f" ({words.card_names(shown)})" if shown else ""
            text = f"{part.name} shows {words.hand_name(part)}{cards}."
            turn.told.append(Line(text, facts=(who, *shown), reveal=True, tag="shown"))
    _compare(turn, standing)
    _contend(turn, [turn.conflict.part(who) for who in standing])


def _compare(turn: Turn, standing: list[str]) -> None:
    rulings, blows = turn.state.rulings, []
    ranks = {who: _rank(turn.conflict.part(who)) for who in standing}
    weights = {who: _weight(rank, rulings) for who, rank in ranks.items()}
    for who, rank in ranks.items():
        foes = [part.id for part in turn.conflict.opponents(who)]
        beaten = [foe for foe in foes if weights[who] > weights[foe]]
        outcome: Outcome = "mixed"
        if not foes:
            outcome = "unopposed"
        elif beaten == foes:
            outcome = "won"
        elif all(weights[who] < weights[foe] for foe in foes):
            outcome = "lost"
        fate = "succeeds" if outcome in ("won", "unopposed") else ""
        part = turn.set_part(who, outcome=outcome, fate=fate)
        result = words.result(
            (foe.name, (weights[who] > weights[foe.id]) - (weights[who] < weights[foe.id]))
            for foe in turn.conflict.opponents(who)
        )
        text = words.sentence(f"{part.name} {result}")
        turn.told.append(Line(text, "detail", facts=(who, outcome), tag="outcome"))
        if rank and (amount := harm_of(rank, rulings)):
            for foe in beaten:
                scores, kicker = harmed_scores(rank, ranks[foe]), rank.kicker(ranks[foe]) or ""
                blow = Blow(who, foe, amount, scores, kicker)
                blows.append(blow if outcome == "won" else replace(blow, stage="optional"))
    turn.set_conflict(blows=tuple(blows))


def _contend(turn: Turn, standing: list[Part]) -> None:
    contenders = [part for part in standing if part.at_end] or standing
    cards = [(card, part.id) for part in contenders for card in part.shown]
    nobody = ("", contenders[0].id if len(contenders) == 1 or contenders[0].at_end else "")
    # Of equal cards max keeps the first, which is the one nearer the Dealer's left.
    card, who = max(cards, key=lambda pair: height(pair[0], turn.state.rulings), default=nobody)
    turn.set_conflict(contenders=tuple(p.id for p in contenders), high_card=card, narrator=who)
    turn.set(phase="auction")


def bidders(state: State) -> list[Part]:
    """Those who can top the bid, and have not passed since it was made."""
    conflict = state.conflict
    leader = conflict.narrator and conflict.narrator_seat
    return [
        part
        for part in map(conflict.part, conflict.contenders)
        if part.seat != leader
        and part.id not in conflict.passed
        and state.character(part.id).chips > conflict.bid
    ]


def _bidder(turn: Turn, move: Move) -> Part:
    return next(part for part in bidders(turn.state) if part.seat == move.seat)


def bid(turn: Turn, move: Move) -> None:
    part, chips = _bidder(turn, move), move.fields.number("chips")
    turn.set_conflict(narrator=part.id, bid=chips, passed=())
    turn.note(f"{part.name} bids {counted(chips, 'chip')} to narrate.", part.id, chips)


def pass_bid(turn: Turn, move: Move) -> None:
    part = _bidder(turn, move)
    turn.set_conflict(passed=(*turn.conflict.passed, part.id))
    turn.note(f"{part.name} passes.", part.id)


def settle(turn: Turn) -> None:
    """The auction is over: the Narrator pays, and then the Stakes come back."""
    conflict = turn.conflict
    if conflict.bid:
        # A correction may have taken chips away since the bid.
        paid = min(conflict.bid, turn.state.character(conflict.narrator).chips)
        turn.pay(conflict.narrator, -paid, "to narrate")
    text = f"{words.narrator_name(conflict)} narrates, {words.why_narrator(conflict)}."
    turn.say(text, conflict.narrator, conflict.bid, tag="narrator")
    for part in conflict.parts:
        why = "as the stake doubles" if part.outcome == "won" else "as the stake comes back"
        turn.pay(part.id, part.stake * _STAKE_RETURNS[part.outcome], why)
        if part.stake and part.outcome == "lost":
            turn.note(f"{part.name} loses a stake of {counted(part.stake, 'chip')}.")
    turn.set(phase="verdict")


def harm_field(blow: Blow) -> str:
    return f"harm_{blow.by}_{blow.to}"


def verdict(turn: Turn, move: Move) -> None:
    for part in turn.conflict.parts:
        if part.outcome != "folded":
            fate = part.fate or move.fields.text(f"goal_{part.id}")
            turn.say(f"{part.name} {words.fate(turn.set_part(part.id, fate=fate))}", part.id, fate)
    blows = []
    for blow in turn.conflict.blows:
        lands = move.fields.get(harm_field(blow), True)
        blows.append(replace(blow, stage="due" if lands else "spared"))
        if not lands:
            by, to = (turn.conflict.part(who).name for who in (blow.by, blow.to))
            turn.say(f"{to} is spared Harm from {by}.", blow.by, blow.to)
    turn.set_conflict(blows=tuple(blows))
    turn.quote(words.narrator_name(turn.conflict), move.fields.text("story"))
    turn.set(phase="harm")
