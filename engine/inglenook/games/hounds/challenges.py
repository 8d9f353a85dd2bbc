"""Challenges and duels: responding, covering, betraying, failing and what follows."""

from __future__ import annotations

from inglenook.asks import Move
from inglenook.cards import SUIT_NAMES, short
from inglenook.games.hounds import words
from inglenook.games.hounds.locker import mark
from inglenook.games.hounds.play import Play
from inglenook.games.hounds.state import BETRAYAL_MARKS, FAILURE_MARKS, Challenge, Response
from inglenook.games.hounds.values import added, high_first, total, value
from inglenook.story import listed


def aim(play: Play, move: Move, card: str) -> None:
    state = play.state
    targets = tuple(s for s in state.left_of(move.seat) if s in move.fields.picks("targets"))
    volunteer = move.fields.flag("volunteer") and len(targets) > 1
    play.set(challenge=Challenge(value(card), targets, targets, volunteer))
    names = [play.name(seat) for seat in targets]
    everyone = len(targets) == len(state.living) > 1
    if volunteer:
        text = f"{'Somebody' if everyone else listed(names, 'or')} must step forward."
    else:
        text = f"It falls to {'the whole crew' if everyone else listed(names)}."
    play.tell(text, "story", value(card), int(volunteer), *targets, tag="challenge")


def duel(play: Play, move: Move) -> None:
    targets = tuple(s for s in play.state.left_of(move.seat) if s in move.fields.picks("targets"))
    deadly = move.fields.flag("deadly")
    play.set(challenge=Challenge(0, targets, targets, challenger=move.seat, deadly=deadly))
    names = listed([play.name(seat) for seat in targets])
    terms = "to the death" if deadly else "but not to the death"
    text = f"{play.name(move.seat)} takes on {names}, {terms}."
    play.tell(text, "story", move.seat, int(deadly), *targets, tag="duel")
    play.quote(play.name(move.seat), move.fields.text("words"))


def strike(play: Play, move: Move) -> None:
    cards, name = high_first(move.fields.picks("cards")), play.name(move.seat)
    play.lay_down(move.seat, cards)
    play.set_challenge(rating=total(cards), cards=cards)
    play.tell(f"{name} opens with {words.WAYS[cards[0][1]]}.")
    play.show(f"{name} sets the rating: {added(cards)}.", move.seat, *cards, tag="strike")
    play.refill([move.seat])


def _step_forward(play: Play, seat: str) -> None:
    if play.challenge.volunteer:
        play.tell(f"{play.name(seat)} volunteers.")


def respond(play: Play, move: Move) -> None:
    seat, name, rating = move.seat, play.name(move.seat), play.challenge.rating
    cards = high_first(move.fields.picks("cards"))
    _step_forward(play, seat)
    play.quote(play.state.player(seat), move.fields.text("words"))
    if total(cards) < rating:
        _give_in(play, seat)
        return
    play.lay_down(seat, cards)
    suit = cards[0][1]
    if play.challenge.challenger:
        foe = play.name(play.challenge.challenger)
        play.tell(f"{name} answers with {words.WAYS[suit]}, and gets the better of {foe}.")
    elif not move.fields.text("words"):
        play.tell(play.stock(words.PASSES[suit], seat))
    play.show(f"{name} plays {added(cards)} against {rating}.", seat, *cards, tag="pass")
    response = _succeed(play, move, cards, betrayal=False)
    play.refill([seat])
    _record(play, response)


def betray(play: Play, move: Move) -> None:
    seat, name, suit = move.seat, play.name(move.seat), move.fields.text("suit")
    rating, order = play.challenge.rating, play.state.left_of(seat)
    order = (seat, *order[:-1])
    deed = move.fields.text("words")
    _step_forward(play, seat)
    stock = "" if deed else play.stock(words.TREACHERIES[suit], seat)
    play.tell(f"Betrayal! {stock or name + ' breaks the code.'}", "story", seat, suit, tag="betray")
    play.quote(play.state.player(seat), deed)
    cards: tuple[str, ...] = ()
    for giver in order:
        held = tuple(card for card in play.state.pirate(giver).hand if card[1] == suit)
        if held and giver not in play.challenge.betrayers:
            play.lay_down(giver, held)
            laid = listed([short(card) for card in held])
            play.show(f"{play.name(giver)} lays down {laid}.", giver, *held, tag="give")
            cards += held
    haul = f"The {SUIT_NAMES[suit]} come to {total(cards)} against {rating}."
    play.show(haul if cards else f"No {SUIT_NAMES[suit]} are laid down.", tag="haul")
    if total(cards) >= rating:
        play.tell(f"The treachery pays, and {name} comes through.")
        response = _succeed(play, move, cards, betrayal=True)
    else:
        play.tell("The treachery is not enough.")
        response = Response(seat, cards, "failed", betrayal=True)
    play.set(betrayals=play.state.betrayals + 1)
    mark(play, seat, BETRAYAL_MARKS)
    play.refill(order)
    _record(play, response)


