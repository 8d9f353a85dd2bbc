"""Follows a game's guide as a newcomer would: by using whatever control is lit."""

import inglenook
from inglenook_apps.drawing.lookup import guide_for
from inglenook_apps.kit.spotlight import controls
from support.screens import Clicker

NAMES = ("Ines", "Jo", "Kofi", "Lu", "Mara", "Nils", "Oona", "Piet")


def taught(game, players=None):
    """A screen at the start of the guided round: for so many people, or for one alone."""
    screen = Clicker.of(game)
    if players:
        screen.device.set_up.follow(inglenook.new(game, NAMES[:players]))
    screen.click("Teach us", *["Next"] * len(guide_for(game).cards))
    return screen.click("Play a round" if players else "Just me")


def lit(screen):
    found = [control for control in controls(screen.html) if "data-guided" in control.attributes]
    assert len(found) == 1, f"{len(found)} controls are lit for {screen.device.frame}"
    return found[0]


def use(screen, control):
    """What surface.js sends for it."""
    kind, value = control.attributes.get("type"), control.attributes.get("value")
    given = {"checkbox": {"value": "checked" not in control.attributes}, "radio": {"value": value}}
    screen.send(control.action, **control.arguments, **given.get(kind, {}))


def follow(screen):
    """Yields each tip and its lit control, before using it, until the guide has finished."""
    guide_tips = screen.screen.playing.guide_tips
    for _ in range(100):
        if guide_tips.guide.finished(screen.device.frame):
            return
        yield guide_tips.tip(screen.device.frame), (control := lit(screen))
        use(screen, control)
    raise AssertionError(f"the guide goes nowhere from {screen.device.frame}")
