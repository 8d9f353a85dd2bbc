"""The guided first round: one challenge met with cards, then one met by a betrayal."""

from inglenook.asks import Ask
from inglenook.cards import DECK
from inglenook.chance import in_keyed_order
from inglenook.frame import Frame
from inglenook.games.hounds import View, advice
from inglenook.games.hounds.state import USUAL
from inglenook.games.hounds.state.values import best, plays, total
from inglenook.games.hounds.translatable import _
from inglenook_apps.device.guide import Card, Guide, Tip, Values

_FIRST_TWIST = "6c"  # the lowest challenge, which nearly every hand can meet
_MOST_TWISTS = 6  # for a crew that never betrays


def _deck(players: int, seed: str) -> Values:
    """Fixes the first twist alone. The hands before it are shuffled, as the odds assume."""
    others = in_keyed_order((card for card in DECK if card != _FIRST_TWIST), seed, "guide")
    return {"deck": [*others[: USUAL.hand_size * players], _FIRST_TWIST]}


def _target(frame: Frame[View], ask: Ask) -> Values:
    """The next person round the table, who is the narrator only if there is no other."""
    at = [seat.id for seat in frame.seats].index(ask.seat) + 1
    seats = (*frame.seats[at:], *frame.seats[:at])
    return {"targets": [min(seats, key=lambda seat: bool(seat.bot)).id]}


def _challenging(view: View) -> bool:
    return bool(view.twist and view.twist.value > view.rules.calm)


def _rating(view: View) -> int:
    return view.challenge.rating if view.challenge else 0


def _can_pass(view: View) -> bool:
    """Whether the viewer's hand meets the challenge. One who sees no hand supposes so."""
    return not view.hand or best(view.hand) >= _rating(view)


def _passing_cards(frame: Frame[View], ask: Ask) -> Values:
    enough = (play for play in plays(frame.view.hand) if total(play) >= _rating(frame.view))
    fewest = min(enough, key=len)
    return {"cards": list(fewest)}


def _likeliest_suit(frame: Frame[View], ask: Ask) -> Values:
    return {"suit": advice.prospects(frame.view, ask.seat).safest.suit}


GUIDE: Guide[View] = Guide(
    cards=(
        Card(
            _("A pirate crew"),
            _(
                "We are pirates, making up one adventure together. Each of us has a pirate and "
                "three secret cards. Nobody runs the game: we take turns to tell it."
            ),
        ),
        Card(
            _("Live well, die better"),
            _(
                "Nobody wins. Failure and treachery put marks in your locker, and the more you "
                "have, the likelier your doom. A doomed pirate gets a splendid death, and you can "
                "come back as another."
            ),
        ),
        Card(
            _("A turn"),
            _(
                "The narrator turns up a card, called a twist, and tells what happens. A high card "
                "is a challenge, which a pirate must meet with cards. Let's play a few."
            ),
        ),
    ),
    tips=(
        Tip(
            ("sail",),
            lambda view: view.phase == "chart",
            _("The cards have suggested an adventure. Read it aloud, and set sail."),
            answer={},
        ),
        Tip(
            ("draw",),
            lambda view: view.phase == "draw" and view.twists == 0,
            _(
                "The [[narrator]] says where the crew is, then draws a [[twist]] to see what "
                "happens."
            ),
            answer={},
        ),
        Tip(
            ("aim",),
            lambda view: view.phase == "frame" and _challenging(view),
            _(
                "A card above 5 is a [[challenge]]. The [[narrator]] tells what goes wrong, with "
                "the card's prompt for a start, and chooses who faces it. Choose one pirate."
            ),
            field="targets",
            answer=_target,
        ),
        Tip(
            ("tell",),
            lambda view: view.phase == "frame" and not _challenging(view),
            _(
                "A card of 5 or less is no [[challenge]]. The [[narrator]] just tells what "
                "happens, with the card's prompt for a start."
            ),
            answer={},
        ),
        Tip(
            ("respond",),
            lambda view: view.phase == "respond" and view.twists == 1 and _can_pass(view),
            _(
                "To pass, play cards of one suit that add up to the [[challenge]] or more. Say "
                "aloud how your pirate does it."
            ),
            field="cards",
            answer=_passing_cards,
        ),
        Tip(
            ("draw",),
            lambda view: view.phase == "draw",
            _(
                "A hand is always filled back up to three, and the telling passes to the left. "
                "Next [[narrator]]: draw another [[twist]]."
            ),
            answer={},
        ),
        Tip(
            ("betray",),
            lambda view: view.phase == "respond",
            _(
                "If your own cards will not do, failing costs two [[marks|mark]]. Betraying costs "
                "one, and makes everyone give you their cards of a suit. Try it: [[betray]] the "
                "crew, with the likeliest suit."
            ),
            field="suit",
            answer=_likeliest_suit,
        ),
        Tip(
            ("swap",),
            lambda view: view.phase == "swap",
            _("A failure has one comfort: you may throw in your hand for a new one."),
            answer={},
        ),
    ),
    done=lambda view: view.betrayals > 0 or view.twists > _MOST_TWISTS,
    closing=_(
        "After new [[marks|mark]], a card is drawn: if it is no higher than your marks, you are "
        "[[doomed|doom]]. So betrayal is cheap, at first. Go on until the story finds its "
        "ending."
    ),
    stack=_deck,
)
