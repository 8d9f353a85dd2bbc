"""House content: islands, Epithets, Motivations and names to start people talking."""

from collections.abc import Collection
from itertools import chain

from inglenook.basics.answers import Answers
from inglenook.fields import Number, Option, Pick, Rows, Text, use_of
from inglenook.games.wine_dark_sea.state import MOST_PLAYERS

_ISLANDS = """\
Bronze Harbour|Metal men still work the quays for masters long dead|Chalkis|tinker
The Loom|Every visitor finds their own life half woven on a frame|Klotha|weaver
Gullstone|The birds cry in the voices of sailors lost at Troy|Laros|egg gatherer
Second Ithaca|It is home in every detail, but nobody knows his name|Mentia|swineherd
The Oarless Land|Its people have never looked at the sea that rings them|Agros|winnower
Honey Rock|The bees keep the laws, and the laws are sweet and many|Melitta|beekeeper
Widows' Cape|A beacon burns for a fleet that Odysseus saw go down|Phanis|fire tender
The Sleeper|The hills rise and fall slowly, as if with breath|Hesychos|goatherd
Little Troy|Refugees have raised the walls again, one course higher|Ilione|mason
Saltmarket|Anything can be bought here, and the coin is memories|Kapelos|pedlar
The Unlit Isle|Dawn has been late for eleven years|Lychnis|lamp maker
Ram's Landing|A blind giant's daughter asks each guest for their name|Galene|cheese maker
Amberfall|The poplars weep gold, and no one is allowed to comfort them|Elektris|carver
The Drowned Court|At low tide a king comes up to hear lawsuits|Dikon|herald
Wind's Cradle|Young gales are reared in pens, and one has got out|Aella|wind tamer
Last Vineyard|One cup makes a guest young until the morning|Oinon|vintner
The Mirror Shoals|Another black ship lies at anchor, with the same crew|Didyme|pilot
Ashen Games|The funeral games go on until the dead man is satisfied|Dromeus|runner
Quiet Sister|A siren who gave up singing keeps a school|Sige|scribe
The Far Pillar|A notice in an old script forbids all ships to pass|Horion|toll keeper
Seal Haven|The villagers hang up their skins each night by the door|Phoke|diver
Plough Island|Armed men sprout with the barley, and harvest is near|Spartos|reaper
The Lone Mountain|It stands under strange stars, and the sea runs toward it|Astris|stargazer
Laurel Spring|The oracle answers only questions that nobody asked|Manto|water bearer"""

_EPITHETS = """\
the Sly|2|a ready lie|sees the trap|a false face|never believed
Storm-worn|2|reads the sky|endures|a firm grip|old aches
Breaker of Gates|4|finds the weak spot|a dread name|leads a charge|hated abroad
the Honey-tongued|4|wins a host over|calms a quarrel|spins a tale|talks too long
Friend of the Grey-eyed Goddess|7|a timely omen|cool counsel|walks unseen|proud of it
Far-shooting|3|a sure aim|keen eyes|patience|slow up close
Oak-armed|2|great strength|rows all night|takes a blow|clumsy
the Sleepless|3|first to notice|keeps the watch|sees by night|short temper
Twice-drowned|2|swims like a seal|fears nothing|knows the deep|the sea wants more
the Open-handed|5|makes friends|a fitting gift|is owed favours|easily cheated
Who Has Spoken with the Dead|7|knows old secrets|hard to frighten|the proper rites|haunted
Swift of Foot|3|outruns anything|climbs|dodges|acts too soon
the Knot-wise|3|mends anything|slips a bond|rigs a snare|must meddle
Sweet-voiced|2|stills a crowd|knows every song|lifts the rowers|vain
the Lion-hearted|5|stands firm|shields a friend|a fierce shout|never retreats
Last to Leave the Burning Ships|7|loyal|works in chaos|bears pain|dreads fire
Herb-learned|3|binds wounds|smells poison|brews sleep|tastes everything
the Star-counter|4|never lost|foretells seasons|quick sums|absent-minded
Fox-footed|3|moves in silence|light fingers|finds a way out|looks guilty
the Much-married|4|charm|kin in every port|reads hearts|angry in-laws
Luck's Foundling|3|lands upright|wins at dice|finds things|tempts the gods
the Grey|2|has seen it before|is respected|spares effort|tires early
Bane of Boars|3|a steady spear|follows tracks|knows beasts|a bad leg
Beloved of the Nereids|7|fair currents|dolphin friends|a long breath|pines on land"""

_MOTIVATIONS = """\
To see what lies behind the sunset
To make peace with Poseidon
To bring this crew home alive
To be remembered for something other than the horse
To outrun a quiet old age
To find the graves of his first crew
To learn one thing that the gods do not know
To prove the prophet wrong
To send Penelope a story worth the waiting
To leave his son room to be king
To repay a kindness done to a nameless beggar
To hear that song once more"""

_NAMES = """\
Theron|steersman
Ianthe|navigator
Kleitos|shipwright
Myrrine|healer
Bion|cook
Xanthe|archer
Doros|rower
Phaidra|singer
Lykon|spearman
Ariste|sailmaker
Straton|lookout
Chloris|priestess
Nikias|fisherman
Rhode|trader
Glaukos|diver
Eudora|interpreter
Hermon|smith
Zosime|stowaway"""


