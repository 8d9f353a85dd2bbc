"""What the fields of asks are called, and the notes under them."""

WHO_IS_IN, DEALERS, PLAYERS = "Who is in it?", "The Dealer's", "The players'"
STRENGTH = "4 is a pushover, 7 a match for anyone, and 10 is deadly."
SCORES = "Two of them add up to the cards that you are dealt."
SIMILE = "A simile: something as something."
PAST, PRESENT = "Past: I used to be", "Present: now I am"
ROLES = "When a role fits, you may swap that many cards."
DEVIL, GLOSS, RATING = "Devil, in a word", "How it shows", "Cards gained by giving in."
ITS_RATING, RISE, MENDING = "{devil}: its rating", "{} {} to {}", "How does it mend?"
AGAINST, APPROACH = "Who stands in the way?", "Going about it with"
TRAIT_FITS, ROLE_FITS = "Does a Trait come into it?", "Does a role fit?"
DEVIL_FITS, RESIST = "And the Devil, {devil}?", "−{cards}, +1 chip"
STAKE, STAKE_NOTE = "Chips to stake", "{} if you beat everyone, lost if everyone beats you."
BUY, DELAY = "Extra cards, a chip each", "Delay The End: cards for {scores}, a chip each"
SWAP, SHOW, SHOWN = "Cards to swap", "Cards to show", "Cards shown"
THE_JOKER, NTH_JOKER, BEST = "The joker is", "Joker {n} is", "Whatever is best"
BID, BLOW = "Chips ({chips} free)", "{by} deals {harm} Harm to {to}"
NARRATION = "How does it go? Say it aloud, or write it"
LAST_BLOW, LAST_WORDS = "Points, a chip each", "How does it end? Say it aloud, or write it"
DELAYING, PICTURE = "Delaying The End", "A poker table. {title}: {names}"
NEWCOMER, FAREWELL = "The new player's name", "How do they go? Say it aloud, or write it"
WRITE_OUT, OR_ADOPT = (
    "Write {name} out of the story",
    "Otherwise the Dealer plays them from now on.",
)
RESULTS = {
    "won": "Wins",
    "mixed": "Mixed",
    "lost": "Loses",
    "unopposed": "Unopposed",
    "folded": "Folded",
}
