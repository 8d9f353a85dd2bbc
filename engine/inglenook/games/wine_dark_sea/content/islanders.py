"""What the narrator knows of each stock island: its people, its champion and its parting gift."""

from typing import NamedTuple

from inglenook.basics.stock import Stock, numbered

# The island's id, its champion, its people, where they gather, and a keepsake.
_LORE = """\
ithaca|Eupeithes|the Ithacans|the old olive tree|a cloak that Penelope wove and did not unpick
harbour|Sideros|the metal men|the great crane|a bronze finger that still taps the hours
loom|Atraktos|the spinners|the dye vats|a thread that is warm to the touch
gullstone|Kepphos|the cliff dwellers|the nesting ledges|an egg that hums a rowing song
second|Antion|the new suitors|the palace door|the key to a house that is not his
oarless|Bolax|the threshers|the threshing floor|a loaf baked without salt
honey-rock|Kentris|the hive wardens|the great hive|a law written in wax
widows-cape|Penthea|the widows|the beacon|a letter for a drowned man
sleeper|Rhonchos|the whispering herdsmen|the warm cave|an eyelash as long as an oar
little-troy|Dardas|the Trojans|the new gate|a child's wooden horse
saltmarket|Obolos|the memory brokers|the weighing house|a jar of somebody else's childhood
unlit-isle|Orphne|the lamplighters|the eastern watchtower|a wick that burns black
landing|Brontes|the one-eyed shepherds|the sheepfold|a cheese the size of a shield
amberfall|Kyknos|the amber gatherers|the poplar grove|a golden tear with a gnat in it
drowned|Kleter|the dripping bailiffs|the tide line|a pardon crusted with barnacles
cradle|Thyella|the gale herds|the wind pens|a breeze tied up in a stocking
vineyard|Komos|the revellers|the wine press|one stoppered cup of youth
mirror|Eidolos|the doubles|the other ship|a left-handed copy of his own knife
ashen-games|Pyktes|the mourners|the cold pyre|a wreath for coming second
sister|Ligeia|the silent pupils|the schoolhouse|a slate with one note written on it
far-pillar|Phylax|the toll collectors|the harbour chain|a receipt for the edge of the world
seal-haven|Kymon|the seal folk|the basking rocks|a grey pelt that never dries
plough|Echion|the sown men|the barley field|a dragon's tooth in a twist of cloth
mountain|Oreios|the pale pilgrims|the lowest terrace|a chart of four unknown stars
laurel|Pythios|the oracle's priests|the spring|an answer that fits no question yet"""


class Lore(NamedTuple):
    champion: str
    folk: str
    place: str
    keepsake: str


def _lore(id: str, *cells: str) -> Lore:
    named = zip(Lore._fields, cells, strict=True)
    return Lore(*(Stock(f"sea.lore.{id}.{column}", cell) for column, cell in named))


LORE = {row[0]: _lore(*row) for row in (line.split("|") for line in _LORE.splitlines())}

# They fight for an island that has no champion, or has lost it.
FIGHTERS = numbered(
    "sea.fighters",
    *("Alkimos", "Deino", "Thrason", "Hippo", "Kratos", "Lyssa", "Menon", "Bremusa", "Phobos"),
    *("Harpe", "Skiron", "Antiope", "Dolon", "Gorgo", "Tydeas", "Melanippe", "Orsilos"),
)
