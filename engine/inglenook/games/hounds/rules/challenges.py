"""Challenges and duels: responding, covering, betraying, failing and what follows."""

from inglenook.asks import Move
from inglenook.cards import SUIT_NAMES
from inglenook.games.hounds.rules import real_cards
from inglenook.games.hounds.rules.locker import mark
from inglenook.games.hounds.rules.turn import Turn
from inglenook.games.hounds.state import Challenge, Response
from inglenook.games.hounds.state.values import added, high_first, total, value
from inglenook.games.hounds.words import log, story
from inglenook.lines import Line
from inglenook.toolkit.typed_text import if_typed


def _typed(move: Move) -> bool:
    """Whether the player typed their own telling of this move."""
    return bool(if_typed(move.fields.text("words")))


def _targets(turn: Turn, move: Move) -> tuple[str, ...]:
    picked = move.fields.picks("targets")
    return tuple([seat for seat in turn.state.left_of(move.seat) if seat in picked])


def aim(turn: Turn, move: Move, card: str) -> None:
    """Open the twist's challenge against the chosen pirates."""
    targets = _targets(turn, move)
    volunteer = move.fields.flag("volunteer") and len(targets) > 1
    turn.set(challenge=Challenge(value(card), targets, targets, volunteer))
    names = [turn.name(seat) for seat in targets]
    text = log.challenged(names, len(targets) == len(turn.state.living) > 1, volunteer)
    facts: tuple[int | str, ...] = (value(card), int(volunteer), *targets)
    turn.tell(Line(text, facts=facts, tag="challenge", minor=True))


def duel(turn: Turn, move: Move) -> None:
    targets = _targets(turn, move)
    deadly = move.fields.flag("deadly")
    turn.set(challenge=Challenge(0, targets, targets, challenger=move.seat, deadly=deadly))
    story.duel(turn, move.seat, targets, deadly, _typed(move))
    turn.speak(turn.name(move.seat), move.fields.text("words"))


def strike(turn: Turn, move: Move) -> None:
    """Play the challenger's cards, which set a duel's rating."""
    cards, name = high_first(move.fields.picks("cards")), turn.name(move.seat)
    real_cards.hold(turn, [move.seat], cards)
    turn.lay_down(move.seat, cards)
    turn.set_challenge(rating=total(cards), cards=cards)
    story.strikes(turn, move.seat, cards[0][1])
    text = log.SETS_RATING.format(name=name, cards=added(cards))
    turn.note(text, move.seat, *cards, tag="strike", reveal=True)
    turn.refill(move.seat)


def _step_forward(turn: Turn, seat: str) -> None:
    if turn.challenge.volunteer:
        turn.tell(Line(log.VOLUNTEERS.format(name=turn.name(seat)), minor=True))


def respond(turn: Turn, move: Move) -> None:
    seat, name, rating = move.seat, turn.name(move.seat), turn.challenge.rating
    cards = high_first(move.fields.picks("cards"))
    real_cards.hold(turn, [seat], cards)
    _step_forward(turn, seat)
    turn.narrate(move)
    if total(cards) < rating:
        _fall_short(turn, seat)
        return
    turn.lay_down(seat, cards)
    suit = cards[0][1]
    if challenger := turn.challenge.challenger:
        story.wins_duel(turn, seat, challenger, suit, _typed(move))
    else:
        story.passes(turn, seat, suit, _typed(move))
    turn.note(
        log.PLAYS.format(name=name, cards=added(cards), rating=rating),
        seat,
        *cards,
        tag="pass",
        reveal=True,
    )
    response = _succeed(turn, move, cards, betrayal=False)
    turn.refill(seat)
    _record(turn, response)


def betray(turn: Turn, move: Move) -> None:
    seat, name, suit = move.seat, turn.name(move.seat), move.fields.text("suit")
    _step_forward(turn, seat)
    story.betrays(turn, seat, suit, _typed(move))
    turn.narrate(move)
    if turn.state.real:
        turn.set_challenge(called=suit)
        turn.note(log.CALLS_FOR.format(name=name, suit=SUIT_NAMES[suit]))
        return
    cards: tuple[str, ...] = ()
    for giver in turn.state.givers:
        if held := tuple([card for card in turn.state.pirate(giver).hand if card[1] == suit]):
            turn.lay_down(giver, held)
            text = log.LAYS_DOWN.format(name=turn.name(giver), cards=log.cards(held))
            turn.note(text, giver, *held, tag="give", reveal=True)
            cards += held
    _settle_betrayal(turn, move, suit, cards)


def give(turn: Turn, move: Move) -> None:
    """Take a betrayal's real cards as one heap. All draw back up, so who gave which is moot."""
    suit, givers, entered = turn.challenge.called, turn.state.givers, move.fields.picks("cards")
    known = (card for seat in givers for card in turn.state.pirate(seat).shown if card[1] == suit)
    cards = high_first((*known, *entered))
    real_cards.hold(turn, givers, cards)
    for giver in givers:
        turn.lay_down(giver, tuple(card for card in cards if card in turn.state.pirate(giver).hand))
    if cards:
        turn.note(
            log.CREW_LAYS_DOWN.format(cards=log.cards(cards)), *cards, tag="give", reveal=True
        )
    turn.set_challenge(called="")
    _settle_betrayal(turn, move, suit, cards)