def _rows(name: str, label: str, text: str, *columns: Pick | Number | Text) -> Rows:
    rows = tuple(
        Answers(
            (column.name, int(cell) if isinstance(column, Number) else cell)
            for column, cell in zip(columns, row.split("|"), strict=True)
        )
        for row in text.splitlines()
    )
    return Rows(name, label, columns, 1, 100, rows, note="House content: prompts, never rules.")


LISTS = (
    _rows(
        "islands",
        "Islands",
        _ISLANDS,
        Text("name", "Name", "A nameless island", 60),
        Text("sight", "What the crew find"),
        Text("native", "Someone who lives there", "A stranger", 60),
        Text("profession", "Their profession", "islander", 60),
    ),
    _rows(
        "epithets",
        "Epithets",
        _EPITHETS,
        Text("epithet", "Epithet", "the Bold", 60),
        Number("syllables", "Syllables", 1, 20, 2),
        Text("first", "First advantage", "daring", 60),
        Text("second", "Second advantage", "quick wits", 60),
        Text("third", "Third advantage", "good luck", 60),
        Text("flaw", "Disadvantage", "rashness", 60),
    ),
    _rows("motivations", "Motivations", _MOTIVATIONS, Text("motivation", "Motivation", "To go on")),
    _rows(
        "names",
        "Mariners' names",
        _NAMES,
        Text("name", "Name", "A sailor", 60),
        Text("profession", "Profession", "rower", 60),
    ),
)
USES = tuple(map(use_of, LISTS))

PLACES = ("first", "second", "third")
KINDS = (Option("advantage", "Advantage"), Option("disadvantage", "Disadvantage"))
SHIPMATES = Rows(
    "shipmates",
    "Old shipmates",
    (
        Text("name", "Name", "An old hand", 60),
        Text("profession", "Profession", "rower", 60),
        Text("epithet", "Epithet", "the Bold", 60),
        Number("player", "Played by player number", 1, MOST_PLAYERS, 1),
        Text("first", "First trait", "daring", 60),
        Pick("first_is", "The first is", KINDS, "advantage"),
        Text("second", "Second trait", longest=60),
        Pick("second_is", "The second is", KINDS, "advantage"),
        Text("third", "Third trait", longest=60),
        Pick("third_is", "The third is", KINDS, "advantage"),
        Text("flaw", "A further disadvantage", longest=60),
    ),
    0,
    100,
    note="Mariners who are aboard from the start. A sequel brings the survivors here.",
)

KING, HOME = "king of Ithaca", "Home, where the voyage began"
EPISODES = (
    "The season turns, and the island shows another face",
    "Another sail appears off the headland",
    "An old grievance among the islanders comes to a head",
    "A festival begins, and guests must take part",
    "The ruler falls ill, and the heirs want allies",
    "The stores run low, and the welcome wears thin",
    "A god is said to be walking the hills",
)
TROUBLES = {
    "passing": (
        "A favour must be won",
        "A riddle is set at the gate",
        "A wager is laid",
        "Fresh water has its price",
        "The strangers are called liars",
        "A song is demanded after supper",
        "A guest-gift has gone missing",
        "The harbour dues have doubled overnight",
        "Two hosts each claim the right to feast the crew",
        "A custom has been broken unawares",
        "The only pilot will not name her fee",
        "Timber for a new oar grows in a holy grove",
        "A quarrel over a well needs a judge",
        "The omens must be read before the whole town",
    ),
    "death": (
        "The cliff path is narrow",
        "One of the cups is poisoned",
        "A race crosses the reef",
        "The tide is filling the cave",
        "A bolt of lightning splits the mast",
        "The sacred bull is loose",
        "A fever comes off the marsh",
    ),
    "captivity": (
        "Fire spreads to the ship",
        "The welcome is too sweet",
        "A door is barred",
        "An oath to stay is asked",
        "A debt is called in, to be paid in years",
        "Every path leads back inland",
        "A crown is offered, and may not be refused",
    ),
    "combat": (
        "Spears glint among the olives",
        "An insult is answered",
        "A truce is broken",
        "Someone here lost a son at Troy",
        "The camp is raided by night",
        "The games turn bloody",
        "The way to the ship is blocked",
    ),
}

# What the game itself puts in a blank box, as against a group's own words.
STOCK = frozenset(
    (*(row.text("sight") for row in LISTS[0].default), *EPISODES, *chain(*TROUBLES.values()))
)


def unused(rows: tuple[Answers, ...], number: int, column: str, used: Collection[str]) -> int:
    """This prompt's number, or the next whose words are not in use, if there is one."""
    onward = range(number, number + len(rows))
    return next((n for n in onward if nth(rows, n).text(column) not in used), number)


def nth(rows: tuple[Answers, ...], number: int) -> Answers:
    return rows[number % len(rows)]


def named(rows: tuple[Answers, ...], number: int, column: str = "name") -> str:
    """A prompt's name, numbered once the list has gone round, so that two can be told apart."""
    name, lap = nth(rows, number).text(column), number // len(rows)
    return f"{name[:54]} {lap + 1}" if lap else name


def suggested(rows: tuple[Answers, ...], number: int, column: str) -> tuple[str, ...]:
    return tuple({rows[(number + n) % len(rows)][column]: None for n in range(4)})
