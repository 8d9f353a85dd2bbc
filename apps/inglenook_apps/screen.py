"""The whole page: the bar, any notices, and one of set-up, the game or a part's page."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from inglenook.markup import Content, Html, h, join
from inglenook_apps.controls import act, banner, button, icon

if TYPE_CHECKING:
    from inglenook_apps.shell import Shell


@dataclass(frozen=True)
class Notice:
    words: str = ""
    refusal: bool = False
    redo: bool = False
    failed: bool = False


def draw(shell: Shell, token: str) -> Html:
    try:
        name, body = _body(shell)
        banners = join(part.banner() for part in shell.parts.values())
        news = shell.playing.announcement(shell.board.frame) if shell.board else join()
    except Exception:
        shell.failed()
        name, body, banners, news = "failed", join(), join(), join()
    tools = (shell.history, shell.storybook, shell.pausing, shell.menu)
    return h(
        "div",
        h(
            "div",
            h("h1", shell.game.title, tabindex=-1, data_focus=name == "set-up"),
            h("div", (part.tool() for part in tools), cls="tools"),
            cls="bar",
        ),
        h("div", banners, shell.notice.failed and _failure(shell), cls="banners"),
        h("div", body, cls="body"),
        h("div", _notice(shell), cls="notices"),
        h("div", news, cls="unseen", aria_live="polite", aria_atomic=True, data_announce=True),
        cls=("shell", shell.game.id),
        data_screen=name,
        data_seen=token,
        data_moves=shell.holding and shell.holding.public.moves,
    )


def _body(shell: Shell) -> tuple[str, Html]:
    if shell.pausing.paused:
        return "paused", join(shell.pausing.screen())
    if page := shell.page:
        back = button((icon("back"), "Back"), act("shell.open", page=""), data_hotkey="escape")
        head = h("div", back, h("h2", page.title, tabindex=-1, data_focus=True), cls="page-head")
        return page.prefix, h("section", head, page.page(), cls="stack page", data_key=page.prefix)
    if shell.board:
        return "play", shell.playing.screen(shell.board)
    return "set-up", join(shell.setting_up.screen())


def _notice(shell: Shell) -> Content:
    notice = shell.notice
    return notice.words and h(
        "div",
        h("p", notice.words),
        notice.redo and button("Redo", act("history.redo")),
        button("×", act("shell.dismiss"), "quiet", aria_label="Dismiss"),
        cls=("notice", notice.refusal and "refusal"),
        role="alert" if notice.refusal else "status",
        data_key=f"notice-{shell.token}",
    )


def _failure(shell: Shell) -> Html:
    safe = " Your game is safe. Try again, undo the last move, or download the save."
    return banner(
        h("p", h("strong", "Something went wrong on this screen."), shell.table and safe),
        shell.table and button("Download a save", act("saves.download"), "primary"),
        button("Try again", act("shell.open", page="")),
        key="failure",
        cls="warning",
    )
