"""How to play, the options, and every rule with its origin."""

from inglenook.basics.answers import Answers
from inglenook.fields import Flag, Number, Option, Pick, Rows
from inglenook.game import Ruling
from inglenook.games.dust_devils.translatable import _
from inglenook.messages import capitalized
from inglenook.poker import CATEGORIES, CATEGORY_NAMES

BLURB = _(
    "A western about the worst in you. Poker settles every showdown, but the highest "
    "card tells the tale."
)
CONTENT_NOTE = _(
    "Gunfights, mob violence, death, and characters at their worst. Poker is played for "
    "story chips, never money."
)
CREDIT = _(
    "Dust Devils is by Matt Snyder (Chimera Creative). This is an unofficial play aid, "
    "made from a review of the Revenged edition (2006). Please buy the book: it has the "
    "full rules, and advice that no program can give."
)

HOW_TO_PLAY = (
    (
        _("A western about the worst in you"),
        _(
            "One of you is the Dealer, who sets scenes and plays the rest of the world. "
            "Everyone else plays someone with a Devil: a dark side that will not let go. Talk "
            "the story along until two characters want different things, then settle it with a "
            "hand of poker."
        ),
    ),
    (
        _("Your character"),
        _(
            "You have four Scores, each with a suit: Hand (spades) for what the body does, Eye "
            "(diamonds) for senses and wits, Guts (clubs) for stamina and nerve, and Heart "
            "(hearts) for charm and conscience. You also have two Traits, a Past and a Present "
            "role, your Devil, and perhaps a few chips."
        ),
    ),
    (
        _("The Deal"),
        _(
            "Say what you want and who is in the way. The Dealer names two of your Scores, and "
            "you get that many cards. A Trait that fits adds a card, and giving in to your "
            "Devil adds its rating. Acting against either earns a chip, though resisting the "
            "Devil costs cards. You may stake chips on winning, and spend one for an extra "
            "card."
        ),
    ),
    (
        _("The Draw and the Call"),
        _(
            "If one of your roles fits, swap up to that many cards. If it looks hopeless, fold "
            "for a chip. Otherwise show up to five cards. You need not know poker: the table "
            "names your hand and suggests good ones. From weakest to strongest they are high "
            "card, pair, two pair, three of a kind, straight, flush, full house, four of a "
            "kind, straight flush, five of a kind. Jokers are wild."
        ),
    ),
    (
        _("Winning is not telling"),
        _(
            "Beat all your opponents and you get your goal. But the highest single card shown, "
            "even in a losing hand, makes its owner the Narrator, unless someone outbids it "
            "with chips. The Narrator tells how it all happens and decides every mixed result."
        ),
    ),
    (
        _("Harm"),
        _(
            "A winning hand takes 1 to 5 points from each opponent's Scores, and its suits say "
            "which: win an argument with spades, and somebody got hurt. Between conflicts you "
            "can buy a point back with chips and a quiet scene."
        ),
    ),
    (
        _("The End"),
        _(
            "A conflict that uses a Score at 0 is your last, unless you buy cards to put it "
            "off. You narrate it, face your Devil, and spend your chips to Harm or Redeem those "
            "you leave behind. The game ends when everyone has met The End, or when the table "
            "calls it. Every number here is the usual one, and house rules can change several."
        ),
    ),
)
GLOSSARY = (
    (_("Dealer"), _("The player who sets the scenes and plays everyone else in the story.")),
    (
        _("Score"),
        _("Hand, Eye, Guts or Heart. Two of them add up to the cards that you are dealt."),
    ),
    (_("Hand"), _("The Score for what the body does. Its suit is spades.")),
    (_("Eye"), _("The Score for senses and wits. Its suit is diamonds.")),
    (_("Guts"), _("The Score for stamina and nerve. Its suit is clubs.")),
    (_("Heart"), _("The Score for charm and conscience. Its suit is hearts.")),
    (
        _("Trait"),
        _("What people say of you. Live up to one for a card, or go against it for a chip."),
    ),
    (
        _("Devil"),
        _("Your dark side. Give in to it for cards, or resist it for a chip and lose cards."),
    ),
    (
        _("role"),
        _("What you were, or what you are now. If one fits, you may swap cards in the Draw."),
    ),
    (_("chip"), _("Chips buy cards, a fold, the narration and recovery. They are never money.")),
    (
        _("stake"),
        _("Chips bet on your hand: they pay if you beat everyone, and go if all beat you."),
    ),
    (_("Deal"), _("The cards that you get: two Scores, a Trait, the Devil and any that you buy.")),
    (_("Draw"), _("Your one chance to swap cards or buy more, before hands are shown.")),
    (_("Call"), _("Everyone shows up to five cards at once. The better poker hand wins.")),
    (
        _("fold"),
        _("To back out of a conflict: you take no Harm, but lose your goal and your stake."),
    ),
    (
        _("Narrator"),
        _("Whoever showed the highest card, or outbid it. They tell how it all happens."),
    ),
    (_("Harm"), _("Points off the loser's Scores. The suits of the winning cards say which.")),
    (
        _("kicker"),
        _("A card outside the pair or set, which decides between hands that are else alike."),
    ),
    (_("Joker"), _("A wild card. It plays as any card, even one that is already on the table.")),
    (
        _("Standoff"),
        _("Two hands tie exactly. Neither takes Harm, and the Narrator decides the goals."),
    ),
    (
        _("Mixed"),
        _("Neither beat everyone nor lost to everyone. The Narrator decides what comes of it."),
    ),
    (_("The End"), _("A conflict that uses a Score at 0. It is that character's last.")),
    (_("Redeem"), _("At The End, to spend your chips on raising another character's Score.")),
)


