"""How to play, what a table may choose, and every rule with its origin."""

from inglenook.basics.answers import Answers
from inglenook.fields import Flag, Number, Option, Pick
from inglenook.game import Ruling
from inglenook.games.hounds.content.pirates import DEPARTED, VETERANS
from inglenook.games.hounds.content.positions import POSITIONS
from inglenook.games.hounds.content.twists import TWISTS, TWISTS_USE
from inglenook.games.hounds.words.asks import PEOPLE_ONLY

BLURB = (
    "Spin a pirate yarn from a deck of cards. Meet each twist with what you hold, or betray "
    "your shipmates for theirs, and go out with a bang when the locker calls."
)
CREDIT = (
    "Hounds of the Sea comes from the Merirosvopeli project of the Finnish Mekanismi wiki; "
    "its author is not known. The wording, twists and generators here are Inglenook's own."
)
CONTENT_NOTE = (
    "Swashbuckling violence, drink, curses, betrayal between friends, and the deaths "
    "of the players' own characters, mostly played for laughs."
)
TITLE = "Hounds of the Sea"

# fmt: off
HOW_TO_PLAY = (
    ("The idea",
     "You are a pirate crew, making up one adventure together in an hour or two. Nobody runs "
     "the game and nobody wins it. Each of you has a pirate and three cards. Three to six "
     "players is best, and two will do."),
    ("Signing on",
     "Your highest card gives you a place in the crew, from Captain down to Cabin Hand. Take "
     "a ready-made pirate or invent one. Then agree what the adventure is about and how it "
     "might end, or let the cards suggest one."),
    ("Twists",
     "Take turns as narrator. Turn up a card and tell what happens: hearts bring people and "
     "passions, spades luck and curses, clubs danger, diamonds trickery. Everyone says what "
     "their pirate does about it. The next narrator adds another twist or cuts to a new scene."),
    ("Challenges",
     "A twist above 5 is a challenge, and the narrator says who faces it. To pass, play cards "
     "of one suit that add up to its value. The ace is 1 and the king 13. Any suit will do, "
     "and it says how you manage: hearts by charm, spades by luck, clubs by force, diamonds by "
     "cunning. Reach double the value and you bring the others through with you."),
    ("Failing and betraying",
     "If you fail, you take 2 marks and may swap your hand. Or you can betray the crew for 1 "
     "mark: do something treacherous, name a suit, and everyone must lay down their cards of "
     "it for you. If that still falls short, you fail as well."),
    ("The locker",
     "Whenever you take marks, a card is drawn. If it is no higher than your marks, you are "
     "doomed, and must die within the next three scenes. Choose your moment and make it "
     "splendid. You can come back as a new pirate."),
    ("Duels",
     "When pirates fall out, one plays cards to set a rating and the others must meet it. A "
     "duel can be over a hat or to the death."),
    ("The end",
     "When the story reaches an ending, call the finale. Anyone still doomed dies in it. Every "
     "number here is the usual one, and house rules can change most."),
)

GLOSSARY = (
    ("twist", "A card that the narrator turns up, and what it brings into the story."),
    ("narrator", "Whoever draws the next twist and tells it. The turn passes left."),
    ("scene", "A stretch of the story in one place and time. It holds any number of twists."),
    ("calm", "A twist too low to hold a challenge. Tell it, and play it out."),
    ("challenge", "A high twist, or a duel. Each pirate who faces it passes, betrays or fails."),
    ("rating", "The number to reach with cards of one suit. The ace is 1 and the king 13."),
    ("cover", "Reach double the rating, and everyone who faces the twist comes through with you."),
    ("volunteer", "One pirate who answers for all. If nobody does, they all fail."),
    ("betray", "Name a suit, and everyone lays down all they hold of it for you. It costs marks."),
    ("mark", "What failing and betraying cost. The more you have, the likelier doom is."),
    ("locker", "Your twelve slots for marks. After new marks, a card is drawn against them."),
    ("doom", "A locker's card no higher than your marks. The doomed die within a few scenes."),
    ("duel", "Any contest between pirates. One plays cards to set a rating for the others."),
    ("finale", "The last scene, called when the story reaches an ending. The doomed die in it."),
)

_PIRATES = Pick(
    "pirates",
    "Pirates",
    (
        Option("ready", "Ready-made", "Anyone can still change theirs."),
        Option("own", "Make our own", "Each player fills in a sheet, with ideas on offer."),
    ),
    "ready",
)
OPTIONS = (_PIRATES, VETERANS, POSITIONS, TWISTS, TWISTS_USE, DEPARTED)

_OPEN_HANDS = Flag("open_hands", "Open hands", note="Everyone sees every card. Good for teaching.")
_CARDS = Pick(
    "cards",
    "Cards",
    (
        Option("app", "The app deals"),
        Option("real", "We use a real deck", "Tap in the cards that everyone sees."),
    ),
    "app",
)
_DUEL_MARKS = Pick(
    "duel_marks",
    "Who takes marks for losing a duel",
    (Option("responder", "Only a pirate who was challenged"), Option("loser", "Either side")),
    "responder",
)

