"""Story edits that are still being typed, and whether this device shows stock lines."""

from dataclasses import dataclass
from typing import NamedTuple

from inglenook_apps.device.drafts import Drafts

TOP, END = "", "end"  # where a paragraph may be added, other than after one
_OPEN = "kept/story/"
_EARLIER = "kept/story-earlier"
_READING = "kept/story-reading"
_MAX_KEPT = 20  # earlier wordings


def form_of(action: str, paragraph: str = "") -> str:
    return f"{_OPEN}{action}/{paragraph}"


class Part(NamedTuple):
    """One line of a paragraph, as it was when the paragraph's box opened."""

    id: str
    text: str
    source: str  # the log's own words
    translation: str = ""  # `source` as the reader saw it

    @property
    def original(self) -> str:
        return self.translation or self.source


@dataclass(frozen=True)
class EditBox:
    """An edit box that is open on the story."""

    action: str  # "title", "rewrite" or "add", as for `Table.edit_story`
    paragraph: str
    text: str
    began: str  # the text when its box opened
    source: str  # the log's own words there: after an undo, another line may have the same id
    parts: tuple[Part, ...] = ()  # the paragraph's lines, if it has several

    @property
    def lines(self) -> tuple[Part, ...]:
        return self.parts or (Part(self.paragraph, self.began, self.source),)

    @property
    def original(self) -> str:
        """The paragraph before any edit. Blank if this device does not have it."""
        return " ".join(part.original for part in self.lines) if self.source else ""

    @property
    def form(self) -> str:
        return form_of(self.action, self.paragraph)


class StoryDrafts:
    """The open edit boxes and their earlier texts, stored in the drafts."""

    def __init__(self, drafts: Drafts) -> None:
        self._drafts = drafts

    @property
    def stock(self) -> bool:
        """Whether stock lines are shown and exported."""
        return bool(self._drafts.of(_READING).get("stock", True))

    @stock.setter
    def stock(self, shown: bool) -> None:
        self._drafts.put(_READING, "stock", shown)

    @property
    def open(self) -> dict[str, EditBox]:
        """The open edit boxes, by their form's id."""
        found = {}
        for form, draft in self._drafts.values.items():
            if form.startswith(_OPEN):
                action, _, paragraph = form.removeprefix(_OPEN).partition("/")
                words = (str(draft.get(name, "")) for name in ("text", "began", "source"))
                text, began, source = words
                parts = tuple(Part(*part) for part in draft.get("parts", ()))
                found[form] = EditBox(action, paragraph, text, began, source, parts)
        return found

    def begin(
        self, action: str, paragraph: str, text: str, source: str, parts: tuple[Part, ...] = ()
    ) -> EditBox:
        """Open a box, and shut those that nobody has typed in."""
        new = EditBox(action, paragraph, text, text, source, parts)
        for form, writing in self.open.items():
            if writing.text == writing.began or (form == new.form and writing.source != source):
                self.close(form)
        if new.form not in self.open:
            draft = {"text": text, "began": text, "source": source}
            self._drafts.replace(new.form, draft | {"parts": [list(part) for part in parts]})
        return new

    def close_untouched(self) -> None:
        for form, writing in self.open.items():
            if writing.text == writing.began:
                self.close(form)

    def swap(self, form: str, text: str) -> None:
        """Replace the text in an open box."""
        if writing := self.open.get(form):
            self._remember(writing, writing.text)
            self._drafts.put(form, "text", text)

    def close(self, form: str, *, told: str | None = None) -> None:
        """Close a box, and remember its text. `told` is the text that was saved to the story."""
        if writing := self.open.get(form):
            if writing.text != writing.began:
                self._remember(writing, writing.began)
                # A rewrite is remembered too, as somebody else may write over it.
                if writing.action != "add" or writing.text != told:
                    self._remember(writing, writing.text)
            self._drafts.drop(form)

    def earlier(self, writing: EditBox) -> str:
        """An earlier text of this box. Repeated swaps cycle through all of them."""
        kept = [text for form, text in self._earlier if form == writing.form]
        before = kept[kept.index(writing.text) - 1 if writing.text in kept else -1] if kept else ""
        return "" if before == writing.text else before

    @property
    def _earlier(self) -> list[list[str]]:
        return list(self._drafts.of(_EARLIER).get("wordings", ()))

    def _remember(self, writing: EditBox, text: str) -> None:
        entry = [writing.form, text]
        if text.strip() and text != writing.original and entry not in self._earlier:
            self._drafts.put(_EARLIER, "wordings", [*self._earlier, entry][-_MAX_KEPT:])
