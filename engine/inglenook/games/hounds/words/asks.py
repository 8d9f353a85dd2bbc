"""The wording of every ask, and the fields that never change."""

from functools import cache, partial
from typing import Any

from inglenook.asks import Wording
from inglenook.basics import limits
from inglenook.fields import Flag, Option, Pick, Text
from inglenook.games.hounds.content.sayings import QUARRELS
from inglenook.games.hounds.content.suits import SUIT_TITLES, WAYS
from inglenook.games.hounds.state import Rules
from inglenook.games.hounds.state.values import SUITS
from inglenook.games.hounds.translatable import _, ngettext
from inglenook.games.hounds.words import captions

_SIGNING = _(
    "Give your pirate a name with a nickname in it, and a few features. They change no rule, "
    "so be as colourful as you like. Your position came from your highest card."
)
_DRAWING = _(
    "The narrator turns up a card and tells what goes right or wrong. Stay in this scene, or "
    "cut to a new place and time. The first scene has the whole crew in it. Every new scene "
    "brings a doomed pirate nearer to death."
)
_FAILING = _(
    "Failing costs {failing} and no cards, and you may swap your hand. After any new marks a "
    "card is drawn: if it is no higher than your marks, you are doomed."
)
# fmt: off
ASKS = Wording({
    # Translators: {of} is a position, such as Captain.
    "sign": (_("Sign the articles"), _("Who is the ship's {of}?"), _SIGNING),
    "sign:again": (_("Change my pirate"), _("Who is the ship's {of}?"), _SIGNING),
    "redraw": (_("Draw another adventure"),),
    "sail": (_("Set sail"), _("Is this your adventure?"),
        _("Agree on what the adventure is about, and on one or two ways it might end, so that "
          "everyone can steer toward them. Take this one, draw another or write your own.")),
    "draw": (_("Draw a twist"), _("You narrate next. What happens?"), _DRAWING),
    "draw:first": (_("Draw a twist"), _("Open the first [[scene]]."), _DRAWING),
    "tell": (_("Pass the telling on"),
        _("No [[challenge]] this time. Tell the [[twist]], and let the crew play it out."),
        _("A card of {calm} or less holds no challenge. Work its prompt into the story, or make up "
          "your own to fit the suit. Everyone says what their pirate does.")),
    # Translators: {of} is a number.
    "aim": (_("Set the challenge"), _("Tell the [[twist]]. Who faces this [[challenge]] of {of}?"),
        _("A card above {calm} is a challenge, rated at its value. Aim it at one pirate (your own, "
          "if you like), at several, who each pass or fail, or at any one volunteer. If nobody "
          "volunteers, they all fail.")),
    # Translators: {of} and {hand} are numbers.
    "respond": (_("Play these cards"), _("Meet {of} with cards of one suit."),
        _("Play cards of any one suit that add up to the rating or more, then draw back up to "
          "{hand}. The ace is 1, the jack 11, the queen 12 and the king 13. When several pirates "
          "face a twist, double its rating covers them all.")),
    # Translators: {betraying} is a number of marks, as in "1 mark".
    "betray": (_("Betray the crew"), _("Or [[betray]] the crew."),
        _("To betray, do something treacherous and name a suit. Everyone lays down all they hold "
          "of it, and the total is your response. It costs {betraying}, and if it falls short you "
          "fail as well.")),
    "fail": (_("Fail"), _("Or take the consequences."), _FAILING),
    "fail:volunteer": (_("Volunteer and fail"), _("Or take the consequences."), _FAILING),
    "fail:deadly": (_("Fail"), _("Or take the consequences."),
        _("Failing costs {failing} and no cards, and you may swap your hand. After any new marks a "
          "card is drawn: if it is no higher than your marks, you are doomed. In a duel to the "
          "death, the winner may also kill you.")),
    "wait": (_("Wait for cover"), _("Or hang back."),
        _("You may wait until the others have had the chance to [[cover]] you, and answer then.")),
    "wait:hang_back": (_("Do not volunteer"), _("Or hang back."),
        _("If nobody [[volunteers|volunteer]], everyone who was asked fails.")),
    "wait:give_way": (_("Let the others answer first"), _("Or hang back."),
        _("Those before you waited for your [[cover]]. If you give none, they answer before you.")),
    "swap": (_("Carry on"), _("Keep this hand, or swap it?"),
        _("After a failure you may throw in your whole hand and draw {hand} new cards.")),
    "duel": (_("Start a duel"), _("Who has crossed you?"),
        _("Any contest between pirates is a [[duel]], from swords to a dance. Say now whether it "
          "is to the death. Then you play cards to set the [[rating]].")),
    "strike": (_("Strike with these cards"),
        _("Play cards of one suit. Their total is the [[rating]] to meet."),
        _("Your cards set the duel's rating. Each opponent then answers it once, and wins by "
          "matching or beating it. You draw back up to {hand} cards at once.")),
    # Translators: {of} is a pirate's name.
    "verdict": (_("Decide"), _("{of} is at your mercy."),
        _("The winner of a duel to the death may call for the loser's life, or spare it.")),
    "die": (_("Go out with a bang"), _("This is the end of {of}. Make it one to remember."),
        _("Tell how your pirate dies, as grandly as you can. You still take your turn as narrator, "
          "and you may come back as a new pirate.")),
    "join": (_("Come aboard"), _("Join the crew as a new pirate."),
        _("A new pirate has {hand} new cards and an empty locker.")),
    "finale": (_("End the adventure"), _("Has the story reached its ending?"),
        _("When the group agrees that the story is told, any doomed pirates meet their ends and "
          "the game is over.")),
    "show": (_("Show"), _("Show your highest card."),
        _("Your highest card sets your position in the crew, and stays in your hand. The king is "
          "highest and the ace lowest.")),
    # Translators: {of} is "next highest card" or "other 2 cards".
    "show:tie": (_("Show"), _("Others claim the same position. Show your {of}."),
        _("The better second card keeps a position, and the other pirate drops a row. If those "
          "match too, the rest of the hand decides. You keep every card.")),
    "turn": (_("That is the twist"), _("Turn up the top card of the deck."),
        _("The card is the next twist. Leave it face up on the discards.")),
    # Translators: {of} is a suit.
    "give": (_("That is all of them"), _("Everyone lays down all their {of}."),
        _("Every living pirate gives, the betrayer too, except those who betrayed earlier in this "
          "challenge. The total is the betrayer's response.")),
    # Translators: {of} is a sentence that says which cards mean doom.
    "check": (_("That is the card"),
        _("Turn up the top card for the [[locker]]. {of}"),
        _("After any new marks a card is turned up and discarded. If it is no higher than your "
          "marks, you are doomed. The ace is 1.")),
    "invite": (_("Bring in a new player"), _("Who is joining?"),
        _("A new player sits down with a new pirate, {hand} cards and an empty locker.")),
    "sit_out": (_("Sit out for a while"),
        _("Your pirate goes below, and keeps their cards and marks.")),
    "sit_in": (_("Come back to the table"), _("Your pirate comes back on deck.")),
    "leave": (_("Leave the game"), _("Your pirate stays aboard until the others write them out.")),
    "write_out": (_("Write a pirate out"), _("What becomes of a pirate whose player has left?")),
    "shuffle": (_("Shuffle the discards in"), _("For when the real deck has run out early.")),
    "correct": (_("Correct a locker"),),
    "hand_on": (_("Change the narrator"),),
    "amend": (_("Rewrite the adventure"),),
    "call_off": (_("Call off this challenge"),),
})
# fmt: on

