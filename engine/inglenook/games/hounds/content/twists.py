"""House content: a twist for every card. Ace to 5 are calm; from 6 up the trouble grows."""

# ruff: noqa: E501

from inglenook.basics.answers import Answers
from inglenook.basics.grammar import full_stop
from inglenook.cards import short
from inglenook.chance import dealt
from inglenook.fields import Rows, Stock, Text, entries, use_of
from inglenook.game import Setup
from inglenook.games.hounds.state.values import RANKS, SUITS
from inglenook.games.hounds.translatable import _
from inglenook.lines import Line
from inglenook.messages import joined
from inglenook.toolkit.typed_text import if_typed, stock_line

CARDS = tuple(rank + suit for suit in SUITS for rank in RANKS)

# Ace to king in each suit, as "title: text".
_HEARTS = """
Fan Mail: A scented letter arrives for the least charming soul aboard. It is signed with a drawing.
The Ballad: Somebody is singing a song about the crew. The tune is lovely and every fact is wrong.
A Seat at Supper: A stranger sets out the good plates and insists that the crew are family.
The Stowaway: A child of nine climbs out of the apple barrel and asks to learn the trade.
Old Kindness: A beggar remembers a coin that one of the crew once dropped, and repays it in gossip.
Mother: Somebody's mother is here. She believes her child is a respectable clerk, and has questions.
Table Manners: The only person who can help is hosting a dinner of eleven courses and eleven forks.
Left at the Altar: A jilted sweetheart blocks the way, with the ring, the priest and four brothers.
The Round Robin: The deckhands present their complaints, signed in a circle so that no name is first.
A Better Offer: A dazzling stranger is buying drinks for the crew's allies, and one by one they cross over.
The Godchild: The officer sent to make the arrests was taught knots by one of the crew, and cannot be bought.
The Widow's Court: The queen of the smugglers has been insulted. She will hear one apology, on one knee.
The Brethren Sit: Nine captains meet to strike the crew from the articles. Eight have already voted.
"""
_SPADES = """
Breakfast from Above: A shoal of flying fish lands at the crew's feet, one of them in the frying pan.
The Cat Decides: A one-eared cat adopts the crew. It stares, always, in the direction of money.
Your Own Hand: A bottle bobs up with a warning inside, in the handwriting of someone present.
Blue Fire: Cold flames dance on every buckle and blade, then gather over a single head.
The Spare Shadow: At noon the crew count their shadows, and find one too many. It seems friendly.
Somebody Whistled: One careless tune, and every knot within earshot starts to work itself loose.
The Wrong Stars: The fog lifts on a sky that nobody knows, and the compass points straight down.
The Coin Comes Back: A cursed doubloon returns however it is spent. It is twice as heavy each time.
Green Fever: A sickness spreads that makes its victims speak only the truth, loudly, to anyone.
The Tide Goes Out: The sea draws back for a mile and lays its wrecks bare. A white line rises on the horizon.
The Drowned Watch: Every shipmate ever left behind climbs up, dripping, and asks for back pay.
The Sea's Bride: A woman walks in across the waves to collect what was promised her in a storm.
The Ledger Opens: Davy Jones calls in person, wets his thumb, and starts to read out names.
"""
_CLUBS = """
The Goat Is Loose: A goat has got at the gunpowder, and must on no account be startled.
Target Practice: A wager is struck involving one pistol, one candle and somebody's best hat.
Distant Thunder: Guns boom beyond the horizon. Two of the crew's enemies have found each other.
Spoils: An abandoned longboat drifts by, loaded with cutlasses, grapnels and one very small cannon.
Fresh Tracks: A campfire is still warm, and the boot prints around it are regulation issue.
Last Orders: A spilled drink becomes a shove, and the shove becomes a brawl with furniture in it.
The Frayed Rope: The only way on is a long drop, a short rope and something circling underneath.
Loose Cannon: Two tons of iron snap their lashings and come rolling, with the fuse alight.
Muffled Oars: Cutthroats with blackened blades come out of the dark from three sides at once.
Fire!: Flames are racing along a trail of spilled pitch, and the powder is at the end of it.
The Blade for Hire: The finest fencer in three oceans salutes, and shows a list with the crew's names on it.
Arms from Below: A tentacle as thick as a mainmast feels its way in. Seven more are waiting their turn.
The Whole Squadron: Dawn shows twelve warships across the only way out, and every gunport is opening.
"""
_DIAMONDS = """
The Parrot Talks: A second-hand parrot begins to recite its last owner's passwords.
Laundry Day: A basket of officers' uniforms stands unguarded. Most of them nearly fit.
False Bottom: An ordinary sea chest proves to be three inches deeper outside than in.
Mistaken Identity: A nervous courier takes one of the crew for a spy, hands over a key, and runs.
Thin Walls: Two plotters talk over their whole plan in the next room, and stop just short of the name.
Loaded Dice: A friendly game has somehow cost the crew their boots. The next throw is for the boat.
Papers, Please: A customs clerk with a magnifying glass takes an interest in the crew's forged pass.
The Small Print: A bargain struck last night has a second page, and the bailiffs have brought it along.
False Lights: The beacon that promised safety is a lantern tied to a donkey, and the wreckers are waiting.
The Other Crew: Impostors are robbing the coast under the crew's names. The victims have found the originals.
A Bitter Toast: The host smiles, mentions what was in the wine, and names a price for the antidote.
The Spymaster's Pen: Each pirate is shown a confession that sells out the rest, perfectly signed by a shipmate.
The Long Game: Every lucky break so far was arranged by one patient enemy, who now shuts the door and locks it.
"""

