"""What players look up: sheets, goals, the order of hands and the chip ledger."""

from collections.abc import Callable, Iterator, Sequence

from inglenook import poker
from inglenook.basics.answers import Answers
from inglenook.frame import Frame
from inglenook.games.dust_devils import Character, View, words
from inglenook.games.dust_devils.rules.deal import cards_due
from inglenook.games.dust_devils.rules.showdown import harm_of
from inglenook.games.dust_devils.state import SCORES
from inglenook.games.dust_devils.translatable import _, pgettext
from inglenook.games.dust_devils.words import labels
from inglenook.lines import Line
from inglenook.markup import Content, Html, bdi, h
from inglenook.messages import capitalized, joined, listed
from inglenook_apps.boards.dust_devils.pieces import itemised, worded
from inglenook_apps.kit.elements import box, data_table, note
from inglenook_apps.kit.playing_cards import spread

_EXAMPLES = (
    "As Jh 8d 5c 3s",
    "9s 9h Kd 5c 3s",
    "9s 9h 5d 5c Ks",
    "7s 7h 7d Kc 3s",
    "9s 8h 7d 6c 5s",
    "Kh Jh 8h 5h 3h",
    "Qs Qh Qd 4c 4s",
    "8s 8h 8d 8c Ks",
    "9c 8c 7c 6c 5c",
    "As Ah Ad Ac X1",
)
_LEDGER_LINES, _LOOK_BACK = 30, 1500


def sheet(frame: Frame[View], who: Character, printable: Callable[[str], bool] = bool) -> Html:
    scores = (
        _("{now} of {full}").format(now=now, full=full) if now < full else now
        for now, full in zip(who.scores, who.unharmed, strict=True)
    )
    table = h(
        "table",
        h("tr", (h("th", labels.SCORE_NAMES[score], scope="col") for score in SCORES)),
        h("tr", (h("td", value) for value in scores)),
    )
    gloss = printable(who.gloss) and (": ", bdi(who.gloss))
    entries: dict[str, Content] = {
        _("Traits"): bdi(listed([trait for trait in who.traits if printable(trait)]) or "—"),
        _("Past"): (printable(who.past) and bdi(who.past), f" ({who.past_points})"),
        _("Present"): (printable(who.present) and bdi(who.present), f" ({who.present_points})"),
        _("Devil"): (bdi(who.devil), f" ({who.devil_rating})", gloss),
        _("Chips"): who.chips,
    }
    return box(
        bdi(who.name),
        note(
            worded(
                _("Played by {player}. Met The End.")
                if who.retired and not who.written_out
                else _("Played by {player}"),
                player=frame.name(who.seat),
            )
        ),
        table,
        h("dl", ((h("dt", name), h("dd", value)) for name, value in entries.items())),
    )


def conflict(view: View) -> Iterator[Html]:
    for part in view.conflict.parts:
        foes = listed([view.conflict.part(who).name for who in part.against])
        total, name = words.cards(cards_due(part.deal)), h("strong", bdi(part.name))
        dealt = (
            _("Deal: {items} = {cards}.").format(items=itemised(part.deal), cards=total),
            _("May swap {cards}.").format(cards=words.cards(part.swap)) if part.swap else "",
            _("Stake: {chips}.").format(chips=words.chips(part.stake)) if part.stake else "",
        )
        yield h(
            "div",
            h("p", worded(_("{name}, against {foes}"), name=name, foes=foes) if foes else name),
            part.goal and h("p", worded(_("Goal: {goal}"), goal=part.goal)),
            bool(part.deal) and note(joined(" ", dealt)),
        )


def ranks(rulings: Answers) -> Content:
    examples = map(poker.rank, reversed(_EXAMPLES))
    rows = (
        (
            capitalized(poker.CATEGORY_NAMES[rank.category]),
            spread(rank.cards, "small fanned"),
            harm_of(rank, rulings),
        )
        for rank in examples
    )
    caption = _("From strongest to weakest. Harm between the two ends is a house rule.")
    return data_table(caption, (pgettext("poker", "Hand"), _("Such as"), _("Harm")), rows)


def ledger(log: Sequence[Line]) -> Content:
    entries = [line.text for line in log[-_LOOK_BACK:] if line.tag == "chips"][-_LEDGER_LINES:]
    if not entries:
        return note(_("No chip has moved lately."))
    items = (h("li", text, dir="auto") for text in reversed(entries))
    return note(_("The latest first.")), h("ul", items, cls="points")
