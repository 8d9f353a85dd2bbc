"""The bare facts, as sentences for the log and for a story without stock lines."""

from inglenook.games.dust_devils.translatable import _

OPENING, DISMISSED = _("Who rode in"), _("The story is done with {name}.")
EXTRA, SESSION, CONFLICT = (
    _("Enter {name}, with {cards}."),
    _("Session {number}"),
    _("Conflict {number}"),
)
JOINS, LEAVES = _("{name} joins the game."), _("{name} leaves the game.")
SITS_OUT, SITS_IN = _("{name} sits out."), _("{name} is back in the game.")
WRITTEN_OUT, ADOPTED = (
    _("{name} rides out of the story."),
    _("The Dealer plays {name} from now on."),
)
RECOVERS = _("{name} recovers, and {score} rises to {value}.")
PLAYS_ON, HOLDS_OFF = _("{name} plays on {scores}."), _("{name} holds off The End a while longer.")
AT_END = _("With no {scores} left, {name} has come to The End.")
MORE_DECKS = _("The Deal needs {cards} cards, so {decks} decks are shuffled together.")
DISCARDS_IN = _("The deck runs out, and the discards are shuffled in.")
THROWN_IN = _("The deck is still short, so the cards just thrown are shuffled in.")
NEW_DECK = _("Every card is in someone's hand, so another deck is opened.")
YOU_DREW, READY = _("You drew {cards}."), _("{name} is ready for the Call.")
BIDS, PASSES = _("{name} bids {chips} to narrate."), _("{name} passes.")
ENTER, RESTS = _("Enter {name}."), _("{name} rests.")
INTRODUCTION = _(
    "{name}, once {past} and now {present}, is {traits}. The Devil is {devil}: {gloss}"
)
SHEET = (
    *(_("Past: {words}"), _("Present: {words}"), _("Trait: {words}"), _("Trait: {words}")),
    *(_("Devil: {words}"), _("How it shows: {words}")),
)
STANDS, FOLDS = _("{name} stands against {foes}."), _("{name} folds.")
CLAIMS = {
    "use": _("{name} calls on a Trait."),
    "defy": _("{name} goes against a Trait."),
    "with": _("{name} gives in to the Devil."),
    "against": _("{name} fights the Devil."),
}
FATES = {
    "succeeds": _("{name} succeeds."),
    "partly": _("{name} partly succeeds."),
    "fails": _("{name} fails."),
}
HARMED = _("{to} loses {points} to {by}.")
STAKE_LOST, SPARED = _("{name} loses a stake of {chips}."), _("{to} is spared Harm from {by}.")
NO_ROOM = _("{to} has nothing there left for {by} to Harm.")
EMPTIED = _("{name} has no {scores} left.")
EXTRA_GONE, RETIRED = _("{name} is out of the fight."), _("Here ends the story of {name}.")
LAST_BLOW = _("With a last blow, {by} takes {points} from {to}.")
REDEEMS = _("{by} Redeems {to}, whose {score} rises to {value}.")
CORRECTED = _("The table sets {what} for {name} from {was} to {value}.")
REPRIEVED = _("With that, {name} has not come to The End after all.")
BACK_AT_END = _("With that, {name} is at The End again.")
CALLED_OFF = _("The table calls off this conflict.")
ALL_ENDED = _("Every rider has met The End, and the dust settles.")
FINISHED = _("The table calls it a night, and the dust settles.")

# Why chips move, for the ledger.
TO_START, TO_BANK, TO_RECOVER = _("to start with"), _("back to the bank"), _("to recover {score}")
FOR_TRAIT, FOR_DEVIL = _("for acting against a Trait"), _("for acting against the Devil")
FOR_DEAL, FOR_DRAW = _("for cards in the Deal"), _("for cards in the Draw")
STAKED, TO_DELAY, TO_FOLD, TO_NARRATE = (
    _("staked"),
    _("to delay The End"),
    _("to fold"),
    _("to narrate"),
)
STAKE_BACK = _("as the stake comes back")
STAKE_WINS = {
    1: _("as the stake is returned"),
    2: _("as the stake is doubled"),
    3: _("as the stake is tripled"),
    4: _("as the stake is quadrupled"),
}
TO_HARM, TO_REDEEM = _("to Harm at The End"), _("to Redeem at The End")
BY_CORRECTION, AS_CALLED_OFF = _("by a correction"), _("as the conflict is called off")
# Translators: {why} is a reason, such as "for a bid of 2 chips".
NARRATES = _("{name} narrates, {why}.")
