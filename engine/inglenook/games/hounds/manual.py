"""How to play, what a table may choose, and every rule with its origin."""

from inglenook.basics.answers import Answers
from inglenook.fields import Flag, Number, Option, Pick
from inglenook.game import Ruling
from inglenook.games.hounds.content.pirates import DEPARTED, VETERANS
from inglenook.games.hounds.content.positions import POSITIONS
from inglenook.games.hounds.content.twists import TWISTS, TWISTS_USE
from inglenook.games.hounds.translatable import _, pgettext
from inglenook.games.hounds.words.asks import PEOPLE_ONLY

BLURB = _(
    "Spin a pirate yarn from a deck of cards. Meet each twist with what you hold, or betray "
    "your shipmates for theirs, and go out with a bang when the locker calls."
)
CREDIT = _(
    "Hounds of the Sea comes from the Merirosvopeli project of the Finnish Mekanismi wiki; its "
    "author is not known. The wording, twists and generators here are Inglenook's own."
)
CONTENT_NOTE = _(
    "Swashbuckling violence, drink, curses, betrayal between friends, and the deaths of the "
    "players' own characters, mostly played for laughs."
)
TITLE = "Hounds of the Sea"

# fmt: off
HOW_TO_PLAY = (
    (_("The idea"),
     _("You are a pirate crew, making up one adventure together in an hour or two. Nobody runs the "
       "game and nobody wins it. Each of you has a pirate and three cards. Three to six players is "
       "best, and two will do.")),
    (_("Signing on"),
     _("Your highest card gives you a place in the crew, from Captain down to Cabin Hand. Take a "
       "ready-made pirate or invent one. Then agree what the adventure is about and how it might "
       "end, or let the cards suggest one.")),
    (_("Twists"),
     _("Take turns as narrator. Turn up a card and tell what happens: hearts bring people and "
       "passions, spades luck and curses, clubs danger, diamonds trickery. Everyone says what "
       "their pirate does about it. The next narrator adds another twist or cuts to a new scene.")),
    (_("Challenges"),
     _("A twist above 5 is a challenge, and the narrator says who faces it. To pass, play cards of "
       "one suit that add up to its value. The ace is 1 and the king 13. Any suit will do, and it "
       "says how you manage: hearts by charm, spades by luck, clubs by force, diamonds by cunning. "
       "Reach double the value and you bring the others through with you.")),
    (_("Failing and betraying"),
     _("If you fail, you take 2 marks and may swap your hand. Or you can betray the crew for 1 "
       "mark: do something treacherous, name a suit, and everyone must lay down their cards of it "
       "for you. If that still falls short, you fail as well.")),
    (_("The locker"),
     _("Whenever you take marks, a card is drawn. If it is no higher than your marks, you are "
       "doomed, and must die within the next three scenes. Choose your moment and make it "
       "splendid. You can come back as a new pirate.")),
    (_("Duels"),
     _("When pirates fall out, one plays cards to set a rating and the others must meet it. A duel "
       "can be over a hat or to the death.")),
    (_("The end"),
     _("When the story reaches an ending, call the finale. Anyone still doomed dies in it. Every "
       "number here is the usual one, and house rules can change most.")),
)

GLOSSARY = (
    (pgettext("term", "twist"),
     _("A card that the narrator turns up, and what it brings into the story.")),
    (pgettext("term", "narrator"),
     _("Whoever draws the next twist and tells it. The turn passes left.")),
    (pgettext("term", "scene"),
     _("A stretch of the story in one place and time. It holds any number of twists.")),
    (pgettext("term", "calm"),
     _("A twist too low to hold a challenge. Tell it, and play it out.")),
    (pgettext("term", "challenge"),
     _("A high twist, or a duel. Each pirate who faces it passes, betrays or fails.")),
    (pgettext("term", "rating"),
     _("The number to reach with cards of one suit. The ace is 1 and the king 13.")),
    (pgettext("term", "cover"),
     _("Reach double the rating, and everyone who faces the twist comes through with you.")),
    (pgettext("term", "volunteer"),
     _("One pirate who answers for all. If nobody does, they all fail.")),
    (pgettext("term", "betray"),
     _("Name a suit, and everyone lays down all they hold of it for you. It costs marks.")),
    (pgettext("term", "mark"),
     _("What failing and betraying cost. The more you have, the likelier doom is.")),
    (pgettext("term", "locker"),
     _("Your twelve slots for marks. After new marks, a card is drawn against them.")),
    (pgettext("term", "doom"),
     _("A locker's card no higher than your marks. The doomed die within a few scenes.")),
    (pgettext("term", "duel"),
     _("Any contest between pirates. One plays cards to set a rating for the others.")),
    (pgettext("term", "finale"),
     _("The last scene, called when the story reaches an ending. The doomed die in it.")),
)

