"""The six buttons, each with its cost and effect."""

from inglenook.games.dance import ACTIONS, View
from inglenook.games.dance.state import SEATS, Rules
from inglenook.games.dance.translatable import _
from inglenook.games.dance.words import ACTION_NAMES, action_note
from inglenook.markup import Html, h
from inglenook_apps.forms.form import Form
from inglenook_apps.kit.elements import button

_ICONS = {
    "advance": "M3 12h13M11 6l6 6-6 6M21 5v14",
    "retreat": "M17 12H4M9 6l-6 6 6 6M21 5v14",
    "touch": "M2 12h12M18 4v3M18 17v3M22 7l-2 2M22 17l-2-2M18 12h.1",
    "evade": "M3 19c3 0 3-14 9-14s6 14 9 14M12 16h.1",
    "breathe": "M3 9h11a3 3 0 1 0-3-3M3 14h15a3 3 0 1 1-3 3",
    "jest": "M4 13a8 8 0 0 0 16 0zM7 7h.1M15 7h3",
}

# For a phone, which has no room for the numbers.
_SHORT_NOTES = {
    "advance": _("Close in, and collide."),
    "retreat": _("Step out of reach."),
    "touch": _("Hit them, if close."),
    "evade": _("Dodge their attack."),
    "breathe": _("Refill your Calm."),
    "jest": _("Rile them from afar."),
}


def warning(action: str, view: View, who: int) -> str:
    """A short warning about taking this action now, or blank if there is none."""
    dancer, rules = view.dancers[who], view.rules
    if action == "breathe":
        cold = rules.cold_breath_hurts and dancer.heat < rules.small
        return _("Low Heat: −{will} Will.").format(will=rules.small - dancer.heat) if cold else ""
    short = (rules.small if action in ("advance", "retreat") else rules.medium) - dancer.calm
    if short > 0:
        text = (
            _("Low Calm: risks {will} Will.") if action == "evade" else _("Low Calm: −{will} Will.")
        )
        return text.format(will=short)
    # Only the other dancer's Advance, or their Touch, can close the gap.
    reach = {"touch": rules.touch_reach + 1, "evade": max(1, rules.touch_reach)}
    if view.distance > reach.get(action, view.distance):
        return _("Too far apart.")
    if action == "retreat" and rules.flight and view.distance + 2 > rules.max_distance:
        return _("Risks a Flight.")
    return ""


def action_buttons(form: Form, view: View) -> Html:
    who = SEATS.index(form.ask.seat)

    def one(action: str) -> Html:
        barred = action == view.last[who]
        caveat = _("Not twice running.") if barred else warning(action, view, who)
        path = h("path", d=_ICONS[action])
        glyph = h("svg", path, viewBox="0 0 24 24", cls="icon", aria_hidden=True)
        # The button lies under the whole tile, so that its name is the action's name alone.
        press = button(
            (glyph, ACTION_NAMES[action]),
            form.plays(action=action),
            "action",
            aria_describedby=f"about-{action}",
            aria_keyshortcuts=action[0].upper(),
            aria_disabled=barred or None,  # not `disabled`, which would throw the focus away
            data_hotkey=action[0],
            data_main=True,
        )
        about = (
            h("span", _SHORT_NOTES[action], cls="gist", aria_hidden=True),
            h("span", action_note(action, view.rules), cls="exact"),
            caveat and (" ", h("em", caveat)),
        )
        return h(
            "div",
            press,
            h("kbd", action[0].upper(), aria_hidden=True),
            # A tap here plays the action, so `bdi` keeps the glossary's taps out.
            h("small", h("bdi", about), id=f"about-{action}"),
            cls=("tile", barred and "barred"),
        )

    return h("div", map(one, ACTIONS), cls="actions", data_key="actions")


def action_list(rules: Rules) -> Html:
    terms = ((h("dt", ACTION_NAMES[each]), h("dd", action_note(each, rules))) for each in ACTIONS)
    return h("dl", terms, cls="glossary")
