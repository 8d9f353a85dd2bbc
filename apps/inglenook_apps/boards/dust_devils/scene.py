"""The poker table: who sits against whom, with their Scores, chips and cards."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from inglenook.frame import Frame
from inglenook.games.dust_devils import Character, View, words
from inglenook.games.dust_devils.picture import rivalries, sides
from inglenook.games.dust_devils.rules.corrections import can_call_off
from inglenook.games.dust_devils.state import DEALER, SCORES, Conflict, Part
from inglenook.games.dust_devils.translatable import _, ngettext, pgettext
from inglenook.games.dust_devils.words import labels, log
from inglenook.markup import Content, Html, bdi, h
from inglenook.messages import capitalized, listed
from inglenook_apps.boards.dust_devils.pieces import suit, worded
from inglenook_apps.kit.playing_cards import card, spread

_TRAIL = {
    _("Goals"): ("goals", "scores"),
    _("Stakes"): ("stakes",),
    _("Cards"): ("deal", "cards", "show"),
    _("Telling"): ("auction", "verdict"),
    _("Harm"): ("harm", "end", "rest", "after"),
}
_MOST_BACKS = 10


def draw(frame: Frame[View], picking: str) -> Content:
    """`picking` is the character whose hand is in the picker."""
    view = frame.view
    left, right = sides(view)
    title = view.conflict.scene or (
        _("The dust settles") if frame.over else log.SESSION.format(number=view.session)
    )

    def side(seated: list[Character]) -> Html:
        return h("div", (_seat(frame, who) for who in seated), cls="side")

    idle = not view.conflict.parts and "idle"
    ring = h("div", side(left), _ropes(view, left, right), side(right), cls=("ring", idle))
    empty = h("p", _("The chairs are empty. Make your characters."), cls="vacant")
    body = h("h2", bdi(title)), _trail(view), ring if left else empty
    table = h("div", body, cls="felt", data_phase=view.phase)
    return table, _hands(view, picking)


def _trail(view: View) -> Content:
    steps = (
        h("li", name, aria_current="step" if view.phase in phases else None)
        for name, phases in _TRAIL.items()
    )
    return bool(view.conflict.parts) and view.phase != "over" and h("ol", steps, cls="trail")


def _ropes(view: View, left: list[Character], right: list[Character]) -> Html:
    """A line for each rivalry, which at the Call becomes an arrow from the winner."""
    places = {
        who.id: (x, 100 * (n + 0.5) / len(side))
        for x, side in ((0, left), (100, right))
        for n, who in enumerate(side)
    }
    beaten = {(blow.by, blow.to) for blow in view.conflict.blows}
    lines = []
    for one, other in rivalries(view):
        ends = (other.id, one.id) if (other.id, one.id) in beaten else (one.id, other.id)
        slack = "folded" in (one.outcome, other.outcome)
        lines.append(
            h("g", _rope(places[ends[0]], places[ends[1]], ends in beaten), cls=slack and "slack")
        )
    head = h("path", d="M0 0L6 3L0 6Z")
    size = {"markerWidth": 6, "markerHeight": 6, "refX": 5.5, "refY": 3}
    marker = h("marker", head, id="devils-arrow", orient="auto", **size)
    return h("div", h("svg", marker, lines, aria_hidden=True), cls="ropes")


def _rope(start: tuple[int, float], end: tuple[int, float], arrow: bool) -> Iterator[Html]:
    points = [start, end]
    if start[0] == end[0]:
        lean = 7 if end[1] > start[1] else -7
        bend = 60 if start[0] == 0 else 40, (start[1] + end[1]) / 2
        points = [(start[0], start[1] + lean), bend, (end[0], end[1] - lean)]
    for (x1, y1), (x2, y2) in pairwise(points):
        tip = "url(#devils-arrow)" if arrow and (x2, y2) == points[-1] else None
        yield h("line", x1=f"{x1}%", y1=f"{y1:.1f}%", x2=f"{x2}%", y2=f"{y2:.1f}%", marker_end=tip)


def _seat(frame: Frame[View], who: Character) -> Html:
    view = frame.view
    part = view.conflict.part(who.id) if view.conflict.parts else None
    mine = who.seat == frame.seat != DEALER
    seat = next(each for each in frame.seats if each.id == who.seat)
    plate = h(
        "div",
        h(
            "p",
            h("strong", bdi(who.name)),
            " ",
            h("small", _("you") if mine else bdi(words.holder(seat))),
            cls="who",
        ),
        h("p", _scores(who, part), _chips(who, part, can_call_off(view.phase)), cls="numbers"),
        _in_conflict(view, part) if part else _at_rest(who),
        cls=("plate", mine and "mine", seat.away and "away", part.outcome if part else ""),
        data_character=who.id,
    )
    return h("div", plate, data_key=who.id)


def _scores(who: Character, part: Part | None) -> Content:
    if not who.scores:
        dealt = part and part.count and not part.outcome
        return not dealt and bool(who.cards) and h("span", words.cards(who.cards), cls="pips")
    used = part.scores if part else ()
    pips = (
        h(
            "span",
            suit(score),
            h("span", labels.SCORE_NAMES[score], " ", cls="unseen"),
            value,
            cls=(score in used and "used", not value and "empty"),
            title=labels.SCORE_NAMES[score],
        )
        for score, value in zip(SCORES, who.scores, strict=True)
    )
    return h("span", pips, cls="pips")


def _chips(who: Character, part: Part | None, locked: bool) -> Content:
    staked = part.stake if part and locked else 0
    return bool(who.chips or staked or who.seat != DEALER) and h(
        "span",
        h("i", cls="token"),
        words.chips(who.chips),
        bool(staked)
        and h("b", " ", ngettext("+{n} staked", "+{n} staked", staked).format(n=staked)),
        cls="purse",
    )


def _at_rest(who: Character) -> Content:
    if who.retired:
        return h(
            "p",
            h("span", _("Written out") if who.written_out else _("Met The End"), cls="stamp last"),
        )
    return who.devil and h(
        "p",
        worded(_("Devil: {devil} {rating}"), devil=who.devil, rating=who.devil_rating),
        cls="aim",
    )


def _in_conflict(view: View, part: Part) -> Content:
    conflict = view.conflict
    foes = listed([conflict.part(who).name for who in part.against])
    return (
        foes and h("p", worded(_("Against {foes}"), foes=foes), cls="unseen"),
        part.goal and h("p", bdi(part.goal), cls=("aim", view.phase != "goals" and "roomy")),
        _cards(view, part),
        h("p", _stamps(conflict, part, view.phase), cls="stamps"),
    )


def _cards(view: View, part: Part) -> Content:
    if part.shown:
        faces = h("div", map(card, part.shown), cls="laid", data_key="shown")
        declared = [words.card_name(each) for each in part.shown if "=" in each]
        name = capitalized(words.hand_name(part))
        wild = declared and h("span", " (", listed(declared), ")", cls="roomy")
        return faces, h("p", name, wild, cls="made")
    if view.phase not in ("cards", "show") or not part.count:
        return None
    backs = h("span", (h("i") for _back in range(min(part.count, _MOST_BACKS))), cls="backs")
    return h("p", backs, words.cards(part.count), cls="made holding", data_key="held")


def _stamps(conflict: Conflict, part: Part, phase: str) -> Iterator[Content]:
    if part.outcome:
        tied = part.outcome == "mixed" and len(conflict.opponents(part.id)) == 1
        yield h(
            "span",
            _("Standoff") if tied else labels.RESULTS[part.outcome],
            cls=("stamp", part.outcome),
        )
    elif phase == "cards" and not part.step:
        yield h("span", _("Ready"), cls="stamp")
    if conflict.narrator == part.id:
        leading = (
            _("Bids {n}").format(n=conflict.bid)
            if conflict.bid
            else pgettext("leads the auction", "High card")
        )
        yield h("span", leading if phase == "auction" else _("Narrator"), cls="stamp teller")
    if part.at_end:
        yield h("span", _("The End"), cls="stamp last")
    harm = sum(n for blow in conflict.blows if blow.to == part.id for _, n in blow.taken)
    if harm:
        yield h("span", _("{n} Harm").format(n=harm), cls="stamp lost")


def _hands(view: View, picking: str) -> Content:
    """The hands that this viewer may see, but for one that is in the picker."""

    def laid(who: str, held: Sequence[str]) -> Html:
        label = h("p", worded(_("{name} holds"), name=view.character(who).name), cls="label")
        return h("div", label, spread(held, "small"), data_key=f"holds-{who}")

    hands = [laid(hand.id, hand.cards) for hand in view.hands if hand.cards and hand.id != picking]
    return view.phase == "cards" and hands and h("div", hands, cls="box")
