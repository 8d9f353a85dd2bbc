"""Small helpers for the ends and plurals of generated text."""

from inglenook.messages import Message, _, layout

_ENDS = ".!?…。？！؟"  # of a sentence


def counted(number: int, noun: str) -> str:
    """A number with its noun, "2 games", for reports that stay in English. See `ngettext`."""
    return f"{number} {noun if number == 1 else noun + 's'}"


def full_stop(text: str) -> str:
    """The text with a full stop added, unless it already ends a sentence."""
    if text.rstrip("\"”')")[-1:] in _ENDS:
        return text
    return layout("{text}.").format(text=text) if isinstance(text, Message) else f"{text}."


def quoted_if_sentence(label: str) -> str:
    """A label for use inside a sentence: in quotation marks if it ends one itself."""
    return _("“{words}”").format(words=label) if label.endswith(tuple(_ENDS)) else label


def shortened(text: str, most: int) -> str:
    """The text cut to at most `most` characters, ending in an ellipsis if it was cut."""
    if isinstance(text, Message):
        english = shortened(str(text), most)
        return layout(f"{{text:.{most}}}").filled(english, {"text": text})
    return text if len(text) <= most else f"{text[: most - 1]}…"
