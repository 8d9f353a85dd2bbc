"""Marks the text of this game and its board for their own catalogue."""

from inglenook.messages import markers

_, ngettext, pgettext = markers("wine-dark-sea")
