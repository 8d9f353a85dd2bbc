"""Every rule that the table enforces, and where it comes from."""

from __future__ import annotations

from inglenook.fields import Flag, Option, Pick
from inglenook.game import Ruling

HOW_TO_PLAY = (
    (
        "The idea",
        "You are a pirate crew, making up one adventure together in an hour or two. Nobody runs "
        "the game and nobody wins it. Each of you has a pirate and three cards. Three to six "
        "players is best, and two will do.",
    ),
    (
        "Signing on",
        "Your highest card gives you a place in the crew, from Captain down to Cabin Hand. Take "
        "a ready-made pirate or invent one. Then agree what the adventure is about and how it "
        "might end, or let the cards suggest one.",
    ),
    (
        "Twists",
        "Take turns as narrator. Turn up a card and tell what happens: hearts bring people and "
        "passions, spades luck and curses, clubs danger, diamonds trickery. Everyone says what "
        "their pirate does about it. The next narrator adds another twist or cuts to a new scene.",
    ),
    (
        "Challenges",
        "A twist above 5 is a challenge, and the narrator says who faces it. To pass, play cards "
        "of one suit that add up to its value. The ace is 1 and the king 13. Any suit will do, "
        "and it says how you manage: hearts by charm, spades by luck, clubs by force, diamonds by "
        "cunning. Reach double the value and you bring the others through with you.",
    ),
    (
        "Failing and betraying",
        "If you fail, you take 2 marks and may swap your hand. Or you can betray the crew for 1 "
        "mark: do something treacherous, name a suit, and everyone must lay down their cards of "
        "it for you. If that still falls short, you fail as well.",
    ),
    (
        "The locker",
        "Whenever you take marks, a card is drawn. If it is no higher than your marks, you are "
        "doomed, and must die within the next three scenes. Choose your moment and make it "
        "splendid. You can come back as a new pirate.",
    ),
    (
        "Duels",
        "When pirates fall out, one plays cards to set a rating and the others must meet it. A "
        "duel can be over a hat or to the death.",
    ),
    (
        "The end",
        "When the story reaches an ending, call the finale. Anyone still doomed dies in it.",
    ),
)

_OPEN_HANDS = Flag("open_hands", "Open hands", note="Everyone sees every card. Good for teaching.")
_DUEL_MARKS = Pick(
    "duel_marks",
    "Who takes marks for losing a duel",
    (Option("responder", "Only a pirate who was challenged"), Option("loser", "Either side")),
    "responder",
)

