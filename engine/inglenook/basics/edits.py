"""What a group has changed in its story. The rules never read it."""

from __future__ import annotations

from inglenook.basics.frozen import frozen


@frozen
class Edit:
    paragraph: str  # the id of a line of the log, or of a paragraph that the group added
    text: str = ""  # blank leaves a line's own words
    hidden: bool = False
    after: str | None = None  # for an added paragraph, the line that it follows; "" is the top
    made: int | None = None  # after how many moves a line was hidden or rewritten


@frozen
class Edits:
    title: str = ""
    paragraphs: tuple[Edit, ...] = ()  # those added after one line are in the order they are read

    def of(self, paragraph: str) -> Edit:
        """What has been done to this paragraph, which may be nothing."""
        return next((e for e in self.paragraphs if e.paragraph == paragraph), Edit(paragraph))

    def without_hidden_words(self) -> Edits:
        """For other people: a hidden paragraph keeps its place and loses its text."""
        kept = (
            Edit(e.paragraph, "", True, e.after, e.made) if e.hidden else e for e in self.paragraphs
        )
        return Edits(self.title, tuple(kept))
