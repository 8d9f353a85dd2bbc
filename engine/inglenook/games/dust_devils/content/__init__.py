"""House content: ready-made characters, scenes and prompts, all our own."""

from typing import NamedTuple

from inglenook.basics.stock import numbered
from inglenook.fields import Stock
from inglenook.games.dust_devils.translatable import _


class Sheet(NamedTuple):
    name: str
    scores: tuple[int, int, int, int]
    traits: tuple[str, str]
    past: str
    present: str
    past_points: int
    devil: str
    gloss: str
    devil_rating: int


class Gone(NamedTuple):
    """A character who has left the story. An extra has no Devil and no Traits."""

    name: str
    devil: str
    traits: tuple[str, ...]


class Scene(NamedTuple):
    title: str
    goal: str
    foes_goal: str
    scores: tuple[str, str]


class House(NamedTuple):
    """One game's lists, each in the order that it is dealt."""

    sheets: tuple[Sheet, ...]
    villains: tuple[Sheet, ...]
    extras: tuple[tuple[str, int], ...]
    scenes: tuple[Scene, ...]

    @property
    def titles(self) -> tuple[str, ...]:
        return tuple(scene.title for scene in self.scenes)

    @property
    def names(self) -> list[str]:
        return [each.name for each in self.sheets + self.villains] + [n for n, _ in self.extras]


