"""What the fields of asks are called, and the notes under them."""

from inglenook.games.dust_devils.translatable import _

WHO_IS_IN, DEALERS, PLAYERS = _("Who is in it?"), _("The Dealer's"), _("The players'")
STRENGTH = _("4 is a pushover, 7 a match for anyone, and 10 is deadly.")
SCORES = _("Two of them add up to the cards that you are dealt.")
SIMILE = _("A simile: something as something.")
PAST, PRESENT = _("Past: I used to be"), _("Present: now I am")
ROLES = _("When a role fits, you may swap that many cards.")
DEVIL, GLOSS, RATING = _("Devil, in a word"), _("How it shows"), _("Cards gained by giving in.")
ITS_RATING, RISE, MENDING = (
    _("{devil}: its rating"),
    _("{score} {now} to {then}"),
    _("How does it mend?"),
)
AGAINST, APPROACH = _("Who stands in the way?"), _("Going about it with")
TRAIT_FITS, ROLE_FITS = _("Does a Trait come into it?"), _("Does a role fit?")
DEVIL_FITS, RESIST = _("And the Devil, {devil}?"), _("−{cards}, +1 chip")
STAKE = _("Chips to stake")
STAKE_NOTES = {  # by what each chip of a winning stake pays
    1: _("Returned if you beat everyone, lost if everyone beats you."),
    2: _("Doubled if you beat everyone, lost if everyone beats you."),
    3: _("Tripled if you beat everyone, lost if everyone beats you."),
    4: _("Quadrupled if you beat everyone, lost if everyone beats you."),
}
BUY, DELAY = _("Extra cards, a chip each"), _("Delay The End: cards for {scores}, a chip each")
SWAP, SHOW, SHOWN = _("Cards to swap"), _("Cards to show"), _("Cards shown")
THE_JOKER, NTH_JOKER, BEST = _("The joker is"), _("Joker {n} is"), _("Whatever is best")
BID, BLOW = _("Chips ({chips} free)"), _("{by} deals {harm} Harm to {to}")
NARRATION = _("How does it go? Say it aloud, or write it")
LAST_BLOW, LAST_WORDS = _("Points, a chip each"), _("How does it end? Say it aloud, or write it")
PICTURE = _("A poker table. {title}: {names}")
NEWCOMER, FAREWELL = _("The new player's name"), _("How do they go? Say it aloud, or write it")
WRITE_OUT, OR_ADOPT = (
    _("Write {name} out of the story"),
    _("Otherwise the Dealer plays them from now on."),
)
RESULTS = {
    "won": _("Wins"),
    "mixed": _("Mixed"),
    "lost": _("Loses"),
    "unopposed": _("Unopposed"),
    "folded": _("Folded"),
}
SCORE_NAMES = {"hand": _("Hand"), "eye": _("Eye"), "guts": _("Guts"), "heart": _("Heart")}
SHEET_NUMBERS = SCORE_NAMES | {"cards": _("Cards"), "chips": _("Chips"), "devil": _("Devil")}
# By the keys that `Part.deal` stores.
DEAL_ITEMS = {score.title(): name for score, name in SCORE_NAMES.items()} | {
    "Base": _("Base"),
    "Trait": _("Trait"),
    "Devil": _("Devil"),
    "Bought": _("Bought"),
    "Delaying The End": _("Delaying The End"),
}
