"""Draws the story's lines as paragraphs."""

from collections.abc import Iterable, Sequence

from inglenook.drawing import story
from inglenook.drawing.direction import isolated
from inglenook.lines import Line
from inglenook.markup import Content, Html, h
from inglenook_apps.kit.language import cached_drawing
from inglenook_apps.pages.play.what_happened import log_line


def run_together(lines: Sequence[Line], names: tuple[str, ...]) -> Content:
    """The sentences of one paragraph, with the stock ones marked."""
    return [
        (at > 0 and " ", h("span", isolated(line.text, names), cls=line.stock and "stock"))
        for at, line in enumerate(lines)
    ]


@cached_drawing
def paragraph(lines: tuple[Line, ...], key: str, names: tuple[str, ...]) -> Html:
    """One paragraph as a list item."""
    if len(lines) == 1:
        return log_line(lines[0], key, names)
    return h("li", run_together(lines, names), cls="line story", data_key=f"line-{key}")


def paragraphs(lines: Iterable[Line], names: tuple[str, ...]) -> list[Html]:
    """A list item for each paragraph that the lines make."""
    groups = enumerate(story.in_paragraphs(lines))
    return [paragraph(tuple(group), group[0].id or str(at), names) for at, group in groups]
