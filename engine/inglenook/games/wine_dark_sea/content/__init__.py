"""House content: islands, Epithets, Motivations and names to start people talking."""

from inglenook.basics.frozen import replace
from inglenook.basics.stock import Stock, numbered
from inglenook.fields import Number, Option, Pick, Rows, Text, entries, use_of
from inglenook.games.wine_dark_sea.state import MOST_PLAYERS
from inglenook.games.wine_dark_sea.translatable import _
from inglenook.toolkit.typed_text import departed

# ruff: noqa: E501

# Each line is an entry: its id, and then its cells.
_ISLANDS = """\
harbour|Bronze Harbour|Metal men still work the quays for masters long dead|Chalkis|tinker
loom|The Loom|Every visitor finds their own life half woven on a frame|Klotha|weaver
gullstone|Gullstone|The birds cry in the voices of sailors lost at Troy|Laros|egg gatherer
second|Second Ithaca|It is home in every detail, but nobody knows his name|Mentia|swineherd
oarless|The Oarless Land|Its people have never looked at the sea that rings them|Agros|winnower
honey-rock|Honey Rock|The bees keep the laws, and the laws are sweet and many|Melitta|beekeeper
widows-cape|Widows' Cape|A beacon burns for a fleet that Odysseus saw go down|Phanis|fire tender
sleeper|The Sleeper|The hills rise and fall slowly, as if with breath|Hesychos|goatherd
little-troy|Little Troy|Refugees have raised the walls again, one course higher|Ilione|mason
saltmarket|Saltmarket|Anything can be bought here, and the coin is memories|Kapelos|pedlar
unlit-isle|The Unlit Isle|Dawn has been late for eleven years|Lychnis|lamp maker
landing|Ram's Landing|A blind giant's daughter asks each guest for their name|Galene|cheese maker
amberfall|Amberfall|The poplars weep gold, and no one is allowed to comfort them|Elektris|carver
drowned|The Drowned Court|At low tide a king comes up to hear lawsuits|Dikon|herald
cradle|Wind's Cradle|Young gales are reared in pens, and one has got out|Aella|wind tamer
vineyard|Last Vineyard|One cup makes a guest young until the morning|Oinon|vintner
mirror|The Mirror Shoals|Another black ship lies at anchor, with the same crew|Didyme|pilot
ashen-games|Ashen Games|The funeral games go on until the dead man is satisfied|Dromeus|runner
sister|Quiet Sister|A siren who gave up singing keeps a school|Sige|scribe
far-pillar|The Far Pillar|A notice in an old script forbids all ships to pass|Horion|toll keeper
seal-haven|Seal Haven|The villagers hang up their skins each night by the door|Phoke|diver
plough|Plough Island|Armed men sprout with the barley, and harvest is near|Spartos|reaper
mountain|The Lone Mountain|It stands under strange stars, and the sea runs toward it|Astris|stargazer
laurel|Laurel Spring|The oracle answers only questions that nobody asked|Manto|water bearer"""

_EPITHETS = """\
sly|the Sly|2|a ready lie|sees the trap|a false face|never believed
storm-worn|Storm-worn|2|reads the sky|endures|a firm grip|old aches
breaker|Breaker of Gates|4|finds the weak spot|a dread name|leads a charge|hated abroad
tongued|the Honey-tongued|4|wins a host over|calms a quarrel|spins a tale|talks too long
goddess|Friend of the Grey-eyed Goddess|7|a timely omen|cool counsel|walks unseen|proud of it
shooting|Far-shooting|3|a sure aim|keen eyes|patience|slow up close
oak-armed|Oak-armed|2|great strength|rows all night|takes a blow|clumsy
sleepless|the Sleepless|3|first to notice|keeps the watch|sees by night|short temper
drowned|Twice-drowned|2|swims like a seal|fears nothing|knows the deep|the sea wants more
open-handed|the Open-handed|5|makes friends|a fitting gift|is owed favours|easily cheated
spoken|Who Has Spoken with the Dead|7|knows old secrets|hard to frighten|the proper rites|haunted
swift|Swift of Foot|3|outruns anything|climbs|dodges|acts too soon
knot-wise|the Knot-wise|3|mends anything|slips a bond|rigs a snare|must meddle
voiced|Sweet-voiced|2|stills a crowd|knows every song|lifts the rowers|vain
hearted|the Lion-hearted|5|stands firm|shields a friend|a fierce shout|never retreats
burning|Last to Leave the Burning Ships|7|loyal|works in chaos|bears pain|dreads fire
learned|Herb-learned|3|binds wounds|smells poison|brews sleep|tastes everything
counter|the Star-counter|4|never lost|foretells seasons|quick sums|absent-minded
fox-footed|Fox-footed|3|moves in silence|light fingers|finds a way out|looks guilty
married|the Much-married|4|charm|kin in every port|reads hearts|angry in-laws
foundling|Luck's Foundling|3|lands upright|wins at dice|finds things|tempts the gods
grey|the Grey|2|has seen it before|is respected|spares effort|tires early
boars|Bane of Boars|3|a steady spear|follows tracks|knows beasts|a bad leg
beloved|Beloved of the Nereids|7|fair currents|dolphin friends|a long breath|pines on land"""

