"""The bare facts, as sentences for the log and for a story without stock lines."""

OPENING, DISMISSED = "Who rode in", "The story is done with {name}."
EXTRA, SESSION, CONFLICT = "Enter {name}, with {cards}.", "Session {number}", "Conflict {number}"
JOINS, LEAVES = "{name} joins the game.", "{name} leaves the game."
SITS_OUT, SITS_IN = "{name} sits out.", "{name} is back in the game."
WRITTEN_OUT, ADOPTED = "{name} rides out of the story.", "The Dealer plays {name} from now on."
RECOVERS = "{name} recovers, and {score} rises to {value}."
PLAYS_ON, HOLDS_OFF = "{name} plays on {scores}.", "{name} holds off The End a while longer."
AT_END = "With no {scores} left, {name} has come to The End."
MORE_DECKS = "The Deal needs {cards} cards, so {decks} decks are shuffled together."
DISCARDS_IN = "The deck runs out, and the discards are shuffled in."
THROWN_IN = "The deck is still short, so the cards just thrown are shuffled in."
NEW_DECK = "Every card is in someone's hand, so another deck is opened."
YOU_DREW, READY = "You drew {cards}.", "{name} is ready for the Call."
BIDS, PASSES = "{name} bids {chips} to narrate.", "{name} passes."
ENTER, RESTS = "Enter {name}.", "{name} rests."
INTRODUCTION = "{name}, once {past} and now {present}, is {traits}. The Devil is {devil}: {gloss}"
SHEET = (
    *("Past: {words}", "Present: {words}", "Trait: {words}", "Trait: {words}"),
    *("Devil: {words}", "How it shows: {words}"),
)
STANDS, FOLDS = "{name} stands against {foes}.", "{name} folds."
CLAIMS = {
    "use": "{name} calls on a Trait.",
    "defy": "{name} goes against a Trait.",
    "with": "{name} gives in to the Devil.",
    "against": "{name} fights the Devil.",
}
FATES = {
    "succeeds": "{name} succeeds.",
    "partly": "{name} partly succeeds.",
    "fails": "{name} fails.",
}
NARRATES, HARMED = "{name} narrates, {why}.", "{to} loses {points} to {by}."
STAKE_LOST, SPARED = "{name} loses a stake of {chips}.", "{to} is spared Harm from {by}."
NO_ROOM = "{to} has nothing there left for {by} to Harm."
EMPTIED = "{name} has no {scores} left."
EXTRA_GONE, RETIRED = "{name} is out of the fight.", "Here ends the story of {name}."
LAST_BLOW = "With a last blow, {by} takes {points} from {to}."
REDEEMS = "{by} Redeems {to}, whose {score} rises to {value}."
CORRECTED = "The table sets {what} for {name} from {was} to {value}."
REPRIEVED = "With that, {name} has not come to The End after all."
BACK_AT_END = "With that, {name} is at The End again."
CALLED_OFF = "The table calls off this conflict."
ALL_ENDED = "Every rider has met The End, and the dust settles."
FINISHED = "The table calls it a night, and the dust settles."

# Why chips move, for the ledger.
TO_START, TO_BANK, TO_RECOVER = "to start with", "back to the bank", "to recover {score}"
FOR_TRAIT, FOR_DEVIL = "for acting against a Trait", "for acting against the Devil"
FOR_DEAL, FOR_DRAW = "for cards in the Deal", "for cards in the Draw"
STAKED, TO_DELAY, TO_FOLD, TO_NARRATE = "staked", "to delay The End", "to fold", "to narrate"
STAKE_WINS, STAKE_BACK = "as the stake is {}", "as the stake comes back"
TO_HARM, TO_REDEEM = "to Harm at The End", "to Redeem at The End"
BY_CORRECTION, AS_CALLED_OFF = "by a correction", "as the conflict is called off"
