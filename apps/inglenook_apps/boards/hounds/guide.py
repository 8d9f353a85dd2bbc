"""Two challenges: one that any hand can meet, and one that only a betrayal can."""

from inglenook.asks import Ask
from inglenook.frame import Frame
from inglenook.games.hounds import View
from inglenook_apps.device.guide import Card, Guide, Tip, Values

# Each hand has a card that meets a 6, and a heart. None reaches the jack, but two hearts do.
_HANDS = (
    *("9h 9s Ac", "8h 8s 2c", "7h 8d 3c", "6h 7s 4c"),
    *("5h 7d 5c", "4h 6s 7c", "3h 6d 8c", "2h 9d As"),
)
# The first twist, a card to refill a hand, the second twist, and high ones so that none is doomed.
_THEN = "6c Ad Js Kc Qd Ks Qc Kd Qs Jc Jd"


def _deck(players: int) -> Values:
    """The best hand comes last, so that the first player, at the Captain's left, narrates."""
    return {"deck": " ".join((*reversed(_HANDS[:players]), _THEN))}


def _target(frame: Frame[View], ask: Ask) -> Values:
    """The next person round the table, who is the narrator only if there is no other."""
    at = [seat.id for seat in frame.seats].index(ask.seat) + 1
    seats = (*frame.seats[at:], *frame.seats[:at])
    return {"targets": [min(seats, key=lambda seat: bool(seat.bot)).id]}


def _high_card(frame: Frame[View], ask: Ask) -> Values:
    hand = frame.view.hand
    return {"cards": [card for card in hand if card[1] != "h"][:1] or hand[:1]}


GUIDE: Guide[View] = Guide(
    cards=(
        Card(
            "A pirate crew",
            "We are pirates, making up one adventure together. Each of us has a pirate and three "
            "secret cards. Nobody runs the game: we take turns to tell it.",
        ),
        Card(
            "Live well, die better",
            "Nobody wins. Failure and treachery put marks in your locker, and the more you have, "
            "the likelier your doom. A doomed pirate gets a splendid death, and you can come back "
            "as another.",
        ),
        Card(
            "A turn",
            "The narrator turns up a card, called a twist, and tells what happens. A high card is "
            "a challenge, which a pirate must meet with cards. Let's play two twists.",
        ),
    ),
    tips=(
        Tip(
            ("sail",),
            lambda view: view.phase == "chart",
            "The cards have suggested an adventure. Read it aloud, and set sail.",
            answer={},
        ),
        Tip(
            ("draw",),
            lambda view: view.phase == "draw" and view.twists == 0,
            "The narrator says where the crew is, then draws a twist to see what happens.",
            answer={},
        ),
        Tip(
            ("aim",),
            lambda view: view.phase == "frame",
            "A card above 5 is a challenge. The narrator tells what goes wrong, with the card's "
            "prompt for a start, and chooses who faces it. Choose one pirate.",
            field="targets",
            answer=_target,
        ),
        Tip(
            ("respond",),
            lambda view: view.phase == "respond" and view.twists == 1,
            "To pass, play cards of one suit that add up to the challenge or more. One of yours "
            "is enough. Say aloud how your pirate does it.",
            field="cards",
            answer=_high_card,
        ),
        Tip(
            ("draw",),
            lambda view: view.phase == "draw",
            "A hand is always filled back up to three, and the telling passes to the left. Next "
            "narrator: draw another twist.",
            answer={},
        ),
        Tip(
            ("betray",),
            lambda view: view.phase == "respond",
            "Too high for one hand? Failing costs two marks. Betraying costs one: name a suit, "
            "and everyone must give you their cards of it. Betray the crew, and call for hearts.",
            field="suit",
            answer={"suit": "h"},
        ),
        Tip(
            ("swap",),
            lambda view: view.phase == "swap",
            "A failure has one comfort: you may throw in your hand for a new one.",
            answer={},
        ),
    ),
    done=lambda view: view.twists + (view.phase == "draw") > 2,
    closing="After new marks, a card is drawn: if it is no higher than your marks, you are doomed. "
    "So betrayal is cheap, at first. Go on until the story finds its ending.",
    stack=_deck,
)
