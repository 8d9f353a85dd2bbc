"""The eight verbs, and how an arrow reads with each."""

from typing import NamedTuple


class Feeling(NamedTuple):
    """A verb's wordings. The sentences have no full stop."""

    label: str  # on a one-way arrow; a mutual one shows the verb itself
    one_way: str
    one_way_past: str
    mutual: str
    mutual_past: str


FEELINGS = {
    "adore": Feeling(
        "adores",
        "{one} adores {other}",
        "{one} adored {other}",
        "{one} and {other} adore each other",
        "{one} and {other} adored each other",
    ),
    "loathe": Feeling(
        "loathes",
        "{one} loathes {other}",
        "{one} loathed {other}",
        "{one} and {other} loathe each other",
        "{one} and {other} loathed each other",
    ),
    "desire": Feeling(
        "desires",
        "{one} desires {other}",
        "{one} desired {other}",
        "{one} and {other} desire each other",
        "{one} and {other} desired each other",
    ),
    "deceive": Feeling(
        "deceives",
        "{one} deceives {other}",
        "{one} deceived {other}",
        "{one} and {other} deceive each other",
        "{one} and {other} deceived each other",
    ),
    "support": Feeling(
        "supports",
        "{one} supports {other}",
        "{one} supported {other}",
        "{one} and {other} support each other",
        "{one} and {other} supported each other",
    ),
    "frustrate": Feeling(
        "frustrates",
        "{one} frustrates {other}",
        "{one} frustrated {other}",
        "{one} and {other} frustrate each other",
        "{one} and {other} frustrated each other",
    ),
    "envy": Feeling(
        "envies",
        "{one} envies {other}",
        "{one} envied {other}",
        "{one} and {other} envy each other",
        "{one} and {other} envied each other",
    ),
    "fear": Feeling(
        "fears",
        "{one} fears {other}",
        "{one} feared {other}",
        "{one} and {other} fear each other",
        "{one} and {other} feared each other",
    ),
}