_MOTIVATIONS = """\
sunset|To see what lies behind the sunset
poseidon|To make peace with Poseidon
crew|To bring this crew home alive
horse|To be remembered for something other than the horse
old-age|To outrun a quiet old age
graves|To find the graves of his first crew
gods|To learn one thing that the gods do not know
prophet|To prove the prophet wrong
penelope|To send Penelope a story worth the waiting
son|To leave his son room to be king
kindness|To repay a kindness done to a nameless beggar
song|To hear that song once more"""

_NAMES = """\
theron|Theron|steersman
ianthe|Ianthe|navigator
kleitos|Kleitos|shipwright
myrrine|Myrrine|healer
bion|Bion|cook
xanthe|Xanthe|archer
doros|Doros|rower
phaidra|Phaidra|singer
lykon|Lykon|spearman
ariste|Ariste|sailmaker
straton|Straton|lookout
chloris|Chloris|priestess
nikias|Nikias|fisherman
rhode|Rhode|trader
glaukos|Glaukos|diver
eudora|Eudora|interpreter
hermon|Hermon|smith
zosime|Zosime|stowaway"""


def _rows(name: str, label: str, text: str, *columns: Pick | Number | Text) -> Rows:
    cells = {
        id: [int(cell) if cell.isdigit() else cell for cell in rest]
        for id, *rest in (line.split("|") for line in text.splitlines())
    }
    rows = entries(f"sea.{name}", columns, cells)
    return Rows(name, label, columns, 1, 100, rows, note=_("House content: prompts, never rules."))


LISTS = (
    _rows(
        "islands",
        _("Islands"),
        _ISLANDS,
        Text("name", _("Name"), Stock("sea.island", "A nameless island"), 60),
        Text("sight", _("What the crew find")),
        Text("native", _("Someone who lives there"), longest=60),
        Text("profession", _("Their profession"), Stock("sea.islander", "islander"), 60),
    ),
    _rows(
        "epithets",
        _("Epithets"),
        _EPITHETS,
        Text("epithet", _("Epithet"), Stock("sea.epithet", "the Bold"), 60),
        Number("syllables", _("Syllables"), 1, 20, 2),
        Text("first", _("First advantage"), Stock("sea.daring", "daring"), 60),
        Text("second", _("Second advantage"), Stock("sea.wits", "quick wits"), 60),
        Text("third", _("Third advantage"), Stock("sea.luck", "good luck"), 60),
        Text("flaw", _("Disadvantage"), Stock("sea.flaw", "rashness"), 60),
    ),
    _rows(
        "motivations",
        _("Motivations"),
        _MOTIVATIONS,
        Text("motivation", _("Motivation"), Stock("sea.motivation", "To go on")),
    ),
    _rows(
        "names",
        _("Mariners' names"),
        _NAMES,
        Text("name", _("Name"), Stock("sea.sailor", "A sailor"), 60),
        Text("profession", _("Profession"), Stock("sea.rower", "rower"), 60),
    ),
)
USES = tuple(map(use_of, LISTS))


def _shipmate_column(column: Text) -> Text:
    """A shipmate's column, in which what the lists dealt in the last voyage is still stock."""
    alike = {"name": ("name", "native"), "third": ("third", "flaw")}.get(
        column.name, (column.name,)
    )
    rows = (row for each in LISTS for row in each.default)
    return replace(column, known=tuple(row[name] for row in rows for name in alike if name in row))


PLACES = ("first", "second", "third")
KINDS = (Option("advantage", _("Advantage")), Option("disadvantage", _("Disadvantage")))
SHIPMATES = Rows(
    "shipmates",
    _("Old shipmates"),
    (
        _shipmate_column(Text("name", _("Name"), Stock("sea.hand", "An old hand"), 60)),
        _shipmate_column(Text("profession", _("Profession"), Stock("sea.rower", "rower"), 60)),
        _shipmate_column(Text("epithet", _("Epithet"), Stock("sea.epithet", "the Bold"), 60)),
        Number("player", _("Played by player number"), 1, MOST_PLAYERS, 1),
        _shipmate_column(Text("first", _("First trait"), Stock("sea.daring", "daring"), 60)),
        Pick("first_is", _("The first is"), KINDS, "advantage"),
        _shipmate_column(Text("second", _("Second trait"), longest=60)),
        Pick("second_is", _("The second is"), KINDS, "advantage"),
        _shipmate_column(Text("third", _("Third trait"), longest=60)),
        Pick("third_is", _("The third is"), KINDS, "advantage"),
        _shipmate_column(Text("flaw", _("A further disadvantage"), longest=60)),
    ),
    0,
    100,
    note=_("Mariners who are aboard from the start. A sequel brings the survivors here."),
)
DEPARTED = departed(_shipmate_column(Text("name", "")).known)

KING, HOME = _("king of Ithaca"), _("Home, where the voyage began")
# An island that comes round again, once every one in the list has been used.
SISTER_ISLANDS = numbered(
    "sea.sisters",
    *("{name} of the West", "{name} the Lesser", "{name} Beyond the Mist", "{name} of the North"),
    *(
        "{name} the Greater",
        "{name} of the Evening",
        "{name} of the South",
        "{name} at the World's Edge",
    ),
)
UNNAMED = Stock("sea.unnamed", "Unnamed isle")