# What the story calls the subject of each twist. People can be talked to, and perils cannot.
_TROUBLES = {
    "people": {
        "6h": "the visiting mother", "7h": "the dinner guests", "8h": "the four brothers",
        "9h": "the deckhands", "Th": "the dazzling stranger", "Jh": "the young officer",
        "Qh": "the smuggler queen", "Kh": "the nine captains", "Js": "the drowned watch",
        "Qs": "the sea's bride", "Ks": "Davy Jones", "6c": "the brawlers", "9c": "the cutthroats",
        "Jc": "the hired fencer", "6d": "the dice players", "7d": "the customs clerk",
        "8d": "the bailiffs", "9d": "the wreckers", "Td": "the angry victims",
        "Jd": "the smiling host", "Qd": "the spymaster",
    },
    "peril": {
        "6s": "the slipping knots", "7s": "the strange sky", "8s": "the cursed doubloon",
        "9s": "the truth fever", "Ts": "the great wave", "7c": "the long drop",
        "8c": "the loose cannon", "Tc": "the fire", "Qc": "the tentacles", "Kc": "the squadron",
        "Kd": "the trap",
    },
    "calm": {
        "Ah": "the scented letter", "2h": "the song", "3h": "the stranger's supper",
        "4h": "the stowaway", "5h": "the beggar's gossip", "As": "the flying fish",
        "2s": "the one-eared cat", "3s": "the warning in the bottle", "4s": "the blue fire",
        "5s": "the spare shadow", "Ac": "the goat", "2c": "the shooting match",
        "3c": "the distant guns", "4c": "the drifting longboat", "5c": "the boot prints",
        "Ad": "the parrot", "2d": "the borrowed uniforms", "3d": "the sea chest",
        "4d": "the courier's key", "5d": "the two plotters",
    },
}  # fmt: skip

_COLUMNS = (
    Text("title", _("Title"), Stock("hounds.twist", "A Twist"), 40),
    Text("text", _("What happens"), Stock("hounds.untold", "The narrator says what happens."), 300),
)
_LINES = [
    line for suit in (_HEARTS, _SPADES, _CLUBS, _DIAMONDS) for line in suit.strip().splitlines()
]
TWISTS = Rows(
    "twists",
    _("The twist deck"),
    _COLUMNS,
    len(CARDS),
    len(CARDS),
    default=entries(
        "hounds.twists",
        _COLUMNS,
        {card: line.split(": ", 1) for card, line in zip(CARDS, _LINES, strict=True)},
    ),
    row_labels=tuple(map(short, CARDS)),
    note=_("House content: a prompt for each card. The rules use only the suit and the value."),
)
TWISTS_USE = use_of(TWISTS)

# By the id of a house twist's text: its facts for the narrator, and its trouble's name.
_KNOWN = {
    f"hounds.twists.{card}.text": ((card, kind), Stock(f"hounds.troubles.{card}", name))
    for kind, names in _TROUBLES.items()
    for card, name in names.items()
}


def row_for(setup: Setup, card: str, heard: tuple[int, ...]) -> int:
    """The row of the twist deck for a card: its own, unless the group's twists come first."""
    usual, use, rows = (
        CARDS.index(card),
        setup.options[TWISTS_USE.name],
        setup.options.rows("twists"),
    )
    if use == "mixed" or not (
        ours := [rows.index(r) for r in TWISTS.custom_rows(dealt(setup, TWISTS))]
    ):
        return usual
    if fresh := [row for row in ours if row not in heard]:
        return usual if usual in fresh else fresh[0]
    return usual if use == "first" or usual in ours else ours[usual % len(ours)]


def told(title: str, text: str) -> Line:
    """A twist in the story, without what stands in for a part that the group left blank."""
    parts = zip((title, text), _COLUMNS, strict=True)
    given = [part for part, column in parts if part != column.default] or [title]
    return stock_line(
        joined(" ", map(full_stop, given)), joined(" ", map(full_stop, filter(if_typed, given)))
    )


def prompt(options: Answers, row: int) -> tuple[str, str]:
    """A twist's title and text at this table."""
    twist = options.rows("twists")[row]
    return twist.text("title"), twist.text("text")


def trouble_in(options: Answers, row: int) -> tuple[tuple[str, ...], str]:
    """A twist's card and kind of trouble, and the trouble's name. None for the group's own."""
    text = options.rows("twists")[row]["text"]
    return _KNOWN.get(text.id if isinstance(text, Stock) else "", ((), ""))
