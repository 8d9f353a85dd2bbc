"""The five events."""

from __future__ import annotations

from dataclasses import dataclass

from inglenook.games.dulse.cast import ARRAS, BASTON, CALLA, DULSE, SEATS


@dataclass(frozen=True)
class Event:
    title: str
    featured: tuple[str, ...]
    image: str
    question: str
    answers: tuple[str, ...]  # ideas, with {0} to {3} for the names of the cast


WEDDING, KILLING = "wedding", "killing"
EVENTS = {
    WEDDING: Event(
        "The Wedding",
        SEATS,
        "The bells have been at it since dawn. In a side room someone turns a ring over and "
        "over, listening to the guests arrive, and does not yet get up.",
        "Which two marry, and for what reason?",
        (
            "{3} marries {1}, to keep a promise made as children.",
            "{0} marries {2}, because each knows too much about the other.",
            "{3} marries {0}, to settle a debt.",
        ),
    ),
    "betrayal": Event(
        "The Betrayal",
        (CALLA, DULSE),
        "It took one evening to break a promise kept for twenty years. Now the talk stops "
        "whenever a certain door opens, and everyone finds something to do with their hands.",
        "Does the disgrace stay hidden, or is it mended?",
        (
            "It stays hidden, and {2} keeps the proof.",
            "{3} confesses in front of everyone.",
            "It is mended, but someone blameless pays.",
        ),
    ),
    "birth": Event(
        "The Birth",
        (ARRAS, BASTON),
        "Two people have worn a path in the hall carpet all night. Toward morning a thin cry "
        "comes through the wall. The child is carried out, and there is no mistaking that chin.",
        "Who fathered the child?",
        ("{0}, to everyone's surprise.", "{1}, who denies it.", "A stranger, long gone."),
    ),
    "secret": Event(
        "The Secret",
        (BASTON, DULSE),
        "Under the winter blankets lies a small box, heavier than it looks. Its key was given "
        "away on one condition. There are fresh scratches round the lock.",
        "What does the box hold, and what does that overturn?",
        (
            "Letters that {1} never sent, which undo an old quarrel.",
            "Proof that {3} was born to another family.",
            "The money that {0} was blamed for losing.",
        ),
    ),
    KILLING: Event(
        "The Killing",
        (ARRAS, CALLA),
        "For years the blade was used to prop a window open. Tonight the window is shut, "
        "and somebody has been busy with a whetstone.",
        "Whose life is taken?",
        (
            "A messenger who knew too much.",
            "A rival whom {2} once loved.",
            "A servant, mistaken in the dark for {0}.",
        ),
    ),
}


def receivers(event: str, giver: str) -> tuple[str, str]:
    """The two characters between whom this seat divides its pair of tokens."""
    if event == WEDDING:
        return giver, SEATS[(SEATS.index(giver) + 1) % len(SEATS)]
    one, other = EVENTS[event].featured
    return one, other