_PIRATES = Pick(
    "pirates",
    _("Pirates"),
    (
        Option("ready", _("Ready-made"), _("Anyone can still change theirs.")),
        Option("own", _("Make our own"), _("Each player fills in a sheet, with ideas on offer.")),
    ),
    "ready",
)
OPTIONS = (_PIRATES, VETERANS, POSITIONS, TWISTS, TWISTS_USE, DEPARTED)

_OPEN_HANDS = Flag("open_hands", _("Open hands"),
                   note=_("Everyone sees every card. Good for teaching."))
_CARDS = Pick(
    "cards",
    _("Cards"),
    (
        Option("app", _("The app deals")),
        Option("real", _("We use a real deck"), _("Tap in the cards that everyone sees.")),
    ),
    "app",
)
_DUEL_MARKS = Pick(
    "duel_marks",
    _("Who takes marks for losing a duel"),
    (Option("responder", _("Only a pirate who was challenged")), Option("loser", _("Either side"))),
    "responder",
)

RULINGS = (
    Ruling("pirates", _("Pirates"),
           _("Each player has one pirate, with a name, a position, some features and a locker of "
             "twelve slots. Features change no rule."), "source"),
    Ruling("hand", _("The first hand"),
           _("You keep the hand that set your position."), "author"),
    Ruling("values", _("Card values"),
           _("The text makes the ace 1. We count jack, queen and king as 11, 12 and 13, and leave "
             "the jokers out."), "reading"),
    Ruling("open_hands", _("Hidden hands"),
           _("Hands are hidden, so that a betrayal is a gamble. A hand that is thrown in lies face "
             "down. With open hands, everyone sees every card and nobody passes the device."),
           "reading", _OPEN_HANDS),
    Ruling("cards", _("Real cards"),
           _("With a deck of your own, the app says what to deal, draw and turn up, and you tap in "
             "only the cards that become public. Hands are drawn back up before a locker's card is "
             "turned. The computer takes no seat."), "house", _CARDS),
    Ruling("captain", _("The Captain"),
           _("A king or queen as your highest card makes you Captain. First mate and bosun come "
             "next."), "author"),
    Ruling("positions", _("The other positions"),
           _("The original table is lost, so the cards for the other positions are ours. You can "
             "rename every position."), "house"),
    Ruling("position_ties", _("Two claims to one position"),
           _("The better second card keeps the position and the other pirate drops a row. Hands "
             "that match in every value share it, even the captaincy."), "source"),
    Ruling("cascade", _("Further ties"),
           _("After the second card, compare the rest in order, then the highest. A pirate who "
             "drops a row contests it in the same way. The last row holds any number."), "reading"),
    Ruling("promotion", _("A ship with no Captain"),
           _("If nobody holds a king or queen, the best hand is made Captain."), "reading"),
    Ruling("adventure", _("The adventure"),
           _("The group agrees on a synopsis and one or two endings to steer for, or draws them "
             "with cards."), "source"),
    Ruling("house_content", _("Prompts and generators"),
           _("The original card texts and adventure tables are lost. The 52 twists, the "
             "adventures, the pirates and the stock phrases here are our own."), "house"),
    Ruling("narration", _("Narrators"),
           _("The most experienced player, or the one to the Captain's left, opens with a scene "
             "that has everyone in it. After each twist the telling passes left, for the same "
             "scene or a new one."), "source"),
    Ruling("twists", _("Twists"),
           _("A twist's suit gives its nature. Unless it is calm, it is also a challenge of that "
             "rating, for one pirate, any pirate or all."), "source"),
    Ruling("targets", _("Who faces a challenge"),
           _("The narrator names any pirates, their own included, or asks for one volunteer. If "
             "nobody volunteers, all who were asked fail."), "reading"),
    Ruling("responses", _("Responses"),
           _("Cards of any one suit pass if they add up to the rating. They are replaced as soon "
             "as the response is settled."), "source"),
    Ruling("cover", _("Covering the others"),
           _("Twice the rating or more, by betrayal too, covers everyone who faces the twist, if "
             "the player wishes. Totals have no cap."), "reading"),
    Ruling("order", _("The order of responses"),
           _("Pirates answer going left from the narrator. The offer of cover comes first: each "
             "may wait until it has gone round, or waive that and answer at once. Failures count "
             "only at the end, so a late cover saves those who went before."), "reading"),
    Ruling("failure", _("Failure"),
           _("Failing gives marks and trouble, and you may swap your whole hand."), "source"),
    Ruling("short_plays", _("Failing on purpose"),
           _("You may always fail, and failure alone never kills. Cards that fall short stay in "
             "your hand. The swap comes after the locker's card."), "reading"),
    Ruling("betrayal", _("Betrayal"),
           _("Commit a real treachery and name a suit. The cards of it that everyone holds are "
             "your response, and you take marks. Earlier betrayers give nothing."), "source"),
    Ruling("own_cards", _("The betrayer's own cards"),
           _("The betrayer lays down their cards of the suit too."), "author"),
    Ruling("repeat_betrayal", _("Several betrayals"),
           _("Every living pirate must give, facing the challenge or not, except those who have "
             "betrayed in this same challenge. All draw back up after each betrayal. A pirate "
             "betrays once a challenge, and may do so with a hand that would pass."), "reading"),
    Ruling("short_betrayal", _("A betrayal that falls short"),
           _("The cards are gone. You take a betrayal's marks and a locker card, then a failure's "
             "and another."),
           "reading"),
    Ruling("duels", _("Duels"),
           _("A pirate who opposes others plays cards, and their total is the rating. The winner "
             "may call for a death, but a duel can be harmless."), "source"),
    Ruling("duel_order", _("Answering a duel"),
           _("The challenger draws back up at once. Each opponent answers once, in turn, and wins "
             "a tie. Any rating counts. Only opponents may betray, and the challenger gives cards "
             "like anyone else. Nobody covers."), "reading"),
    Ruling("duel_marks", _("Marks in a duel"),
           _("An opponent who loses has failed a challenge and takes its marks. A beaten "
             "challenger takes none, unless the table chooses otherwise."), "reading", _DUEL_MARKS),
    Ruling("deadly", _("To the death"),
           _("The challenger says beforehand whether a duel is deadly. If it is, whoever wins may "
             "kill or spare."), "house"),
    Ruling("doom", _("Doom"),
           _("New marks call for a card, and one no higher than your marks dooms you. So does a "
             "thirteenth mark. The doomed die within a few scenes."), "source"),
    Ruling("doom_card", _("The locker's card"),
           _("One card is drawn for each failure or betrayal, after the marks are added, and then "
             "discarded. The doomed draw no more."), "reading"),
    Ruling("countdown", _("The countdown"),
           _("The scene in which doom falls is not counted. The player picks a moment between "
             "challenges, or dies as their last scene ends. There is no cure."), "reading"),
    Ruling("new_pirate", _("After a death"),
           _("The player discards their hand, still narrates, and may join as a new pirate, who "
             "takes the first free position at or below their highest card's."), "reading"),
    Ruling("reshuffle", _("An empty deck"),
           _("The discards are shuffled into a new deck, but for the cards that set the rating."),
           "reading"),
    Ruling("finale", _("The finale"),
           _("The game ends when the group calls it or every pirate in play is dead. The doomed "
             "die in the finale."), "reading"),
    Ruling("players", _("How many can play"),
           _("Three to six is best. The table seats two to eight."), "reading"),
    Ruling("joining", _("Joining late"),
           _("Between twists a new player may take the last seat, with a new pirate who finds a "
             "position as after a death."), "house"),
    Ruling("sitting_out", _("Sitting out"),
           _("Between twists a player may sit out, if two players and a living pirate remain. "
             "Their pirate keeps hand and marks, but faces nothing and gives no cards. Their doom "
             "waits for them, until the finale."), "house"),
    Ruling("leaving", _("Leaving"),
           _("On the same terms a player may leave, and discards their hand. The others may then "
             "write their pirate out, alive or dead."), "house"),
    Ruling("sequel", _("Another adventure"),
           _("In a sequel the survivors sail again with empty lockers, and the new deal sets their "
             "positions."), "house"),
    Ruling("hand_size", _("The size of a hand"),
           _("Usually three cards."), "author", Number("hand_size", _("Cards in a hand"), 2, 5, 3)),
    Ruling("calm", _("Calm twists"),
           _("A twist up to this value holds no challenge. It is usually 5."),
           "source", Number("calm", _("The highest calm twist"), 0, 12, 5)),
    Ruling("failure_marks", _("Marks for failing"),
           _("Usually 2, in a duel too."),
           "source", Number("failure_marks", _("Marks for failing"), 1, 6, 2)),
    Ruling("betrayal_marks", _("Marks for betraying"),
           _("Usually 1, whether or not it works."),
           "source", Number("betrayal_marks", _("Marks for betraying"), 1, 6, 1)),
    Ruling("doom_scenes", _("The scenes of doom"),
           _("The doomed usually have three more scenes at most."),
           "source", Number("doom_scenes", _("Scenes left to the doomed"), 1, 6, 3)),
)
# fmt: on


def people_only(options: Answers, rulings: Answers) -> str:
    return PEOPLE_ONLY if rulings["cards"] == "real" else ""
