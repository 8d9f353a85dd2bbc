"""What players look up: a turn item by item, every way that the next can go, and the sheets."""

from itertools import product

from inglenook.games.dance import Turn, View, words
from inglenook.games.dance.rules.turn import play_turn
from inglenook.games.dance.state import ELEMENTS, STATS
from inglenook.games.dance.translatable import _, pgettext
from inglenook.games.dance.words import ACTION_NAMES, STAT_NAMES
from inglenook.markup import Content, Html, bdi, filled, h
from inglenook_apps.kit.actions import Action, act
from inglenook_apps.kit.elements import box, button, note, row


def _changes_table(turn: Turn, who: int, name: str) -> Html:
    rows = (
        h(
            "tr",
            h("th", words.CAUSES[cause], scope="row"),
            (h("td", stat in row and words.signed(row[stat])) for stat in STATS),
        )
        for cause, row in words.by_cause(turn.changes[who]).items()
    )
    after = zip(STATS, turn.dancers[who].stats, strict=True)
    table = h(
        "table",
        h("caption", h("strong", bdi(name)), ": ", words.deed(turn, who)),
        h(
            "thead",
            h("tr", (h("th", title, scope="col") for title in (_("Why"), *STAT_NAMES.values()))),
        ),
        h("tbody", rows),
        h(
            "tfoot",
            h(
                "tr",
                h("th", pgettext("what a turn leaves", "Leaves"), scope="row"),
                (h("td", words.figure(*end)) for end in after),
            ),
        ),
    )
    return h("div", table, cls="scroller", tabindex=0, role="group", aria_label=name)


def account(turn: Turn, names: tuple[str, str]) -> Html:
    """A turn item by item: every change to each dancer, with its cause."""
    before, after = turn.distance_before, turn.distance
    if before == after:
        text = (
            _("The Distance stays at {after}, with a Frict.")
            if turn.frict
            else _("The Distance stays at {after}, with no Frict.")
        )
    else:
        text = (
            _("The Distance goes from {before} to {after}, with a Frict.")
            if turn.frict
            else _("The Distance goes from {before} to {after}, with no Frict.")
        )
    return h(
        "div",
        h("p", text.format(before=before, after=after)),
        (_changes_table(turn, who, name) for who, name in enumerate(names)),
        cls="account",
    )


def _change(view: View, turn: Turn, who: int, stat: str) -> int:
    at = STATS.index(stat)
    return turn.dancers[who].stats[at] - view.dancers[who].stats[at]


def _ending_label(view: View, turn: Turn, who: int) -> str:
    if not (ending := turn.ending):
        return ""
    if ending.kind == "exhausted":
        return _("Apart") if view.scene.together else _("Loses") if who in ending.who else _("Wins")
    return (
        _("Flight")
        if ending.kind == "flight"
        else _("Shared")
        if view.scene.together
        else pgettext("result", "Draw")
    )


def preview(
    view: View,
    who: int,
    stat: str,
    pair: tuple[str, str] | None,
    on_stat: Action[[str]],
    on_pair: Action[[str, str]],
) -> Content:
    """A grid of what each pair of actions would do to one stat, with the chosen pair in full."""
    actions, replies = view.legal(who), view.legal(1 - who)
    own_name, other_name = view.scene.names[who], view.scene.names[1 - who]
    turns = {
        (own, other): play_turn(view, other, own) if who else play_turn(view, own, other)
        for own, other in product(actions, replies)
    }
    hurts = any(_change(view, turn, n, "will") for turn in turns.values() for n in (0, 1))
    stat = stat or ("will" if hurts else "heat")

    def cell(own: str, other: str) -> Html:
        turn = turns[own, other]
        mine, theirs = (words.signed(_change(view, turn, n, stat)) for n in (who, 1 - who))
        end = _ending_label(view, turn, who)
        meeting = _("If {own} meets {other}: {stat}").format(
            own=ACTION_NAMES[own], other=ACTION_NAMES[other], stat=STAT_NAMES[stat]
        )
        choice = button(
            (
                h("span", meeting, " ", cls="unseen"),
                h("b", mine),
                h("span", " ", pgettext("between two numbers", "and"), " ", cls="unseen"),
                h("span", theirs),
                turn.frict and h("span", ", ", _("a Frict"), cls="unseen"),
                end and h("small", " ", end),
            ),
            act(on_pair, own, other),
            "frict" if turn.frict else "",
            aria_pressed=pair == (own, other),
        )
        return h("td", choice)

    tabs = (
        button(STAT_NAMES[each], act(on_stat, each), aria_pressed=each == stat) for each in STATS
    )
    names = {"own": bdi(own_name), "other": bdi(other_name)}
    caption = h("caption", filled(_("{own}'s actions down, {other}'s across"), **names))
    head = h("tr", h("td"), (h("th", ACTION_NAMES[other], scope="col") for other in replies))
    body = (
        h("tr", h("th", ACTION_NAMES[own], scope="row"), (cell(own, other) for other in replies))
        for own in actions
    )
    grid = h("table", caption, h("thead", head), h("tbody", body), cls="outcomes")
    legend = _(
        "The change in {stat}: {own}'s above, {other}'s below. ✦ marks a Frict. Pick a "
        "square to see why."
    )
    key = note(filled(legend, stat=STAT_NAMES[stat], **names))
    return (
        row(tabs, cls="stats"),
        grid,
        key,
        pair in turns and pair and account(turns[pair], view.scene.names),
    )


def sheets(view: View) -> Content:
    return [
        box(
            bdi(name),
            h(
                "p",
                _("Earth {earth}, Air {air}, Fire {fire}, Water {water}").format(
                    **dict(zip(ELEMENTS, dancer.elements, strict=True))
                ),
            ),
            h("p", words.stats_in_words(dancer)),
        )
        for name, dancer in zip(view.scene.names, view.dancers, strict=True)
    ]