# fmt: off
RULINGS = (
    Ruling("pirates", "Pirates",
           "Each player has one pirate, with a name, a position, some features and a locker of "
           "twelve slots. Features change no rule.", "source"),
    Ruling("hand", "Three cards",
           "A hand is three cards. You keep the hand that set your position.", "author"),
    Ruling("values", "Card values",
           "The text makes the ace 1. We count jack, queen and king as 11, 12 and 13, and leave "
           "the jokers out.", "reading"),
    Ruling("open_hands", "Hidden hands",
           "Hands are hidden, so that a betrayal is a gamble. A hand that is thrown in lies face "
           "down. With open hands, everyone sees every card and nobody passes the device.",
           "reading", _OPEN_HANDS),
    Ruling("captain", "The Captain",
           "A king or queen as your highest card makes you Captain. First mate and bosun come "
           "next.", "author"),
    Ruling("positions", "The other positions",
           "The original table is lost, so the cards for the other positions are ours. You can "
           "rename every position.", "house"),
    Ruling("position_ties", "Two claims to one position",
           "The better second card keeps the position and the other pirate drops a row. Hands "
           "that match in all three values share it, even the captaincy.", "source"),
    Ruling("cascade", "Further ties",
           "After the second card, compare the third, then the highest. A pirate who drops a row "
           "contests it in the same way. The last row holds any number.", "reading"),
    Ruling("promotion", "A ship with no Captain",
           "If nobody holds a king or queen, the best hand is made Captain.", "reading"),
    Ruling("adventure", "The adventure",
           "The group agrees on a synopsis and one or two endings to steer for, or draws them "
           "with cards.", "source"),
    Ruling("house_content", "Prompts and generators",
           "The original card texts and adventure tables are lost. The 52 twists, the "
           "adventures, the pirates and the stock phrases here are our own.", "house"),
    Ruling("narration", "Narrators",
           "The most experienced player, or the one to the Captain's left, opens with a scene "
           "that has everyone in it. After each twist the telling passes left, for the same "
           "scene or a new one.", "source"),
    Ruling("twists", "Twists",
           "A twist's suit gives its nature. Above 5 it is also a challenge of that rating, for "
           "one pirate, any pirate or all.", "source"),
    Ruling("targets", "Who faces a challenge",
           "The narrator names any pirates, their own included, or asks for one volunteer. If "
           "nobody volunteers, all who were asked fail.", "reading"),
    Ruling("responses", "Responses",
           "Cards of any one suit pass if they add up to the rating. They are replaced as soon "
           "as the response is settled.", "source"),
    Ruling("cover", "Covering the others",
           "Twice the rating or more, by betrayal too, covers everyone who faces the twist, if "
           "the player wishes. Totals have no cap.", "reading"),
    Ruling("order", "The order of responses",
           "Pirates answer going left from the narrator. The offer of cover comes first: each "
           "may wait until it has gone round, or waive that and answer at once. Failures count "
           "only at the end, so a late cover saves those who went before.", "reading"),
    Ruling("failure", "Failure",
           "Failing gives 2 marks and trouble, and you may swap your whole hand.", "source"),
    Ruling("short_plays", "Failing on purpose",
           "You may always fail, and failure alone never kills. Cards that fall short stay in "
           "your hand. The swap comes after the locker's card.", "reading"),
    Ruling("betrayal", "Betrayal",
           "Commit a real treachery and name a suit. The cards of it that everyone holds are "
           "your response, and you take 1 mark. Earlier betrayers give nothing.", "source"),
    Ruling("own_cards", "The betrayer's own cards",
           "The betrayer lays down their cards of the suit too.", "author"),
    Ruling("repeat_betrayal", "Several betrayals",
           "Every living pirate must give, facing the challenge or not, except those who have "
           "betrayed in this same challenge. All draw back up after each betrayal. A pirate "
           "betrays once a challenge, and may do so with a hand that would pass.", "reading"),
    Ruling("short_betrayal", "A betrayal that falls short",
           "The cards are gone. You take 1 mark and a locker card, then 2 marks and another.",
           "reading"),
    Ruling("duels", "Duels",
           "A pirate who opposes others plays cards, and their total is the rating. The winner "
           "may call for a death, but a duel can be harmless.", "source"),
    Ruling("duel_order", "Answering a duel",
           "The challenger draws back up at once. Each opponent answers once, in turn, and wins "
           "a tie. Any rating counts. Only opponents may betray, and the challenger gives cards "
           "like anyone else. Nobody covers.", "reading"),
    Ruling("duel_marks", "Marks in a duel",
           "An opponent who loses has failed a challenge and takes 2 marks. A beaten challenger "
           "takes none, unless the table chooses otherwise.", "reading", _DUEL_MARKS),
    Ruling("deadly", "To the death",
           "The challenger says beforehand whether a duel is deadly. If it is, whoever wins may "
           "kill or spare.", "house"),
    Ruling("doom", "Doom",
           "New marks call for a card, and one no higher than your marks dooms you. So does a "
           "thirteenth mark. The doomed die within three scenes.", "source"),
    Ruling("doom_card", "The locker's card",
           "One card is drawn for each failure or betrayal, after the marks are added, and then "
           "discarded. The doomed draw no more.", "reading"),
    Ruling("countdown", "Three scenes",
           "The scene in which doom falls is not counted. The player picks a moment between "
           "challenges, or dies as the third scene ends. There is no cure.", "reading"),
    Ruling("new_pirate", "After a death",
           "The player discards their hand, still narrates, and may join as a new pirate, who "
           "takes the first free position at or below their highest card's.", "reading"),
    Ruling("reshuffle", "An empty deck",
           "The discards are shuffled into a new deck, but for the cards that set the rating.",
           "reading"),
    Ruling("finale", "The finale",
           "The game ends when the group calls it or every pirate is dead. The doomed die in the "
           "finale.", "reading"),
    Ruling("players", "How many can play",
           "Three to six is best. The table seats two to eight.", "reading"),
)
# fmt: on
