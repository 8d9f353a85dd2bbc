"""The Call: who beat whom, who narrates, and what becomes of the Stakes and the goals."""

from functools import lru_cache

from inglenook import poker
from inglenook.asks import Move
from inglenook.basics.answers import Answers
from inglenook.basics.frozen import replace
from inglenook.cards import RANKS, SUITS, is_joker
from inglenook.games.dust_devils import words
from inglenook.games.dust_devils.rules.turn import Turn
from inglenook.games.dust_devils.state import SCORES, SUIT_OF, Blow, Outcome, Part, State
from inglenook.games.dust_devils.words import log, story
from inglenook.lines import Line
from inglenook.poker.counting import stands_for
from inglenook.poker.ranking import ranked

# By the one margin that a hand has over all its opponents. Any other result is mixed.
_OUTCOMES: dict[tuple[int, ...], Outcome] = {(): "unopposed", (1,): "won", (-1,): "lost"}
_STAKE_RETURNS = {"mixed": 1, "unopposed": 1, "lost": 0, "folded": 0}


def harm_of(rank: poker.Rank, rulings: Answers) -> int:
    return rulings.rows("harm")[poker.CATEGORIES.index(rank.category)].number("harm")


def harmed_scores(rank: poker.Rank, beaten: poker.Rank | None = None) -> tuple[str, ...]:
    """The Scores that a winning hand can Harm, by its suits."""
    suits = rank.suits(beaten)
    return tuple(score for score in SCORES if SUIT_OF[score] in suits)


def height(card: str, rulings: Answers) -> tuple[int, int, int]:
    """Orders single cards for narration. A joker still wild counts as the ace of spades."""
    return _height(card, rulings.text("joker_narrates"))


@lru_cache(maxsize=256)
def _height(card: str, jokers: str) -> tuple[int, int, int]:
    tier = {"never": 0, "declared": 1, "top": 2}[jokers]
    if is_joker(card) and tier == 2:
        return tier, 0, 0
    face = stands_for(card) or "As"
    return tier if is_joker(card) else 1, RANKS.index(face[0]), -SUITS.index(face[1])


def _hand_strength(rank: poker.Rank | None, rulings: Answers) -> tuple[int, ...]:
    if rank is None:
        return (0,)
    by_suit = rulings.text("ties") == "suit"
    return rank.strength, *[-SUITS.index(face[1]) for face in rank.plays_as if by_suit]


def reveal(turn: Turn) -> None:
    """Show the chosen hands, compare them, and open the auction."""
    standing = [part.id for part in turn.conflict.parts if part.outcome != "folded"]
    for who in standing:
        # The last one standing has nothing to prove, and shows nothing.
        shown = turn.state.held(who).chosen if len(standing) > 1 else ()
        part = turn.set_part(who, step="", shown=shown)
        if len(standing) > 1 and not (shown and turn.state.real_cards):  # told as they were entered
            turn.tell(
                Line(
                    words.showed(part),
                    facts=(who, *shown),
                    reveal=not turn.state.real_cards,
                    tag="shown",
                    minor=True,
                )
            )
    parts = [turn.conflict.part(who) for who in standing]
    _compare(turn, parts)
    open_auction(turn)


def _compare(turn: Turn, standing: list[Part]) -> None:
    """Set each character's outcome, and list the blows that their hands deal."""
    rulings, blows = turn.state.rulings, []
    ranks = {part.id: ranked(part.shown) if part.shown else None for part in standing}
    weights = {who: _hand_strength(rank, rulings) for who, rank in ranks.items()}
    for who, rank in ranks.items():
        foes = turn.conflict.opponents(who)
        margins = [(weights[who] > weights[f.id]) - (weights[who] < weights[f.id]) for f in foes]
        outcome = _OUTCOMES.get(tuple(set(margins)), "mixed")
        fate = "succeeds" if outcome in ("won", "unopposed") else ""
        part = turn.set_part(who, outcome=outcome, fate=fate)
        result = words.result(part.name, tuple(zip([f.name for f in foes], margins, strict=True)))
        turn.note(result, who, outcome, tag="outcome")
        if rank and (amount := harm_of(rank, rulings)):
            for foe in (f.id for f in foes if weights[who] > weights[f.id]):
                scores, kicker = harmed_scores(rank, ranks[foe]), rank.kicker(ranks[foe]) or ""
                blow = Blow(who, foe, amount, scores, kicker)
                blows.append(blow if outcome == "won" else replace(blow, stage="optional"))
    turn.set_conflict(blows=tuple(blows))


def open_auction(turn: Turn) -> None:
    """Give the narration to the highest card, until somebody bids."""
    standing = [part for part in turn.conflict.parts if part.outcome != "folded"]
    contenders = [part for part in standing if part.at_end] or standing
    cards = [(card, part.id) for part in contenders for card in part.shown]
    nobody = ("", contenders[0].id if len(contenders) == 1 or contenders[0].at_end else "")
    # Of equal cards max keeps the first, which is the one nearer the Dealer's left.
    card, who = max(cards, key=lambda pair: height(pair[0], turn.state.rulings), default=nobody)
    ids = tuple([part.id for part in contenders])
    turn.set_conflict(bid=0, passed=(), contenders=ids, high_card=card, narrator=who)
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
    turn.note(log.BIDS.format(name=part.name, chips=words.chips(chips)), part.id, chips)


def pass_bid(turn: Turn, move: Move) -> None:
    part = _bidder(turn, move)
    turn.set_conflict(passed=(*turn.conflict.passed, part.id))
    turn.note(log.PASSES.format(name=part.name), part.id)


def settle(turn: Turn) -> None:
    """The auction is over: the Narrator pays, and then the Stakes come back."""
    conflict = turn.conflict
    if conflict.bid:
        # A correction may have taken chips away since the bid.
        paid = min(conflict.bid, turn.state.character(conflict.narrator).chips)
        turn.pay(conflict.narrator, -paid, log.TO_NARRATE)
    text = log.NARRATES.format(name=words.narrator_name(conflict), why=words.why_narrator(conflict))
    turn.tell(Line(text, facts=(conflict.narrator, conflict.bid), tag="narrator", minor=True))
    pays = turn.state.rulings.number("stake_pays")
    for part in conflict.parts:
        turn.record(part)
        if part.outcome == "won":
            turn.pay(part.id, part.stake * pays, log.STAKE_WINS[pays])
        else:
            turn.pay(part.id, part.stake * _STAKE_RETURNS[part.outcome], log.STAKE_BACK)
        if part.stake and part.outcome == "lost":
            turn.note(words.stake_lost(part))
    turn.set(phase="verdict")


def harm_field(blow: Blow) -> str:
    return f"harm_{blow.by}_{blow.to}"


def verdict(turn: Turn, move: Move) -> None:
    undecided = [p.id for p in turn.conflict.parts if not p.fate and p.outcome != "folded"]
    turn.set_parts({who: {"fate": move.fields.text(f"goal_{who}")} for who in undecided})
    story.verdict(turn, typed=bool(move.fields.text("story")))
    blows = tuple(
        replace(blow, stage="due" if move.fields.get(harm_field(blow), True) else "spared")
        for blow in turn.conflict.blows
    )
    turn.set_conflict(blows=blows)
    for blow in blows:
        if blow.stage == "spared":
            story.spared(turn, blow)
    turn.quote(words.narrator_name(turn.conflict), move.fields.text("story"))
    turn.set(phase="harm")
