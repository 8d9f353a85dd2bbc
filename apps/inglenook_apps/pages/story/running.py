"""The latest part of the story, which runs beside the table on a wide screen."""

from dataclasses import replace
from typing import Any

from inglenook.drawing import story
from inglenook.drawing.direction import rtl_names
from inglenook.frame import Frame
from inglenook.markup import Html, h
from inglenook.messages import _
from inglenook_apps.kit.actions import Act
from inglenook_apps.kit.elements import button, note
from inglenook_apps.pages.story.paragraphs import paragraphs

_LINES = 120  # of the log, so that a long game draws as fast as a short one


def running_story(frame: Frame[Any], opens_story: Act, *, stock: bool) -> Html:
    """The story's column. `opens_story` leads to the part that is too old to be in it."""
    cut = len(frame.log) > _LINES
    lines = story.edited(replace(frame, log=frame.log[-_LINES:]), stock=stock)
    if cut:
        opening = {edit.paragraph for edit in frame.edits.paragraphs if edit.after == ""}
        lines = [line for line in lines if line.id not in opening]
    items = paragraphs(lines, rtl_names(frame))
    return h(
        "div",
        cut and button(_("Read from earlier"), opens_story, "quiet"),
        h("ul", items) if items else note(_("Your story will appear here as you play.")),
        cls="running",
        role="region",
        aria_label=_("The latest of the story"),
        tabindex=0,
        data_key="running",
    )
