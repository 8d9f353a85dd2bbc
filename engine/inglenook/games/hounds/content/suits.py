"""What each suit means, on a twist and in a response."""

from inglenook.games.hounds.translatable import _

SUIT_TITLES = {"h": _("Hearts"), "s": _("Spades"), "c": _("Clubs"), "d": _("Diamonds")}
TWIST_KINDS = {
    "h": _("Hearts: friends, politics and love"),
    "s": _("Spades: luck, fate and curses"),
    "c": _("Clubs: action and danger"),
    "d": _("Diamonds: plots and trickery"),
}
WAYS = {"h": _("charm"), "s": _("luck"), "c": _("force"), "d": _("cunning")}
WAY_TOTALS = {
    "h": _("Charm {total}"),
    "s": _("Luck {total}"),
    "c": _("Force {total}"),
    "d": _("Cunning {total}"),
}
