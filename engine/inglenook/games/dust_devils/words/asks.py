"""Each kind of ask in words: its button, its question and the rule behind it."""

from inglenook.asks import Wording

_CREATE = (
    "Every box is filled in already: change what you like. The Devil matters most, so choose one "
    "that no good deed could ever be rid of."
)
# By kind, or by kind:variant. Each is (label, prompt, help).
# fmt: off
ASKS = Wording({
    "create": ("Ride in", "Make a character", _CREATE),
    "create:dealer": ("Ride in", "Add a character with a full sheet", _CREATE),
    "extra": ("Bring them in", "Add a quick character",
              "An extra has no sheet, only a number of cards. Harm takes those cards away."),
    "dismiss": ("Write them out", "Write a character out",
                "The Dealer runs up to {most} characters at a time."),
    "session": ("Begin the next session", "Start a new session",
                "Harm and chips carry over, and each player may re-rate their Devil."),
    "rate": ("Set the rating", "How hard does {devil} ride {name} now?",
             "The rating is yours to choose: cards gained for giving in, or lost for resisting."),
    "recover": ("Recover a point", "Recover from Harm",
                "A point costs the Score's present value plus one in chips, and a short scene."),
    "rest": ("Ride on as I am", "", "Keep your chips for the next conflict."),
    "rest:retired": ("Watch for now", "", "The game ends when no player has a character left."),
    "join": ("Deal in a new player", "A new player joins",
             "A house rule: they make a character, who starts with the usual chips."),
    "sit_out": ("Sit out", "{name} sits out",
                "A house rule: their character is in no conflict until they are back."),
    "sit_in": ("Come back in", "{name} comes back"),
    "leave": ("Leave the game", "{name} leaves for good",
              "A house rule: their character is written out, or becomes the Dealer's."),
    "conflict": ("Start the conflict", "Frame a conflict",
                 "Tell the story together until characters want different things. Then name the "
                 "scene and everyone who has a stake in it."),
    "goal": ("State the goal", "What does {name} want?",
             "Say the goal in one sentence, who opposes it, and how you go about it. Opposition "
             "is mutual, and the Dealer has the last word on the two Scores."),
    "scores": ("Name these Scores", "Which two Scores does each character use?",
               "Their own suggestions are marked. The two Scores add up to the cards dealt, and a "
               "Score at 0 brings The End."),
    "stake": ("Deal me in", "What does {name} bring to this?",
              "Claim only what fits the story that you are telling: the table is the judge. Chips "
              "that you earn now can be spent at once, but not staked."),
    "draw": ("Draw", "{name}: the Draw",
             "A role that fits swaps up to its value in cards. A chip buys an extra card, with "
             "no discard. You may keep what you have."),
    "call": ("Play these cards", "{name}: what will you show?",
             "The better poker hand wins, but the highest single card narrates, and the suits of "
             "the winning combination say where Harm falls. You need not play your best."),
    "deal": ("The cards are dealt", "Shuffle {decks}, jokers in, and deal face down",
             "Every conflict has a fresh shuffle. Keep your cards to yourself: the table needs "
             "to hear only of those that you show."),
    "draw:real": ("Draw", "{name}: the Draw",
                  "A role that fits swaps up to its value in cards, and a chip buys an extra "
                  "card. If the deck runs out, shuffle the discards. This is the last chance to "
                  "fold."),
    "call:real": ("Show these cards", "What does {name} show?",
                  "Everyone chooses up to five cards, and all turn them over at once. Then enter "
                  "each card: its rank, then its suit. Undo mends a slip."),
    "fold": ("Fold for {cost}", "",
             "Folding avoids all Harm, but gives up the goal, the stake and the narration."),
    "bid": ("Bid to narrate", "Will {name} bid for the narration?",
            "Any bid beats the high card, and only the top bidder pays. The Narrator tells how "
            "it goes and decides every result that is not clear-cut."),
    "pass": ("Pass", "", "You may bid again if someone else does."),
    "verdict": ("That is how it goes", "{name} narrates",
                "An outright winner's goal must succeed and their Harm must land. Mixed results "
                "are yours to decide, and you may soften a defeat."),
    "harm": ("Take the Harm", "{name} takes {harm} Harm from {by}",
             "Divide it among the Scores whose suits are in the winning combination. A Score at 0 "
             "brings The End the next time that it is used."),
    "strike": ("Deal Harm", "Harm someone",
               "At The End each chip deals a point of Harm to any Score of anyone else."),
    "redeem": ("Redeem", "Redeem someone",
               "A point costs the Score's value plus one. Nothing else lifts a Score from 0."),
    "retire": ("End this story", "The End of {name}",
               "Spend any chips to Harm or Redeem others, then tell the last reckoning with the "
               "Devil. The character leaves the story, alive or not."),
    "next": ("Next scene", "The dust clears.",
             "The Narrator explains any Harm. Move on when the table has heard enough."),
    "correct": ("Correct a sheet",),
    "reword": ("Correct a sheet's words",),
    "call_off": ("Call off this conflict",),
    "finish": ("End the game here",),
})
# fmt: on
