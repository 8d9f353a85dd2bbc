"""The match viewer: a list of a tournament's matches, and a board that shows the chosen one."""

from typing import Any

import panel as pn

import inglenook
from inglenook.drawing.rows import Row, cell_text
from inglenook.errors import BadSetup, brief
from inglenook.experiments.standings import Tournament
from inglenook.markup import bdi, h
from inglenook_apps.labs.style import SHEET, card, grid, words
from inglenook_apps.widgets.notebook import play

_MATCH_LIST_CSS = """
select.bk-input { padding: 0; border-color: #888; background-image: none; color: var(--lab-ink); }
option { padding: 11px 10px; overflow: hidden; text-overflow: ellipsis; }
"""


class Viewer(pn.Column):
    """Lists the matches between two bots, and opens the chosen one on `board`, at its start."""

    def __init__(self, result: Tournament) -> None:
        if not isinstance(result, Tournament):
            raise BadSetup(f"viewer takes what inglenook.tournament gave, not {brief(result)}.")
        names, widgets = list(result.matrix.rows), pn.widgets
        board = play(inglenook.replay(result.matches[0], result.game))
        bot: Any = widgets.Select(label="Bot", options=names)
        against: Any = widgets.Select(label="Against")
        match: Any = widgets.Select(label="Matches", size=4)
        caption = words()
        choosing = grid(grid(bot, against, least=110, gap=16), caption, least=9999)
        super().__init__(
            card(grid(choosing, match, least=300)),
            board,
            css_classes=["lab"],
            stylesheets=[SHEET],
            sizing_mode="stretch_width",
        )
        for widget in bot, against, match:
            widget.param.update(width=None, sizing_mode="stretch_width", margin=0)
            widget.stylesheets = [SHEET, _MATCH_LIST_CSS] if widget is match else [SHEET]
        self.board, self.bot, self.against, self.match = board, bot, against, match
        self._result, self._caption = result, caption
        pn.bind(self._list_rivals, bot, watch=True)
        pn.bind(self._list_matches, against, watch=True)
        pn.bind(self._open_match, match, watch=True)
        self._list_rivals(bot.value)

    def _list_rivals(self, bot: str) -> None:
        matrix = self._result.matrix
        others = [name for name in matrix.rows if matrix[bot, name] is not None]
        kept = self.against.value
        self.against.param.update(options=others, value=kept if kept in others else others[0])
        self._list_matches(self.against.value)

    def _list_matches(self, against: str) -> None:
        pair = {self.bot.value, against}
        rows = [row for row in self._result.matches if {row["first"], row["second"]} == pair]
        if rows:
            options = {_match_label(row): row["match"] for row in rows}
            self.match.param.update(options=options, value=rows[0]["match"])

    def _open_match(self, number: int | None) -> None:
        if number is None:
            return
        row = self._result.matches[number]
        ending = "Played to its end." if row["finished"] else "Stopped at the limit of moves."
        forfeit = row["forfeit"] and (bdi(row["forfeit"]), " forfeits. ", row["reason"])
        title = h("h3", bdi(row["first"]), " against ", bdi(row["second"]))
        self._caption.value = title + h("p", f"Match {number}. ", forfeit or ending, role="status")
        self.board.value = inglenook.replay(row, self._result.game)
        with self.board.device.batching_redraws():
            self.board.device.past_move = 0


def _match_label(row: Row) -> str:
    if row["forfeit"]:
        return f"{row['match']} · {row['forfeit']} forfeits"
    scores = (f"{row[side]} {cell_text(row[f'{side}_score'])}" for side in ("first", "second"))
    return f"{row['match']} · {', '.join(scores)}"


def viewer(result: Tournament) -> Viewer:
    """List a tournament's matches. A click on one opens it on a board, to step through."""
    return Viewer(result)
