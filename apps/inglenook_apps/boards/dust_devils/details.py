"""What players look up: sheets, goals, the order of hands and the chip ledger."""

from collections.abc import Callable, Iterator, Sequence

from inglenook import poker
from inglenook.basics.answers import Answers
from inglenook.basics.grammar import counted, some
from inglenook.frame import Frame
from inglenook.games.dust_devils import Character, View
from inglenook.games.dust_devils.rules.deal import cards_due
from inglenook.games.dust_devils.rules.showdown import harm_of
from inglenook.games.dust_devils.state import SCORES
from inglenook.lines import Line
from inglenook.markup import Content, Html, bdi, h
from inglenook.messages import listed
from inglenook_apps.boards.dust_devils.pieces import itemised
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
        f"{now} of {full}" if now < full else now
        for now, full in zip(who.scores, who.unharmed, strict=True)
    )
    table = h(
        "table",
        h("tr", (h("th", score.title(), scope="col") for score in SCORES)),
        h("tr", (h("td", value) for value in scores)),
    )
    gloss = printable(who.gloss) and (": ", bdi(who.gloss))
    entries: dict[str, Content] = {
        "Traits": bdi(listed([trait for trait in who.traits if printable(trait)]) or "—"),
        "Past": (printable(who.past) and bdi(who.past), f" ({who.past_points})"),
        "Present": (printable(who.present) and bdi(who.present), f" ({who.present_points})"),
        "Devil": (bdi(who.devil), f" ({who.devil_rating})", gloss),
        "Chips": who.chips,
    }
    return box(
        bdi(who.name),
        note(
            "Played by ",
            bdi(frame.name(who.seat)),
            who.retired and not who.written_out and ". Met The End.",
        ),
        table,
        h("dl", ((h("dt", name), h("dd", value)) for name, value in entries.items())),
    )


def conflict(view: View) -> Iterator[Html]:
    for part in view.conflict.parts:
        foes = listed([view.conflict.part(who).name for who in part.against])
        dealt = f"Deal: {itemised(part.deal)} = {some(cards_due(part.deal), 'card')}."
        swap = f" May swap {counted(part.swap, 'card')}." * bool(part.swap)
        stake = f" Stake: {counted(part.stake, 'chip')}." * bool(part.stake)
        yield h(
            "div",
            h("p", h("strong", bdi(part.name)), foes and (", against ", bdi(foes))),
            part.goal and h("p", "Goal: ", bdi(part.goal)),
            bool(part.deal) and note(dealt, swap, stake),
        )


def ranks(rulings: Answers) -> Content:
    examples = map(poker.rank, reversed(_EXAMPLES))
    rows = (
        (rank.category.capitalize(), spread(rank.cards, "small fanned"), harm_of(rank, rulings))
        for rank in examples
    )
    caption = "From strongest to weakest. Harm between the two ends is a house rule."
    return data_table(caption, ("Hand", "Such as", "Harm"), rows)


def ledger(log: Sequence[Line]) -> Content:
    entries = [line.text for line in log[-_LOOK_BACK:] if line.tag == "chips"][-_LEDGER_LINES:]
    if not entries:
        return note("No chip has moved lately.")
    items = (h("li", text, dir="auto") for text in reversed(entries))
    return note("The latest first."), h("ul", items, cls="points")