RULINGS = (
    Ruling("pirates", "Pirates",
           "Each player has one pirate, with a name, a position, some features and a locker of "
           "twelve slots. Features change no rule.", "source"),
    Ruling("hand", "The first hand",
           "You keep the hand that set your position.", "author"),
    Ruling("values", "Card values",
           "The text makes the ace 1. We count jack, queen and king as 11, 12 and 13, and leave "
           "the jokers out.", "reading"),
    Ruling("open_hands", "Hidden hands",
           "Hands are hidden, so that a betrayal is a gamble. A hand that is thrown in lies face "
           "down. With open hands, everyone sees every card and nobody passes the device.",
           "reading", _OPEN_HANDS),
    Ruling("cards", "Real cards",
           "With a deck of your own, the app says what to deal, draw and turn up, and you tap in "
           "only the cards that become public. Hands are drawn back up before a locker's card is "
           "turned. The computer takes no seat.", "house", _CARDS),
    Ruling("captain", "The Captain",
           "A king or queen as your highest card makes you Captain. First mate and bosun come "
           "next.", "author"),
    Ruling("positions", "The other positions",
           "The original table is lost, so the cards for the other positions are ours. You can "
           "rename every position.", "house"),
    Ruling("position_ties", "Two claims to one position",
           "The better second card keeps the position and the other pirate drops a row. Hands "
           "that match in every value share it, even the captaincy.", "source"),
    Ruling("cascade", "Further ties",
           "After the second card, compare the rest in order, then the highest. A pirate who "
           "drops a row contests it in the same way. The last row holds any number.", "reading"),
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
           "A twist's suit gives its nature. Unless it is calm, it is also a challenge of that "
           "rating, for one pirate, any pirate or all.", "source"),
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
           "Failing gives marks and trouble, and you may swap your whole hand.", "source"),
    Ruling("short_plays", "Failing on purpose",
           "You may always fail, and failure alone never kills. Cards that fall short stay in "
           "your hand. The swap comes after the locker's card.", "reading"),
    Ruling("betrayal", "Betrayal",
           "Commit a real treachery and name a suit. The cards of it that everyone holds are your "
           "response, and you take marks. Earlier betrayers give nothing.", "source"),
    Ruling("own_cards", "The betrayer's own cards",
           "The betrayer lays down their cards of the suit too.", "author"),
    Ruling("repeat_betrayal", "Several betrayals",
           "Every living pirate must give, facing the challenge or not, except those who have "
           "betrayed in this same challenge. All draw back up after each betrayal. A pirate "
           "betrays once a challenge, and may do so with a hand that would pass.", "reading"),
    Ruling("short_betrayal", "A betrayal that falls short",
           "The cards are gone. You take a betrayal's marks and a locker card, then a failure's "
           "and another.",
           "reading"),
    Ruling("duels", "Duels",
           "A pirate who opposes others plays cards, and their total is the rating. The winner "
           "may call for a death, but a duel can be harmless.", "source"),
    Ruling("duel_order", "Answering a duel",
           "The challenger draws back up at once. Each opponent answers once, in turn, and wins "
           "a tie. Any rating counts. Only opponents may betray, and the challenger gives cards "
           "like anyone else. Nobody covers.", "reading"),
    Ruling("duel_marks", "Marks in a duel",
           "An opponent who loses has failed a challenge and takes its marks. A beaten challenger "
           "takes none, unless the table chooses otherwise.", "reading", _DUEL_MARKS),
    Ruling("deadly", "To the death",
           "The challenger says beforehand whether a duel is deadly. If it is, whoever wins may "
           "kill or spare.", "house"),
    Ruling("doom", "Doom",
           "New marks call for a card, and one no higher than your marks dooms you. So does a "
           "thirteenth mark. The doomed die within a few scenes.", "source"),
    Ruling("doom_card", "The locker's card",
           "One card is drawn for each failure or betrayal, after the marks are added, and then "
           "discarded. The doomed draw no more.", "reading"),
    Ruling("countdown", "The countdown",
           "The scene in which doom falls is not counted. The player picks a moment between "
           "challenges, or dies as their last scene ends. There is no cure.", "reading"),
    Ruling("new_pirate", "After a death",
           "The player discards their hand, still narrates, and may join as a new pirate, who "
           "takes the first free position at or below their highest card's.", "reading"),
    Ruling("reshuffle", "An empty deck",
           "The discards are shuffled into a new deck, but for the cards that set the rating.",
           "reading"),
    Ruling("finale", "The finale",
           "The game ends when the group calls it or every pirate in play is dead. The doomed "
           "die in the finale.", "reading"),
    Ruling("players", "How many can play",
           "Three to six is best. The table seats two to eight.", "reading"),
    Ruling("joining", "Joining late",
           "Between twists a new player may take the last seat, with a new pirate who finds a "
           "position as after a death.", "house"),
    Ruling("sitting_out", "Sitting out",
           "Between twists a player may sit out, if two players and a living pirate remain. Their "
           "pirate keeps hand and marks, but faces nothing and gives no cards. Their doom waits "
           "for them, until the finale.", "house"),
    Ruling("leaving", "Leaving",
           "On the same terms a player may leave, and discards their hand. The others may then "
           "write their pirate out, alive or dead.", "house"),
    Ruling("sequel", "Another adventure",
           "In a sequel the survivors sail again with empty lockers, and the new deal sets their "
           "positions.", "house"),
    Ruling("hand_size", "The size of a hand",
           "Usually three cards.", "author", Number("hand_size", "Cards in a hand", 2, 5, 3)),
    Ruling("calm", "Calm twists",
           "A twist up to this value holds no challenge. It is usually 5.",
           "source", Number("calm", "The highest calm twist", 0, 12, 5)),
    Ruling("failure_marks", "Marks for failing",
           "Usually 2, in a duel too.",
           "source", Number("failure_marks", "Marks for failing", 1, 6, 2)),
    Ruling("betrayal_marks", "Marks for betraying",
           "Usually 1, whether or not it works.",
           "source", Number("betrayal_marks", "Marks for betraying", 1, 6, 1)),
    Ruling("doom_scenes", "The scenes of doom",
           "The doomed usually have three more scenes at most.",
           "source", Number("doom_scenes", "Scenes left to the doomed", 1, 6, 3)),
)
# fmt: on


def people_only(options: Answers, rulings: Answers) -> str:
    return PEOPLE_ONLY if rulings["cards"] == "real" else ""
