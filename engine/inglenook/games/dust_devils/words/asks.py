"""Each kind of ask in words: its button, its question and the rule behind it."""

from inglenook.asks import Wording
from inglenook.games.dust_devils.translatable import _, pgettext

_CREATE = _(
    "Every box is filled in already: change what you like. The [[Devil]] matters most, "
    "so choose one that no good deed could ever be rid of."
)
# By kind, or by kind:variant. Each is (label, prompt, help).
# fmt: off
ASKS = Wording({
    "create": (_("Ride in"), _("Make a character"), _CREATE),
    "create:dealer": (_("Ride in"), _("Add a character with a full sheet"), _CREATE),
    "extra": (_("Bring them in"), _("Add a quick character"),
              _("An extra has no sheet, only a number of cards. [[Harm]] takes those cards away.")),
    "dismiss": (_("Write them out"), _("Write a character out"),
                _("The [[Dealer]] runs up to {most} characters at a time.")),
    "session": (_("Begin the next session"), _("Start a new session"),
                _("[[Harm]] and [[chips|chip]] carry over, and each player may re-rate their "
                  "[[Devil]].")),
    "rate": (_("Set the rating"), _("How hard does {devil} ride {name} now?"),
             _("The rating is yours to choose: cards gained for giving in, or lost for "
               "resisting.")),
    "recover": (_("Recover a point"), _("Recover from [[Harm]]"),
                _("A point costs the Score's present value plus one in [[chips|chip]], and a "
                  "short scene.")),
    "rest": (_("Ride on as I am"), "", _("Keep your [[chips|chip]] for the next conflict.")),
    "rest:retired": (_("Watch for now"), "",
                     _("The game ends when no player has a character left.")),
    "join": (_("Deal in a new player"), _("A new player joins"),
             _("A house rule: they make a character, who starts with the usual [[chips|chip]].")),
    "sit_out": (_("Sit out"), _("{name} sits out"),
                _("A house rule: their character is in no conflict until they are back.")),
    "sit_in": (_("Come back in"), _("{name} comes back")),
    "leave": (_("Leave the game"), _("{name} leaves for good"),
              _("A house rule: their character is written out, or becomes the Dealer's.")),
    "conflict": (_("Start the conflict"), _("Frame a conflict"),
                 _("Tell the story together until characters want different things. Then name "
                   "the scene and everyone who has a stake in it.")),
    "goal": (_("State the goal"), _("What does {name} want?"),
             _("Say the goal in one sentence, who opposes it, and how you go about it. "
               "Opposition is mutual, and the [[Dealer]] has the last word on the two "
               "[[Scores|Score]].")),
    "scores": (_("Name these Scores"), _("Which two [[Scores|Score]] does each character use?"),
               _("Their own suggestions are marked. The two [[Scores|Score]] add up to the cards "
                 "dealt, and a Score at 0 brings [[The End]].")),
    "stake": (_("Deal me in"), _("What does {name} bring to this?"),
              _("Claim only what fits the story that you are telling: the table is the judge. "
                "[[Chips|chip]] that you earn now can be spent at once, but not staked.")),
    "draw": (pgettext("button", "Draw"), _("{name}: the [[Draw]]"),
             _("A [[role]] that fits swaps up to its value in cards. A [[chip]] buys an extra "
               "card, with no discard. You may keep what you have.")),
    "call": (_("Play these cards"), _("{name}: what will you show?"),
             _("The better poker hand wins, but the highest single card narrates, and the suits "
               "of the winning combination say where [[Harm]] falls. You need not play your "
               "best.")),
    "deal": (_("The cards are dealt"), _("Shuffle {decks}, jokers in, and deal face down"),
             _("Every conflict has a fresh shuffle. Keep your cards to yourself: the table needs "
               "to hear only of those that you show.")),
    "draw:real": (pgettext("button", "Draw"), _("{name}: the [[Draw]]"),
                  _("A [[role]] that fits swaps up to its value in cards, and a [[chip]] buys an "
                    "extra card. If the deck runs out, shuffle the discards. This is the last "
                    "chance to [[fold]].")),
    "call:real": (_("Show these cards"), _("What does {name} show?"),
                  _("Everyone chooses up to five cards, and all turn them over at once. Then "
                    "enter each card: its rank, then its suit. Undo mends a slip.")),
    "fold": (_("Fold for {cost}"), "",
             _("[[Folding|fold]] avoids all [[Harm]], but gives up the goal, the [[stake]] and "
               "the narration.")),
    "bid": (_("Bid to narrate"), _("Will {name} bid for the narration?"),
            _("Any bid beats the high card, and only the top bidder pays. The [[Narrator]] tells "
              "how it goes and decides every result that is not clear-cut.")),
    "pass": (_("Pass"), "", _("You may bid again if someone else does.")),
    "verdict": (_("That is how it goes"), _("{name} narrates"),
                _("An outright winner's goal must succeed and their [[Harm]] must land. "
                  "[[Mixed]] results are yours to decide, and you may soften a defeat.")),
    "harm": (_("Take the Harm"), _("{name} takes {harm} [[Harm]] from {by}"),
             _("Divide it among the [[Scores|Score]] whose suits are in the winning combination. "
               "A Score at 0 brings [[The End]] the next time that it is used.")),
    "strike": (_("Deal Harm"), _("[[Harm]] someone"),
               _("At [[The End]] each [[chip]] deals a point of [[Harm]] to any [[Score]] of "
                 "anyone else.")),
    "redeem": (pgettext("button", "Redeem"), _("[[Redeem]] someone"),
               _("A point costs the Score's value plus one. Nothing else lifts a [[Score]] from "
                 "0.")),
    "retire": (_("End this story"), _("[[The End]] of {name}"),
               _("Spend any [[chips|chip]] to [[Harm]] or [[Redeem]] others, then tell the last "
                 "reckoning with the [[Devil]]. The character leaves the story, alive or not.")),
    "next": (_("Next scene"), _("The dust clears."),
             _("The [[Narrator]] explains any [[Harm]]. Move on when the table has heard enough.")),
    "correct": (_("Correct a sheet"),),
    "reword": (_("Correct a sheet's words"),),
    "call_off": (_("Call off this conflict"),),
    "finish": (_("End the game here"),),
})
# fmt: on
