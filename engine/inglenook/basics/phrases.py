"""English that every game needs."""

from collections.abc import Sequence


def listed(names: Sequence[str], word: str = "and") -> str:
    """Ann; Ann and Bo; Ann, Bo and Cy."""
    return f"{', '.join(names[:-1])} {word} {names[-1]}" if len(names) > 1 else "".join(names)


def counted(number: int, noun: str, plural: str = "") -> str:
    """1 card; 2 cards."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def some(number: int, noun: str) -> str:
    """No chips; 1 chip; 2 chips."""
    return counted(number, noun) if number else f"no {noun}s"


def sentence(text: str) -> str:
    """A player's words, closed with a full stop unless they end a sentence already."""
    return text if text.rstrip("\"”')")[-1:] in ".!?…。؟" else f"{text}."


def shortened(text: str, most: int) -> str:
    """At most so many characters, the last an ellipsis if any were cut."""
    return text if len(text) <= most else f"{text[: most - 1]}…"


def possessive(name: str, opens: bool = True) -> str:
    """Ann's; but Your for a player called You, or your where it `opens` no sentence."""
    own = {"you": "your", "me": "my"}.get(name.casefold())
    return f"{name}'s" if own is None else own.capitalize() if opens else own
