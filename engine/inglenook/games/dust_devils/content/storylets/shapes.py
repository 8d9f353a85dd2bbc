"""Two short ways to write storylets: a set with the same conditions, and a whole scene."""

from collections.abc import Iterator
from typing import NamedTuple

from inglenook.narrator import Storylet


def group(prefix: str, when: str, *texts: str, once: bool = False) -> Iterator[Storylet]:
    """Storylets with the same conditions. Their ids are their places, so add at the end."""
    return (Storylet(f"{prefix}-{n}", text, when, once=once) for n, text in enumerate(texts, 1))


class Episode(NamedTuple):
    """A scene of the story. One from the `scenes` option takes its title and goals from there."""

    id: str  # the topic under which its title is offered, a dot, and its key
    title: str = ""
    when: str = ""
    scores: tuple[str, str] = ("guts", "heart")
    setting: str = ""
    after_win: str = ""  # a sequel's setting, by how the scene before it came out
    after_loss: str = ""
    goal: str = ""  # if blank, each character's goal comes from their Devil or Past
    foes_goal: str = ""
    won: str = ""
    lost: str = ""

    @property
    def key(self) -> str:
        return self.id.rpartition(".")[2]

    def storylets(self) -> list[Storylet]:
        key, here = self.key, f"at:{self.key}"
        every = (
            Storylet(self.id, self.title, self.when, once=True),
            Storylet(f"setting.{key}", self.setting, here, once=True),
            Storylet(f"setting.{key}-won", self.after_win, f"{here} just:won", once=True),
            Storylet(f"setting.{key}-lost", self.after_loss, f"{here} just:lost", once=True),
            Storylet(f"outcome.{key}-won", self.won, f"{here} won", f"just:{key}", once=True),
            Storylet(f"outcome.{key}-lost", self.lost, f"{here} lost", f"just:{key}", once=True),
        )
        return [each for each in every if each.text]
