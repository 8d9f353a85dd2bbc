"""Giving the story a title, and rewriting, hiding and adding its paragraphs."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import Any

from inglenook.drawing import story
from inglenook.drawing.direction import rtl_names
from inglenook.errors import IllegalMove
from inglenook.frame import Frame
from inglenook.languages import translate
from inglenook.lines import Line
from inglenook.markup import Content, Html, bdi, h
from inglenook.messages import _
from inglenook_apps.device.device import Device
from inglenook_apps.device.story_drafts import END, TOP, EditBox, Part, StoryDrafts, form_of
from inglenook_apps.kit.actions import act, action, bind
from inglenook_apps.kit.elements import badge, button, icon, note, row
from inglenook_apps.pages.screen_part import ScreenPart
from inglenook_apps.pages.story.paragraphs import paragraph as draw_paragraph
from inglenook_apps.pages.story.paragraphs import run_together
from inglenook_apps.pages.story.rewriting import Change, changes

_LABELS = {
    "title": _("The story's title"),
    "rewrite": _("This paragraph"),
    "add": _("A new paragraph"),
}


class StoryEditor(ScreenPart):
    prefix = "edit"

    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self.drafts = StoryDrafts(device.drafts)
        self.on = False  # whether a tap on a paragraph opens its box
        self.focus = ""  # the form of the box that was last opened or shut
        device.param.watch(lambda event: self.drafts.close_untouched(), "language")

    @property
    def frame(self) -> Frame[Any] | None:
        """The story to edit. Only the device that holds the table has the words taken out."""
        table = self.device.table
        return table.frame_to_edit() if table else self.device.public

    def heading(self, frame: Frame[Any]) -> Content:
        if opened := self.drafts.open.get(form_of("title")):
            return self._box(opened, frame)
        title = frame.edits.title and h("h3", bdi(frame.edits.title), cls="tale-title")
        label = _("Change the title") if title else _("Give it a title")
        return title, self.on and self._opener(label, "title", "")

    def paragraphs(self, frame: Frame[Any], lines: Sequence[Line], page: range) -> Iterator[Html]:
        """Draw one `page` of lines. An open box whose line is elsewhere goes at the end."""
        names, waiting = rtl_names(frame), self.drafts.open
        sources = self._sources() if waiting else {}

        def box(action: str, paragraph: str) -> Html | None:
            writing = waiting.get(form := form_of(action, paragraph))
            if not writing or _undone(writing, sources):
                return None
            return h("li", self._box(waiting.pop(form), frame), data_key=form)

        def place(paragraph: str, label: str) -> Iterator[Html]:
            if found := box("add", paragraph):
                yield found
            elif self.on and label:
                yield h("li", self._opener(label, "add", paragraph))

        yield from place(TOP, _("Add an opening") if lines and not page.start else "")
        for group in _as_edited(lines[page.start : page.stop], frame):
            if boxes := [found for line in group if (found := box("rewrite", line.id))]:
                yield from boxes
            elif self.on:
                yield self._tappable(group, frame, names)
            else:
                yield draw_paragraph(tuple(group), group[0].id, names)
            for line in group:
                yield from place(line.id, "") if line.id else ()
        last = [*place(END, _("Add a paragraph"))]
        for form, writing in waiting.items():
            if writing.action != "title":
                gone = _undone(writing, sources)
                yield h("li", self._box(writing, frame, gone=gone), data_key=form)
        yield from last

    @action
    def on_toggle(self) -> None:
        self.on, self.focus = not self.on, ""
        self.drafts.close_untouched()

    @action
    def on_open(self, does: str, paragraph: str) -> None:
        if not (frame := self.frame):
            return
        sources = self._sources()
        if (source := sources.get(paragraph)) is None:
            raise IllegalMove(_("That paragraph has been undone."))
        text = frame.edits.title if does == "title" else ""
        parts: tuple[Part, ...] = ()
        if does == "rewrite":
            lines = story.edited(frame, stock=self.drafts.stock, hidden=True)
            groups = (each for each in _as_edited(lines, frame) if paragraph in _ids(each))
            group = next(groups, [Line(source, id=paragraph)])
            parts = tuple(
                Part(
                    line.id,
                    "" if line.text == story.HIDDEN else translate(line.text),
                    sources[line.id],
                    translate(sources[line.id]),
                )
                for line in group[_ids(group).index(paragraph) :]
            )
            text = " ".join(part.text for part in parts).strip()
        self.focus = self.drafts.begin(does, paragraph, text, source, parts).form

    @action
    def on_type(self, value: str, form: str) -> None:
        if form in self.drafts.open:  # typing may arrive after the click that closed the box
            self.device.drafts.put(form, "text", value)

    @action
    def on_swap(self, form: str, text: str) -> None:
        self.drafts.swap(form, text)

    @action
    def on_cancel(self, form: str) -> None:
        self.focus = form
        self.drafts.close(form)

    @action
    def on_save(self, form: str) -> None:
        if not (writing := self.drafts.open.get(form)):
            return
        does, paragraph, text = writing.action, writing.paragraph, writing.text
        if does != "add" and text == writing.began:
            self.on_cancel(form)
            return
        edits = [(does, paragraph, text)]
        if _undone(writing, self._sources()):
            edits = [("add", END, text)]
        elif does == "rewrite":
            edits = changes(self._still_told(writing), text)
        self.focus = form
        self._send(edits, lambda: self.drafts.close(form, told=text))

    @action
    def on_hide(self, form: str, hidden: bool) -> None:
        self._edit_each_line(form, "hide" if hidden else "show")

    @action
    def on_restore(self, form: str) -> None:
        self._edit_each_line(form, "rewrite")

    def _edit_each_line(self, form: str, does: str) -> None:
        if writing := self.drafts.open.get(form):
            self.focus = form
            edits = [(does, part.id, "") for part in self._still_told(writing)]
            self._send(edits, lambda: self.drafts.close(form))

    def _still_told(self, writing: EditBox) -> list[Part]:
        """A box's lines, without the later ones that have been undone since it opened."""
        sources, (first, *rest) = self._sources(), writing.lines
        return [first, *(part for part in rest if sources.get(part.id) == part.source)]

    def _sources(self) -> dict[str, str]:
        """Each paragraph's id, with its unedited text if this device has it."""
        if not (frame := self.frame):
            return {}
        told = {line.id: line.text for line in frame.log if line.id}
        edits = frame.edits.paragraphs
        blank = (e.paragraph for e in edits if e.after is not None or not self.device.table)
        return told | dict.fromkeys((TOP, END, *blank), "")

    def _send(self, edits: Sequence[Change], made: Callable[[], None]) -> None:
        """Make the edits in turn, so that a refused rewrite hides nothing."""
        (does, paragraph, text), *rest = edits
        then = (lambda: self._send(rest, made)) if rest else made
        if connection := self.device.connection:
            connection.edit_story(does, None if paragraph == END else paragraph, text, then)

    def _opener(self, label: str, does: str, paragraph: str) -> Html:
        focus = self.focus == form_of(does, paragraph)
        opens = act(self.on_open, does, paragraph)
        return button((icon("narrate"), label), opens, "quiet tale-opener", data_refocus=focus)

    def _tappable(self, lines: list[Line], frame: Frame[Any], names: tuple[str, ...]) -> Html:
        line, *more = lines
        edit = frame.edits.of(line.id)
        rewritten = any(frame.edits.of(each.id).text for each in lines)
        mark = _("Added") if line.tag == story.ADDED else _("Rewritten") if rewritten else ""
        own = self.focus in (form_of("rewrite", line.id), form_of("add", lines[-1].id))
        words = h(
            "button",
            line.by and h("strong", bdi(line.by), ": "),
            bdi(line.text) if line.style == "speech" else run_together(lines, names),
            [(" ", badge(each)) for each in (mark, edit.hidden and _("Hidden")) if each],
            type="button",
            data_refocus=own and self.focus not in self.drafts.open,
            **act(self.on_open, "rewrite", line.id),
        )
        looks = (
            "line",
            line.style,
            line.stock and not more and "stock",
            edit.hidden and "hidden",
            "tappable",
        )
        return h("li", words, cls=looks, data_key=f"paragraph-{line.id}")

    def _box(self, writing: EditBox, frame: Frame[Any], *, gone: bool = False) -> Html:
        form, typing = writing.form, bind(self.on_type, writing.form)
        typing |= {"dir": "auto", "data_refocus": self.focus == form}
        if writing.action == "title":
            entry = h("input", type="text", value=writing.text, autocomplete="off", **typing)
        else:
            # The parser drops a textarea's first newline, so give it one to drop.
            entry = h("textarea", "\n", writing.text, rows=4, **typing)
        there = writing.action == "rewrite" and not gone
        edit = frame.edits.of(writing.paragraph)
        hidden = edit.hidden
        rewritten = any(frame.edits.of(part.id).text for part in writing.lines)
        hides, adds = (
            act(self.on_hide, form, not hidden),
            act(self.on_open, "add", writing.lines[-1].id),
        )
        more = [button(_("Add below"), adds, "quiet", data_once=True)] if there else []
        more += self._ways_back(writing)
        if there and rewritten and edit.after is None and not writing.source:
            restores = act(self.on_restore, form)  # the host has them
            more.append(
                button((icon("undo"), _("Original words")), restores, "quiet", data_once=True)
            )
        return h(
            "form",
            h("label", h("span", _LABELS[writing.action], cls="label"), entry),
            gone and note(_("Its paragraph was undone. Saving puts these words at the end.")),
            row(
                h("button", _("Save"), type="submit", cls="button primary", data_once=True),
                button(_("Cancel"), act(self.on_cancel, form), data_once=True),
                there and button(_("Show it") if hidden else _("Hide"), hides, data_once=True),
            ),
            bool(more) and row(more),
            cls="stack tale-box",
            novalidate=True,
            **act(self.on_save, form),
        )

    def _ways_back(self, writing: EditBox) -> list[Html]:
        original = writing.original if writing.action == "rewrite" else ""
        ways = (_("Earlier words"), self.drafts.earlier(writing)), (_("Original words"), original)
        return [
            button((icon("undo"), label), act(self.on_swap, writing.form, text), "quiet")
            for label, text in ways
            if text and text != writing.text
        ]


def _as_edited(lines: Sequence[Line], frame: Frame[Any]) -> Iterator[list[Line]]:
    """The story's paragraphs, with hidden lines apart so that they can be shown again."""
    hidden = {edit.paragraph for edit in frame.edits.paragraphs if edit.hidden}
    for group in story.in_paragraphs(lines):
        yield from (list(run) for _, run in groupby(group, lambda line: line.id in hidden))


def _ids(lines: Sequence[Line]) -> list[str]:
    return [line.id for line in lines]


def _undone(writing: EditBox, sources: dict[str, str]) -> bool:
    """Whether a box's paragraph is gone. After an undo, another line may have taken its id."""
    source = sources.get(writing.paragraph)
    return source is None or bool(source and writing.source and source != writing.source)
