"""The moves that the table waits for."""

from __future__ import annotations

from collections.abc import Iterator

from inglenook.asks import Ask
from inglenook.cards import SUIT_NAMES, short
from inglenook.fields import Flag, Option, Pick, Picks
from inglenook.games.hounds import asides, words
from inglenook.games.hounds.asides import telling
from inglenook.games.hounds.state import CALM, Challenge, State
from inglenook.games.hounds.values import SUITS, value

_SUIT = Pick(
    "suit",
    "The suit that you call for",
    tuple(Option(suit, SUIT_NAMES[suit].title(), words.WAYS[suit]) for suit in SUITS),
)
_COVER = Flag("cover", "Cover the others if I reach double", default=True)
_HAND = Pick(
    "hand",
    "Your hand afterwards",
    (
        Option("ask", "Ask me after the locker's card"),
        Option("swap", "Swap it for three new cards"),
        Option("keep", "Keep it"),
    ),
    "ask",
)


def asks(state: State) -> tuple[Ask, ...]:
    return () if state.over else (*_awaited(state), *asides.asides(state))


def _awaited(state: State) -> Iterator[Ask]:
    phase, challenge = state.phase, state.challenge
    if phase == "muster":
        unsigned = (n for n, pirate in enumerate(state.crew) if pirate.seat in state.unsigned)
        yield from (asides.sign(state, number, aside=False) for number in unsigned)
    elif phase == "chart":
        yield from (_sail(state, pirate.seat) for pirate in state.crew)
    elif phase == "draw":
        yield _draw(state)
    elif phase == "frame" and state.twist:
        yield _aim(state, state.twist) if value(state.twist) > CALM else _tell(state)
    elif phase == "strike" and challenge and challenge.challenger:
        yield _strike(state, challenge.challenger)
    elif phase == "respond" and challenge:
        yield from _responses(state, challenge)
    elif phase == "verdict":
        yield _verdict(state)
    elif phase == "death":
        yield from (asides.die(state, seat, aside=False) for seat in state.dying)
    else:
        yield from (_swap(state, seat) for seat in state.swaps)


def _hidden(state: State) -> bool:
    return not state.setup.rulings["open_hands"]


def _sail(state: State, seat: str) -> Ask:
    narrator = Pick(
        "narrator",
        "First narrator",
        asides.offered(asides.players(state)),
        state.narrator,
        note="Whoever knows the game best, or else the player to the Captain's left.",
    )
    return Ask(
        seat,
        "sail",
        "Set sail",
        (*asides.adventure_fields(state.adventure), narrator),
        prompt="Is this your adventure?",
        help="Agree on what the adventure is about, and on one or two ways it might end, so that "
        "everyone can steer toward them. Take this one, draw another or write your own.",
        anyone=True,
        about=str(state.charts),
    )


def _draw(state: State) -> Ask:
    return Ask(
        state.narrator,
        "draw",
        "Draw a twist",
        (Flag("new_scene", "Start a new scene"),),
        prompt="You narrate next. What happens?" if state.scene else "Open the first scene.",
        help="The narrator turns up a card and tells what goes right or wrong. Stay in this "
        "scene, or cut to a new place and time. The first scene has the whole crew in it. Every "
        "new scene brings a doomed pirate nearer to death.",
    )


def _tell(state: State) -> Ask:
    return Ask(
        state.narrator,
        "tell",
        "Pass the telling on",
        (telling("How it happens"),),
        prompt="No challenge this time. Tell the twist, and let the crew play it out.",
        help="A card of 5 or less holds no challenge. Work its prompt into the story, or make up "
        "your own to fit the suit. Everyone says what their pirate does.",
    )


def _aim(state: State, card: str) -> Ask:
    living = asides.offered(asides.living(state))
    everyone = tuple(option.value for option in living)
    return Ask(
        state.narrator,
        "aim",
        "Set the challenge",
        (
            Picks("targets", "Who faces it", living, 1, default=everyone),
            Flag("volunteer", "One volunteer among them is enough"),
            telling("How it happens"),
        ),
        prompt=f"Tell the twist. Who faces this challenge of {value(card)}?",
        help="A card above 5 is a challenge, rated at its value. Aim it at one pirate (your own, "
        "if you like), at several, who each pass or fail, or at any one volunteer. If nobody "
        "volunteers, they all fail.",
    )


