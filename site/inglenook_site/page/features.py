"""Modules that add bus topics and stage hooks as they are imported: one line each.

They are imported before the memory snapshot is taken, so at import they must not touch `js`, draw
random numbers or read the clock. Import anything slow inside the function that needs it.
"""

FEATURES = [
    "inglenook_site.page.stage",
    "inglenook_site.page.keeping.topics",
    "inglenook_site.page.rooms.feature",
]