def _pick(name: str, label: str, **choices: str) -> Pick:
    return Pick(name, label, tuple(Option(*pair) for pair in choices.items()), next(iter(choices)))


_LENGTHS = (
    Option("one-shot", _("One-shot"), _("everyone starts with chips")),
    Option("campaign", _("Campaign"), _("chips must be earned")),
)
OPTIONS = (
    _pick(
        "characters", _("Characters"), **{"ready-made": _("Ready-made"), "own": _("Make our own")}
    ),
    Pick("length", _("Length"), _LENGTHS, "one-shot"),
    Number("chips", _("Starting chips in a one-shot"), 2, 4, 3),
)
_HARM = Rows(
    "harm",
    _("The Harm table"),
    (Number("harm", _("Harm"), 0, 9),),
    len(CATEGORIES),
    len(CATEGORIES),
    tuple(Answers({"harm": harm}) for harm in (1, 1, 2, 2, 3, 3, 4, 4, 5, 5)),
    tuple(capitalized(CATEGORY_NAMES[category]) for category in CATEGORIES),
)

_JOKER_NARRATES = _pick(
    "joker_narrates",
    _("A joker for narration"),
    never=_("Never counts"),
    declared=_("Counts as declared"),
    top=_("Beats every card"),
)
_TIES = _pick("ties", _("Exactly tied hands"), standoff=_("A standoff"), suit=_("Higher suit wins"))
_CHIP_CARDS = _pick(
    "chip_cards",
    _("Cards bought with chips"),
    one=_("One at a time"),
    many=_("As many as you can pay for"),
)
_CARDS = _pick("cards", _("Cards"), app=_("The app deals"), real=_("We use a real deck"))
# fmt: off
RULINGS = (
    Ruling("sheet", _("The sheet"),
           _("Four Scores share 13 points, at most 5 each. Add two Traits as similes, Past and "
             "Present roles sharing 4 points, and a Devil rated 1 to 3, which its player may "
             "re-rate at the start of each session."), "source"),
    Ruling("deal", _("The Deal"),
           _("From 52 cards and two jokers you get the sum of two Scores, one more for a Trait, "
             "and the Devil's rating more or fewer for acting with or against it. Acting against "
             "a Trait or the Devil earns a chip, and a chip buys a card."), "source"),
    Ruling("stakes", _("Stakes"),
           _("Chips staked before the Deal double if you beat every opponent, come back on a "
             "mixed result, and are lost if all beat you or you fold."), "source"),
    Ruling("call", _("The Draw and the Call"),
           _("A role that fits swaps cards. A chip buys a card, or folds. At the Call you show "
             "at most five cards, not always your best."), "source"),
    Ruling("narrator", _("The Narrator"),
           _("The highest card shown narrates: spades, then hearts, diamonds and clubs. Chips "
             "can be bid for it too. An outright winner's goal and Harm are fixed, mixed results "
             "are up to the Narrator, and a defeat may be softened but deals no Harm."), "source"),
    Ruling("suits", _("Harm follows suits"),
           _("The victim divides Harm among the Scores whose suits are in the winning "
             "combination. A point comes back for a scene and the Score's value plus one in "
             "chips."), "source"),
    Ruling("the_end", _("The End"),
           _("A conflict that uses a Score at 0 is your last. You narrate, and may Harm others "
             "at a chip a point or Redeem them at the price of recovery. Only Redemption lifts a "
             "Score from 0."), "source"),
    Ruling("opposition", _("Several winners"),
           _("Only the cards shown count, and only against your own opponents, so a conflict can "
             "have several outright winners."), "author"),
    Ruling("harm", _("The Harm table"),
           _("The text gives the two ends: 1 for a high card or a pair, 5 for a straight flush "
             "or five of a kind. The steps between are ours."), "house", _HARM),
    Ruling("joker_narrates", _("A joker for narration"),
           _("By default a joker narrates only when nobody shows another card."),
           "house", _JOKER_NARRATES),
    Ruling("ties", _("Exactly tied hands"),
           _("In a standoff neither Harms the other, stakes come back and the Narrator decides "
             "the goals. Otherwise suits are compared card by card, combination first."),
           "reading", _TIES),
    Ruling("short_hands_play_all", _("Fewer than five cards are all played"),
           _("The author has a short hand played whole. Unless this is on, you choose one to "
             "five cards from any hand."),
           "author", Flag("short_hands_play_all", _("Fewer than five cards are all played"))),
    Ruling("chip_cards", _("Cards bought with chips"),
           _("By default a chip buys one card in the Deal and one in the Draw. Without that "
             "limit you can buy up to 20 each time."), "reading", _CHIP_CARDS),
    Ruling("open_hands", _("Open hands"),
           _("For teaching: everyone sees every hand, and the device is never handed over."),
           "house", Flag("open_hands", _("Open hands"))),
    Ruling("cards", _("Real cards"),
           _("With a real deck and its two jokers, the table says how many cards to deal and "
             "draw, and you enter only those shown. Everyone draws or folds before anyone shows. "
             "The computer takes no seat."), "house", _CARDS),
    Ruling("jokers", _("Jokers are wild"),
           _("A joker is any card that its owner names, even one already shown, and that suit "
             "counts for Harm. A flush needs five ranks."), "reading"),
    Ruling("short_hands", _("Aces and short hands"),
           _("An ace is high, or low in ace to five, and narrates as an ace. Straights and "
             "flushes take five cards. A missing kicker loses to any, and no cards lose to any "
             "card."),
           "reading"),
    Ruling("least", _("Least values"),
           _("A Score starts at 1 or more. A role may have 0."), "reading"),
    Ruling("two_scores", _("Naming Scores"),
           _("Each player suggests two different Scores with their goal, and the Dealer settles "
             "them, character by character. Whoever you oppose also opposes you."), "reading"),
    Ruling("claims", _("Traits, roles and the Devil"),
           _("One Trait counts in a conflict, for or against, and one role, which swaps up to "
             "its value. A bought card needs no role and no discard. Resisting the Devil cannot "
             "take a hand below no cards."), "reading"),
    Ruling("earned_chips", _("When chips move"),
           _("Chips from a Trait and the Devil add up and arrive at the Deal, too late to stake. "
             "Staked chips are locked until the Narrator is known, and the bank pays the "
             "doubling."),
           "reading"),
    Ruling("folding", _("Folding"),
           _("You may fold until you have chosen your cards, but not at The End. If all your "
             "opponents fold, you get your goal and your stake back."), "reading"),
    Ruling("auction", _("The auction"),
           _("After the Call, those still in may bid. Any bid beats the high card, and only the "
             "top bidder pays. The End outranks both; among several at The End, cards and bids "
             "decide. With no card shown and nobody at The End, the Dealer narrates."), "reading"),
    Ruling("dividing", _("Dividing Harm"),
           _("Each outright winner's Harm lands in full, on Scores above 0; any excess is lost. "
             "A kicker adds its suit only against the opponent whom it beat."), "reading"),
    Ruling("recovery", _("Recovery"),
           _("One point a scene, between conflicts. Neither recovery nor Redemption lifts a "
             "Score above its starting value."), "reading"),
    Ruling("delay", _("Delaying The End"),
           _("Buy at least one card for each Score at 0, at a chip each, every time that it is "
             "used. These are outside the limit on bought cards. At The End you spend chips "
             "after stakes settle, then retire, alive or not."), "reading"),
    Ruling("extras", _("The Dealer's characters"),
           _("They have a full sheet or a flat number of cards, and no chips unless given some. "
             "Harm takes an extra's cards, and with none left the extra is out of the story."),
           "house"),
    Ruling("short_deck", _("A deck that runs short"),
           _("Each conflict has a fresh shuffle. The Draw reuses discards, and another deck is "
             "added if that is not enough. Between identical cards, the one nearer the Dealer's "
             "left narrates."), "reading"),
    Ruling("called_off", _("A conflict called off"),
           _("Until the Narrator is known, the table may call a conflict off. Stakes and spent "
             "chips come back, and chips earned in it go back to the bank."), "house"),
    Ruling("coming_and_going", _("Joining, sitting out and leaving"),
           _("Between conflicts a player may join with a new character and the starting chips, "
             "sit out with theirs unchanged, or leave. A leaver's character is written out, or "
             "becomes the Dealer's. The Dealer and one player must stay."), "house"),
    Ruling("sequel", _("A sequel"),
           _("Characters with a sheet who have not met The End come back, with their Harm healed "
             "and the starting chips."), "house"),
    Ruling("game_end", _("Chips at the start, and the last scene"),
           _("A one-shot starts with chips, a campaign with none. A retired character's player "
             "may make another. The game ends when no player has one, or when the table calls "
             "it."),
           "reading"),
    Ruling("trait_cards", _("Cards for a Trait"),
           _("A Trait that fits usually adds one card to the Deal."),
           "source", Number("trait_cards", _("Cards for a Trait"), 0, 3, 1)),
    Ruling("fold_cost", _("The price of folding"),
           _("A fold usually costs one chip."),
           "source", Number("fold_cost", _("Chips to fold"), 0, 3, 1)),
    Ruling("stake_pays", _("What a winning stake pays"),
           _("Each chip staked on an outright win usually comes back as two."),
           "source", Number("stake_pays", _("Chips back for each one staked"), 1, 4, 2)),
)
# fmt: on
