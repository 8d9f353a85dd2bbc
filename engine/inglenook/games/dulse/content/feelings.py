"""The eight verbs, and how an arrow reads with each."""

from typing import NamedTuple

from inglenook.games.dulse.translatable import _, pgettext
from inglenook.messages import Message


class Feeling(NamedTuple):
    """A verb's wordings. The sentences have no full stop."""

    title: Message
    infinitive: Message
    label: Message  # on a one-way arrow
    mutual_label: Message
    one_way: Message
    one_way_past: Message
    mutual: Message
    mutual_past: Message


FEELINGS = {
    "adore": Feeling(
        _("Adore"),
        pgettext("infinitive", "adore"),
        _("adores"),
        pgettext("they do it to each other", "adore"),
        _("{one} adores {other}"),
        _("{one} adored {other}"),
        _("{one} and {other} adore each other"),
        _("{one} and {other} adored each other"),
    ),
    "loathe": Feeling(
        _("Loathe"),
        pgettext("infinitive", "loathe"),
        _("loathes"),
        pgettext("they do it to each other", "loathe"),
        _("{one} loathes {other}"),
        _("{one} loathed {other}"),
        _("{one} and {other} loathe each other"),
        _("{one} and {other} loathed each other"),
    ),
    "desire": Feeling(
        _("Desire"),
        pgettext("infinitive", "desire"),
        _("desires"),
        pgettext("they do it to each other", "desire"),
        _("{one} desires {other}"),
        _("{one} desired {other}"),
        _("{one} and {other} desire each other"),
        _("{one} and {other} desired each other"),
    ),
    "deceive": Feeling(
        _("Deceive"),
        pgettext("infinitive", "deceive"),
        _("deceives"),
        pgettext("they do it to each other", "deceive"),
        _("{one} deceives {other}"),
        _("{one} deceived {other}"),
        _("{one} and {other} deceive each other"),
        _("{one} and {other} deceived each other"),
    ),
    "support": Feeling(
        _("Support"),
        pgettext("infinitive", "support"),
        _("supports"),
        pgettext("they do it to each other", "support"),
        _("{one} supports {other}"),
        _("{one} supported {other}"),
        _("{one} and {other} support each other"),
        _("{one} and {other} supported each other"),
    ),
    "frustrate": Feeling(
        _("Frustrate"),
        pgettext("infinitive", "frustrate"),
        _("frustrates"),
        pgettext("they do it to each other", "frustrate"),
        _("{one} frustrates {other}"),
        _("{one} frustrated {other}"),
        _("{one} and {other} frustrate each other"),
        _("{one} and {other} frustrated each other"),
    ),
    "envy": Feeling(
        _("Envy"),
        pgettext("infinitive", "envy"),
        _("envies"),
        pgettext("they do it to each other", "envy"),
        _("{one} envies {other}"),
        _("{one} envied {other}"),
        _("{one} and {other} envy each other"),
        _("{one} and {other} envied each other"),
    ),
    "fear": Feeling(
        _("Fear"),
        pgettext("infinitive", "fear"),
        _("fears"),
        pgettext("they do it to each other", "fear"),
        _("{one} fears {other}"),
        _("{one} feared {other}"),
        _("{one} and {other} fear each other"),
        _("{one} and {other} feared each other"),
    ),
}
