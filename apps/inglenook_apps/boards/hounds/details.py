"""What players look up: the ship's log, and the pirates' sheets on screen and on paper."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache

from inglenook.basics.likelihood import percent
from inglenook.games.hounds.state import SLOTS, Rules, Sheet
from inglenook.games.hounds.translatable import _
from inglenook.games.hounds.view import View
from inglenook.games.hounds.words.captions import FEATURES, fate, holder
from inglenook.languages import current_language
from inglenook.lines import Line
from inglenook.markup import Content, Html, bdi, filled, h, svg
from inglenook.messages import joined
from inglenook_apps.boards.hounds.scene import portrait
from inglenook_apps.device.device import Device
from inglenook_apps.kit.actions import act
from inglenook_apps.kit.elements import badge, box, button, note, row
from inglenook_apps.kit.playing_cards import spread

_LOOK_BACK = 160  # log lines, so that a long game draws as fast as a short one
_EARLIER = 3
_SLOTS = "".join(f"M{1 + 20 * n} 1h16v16h-16z" for n in range(SLOTS))


def _locker(marks: int) -> Html:
    crosses = "".join(f"M{5 + 20 * n} 5l8 8m0-8l-8 8" for n in range(min(marks, SLOTS)))
    return svg(
        20 * SLOTS - 2,
        18,
        _("Locker: {marks} of {slots} marked").format(marks=marks, slots=SLOTS),
        h("path", d=_SLOTS, fill="none", stroke="currentColor", opacity=0.6),
        h("path", d=crosses, stroke="currentColor", stroke_width=2.5, stroke_linecap="round"),
        cls="slots",
    )


def _outlook(sheet: Sheet, rules: Rules) -> Content:
    """A sheet's last line: last words, doom, or the risk of doom."""
    if sheet.dead:
        quoted = filled(_("“{words}”"), words=bdi(sheet.last_words))
        return sheet.last_words and h("p", quoted, cls="last-words")
    if sheet.doomed or sheet.ashore:
        return h("p", badge(fate(sheet), "bad"))
    fail, betray = (
        percent(min(Fraction(1), Fraction(sheet.marks + gain, SLOTS + 1)))
        for gain in (rules.failure_marks, rules.betrayal_marks)
    )
    text = _("[[Doom|doom]] from a full deck: {fail} on a failure, {betray} on a betrayal.")
    return note(text.format(fail=fail, betray=betray))


def _features(sheet: Sheet) -> dict[str, str]:
    return dict(zip(FEATURES, (sheet.looks, sheet.habit, sheet.manner), strict=True))


@lru_cache(maxsize=32)  # a move changes few of them
def _sheet(sheet: Sheet, face: Html, rules: Rules, language: str) -> Html:
    name = h("h4", bdi(sheet.name), sheet.dead and (" ", badge(_("Dead"))))
    role = h("small", bdi(sheet.position), " · ", bdi(holder(sheet)))
    return h(
        "li",
        h("div", face, h("div", name, role), cls="named"),
        h("ul", (h("li", text, dir="auto") for text in _features(sheet).values()), cls="features"),
        not sheet.dead and spread((*sheet.cards, *[None] * sheet.hidden), "small"),
        _locker(sheet.marks),
        _outlook(sheet, rules),
        data_key=sheet.seat,
    )


def crew(view: View) -> Html:
    sheets = h(
        "ul",
        (
            _sheet(sheet, portrait(view, sheet), view.rules, current_language())
            for sheet in view.crew
        ),
        cls="crew",
    )
    return box(_("The crew"), sheets, data_key="crew")


def printed(sheet: Sheet, printable: Callable[[str], bool] = bool) -> Html:
    """A pirate's sheet for printing."""
    described = _features(sheet) | {_("Last words"): sheet.last_words}
    facts: dict[str, str] = {_("Position"): sheet.position, _("Player"): sheet.player}
    facts |= {term: text for term, text in described.items() if printable(text)}
    terms = ((h("dt", term), h("dd", text, dir="auto")) for term, text in facts.items())
    return box(bdi(sheet.name), h("dl", terms), _locker(sheet.marks), note(fate(sheet)))


def ships_log(log: Sequence[Line]) -> Content:
    """The twists before this one, newest first. Computer narrators can get through several."""
    entries: list[tuple[str, list[str]]] = []
    for line in log[-_LOOK_BACK:]:
        if line.tag == "twist":
            entries.append((str(line.facts[0]), []))
        elif entries and line.style == "story" and not line.minor:
            entries[-1][1].append(line.text)
    items = [
        h("li", spread([which], "small"), h("p", joined(" ", told), dir="auto"), data_key=which)
        for which, told in reversed(entries[-_EARLIER - 1 : -1])
    ]
    whole = button(_("Read or export the whole log"), act(Device.open_page, "story"), "quiet")
    return bool(items) and box(
        _("Ship's log"), h("ul", items, cls="wake"), row(whole), data_key="log"
    )
