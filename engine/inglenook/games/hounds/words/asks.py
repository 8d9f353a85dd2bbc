"""The wording of every ask, and the fields that never change."""

from functools import cache, partial
from typing import Any

from inglenook.asks import Wording
from inglenook.basics import limits
from inglenook.basics.grammar import counted
from inglenook.cards import SUIT_NAMES
from inglenook.fields import Flag, Option, Pick, Text
from inglenook.games.hounds.content.sayings import QUARRELS
from inglenook.games.hounds.content.suits import WAYS
from inglenook.games.hounds.state import Rules
from inglenook.games.hounds.state.values import SUITS

_SIGNING = (
    "Give your pirate a name with a nickname in it, and a few features. They change no rule, so "
    "be as colourful as you like. Your position came from your highest card."
)
_DRAWING = (
    "The narrator turns up a card and tells what goes right or wrong. Stay in this scene, or cut "
    "to a new place and time. The first scene has the whole crew in it. Every new scene brings a "
    "doomed pirate nearer to death."
)
_FAILING = (
    "Failing costs {failing} and no cards, and you may swap your hand. After any new marks a card "
    "is drawn: if it is no higher than your marks, you are doomed."
)
# fmt: off
ASKS = Wording({
    "sign": ("Sign the articles", "Who is the ship's {of}?", _SIGNING),
    "sign:again": ("Change my pirate", "Who is the ship's {of}?", _SIGNING),
    "redraw": ("Draw another adventure",),
    "sail": ("Set sail", "Is this your adventure?",
        "Agree on what the adventure is about, and on one or two ways it might end, so that "
        "everyone can steer toward them. Take this one, draw another or write your own."),
    "draw": ("Draw a twist", "You narrate next. What happens?", _DRAWING),
    "draw:first": ("Draw a twist", "Open the first scene.", _DRAWING),
    "tell": ("Pass the telling on",
        "No challenge this time. Tell the twist, and let the crew play it out.",
        "A card of {calm} or less holds no challenge. Work its prompt into the story, or make up "
        "your own to fit the suit. Everyone says what their pirate does."),
    "aim": ("Set the challenge", "Tell the twist. Who faces this challenge of {of}?",
        "A card above {calm} is a challenge, rated at its value. Aim it at one pirate (your own, "
        "if you like), at several, who each pass or fail, or at any one volunteer. If nobody "
        "volunteers, they all fail."),
    "respond": ("Play these cards", "Meet {of} with cards of one suit.",
        "Play cards of any one suit that add up to the rating or more, then draw back up to "
        "{hand}. The ace is 1, the jack 11, the queen 12 and the king 13. When several pirates "
        "face a twist, double its rating covers them all."),
    "betray": ("Betray the crew", "Or betray the crew.",
        "To betray, do something treacherous and name a suit. Everyone lays down all they hold of "
        "it, and the total is your response. It costs {betraying}, and if it falls short you "
        "fail as well."),
    "fail": ("Fail", "Or take the consequences.", _FAILING),
    "fail:volunteer": ("Volunteer and fail", "Or take the consequences.", _FAILING),
    "fail:deadly": ("Fail", "Or take the consequences.",
        _FAILING + " In a duel to the death, the winner may also kill you."),
    "wait": ("Wait for cover", "Or hang back.",
        "You may wait until the others have had the chance to cover you, and answer then."),
    "wait:hang_back": ("Do not volunteer", "Or hang back.",
        "If nobody volunteers, everyone who was asked fails."),
    "wait:give_way": ("Let the others answer first", "Or hang back.",
        "Those before you waited for your cover. If you give none, they answer before you."),
    "swap": ("Carry on", "Keep this hand, or swap it?",
        "After a failure you may throw in your whole hand and draw {hand} new cards."),
    "duel": ("Start a duel", "Who has crossed you?",
        "Any contest between pirates is a duel, from swords to a dance. Say now whether it is to "
        "the death. Then you play cards to set the rating."),
    "strike": ("Strike with these cards",
        "Play cards of one suit. Their total is the rating to meet.",
        "Your cards set the duel's rating. Each opponent then answers it once, and wins by "
        "matching or beating it. You draw back up to {hand} cards at once."),
    "verdict": ("Decide", "{of} is at your mercy.",
        "The winner of a duel to the death may call for the loser's life, or spare it."),
    "die": ("Go out with a bang", "This is the end of {of}. Make it one to remember.",
        "Tell how your pirate dies, as grandly as you can. You still take your turn as narrator, "
        "and you may come back as a new pirate."),
    "join": ("Come aboard", "Join the crew as a new pirate.",
        "A new pirate has {hand} new cards and an empty locker."),
    "finale": ("End the adventure", "Has the story reached its ending?",
        "When the group agrees that the story is told, any doomed pirates meet their ends and the "
        "game is over."),
    "show": ("Show", "Show your highest card.",
        "Your highest card sets your position in the crew, and stays in your hand. The king is "
        "highest and the ace lowest."),
    "show:tie": ("Show", "Others claim the same position. Show your {of}.",
        "The better second card keeps a position, and the other pirate drops a row. If those "
        "match too, the rest of the hand decides. You keep every card."),
    "turn": ("That is the twist", "Turn up the top card of the deck.",
        "The card is the next twist. Leave it face up on the discards."),
    "give": ("That is all of them", "Everyone lays down all their {of}.",
        "Every living pirate gives, the betrayer too, except those who betrayed earlier in this "
        "challenge. The total is the betrayer's response."),
    "check": ("That is the card", "Turn up the top card for the locker. {of}",
        "After any new marks a card is turned up and discarded. If it is no higher than your "
        "marks, you are doomed. The ace is 1."),
    "invite": ("Bring in a new player", "Who is joining?",
        "A new player sits down with a new pirate, {hand} cards and an empty locker."),
    "sit_out": ("Sit out for a while", "Your pirate goes below, and keeps their cards and marks."),
    "sit_in": ("Come back to the table", "Your pirate comes back on deck."),
    "leave": ("Leave the game", "Your pirate stays aboard until the others write them out."),
    "write_out": ("Write a pirate out", "What becomes of a pirate whose player has left?"),
    "shuffle": ("Shuffle the discards in", "For when the real deck has run out early."),
    "correct": ("Correct a locker",),
    "hand_on": ("Change the narrator",),
    "amend": ("Rewrite the adventure",),
    "call_off": ("Call off this challenge",),
})
# fmt: on

