"""The envelope on the buttons of play by post."""

from inglenook.markup import h

_PATH = "M5 5h14a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2M3 8l9 6 9-6"
ENVELOPE = h("svg", h("path", d=_PATH), viewBox="0 0 24 24", cls="icon", aria_hidden=True)