def _cards(state: State, seat: str) -> Picks:
    hand = state.pirate(seat).hand
    return Picks(
        "cards",
        "Cards of one suit",
        tuple(Option(card, short(card), group=card[1]) for card in hand),
        1,
        one_group="Those cards do not go together: a response must be all one suit.",
        refusal="Choose at least one card to play.",
    )


def _strike(state: State, seat: str) -> Ask:
    return Ask(
        seat,
        "strike",
        "Strike with these cards",
        (_cards(state, seat),),
        prompt="Play cards of one suit. Their total is the rating to meet.",
        help="Your cards set the duel's rating. Each opponent then answers it once, and wins by "
        "matching or beating it. You draw back up to three cards at once.",
        secret=_hidden(state),
    )


def _responses(state: State, challenge: Challenge) -> Iterator[Ask]:
    seat, rating, secret = challenge.queue[0], challenge.rating, _hidden(state)
    cover = (_COVER,) if challenge.coverable else ()
    yield Ask(
        seat,
        "respond",
        "Play these cards",
        (_cards(state, seat), *cover, telling("How you do it")),
        prompt=f"Meet {rating} with cards of one suit.",
        help="Play cards of any one suit that add up to the rating or more, then draw back up to "
        "three. The ace is 1, the jack 11, the queen 12 and the king 13. When several pirates "
        "face a twist, double its rating covers them all.",
        secret=secret,
        weight=6,
    )
    yield Ask(
        seat,
        "betray",
        "Betray the crew",
        (_SUIT, *cover, telling("Your treachery")),
        prompt="Or betray the crew.",
        help="To betray, do something treacherous and name a suit. Everyone lays down all they "
        "hold of it, and the total is your response. It costs 1 mark, and if it falls short you "
        "fail as well.",
        secret=secret,
        weight=1.5,
    )
    mercy = " In a duel to the death, the winner may also kill you." * challenge.deadly
    yield Ask(
        seat,
        "fail",
        "Volunteer and fail" if challenge.volunteer else "Fail",
        (_HAND, telling("What goes wrong")),
        prompt="Or take the consequences.",
        help="Failing costs 2 marks and no cards, and you may swap your hand. After any new "
        "marks a card is drawn: if it is no higher than your marks, you are doomed." + mercy,
        secret=secret,
        weight=0.5,
    )
    yield from _wait(challenge, secret)


def _wait(challenge: Challenge, secret: bool) -> Iterator[Ask]:
    """Nobody has to answer until every pirate has had the chance to cover."""
    seat, weight = challenge.queue[0], 2
    if challenge.volunteer:
        label, rule = "Do not volunteer", "If nobody volunteers, everyone who was asked fails."
    elif challenge.challenger or seat in challenge.waited or not challenge.queue[1:]:
        return
    elif challenge.unoffered:
        label = "Wait for cover"
        rule = "You may wait until the others have had the chance to cover you, and answer then."
    else:
        label, weight = "Let the others answer first", 0
        rule = "Those before you waited for your cover. If you give none, they answer before you."
    yield Ask(seat, "wait", label, prompt="Or hang back.", help=rule, secret=secret, weight=weight)


def _swap(state: State, seat: str) -> Ask:
    return Ask(
        seat,
        "swap",
        "Carry on",
        (Flag("swap", "Swap my hand for three new cards"),),
        prompt="Keep this hand, or swap it?",
        help="After a failure you may throw in your whole hand and draw three new cards.",
        secret=_hidden(state),
    )


def _verdict(state: State) -> Ask:
    winner, loser = state.verdicts[0]
    name = state.pirate(loser).name
    return Ask(
        winner,
        "verdict",
        "Decide",
        (Flag("kill", f"Kill {name}"),),
        prompt=f"{name} is at your mercy.",
        help="The winner of a duel to the death may call for the loser's life, or spare it.",
        about=loser,
    )