SHEET = (_("Name and nickname"), *captions.FEATURES)
FIRST_ENDING, SECOND_ENDING = _("A possible ending"), _("Another possible ending")
SUBJECTS = {
    "prize": (
        _("The prize"),
        _("Optional. The story uses it mid-sentence, as in “the silver bell”."),
    ),
    "place": (_("The place"), _("Optional, as in “Skull Island”.")),
    "rival": (_("The rival"), _("Optional, as in “Captain Crane”.")),
}
WHO_NARRATES = _("Whoever knows the game best, or else the player to the Captain's left.")
WHO_FACES, NO_OPPONENT, KILL = _("Who faces it"), _("Choose an opponent."), _("Kill {name}")
CARDS, NO_CARDS = _("Cards of one suit"), _("Choose at least one card to play.")
MIXED_SUITS = _("Those cards do not go together: a response must be all one suit.")
SHOWN, TURNED, LAID_DOWN = _("What you show"), _("The card turned up"), _("The cards laid down")
PEOPLE_ONLY = _("With real cards the computer takes no seat, as it cannot hold a hand.")

# Why a real card cannot be the one on the table.
DISCARDED = _("The {card} is in the discards.")
HELD = _("The {card} is in {player}'s hand.")
SHOWN_ALREADY = _("The {card} has been shown already.")
TOO_HIGH = _("The {card} is higher than the {first}, which was shown first.")
OTHER_SUIT = _("The {card} is not one of the {suit}.")
COUNTED = _("The {card} is counted already.")