# fmt: off
SHEETS = {
    "calloway": Sheet(
        "Josie Calloway", (4, 4, 3, 2), ("quick as a struck match", "cold as well water"),
        "an army scout", "a bounty hunter", 1, "Vengeance", "no debt is ever paid in full", 2),
    "teague": Sheet(
        "Amos Teague", (2, 3, 3, 5), ("patient as a fence post", "loud as a church bell"),
        "a train robber", "a preacher", 2, "Pride", "would sooner burn than be wrong", 2),
    "ybarra": Sheet(
        "Doc Ybarra", (3, 5, 2, 3), ("sharp as a cactus spine", "gentle as first snow"),
        "a field surgeon", "a horse doctor", 3, "Guilt", "sees one dead boy in every face", 1),
    "harlow": Sheet(
        "Wen Harlow", (5, 2, 4, 2), ("tough as saddle leather", "plain as boiled beans"),
        "a prizefighter", "a blacksmith", 2, "Wrath", "hits first and is sorry for years", 3),
    "finch": Sheet(
        "Lottie Finch", (2, 4, 3, 4), ("smooth as a river stone", "bold as a magpie"),
        "a schoolteacher", "a card sharp", 1, "Deceit", "lies even when the truth would do", 2),
    "sorrel": Sheet(
        "Eli Sorrel", (3, 3, 4, 3), ("loyal as an old dog", "quiet as falling dusk"),
        "a cavalry bugler", "a deputy", 2, "Cowardice", "ran once, and knows the way", 2),
    "quade": Sheet(
        "Marisol Quade", (3, 4, 4, 2), ("steady as the pole star", "dry as August"),
        "a mine owner", "a stage driver", 1, "Greed", "counts what everyone is worth", 2),
    "lantry": Sheet(
        "Hob Lantry", (4, 2, 3, 4), ("merry as a fiddle", "restless as a tumbleweed"),
        "a ferryman", "a drover", 2, "Envy", "cannot see a home without wanting it gone", 1),
}
VILLAINS = {
    "crowe": Sheet(
        "Silas Crowe", (3, 4, 3, 3), ("polite as an undertaker", "hungry as a grass fire"),
        "a hanging judge", "a cattle baron", 2, "Dominion", "must own all he can see", 2),
}
# Proper names, because they stand in the middle of sentences too.
EXTRAS = {
    "pruitt": ("Pruitt's gang", 6), "odell": ("Marshal Odell", 7), "ketch": ("Widow Ketch", 6),
    "rainey": ("Two-Gun Rainey", 8), "bascom": ("Bascom's lynch mob", 7),
    "voss": ("Banker Voss", 5), "stroud": ("Colonel Stroud", 8), "sprout": ("Deputy Sprout", 4),
}
# For a newcomer, once the story has had everyone on the lists. Add new ones at the end.
SPARE_NAMES = numbered(
    "devils.names",
    "Cass Tolliver", "Dutch Mabry", "Ines Robledo", "Jubal Pike", "Nan Sutter", "Lafe Purdy",
    "Birdie Shaw", "Orrin Gault", "Soo Lin Tate", "Rufus Coy", "Della Marsh", "Tobias Renn",
    "Pearl Dunaway", "Cyrus Bell", "Luz Arriaga", "Ike Fenner", "Hattie Boyle", "Moses Kincaid",
    "Opal Drury", "Gus Lindqvist", "Zelda Frayne", "Abel Nunn", "Ruby Stack", "Emmett Vane",
)
# For what a group's own character leaves blank, and for a newcomer when every sheet has been
# played: a Devil, what it means, a Past, a Present and two Traits.
SPARES = {
    "drifter": ("Wanderlust", "leaves just when needed most", "a farmhand", "a drifter",
                "lean as a winter wolf", "close as a locked trunk"),
    "trapper": ("Drink", "means every glass to be the last", "a ship's cook", "a trapper",
                "warm as a camp stove", "stubborn as a borrowed mule"),
    "printer": ("Ambition", "would climb over any friend", "a bank clerk", "a printer",
                "neat as a new ledger", "keen as a north wind"),
    "wrangler": ("Recklessness", "cannot walk past a dare", "a circus rider", "a wrangler",
                 "light as a thrown hat", "wild as a spring creek"),
    "miner": ("Suspicion", "hears a plot in every kindness", "a prison guard", "a prospector",
              "watchful as a barn owl", "hard as a rail spike"),
    "digger": ("Grief", "still lays a second place at table", "a homesteader", "a well digger",
               "slow as a long winter", "strong as a yoke of oxen"),
    "pedlar": ("Vanity", "would die before looking a fool", "an actor", "a pedlar",
               "bright as a silver dollar", "slippery as wet soap"),
    "hunter": ("Spite", "would lose gladly to see another lose", "a land agent", "a wolf hunter",
               "sour as a green apple", "sure as the first frost"),
}
SCENES = {
    "well": Scene(
        "The last good well", "get water for the wagons",
        "keep the well under lock and chain", ("guts", "heart")),
    "ace": Scene(
        "A fifth ace at the Blue Lantern", "expose the cheat in front of the whole room",
        "walk out with the pot", ("eye", "heart")),
    "jail": Scene(
        "Torches outside the jail", "keep the prisoner alive until the judge comes",
        "drag the prisoner out tonight", ("guts", "heart")),
    "coach": Scene(
        "The payroll coach at Mule Ear Pass", "bring the strongbox through",
        "stop the coach and take the box", ("hand", "eye")),
    "ford": Scene(
        "Cattle in the flooded ford", "get the herd across before dark",
        "scatter the herd down the river", ("hand", "guts")),
    "deed": Scene(
        "A deed with wet ink", "prove that the deed is forged",
        "have the homestead cleared by Sunday", ("eye", "heart")),
    "salt-pan": Scene(
        "Tracks into the salt pan", "find the runaway before the sun does",
        "reach the runaway first", ("eye", "guts")),
    "funeral": Scene(
        "A stranger at the funeral", "see an old friend buried in peace",
        "collect what the dead man owed", ("hand", "heart")),
    "stable": Scene(
        "Fire in the livery stable", "get the horses out and learn who lit it",
        "let the evidence burn", ("hand", "guts")),
    "freight": Scene(
        "The midnight freight", "take the witness off the train",
        "carry the witness over the state line", ("hand", "eye")),
    "poster": Scene(
        "A face on an old poster", "keep the past buried",
        "claim the reward", ("eye", "heart")),
    "sunrise": Scene(
        "Sunrise on Front Street", "end this for good",
        "be the one left standing", ("hand", "guts")),
}
# fmt: on
OWN_SCENE = Scene(
    "",
    Stock("devils.goal", "come out on top"),
    Stock("devils.foes-goal", "stand in the way"),
    ("hand", "guts"),
)
# Where a group gives only a Devil, or only what it means.
ANY_DEVIL, ANY_GLOSS = Stock("devils.devil", "Habit"), Stock("devils.gloss", "it is never far away")
MEANINGS = {
    "hand": _("what the body does"),
    "eye": _("senses and wits"),
    "guts": _("stamina and nerve"),
    "heart": _("charm and conscience"),
}
