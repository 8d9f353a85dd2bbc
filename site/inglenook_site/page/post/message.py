"""The message that carries a turn: whose move it is, what happened, and the link."""

from __future__ import annotations

from typing import NamedTuple

from inglenook import links
from inglenook.basics.frozen import replace
from inglenook.drawing import story
from inglenook.languages import translate
from inglenook.messages import _, joined, listed
from inglenook.table import Table
from inglenook_apps.pages.saving.continuations import public_lines
from inglenook_site.page.post.state import people
from inglenook_site.page.stored_games import browser
from inglenook_site.page.stored_games.sharing import BROWSER_LIMIT, CHAT_LIMIT

_NEWS = 240  # the most characters that tell what happened


class Turn(NamedTuple):
    """A turn's message, in the reader's language. Only the link holds any secret."""

    words: str
    link: str

    @classmethod
    def of(cls, table: Table, sender: str, since: int) -> Turn:
        """The message from this player, which tells of the moves after `since`."""
        words = translate(_whose_move(table, sender)), _news(table, min(since, table.move_count))
        return cls("\n".join(filter(None, words)), browser.base + links.fragment(table, short=True))

    @property
    def text(self) -> str:
        return f"{self.words}\n{self.link}"

    def needs_file(self, *, long: bool) -> bool:
        """Whether it would be cut. `long` if the players' chat app takes long links."""
        return len(self.text) > (BROWSER_LIMIT if long else CHAT_LIMIT)

    def with_file(self, name: str) -> dict[str, object]:
        """The message for the page to send, with its link in a text file."""
        how = _("To play, save this file and choose “Open a save file” at {address}")
        words = f"{self.words}\n{translate(how.format(address=browser.base))}"
        return {"text": words, "file": {"name": name, "text": f"{words}\n\n{self.link}\n"}}


def _whose_move(table: Table, sender: str) -> str:
    game = table.record.edits.title or table.game.title
    if table.paused:
        return _("{game}: someone would like to pause.").format(game=game)
    if table.over:
        return _("{game}: the game is over.").format(game=game)
    waiting = people(table, waiting=True)
    names = [name for name in waiting if name != sender] or waiting
    if not names:
        return _("{game}: it is the computer's move.").format(game=game)
    return _("{game}: the next move is for {names}.").format(game=game, names=listed(names))


def _news(table: Table, since: int) -> str:
    """The last things that happened, without the narrator's inventions."""
    if table.paused or table.move_count == since:  # the pause may be about those very things
        return ""
    frame = table.frame()
    new = replace(frame, log=frame.log[len(table.frame(None, since).log) :])
    lines = [line for line in story.edited(new, stock=False) if line.tag != story.ADDED]
    told: list[str] = []
    for line in reversed(lines or public_lines(table, table.move_count)):
        text = " ".join(translate(joined(": ", (line.by, line.text))).split())
        if told and len(" ".join([*told, text])) > _NEWS:
            break
        told.insert(0, text + "." * (line.style == "heading"))
    news = " ".join(told)
    return news if len(news) <= _NEWS + 1 else f"{news[:_NEWS]}…"