_told = partial(
    Text, "words", longest=2000, long=True, note=_("Optional. Saying it aloud is enough.")
)
HOW_IT_HAPPENS, HOW_IT_ENDS = _told(_("How it happens")), _told(_("How it ends"))
HOW_YOU_DO_IT, WHAT_GOES_WRONG = _told(_("How you do it")), _told(_("What goes wrong"))
TREACHERY = _told(_("Your treachery"))
QUARREL = Text("words", _("What you say"), longest=2000, suggestions=QUARRELS)
TWO_ENDINGS = Flag("two_endings", _("Keep both endings"), default=True)
NEW_SCENE = Flag("new_scene", _("Start a new scene"))
VOLUNTEER = Flag("volunteer", _("One volunteer among them is enough"))
COVER = Flag("cover", _("Cover the others if I reach double"), default=True)
NEW_HAND = Flag("swap", _("Swap my hand for a new one"))
DEADLY = Flag("deadly", _("To the death"))
NEW_PLAYER = Text("player", _("The player's name"), longest=limits.NAME)
_FATES = (Option("ashore", _("Leaves the crew")), Option("dies", _("Dies")))
FATE = Pick("fate", _("What becomes of them"), _FATES, "ashore")
OTHER_ENDING = Option("other", _("Some other way"))
_SUITS = tuple(Option(suit, SUIT_TITLES[suit], WAYS[suit]) for suit in SUITS)
SUIT = Pick("suit", _("The suit that you call for"), _SUITS)
_PLANS = (
    Option("ask", _("Ask me after the locker's card")),
    Option("swap", _("Swap it for a new one")),
    Option("keep", _("Keep it")),
)
PLAN = Pick("hand", _("Your hand afterwards"), _PLANS, "ask")


def dooming(marks: int) -> str:
    return (
        _("An ace means [[doom]].")
        if marks == 1
        else _("{marks} or less means [[doom]].").format(marks=marks)
    )


def next_cards(count: int) -> str:
    return ngettext("next highest card", "other {n} cards", count).format(n=count)


def too_many_unseen(who: str, n: int) -> str:
    return ngettext(
        "{who} can hold only {n} card besides those that have been shown.",
        "{who} can hold only {n} cards besides those that have been shown.",
        n,
    ).format(who=who, n=n)


@cache
def numbers(rules: Rules) -> dict[str, Any]:
    """What fills the blanks that depend on a table's house rules."""
    return {
        "hand": rules.hand_size,
        "calm": rules.calm,
        "failing": captions.marks(rules.failure_marks),
        "betraying": captions.marks(rules.betrayal_marks),
    }
