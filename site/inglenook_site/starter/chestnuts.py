"""Chestnuts: a whole game in four functions. Change it, then run `inglenook check chestnuts.py`.

Text inside _() can be translated: es.po and de.po do that.
"""

from dataclasses import dataclass, replace

from inglenook.asks import Ask
from inglenook.cards import DECK, RANKS, spoken
from inglenook.chance import Deck, Dice
from inglenook.fields import Number, Option, Pick
from inglenook.game import Game
from inglenook.lines import Drawn, Line
from inglenook.messages import _, listed, ngettext


@dataclass(frozen=True)
class Player:
    seat: str
    name: str
    hand: tuple[str, ...]
    played: str = ""  # face down until everyone has played
    shown: str = ""  # the card of the round before
    chestnuts: int = 0


@dataclass(frozen=True)
class State:
    players: tuple[Player, ...]
    dice: Dice
    fire: int | None  # the chestnuts to be won this round


def rank(card):
    return RANKS.index(card[0])


def start(setup):
    """The first state. All chance comes from a Deck or Dice, so undo cannot re-roll it."""
    deck, players = Deck.new(setup, "deck", DECK), []
    for seat in setup.seats:
        hand, deck = deck.draw(setup.options["rounds"])
        players.append(Player(seat.id, seat.name, hand))
    (fire,), dice = Dice.new(setup, "dice").roll()
    return State(tuple(players), dice, fire)


def opening(state):
    """The log before the first move. Each draw or roll is noted with Drawn."""
    return *(Drawn("deck", p.hand) for p in state.players), *roasting(state.fire, state.fire)


def roasting(roll, fire):
    text = ngettext("{n} chestnut is in the fire.", "{n} chestnuts are in the fire.", fire)
    return Drawn("dice", (roll,)), Line(text.format(n=fire), facts=(fire,))


def asks(state):
    """Who may do what now. With nothing to ask, the game is over."""
    return tuple(
        Ask(
            player.seat,
            "play",
            _("Play it"),
            (Pick("card", _("Your card"), tuple(map(offer, sorted(player.hand, key=rank)))),),
            prompt=_("Which card do you play, to win {n}?").format(n=state.fire),
            help=_("The highest card takes the chestnuts, but cards of the same rank cancel out."),
            secret=True,
        )
        for player in state.players
        if player.hand and not player.played
    )


def offer(card):
    return Option(card, spoken(card))


def apply(state, move):
    """The state after a move, and what the table is told. The move has been checked already."""
    card = move.fields["card"]
    players = tuple(
        replace(p, played=card, hand=tuple(c for c in p.hand if c != card))
        if p.seat == move.seat
        else p
        for p in state.players
    )
    state = replace(state, players=players)
    return show_cards(state) if all(p.played for p in players) else (state, ())


def show_cards(state):
    # Translators: {card} is a card's name, such as "ace of spades".
    plays = _("{name} plays the {card}.")
    shown = [plays.format(name=p.name, card=spoken(p.played)) for p in state.players]
    told = [Line(text, reveal=True) for text in shown]
    ranks = [rank(p.played) for p in state.players]
    alone = [p for p in state.players if ranks.count(rank(p.played)) == 1]
    best = max(alone, key=lambda p: rank(p.played), default=None)
    if best:
        told.append(Line(_("{name} takes {n}.").format(name=best.name, n=state.fire)))
    else:
        told.append(Line(_("The cards cancel out.")))
    players = tuple(
        replace(p, played="", shown=p.played, chestnuts=p.chestnuts + state.fire * (p is best))
        for p in state.players
    )
    if not players[0].hand:
        most = max(p.chestnuts for p in players)
        winners = listed([p.name for p in players if p.chestnuts == most])
        ending = _("The game goes to {winners}, with {n}.")
        told.append(Line(ending.format(winners=winners, n=most)))
        return State(players, state.dice, None), tuple(told)
    (roll,), dice = state.dice.roll()
    fire = roll + (0 if best else state.fire)
    return State(players, dice, fire), (*told, *roasting(roll, fire))


# The board makes its headings from the view's keys. Marking them here gets them translated.
HEADINGS = _("In the fire"), _("Chestnuts"), _("Last card"), _("Your card")


def view(state, seat):
    """What a seat may know; a spectator's seat is None. The board draws whatever is here."""
    return {
        "in_the_fire": state.fire,
        "chestnuts": {p.seat: p.chestnuts for p in state.players},
        "last_card": {p.seat: p.shown for p in state.players},
        "your_card": next((p.played for p in state.players if p.seat == seat and p.played), None),
    }


GAME = Game(
    id="chestnuts",
    title="Chestnuts",
    blurb=_("Play a card in secret for the chestnuts in the fire. Spend your aces wisely."),
    how_to_play=(
        (_("The aim"), _("Have the most chestnuts when the cards run out.")),
        (
            _("A round"),
            _(
                "A die puts chestnuts in the fire, and everyone plays one card face down. Cards of "
                "the same rank cancel out. The highest that is left takes the chestnuts, and aces "
                "are high. If no card is left, they stay in the fire."
            ),
        ),
    ),
    players=("Ash", "Birch", "Cedar"),
    least=2,
    most=5,
    options=(Number("rounds", _("Rounds"), 3, 8, 5),),
    start=start,
    opening=opening,
    asks=asks,
    apply=apply,
    view=view,
    score=lambda view, seat: view["chestnuts"][seat],
)