SHEET = ("Name and nickname", "Looks", "Habit", "Manner")
FIRST_ENDING, SECOND_ENDING = "A possible ending", "Another possible ending"
SUBJECTS = {
    "prize": (
        "The prize",
        "Optional. The story uses it mid-sentence, as in “the silver bell”.",
    ),
    "place": ("The place", "Optional, as in “Skull Island”."),
    "rival": ("The rival", "Optional, as in “Captain Crane”."),
}
WHO_NARRATES = "Whoever knows the game best, or else the player to the Captain's left."
WHO_FACES, NO_OPPONENT, KILL = "Who faces it", "Choose an opponent.", "Kill {}"
CARDS, NO_CARDS = "Cards of one suit", "Choose at least one card to play."
MIXED_SUITS = "Those cards do not go together: a response must be all one suit."
SHOWN, TURNED, LAID_DOWN = "What you show", "The card turned up", "The cards laid down"
TOO_MANY_UNSEEN = "{} can hold only {} besides those that have been shown."
PEOPLE_ONLY = "With real cards the computer takes no seat, as it cannot hold a hand."

# Why a real card cannot be the one on the table. Each follows the card's name.
DISCARDED, HELD, SHOWN_ALREADY = "is in the discards", "is in {} hand", "has been shown already"
TOO_HIGH, OTHER_SUIT = "is higher than the {}, which was shown first", "is not one of the {}"
COUNTED = "is counted already"

_told = partial(Text, "words", longest=2000, long=True, note="Optional. Saying it aloud is enough.")
HOW_IT_HAPPENS, HOW_IT_ENDS = _told("How it happens"), _told("How it ends")
HOW_YOU_DO_IT, WHAT_GOES_WRONG = _told("How you do it"), _told("What goes wrong")
TREACHERY = _told("Your treachery")
QUARREL = Text("words", "What you say", longest=2000, suggestions=QUARRELS)
TWO_ENDINGS = Flag("two_endings", "Keep both endings", default=True)
NEW_SCENE = Flag("new_scene", "Start a new scene")
VOLUNTEER = Flag("volunteer", "One volunteer among them is enough")
COVER = Flag("cover", "Cover the others if I reach double", default=True)
NEW_HAND = Flag("swap", "Swap my hand for a new one")
DEADLY = Flag("deadly", "To the death")
NEW_PLAYER = Text("player", "The player's name", longest=limits.NAME)
_FATES = (Option("ashore", "Leaves the crew"), Option("dies", "Dies"))
FATE = Pick("fate", "What becomes of them", _FATES, "ashore")
OTHER_ENDING = Option("other", "Some other way")
_SUITS = tuple(Option(suit, SUIT_NAMES[suit].title(), WAYS[suit]) for suit in SUITS)
SUIT = Pick("suit", "The suit that you call for", _SUITS)
_PLANS = (
    Option("ask", "Ask me after the locker's card"),
    Option("swap", "Swap it for a new one"),
    Option("keep", "Keep it"),
)
PLAN = Pick("hand", "Your hand afterwards", _PLANS, "ask")


def dooming(marks: int) -> str:
    return "An ace means doom." if marks == 1 else f"{marks} or less means doom."


def next_cards(count: int) -> str:
    return "next highest card" if count == 1 else f"other {count} cards"


@cache
def numbers(rules: Rules) -> dict[str, Any]:
    """What fills the blanks that depend on a table's house rules."""
    return {
        "hand": rules.hand_size,
        "calm": rules.calm,
        "failing": counted(rules.failure_marks, "mark"),
        "betraying": counted(rules.betrayal_marks, "mark"),
    }
