"""A turn, item by item."""

from __future__ import annotations

from inglenook.games.dance import Turn, words
from inglenook.games.dance.state import STATS
from inglenook.markup import Html, h, said


def _ledger(turn: Turn, who: int, name: str) -> Html:
    rows = (
        h(
            "tr",
            h("th", words.CAUSES[cause], scope="row"),
            (h("td", stat in row and words.signed(row[stat])) for stat in STATS),
        )
        for cause, row in words.by_cause(turn.changes[who]).items()
    )
    after = zip(STATS, turn.dancers[who].stats, strict=True)
    deed = f": {turn.actions[who].title()} {words.FATES[turn.fates[who]]}"
    return h(
        "table",
        h("caption", h("strong", said(name)), deed),
        h("thead", h("tr", (h("th", title.title(), scope="col") for title in ("why", *STATS)))),
        h("tbody", rows),
        h(
            "tfoot",
            h("tr", h("th", "Leaves", scope="row"), (h("td", words.figure(*end)) for end in after)),
        ),
    )


def account(turn: Turn, names: tuple[str, str]) -> Html:
    before, after = turn.distance_before, turn.distance
    gap = f"stays at {after}" if before == after else f"goes from {before} to {after}"
    return h(
        "div",
        h("p", f"The Distance {gap}, with {'a' if turn.frict else 'no'} Frict."),
        (_ledger(turn, who, name) for who, name in enumerate(names)),
        cls="account",
    )