def _settle_betrayal(turn: Turn, move: Move, suit: str, cards: tuple[str, ...]) -> None:
    """Settle a betrayal, given the cards that the crew laid down."""
    seat, rating = move.seat, turn.challenge.rating
    turn.note(log.haul(suit, cards, rating), tag="haul", reveal=True)
    if total(cards) >= rating:
        story.betrayal_ends(turn, seat, works=True)
        response = _succeed(turn, move, cards, betrayal=True)
    else:
        story.betrayal_ends(turn, seat, works=False)
        response = Response(seat, cards, "failed", betrayal=True)
    turn.set(betrayals=turn.state.betrayals + 1)
    mark(turn, seat, turn.rules.betrayal_marks)
    turn.refill(seat, *turn.state.left_of(seat)[:-1])
    _record(turn, response)


def _succeed(turn: Turn, move: Move, cards: tuple[str, ...], betrayal: bool) -> Response:
    """The response of a pirate who met the rating, which may cover the others."""
    challenge = turn.challenge
    typed = move.kind != "give" and _typed(move)
    if challenge.coverable and total(cards) >= 2 * challenge.rating:
        if move.fields.flag("cover"):
            story.covers(turn, move.seat, betrayal, typed)
            return Response(move.seat, cards, "covered", betrayal)
        story.withholds_cover(turn, move.seat, typed)
    return Response(move.seat, cards, "passed", betrayal)


def fail(turn: Turn, move: Move) -> None:
    _step_forward(turn, move.seat)
    turn.narrate(move)
    if move.fields.text("words"):
        turn.set_challenge(told=(*turn.challenge.told, move.seat))
    turn.set(plans=(*turn.state.plans, (move.seat, move.fields.text("hand"))))
    _fall_short(turn, move.seat)


def _fall_short(turn: Turn, seat: str) -> None:
    turn.note(log.FALLS_SHORT.format(name=turn.name(seat)), seat, tag="short")
    _record(turn, Response(seat, (), "failed"))


def wait(turn: Turn, move: Move) -> None:
    challenge, seat = turn.challenge, move.seat
    why = log.HANGS_BACK if challenge.volunteer else log.WAITS
    turn.note(why.format(name=turn.name(seat)), seat, tag="wait")
    queue = challenge.queue[1:] if challenge.volunteer else (*challenge.queue[1:], seat)
    turn.set_challenge(queue=queue, waited=(*challenge.waited, seat))
    if not queue:
        story.nobody_volunteers(turn)
        _settle(turn)


def _record(turn: Turn, response: Response) -> None:
    """Add a response, and settle the challenge if it was the last."""
    challenge = turn.challenge
    queue = () if challenge.volunteer or response.result == "covered" else challenge.queue[1:]
    turn.set_challenge(queue=queue, responses=(*challenge.responses, response))
    if not queue:
        _settle(turn)


def _settle(turn: Turn) -> None:
    """End the challenge. Failures count only now, so that a late cover saves everyone."""
    challenge = turn.challenge
    losers, challenger = challenge.failed, challenge.challenger
    winners = [seat for seat in challenge.targets if seat not in losers]
    if challenger and challenge.deadly:
        at_mercy = [(challenger, loser) for loser in losers] + [(w, challenger) for w in winners]
        turn.set(verdicts=tuple(at_mercy))
    for seat in losers:
        if challenger:
            story.loses_duel(turn, seat, challenger, seat in challenge.told)
        else:
            story.fails(turn, seat, seat in challenge.told)
        _penalise(turn, seat)
    if challenger and winners and turn.state.setup.rulings["duel_marks"] == "loser":
        _penalise(turn, challenger)
    turn.set(plans=())


def _penalise(turn: Turn, seat: str) -> None:
    """Give a failure's marks, and offer or make the swap of hands."""
    mark(turn, seat, turn.rules.failure_marks)
    plan = dict(turn.state.plans).get(seat, "ask")
    if plan == "ask":
        turn.set(swaps=(*turn.state.swaps, seat))
    else:
        _keep_or_swap(turn, seat, plan == "swap")


def swap(turn: Turn, move: Move) -> None:
    turn.set(swaps=tuple(seat for seat in turn.state.swaps if seat != move.seat))
    _keep_or_swap(turn, move.seat, move.fields.flag("swap"))


def _keep_or_swap(turn: Turn, seat: str, swapping: bool) -> None:
    did = log.SWAPS if swapping else log.KEEPS
    turn.note(did.format(name=turn.name(seat)), seat, int(swapping), tag="swap")
    if swapping:
        turn.throw_in(seat)
        turn.refill(seat)


def verdict(turn: Turn, move: Move) -> None:
    """Kill or spare the loser of a duel to the death."""
    (winner, loser), *rest = turn.state.verdicts
    kill = move.fields.flag("kill")
    if kill:
        rest = [pair for pair in rest if pair[1] != loser]
        turn.set(slain=(*turn.state.slain, loser))
    turn.set(verdicts=tuple(rest))
    text = (log.KILLS if kill else log.SPARES).format(name=turn.name(winner), foe=turn.name(loser))
    turn.tell(Line(text, facts=(winner, loser, int(kill)), tag="verdict", runs_on=True))
