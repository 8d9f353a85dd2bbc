"""English grammar for generated text: lists, plurals and possessives."""

from inglenook.messages import Message, layout


def counted(number: int, noun: str, plural: str = "") -> str:
    """A number with its noun: "1 card", "2 cards". Pass `plural` if it is irregular."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def some(number: int, noun: str) -> str:
    """Like `counted`, but zero is "no chips"."""
    return counted(number, noun) if number else f"no {noun}s"


def full_stop(text: str) -> str:
    """The text with a full stop added, unless it already ends a sentence."""
    if text.rstrip("\"”')")[-1:] in ".!?…。؟":
        return text
    return layout("{text}.").format(text=text) if isinstance(text, Message) else f"{text}."


def shortened(text: str, most: int) -> str:
    """The text cut to at most `most` characters, ending in an ellipsis if it was cut."""
    if isinstance(text, Message):
        english = shortened(str(text), most)
        return layout(f"{{text:.{most}}}").filled(english, {"text": text})
    return text if len(text) <= most else f"{text[: most - 1]}…"


def possessive(name: str, opens: bool = True) -> str:
    """The possessive of a name: "Ann's", or "Your" for a player called You.

    Pass `opens=False` in mid-sentence, to get "your".
    """
    own = {"you": "your", "me": "my"}.get(name.casefold())
    return f"{name}'s" if own is None else own.capitalize() if opens else own
