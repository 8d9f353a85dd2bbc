"""A group's edits to its story. The rules never read them."""

from __future__ import annotations

from inglenook.basics.frozen import frozen


@frozen
class Edit:
    """One paragraph that the group rewrote, hid or added."""

    paragraph: str  # the id of a line of the log, or of a paragraph that the group added
    text: str = ""  # blank leaves a line's own words
    hidden: bool = False
    after: str | None = None  # for an added paragraph, the line that it follows; "" is the top
    made: int | None = None  # after how many moves a line was hidden or rewritten
    quotes: tuple[str, ...] = ()  # the English of stock phrases that `text` has in translation


@frozen
class Edits:
    """All of a group's edits: the story's title, and its edited paragraphs."""

    title: str = ""
    paragraphs: tuple[Edit, ...] = ()  # those added after one line are in the order they are read

    def of(self, paragraph: str) -> Edit:
        """The edit of the paragraph with this id, or an empty Edit."""
        return next((e for e in self.paragraphs if e.paragraph == paragraph), Edit(paragraph))

    def without_hidden_words(self) -> Edits:
        """A copy that is safe to share: hidden paragraphs keep their places but lose their text."""
        kept = (
            Edit(e.paragraph, "", True, e.after, e.made) if e.hidden else e for e in self.paragraphs
        )
        return Edits(self.title, tuple(kept))