def _succeed(play: Play, move: Move, cards: tuple[str, ...], betrayal: bool) -> Response:
    challenge, name = play.challenge, play.name(move.seat)
    if challenge.coverable and total(cards) >= 2 * challenge.rating:
        if move.fields.flag("cover"):
            play.tell(f"{name} brings the others through as well.", "story", move.seat, tag="cover")
            return Response(move.seat, cards, "covered", betrayal)
        play.tell(f"{name} could have saved the others, and does not.")
    return Response(move.seat, cards, "passed", betrayal)


def fail(play: Play, move: Move) -> None:
    _step_forward(play, move.seat)
    play.quote(play.state.player(move.seat), move.fields.text("words"))
    play.set(plans=(*play.state.plans, (move.seat, move.fields.text("hand"))))
    _give_in(play, move.seat)


def _give_in(play: Play, seat: str) -> None:
    play.tell(f"{play.name(seat)} does not meet the rating.", "detail", seat, tag="short")
    _record(play, Response(seat, (), "failed"))


def wait(play: Play, move: Move) -> None:
    challenge, seat = play.challenge, move.seat
    why = "does not volunteer" if challenge.volunteer else "offers no cover, and waits"
    play.tell(f"{play.name(seat)} {why}.", "detail", seat, tag="wait")
    queue = challenge.queue[1:] if challenge.volunteer else (*challenge.queue[1:], seat)
    play.set_challenge(queue=queue, waited=(*challenge.waited, seat))
    if not queue:
        play.tell("Nobody does.")
        _settle(play)


def _record(play: Play, response: Response) -> None:
    challenge = play.challenge
    queue = () if challenge.volunteer or response.result == "covered" else challenge.queue[1:]
    play.set_challenge(queue=queue, responses=(*challenge.responses, response))
    if not queue:
        _settle(play)


def _settle(play: Play) -> None:
    """Failures count only now, so that a late cover still saves those who went before."""
    challenge = play.challenge
    losers, challenger = challenge.failed, challenge.challenger
    winners = [seat for seat in challenge.targets if seat not in losers]
    if challenger and challenge.deadly:
        at_mercy = [(challenger, loser) for loser in losers] + [(w, challenger) for w in winners]
        play.set(verdicts=tuple(at_mercy))
    for seat in losers:
        if challenger:
            text = f"{play.name(challenger)} gets the better of {play.name(seat)}."
        else:
            text = play.stock(words.FAILURES, seat)
        play.tell(text, "story", seat, tag="fail")
        _pay(play, seat)
    if challenger and winners and play.state.setup.rulings["duel_marks"] == "loser":
        _pay(play, challenger)
    play.set(plans=())


def _pay(play: Play, seat: str) -> None:
    mark(play, seat, FAILURE_MARKS)
    plan = dict(play.state.plans).get(seat, "ask")
    if plan == "ask":
        play.set(swaps=(*play.state.swaps, seat))
    else:
        _keep_or_swap(play, seat, plan == "swap")


def swap(play: Play, move: Move) -> None:
    play.set(swaps=tuple(seat for seat in play.state.swaps if seat != move.seat))
    _keep_or_swap(play, move.seat, move.fields.flag("swap"))


def _keep_or_swap(play: Play, seat: str, swapping: bool) -> None:
    did = "throws in the hand for three new cards" if swapping else "keeps the same hand"
    play.tell(f"{play.name(seat)} {did}.", "detail", seat, int(swapping), tag="swap")
    if swapping:
        play.throw_in(seat)
        play.refill([seat])


def verdict(play: Play, move: Move) -> None:
    (winner, loser), *rest = play.state.verdicts
    kill = move.fields.flag("kill")
    if kill:
        rest = [pair for pair in rest if pair[1] != loser]
        play.set(slain=(*play.state.slain, loser))
    play.set(verdicts=tuple(rest))
    text = f"{play.name(winner)} {'shows no mercy to' if kill else 'spares'} {play.name(loser)}."
    play.tell(text, "story", winner, loser, int(kill), tag="verdict")
