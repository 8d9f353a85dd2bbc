"""The moves that are allowed but not awaited, and fields that awaited moves share with them."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from inglenook.asks import Ask
from inglenook.fields import Field, Flag, Number, Option, Pick, Picks, Text
from inglenook.games.hounds import words
from inglenook.games.hounds.pirates import Likeness, generated
from inglenook.games.hounds.state import SLOTS, Adventure, State

# Every seat has asides after every move, so they are cached on plain values such as these.
Names = tuple[tuple[str, str], ...]  # (seat, name)

EVENING = 30  # twists; bots call no finale before this
_IDEAS = 8  # suggestions for each line of a pirate's sheet
_SHEET = ("Name and nickname", "Looks", "Habit", "Manner")
_MARKS = Number("marks", "Marks", 0, SLOTS + 1, 0)
_DOOMED = Flag("doomed", "Doomed")
_DEADLY = Flag("deadly", "To the death")
_QUARREL = Text("words", "What you say", longest=2000, suggestions=words.QUARRELS)


@lru_cache(maxsize=16)
def telling(label: str) -> Text:
    return Text(
        "words", label, longest=2000, long=True, note="Optional. Saying it aloud is enough."
    )


def players(state: State) -> Names:
    return tuple((seat.id, seat.name) for seat in state.setup.seats)


def living(state: State) -> Names:
    return tuple((pirate.seat, pirate.name) for pirate in state.living)


def offered(names: Names) -> tuple[Option, ...]:
    return tuple(Option(seat, name) for seat, name in names)


@lru_cache(maxsize=8)
def adventure_fields(adventure: Adventure) -> tuple[Field, ...]:
    first, second = (*adventure.endings, "")[:2]
    return (
        Text("synopsis", "Synopsis", adventure.synopsis, 2000, long=True),
        Text("ending", "A possible ending", first, 500, long=True),
        Text("other_ending", "Another possible ending", second, 500, long=True),
        Flag("two_endings", "Keep both endings", default=True),
    )


@lru_cache(maxsize=64)
def _sheet(seed: str, number: int, usual: tuple[str, ...] = ()) -> tuple[Text, ...]:
    ideas = [generated(seed, number * _IDEAS + n) for n in range(_IDEAS)]
    return tuple(
        Text(
            name,
            _SHEET[n],
            (usual or ideas[0])[n],
            60 if name == "name" else 200,
            suggestions=tuple(idea[n] for idea in ideas),
        )
        for n, name in enumerate(Likeness._fields)
    )


def sign(state: State, number: int, aside: bool) -> Ask:
    pirate = state.crew[number]
    usual = (pirate.name, pirate.looks, pirate.habit, pirate.manner)
    return _sign(state.setup.seed, number, pirate.seat, usual, state.position(pirate), aside)


@lru_cache(maxsize=32)
def _sign(
    seed: str, number: int, seat: str, usual: tuple[str, ...], position: str, aside: bool
) -> Ask:
    return Ask(
        seat,
        "sign",
        "Change my pirate" if aside else "Sign the articles",
        _sheet(seed, number + 2, usual),
        prompt=f"Who is the ship's {position}?",
        help="Give your pirate a name with a nickname in it, and a few features. They change no "
        "rule, so be as colourful as you like. Your position came from your highest card.",
        aside=aside,
        weight=0 if aside else 1,
    )


def die(state: State, seat: str, aside: bool) -> Ask:
    usual = words.one_of(words.LAST_WORDS, state.setup.seed, state.deaths)
    return Ask(
        seat,
        "die",
        "Go out with a bang",
        (
            Text("last_words", "Last words", usual, 300, suggestions=words.LAST_WORDS),
            telling("How it ends"),
        ),
        prompt=f"This is the end of {state.pirate(seat).name}. Make it one to remember.",
        help="Tell how your pirate dies, as grandly as you can. You still take your turn as "
        "narrator, and you may come back as a new pirate.",
        aside=aside,
        weight=0.1 if aside else 1,
    )


def _join(state: State, seat: str) -> Ask:
    return Ask(
        seat,
        "join",
        "Come aboard",
        _sheet(state.setup.seed, len(state.crew) + 2 + state.recruits),
        prompt="Join the crew as a new pirate.",
        help="A new pirate has three new cards and an empty locker.",
        aside=True,
        weight=10,
        about=str(state.recruits),
    )


@lru_cache(maxsize=32)
def _duel(seat: str, alive: Names) -> Ask:
    others = tuple(option for option in offered(alive) if option.value != seat)
    return Ask(
        seat,
        "duel",
        "Start a duel",
        (Picks("targets", "Against", others, 1, refusal="Choose an opponent."), _DEADLY, _QUARREL),
        prompt="Who has crossed you?",
        help="Any contest between pirates is a duel, from swords to a dance. Say now whether it "
        "is to the death. Then you play cards to set the rating.",
        aside=True,
        weight=0.04,
    )


@lru_cache(maxsize=32)
def _finale(seat: str, endings: tuple[str, ...], late: bool) -> Ask:
    clues = (Option(*pair) for pair in zip(("first", "second"), endings, strict=False))
    ending = Pick("ending", "The ending", (*clues, Option("other", "Some other way")), "first")
    return Ask(
        seat,
        "finale",
        "End the adventure",
        (ending, telling("How it ends")),
        prompt="Has the story reached its ending?",
        help="When the group agrees that the story is told, any doomed pirates meet their ends "
        "and the game is over.",
        aside=True,
        weight=0.3 if late else 0,
    )


@lru_cache(maxsize=8)
def _corrections(seats: Names, alive: Names, tale: Adventure, challenged: bool) -> tuple[Ask, ...]:
    locker = (Pick("pirate", "Pirate", offered(alive)), _MARKS, _DOOMED)
    kinds: list[tuple[str, str, tuple[Field, ...]]] = [
        ("correct", "Correct a locker", locker),
        ("hand_on", "Change the narrator", (Pick("narrator", "Narrator", offered(seats)),)),
        ("amend", "Rewrite the adventure", adventure_fields(tale)),
    ]
    if challenged:
        kinds.append(("call_off", "Call off this challenge", ()))
    return tuple(
        Ask(seat, *kind, aside=True, anyone=True, weight=0) for seat, _ in seats for kind in kinds
    )


def asides(state: State) -> Iterator[Ask]:
    phase, alive = state.phase, living(state)
    for number, pirate in enumerate(state.crew):
        seat = pirate.seat
        if phase == "chart":
            yield Ask(seat, "redraw", "Draw another adventure", aside=True, weight=0.3)
        if phase in ("draw", "frame") and state.scene:
            if pirate.dead:
                yield _join(state, seat)
            elif len(alive) > 1:
                yield _duel(seat, alive)
            if pirate.dies_by:
                yield die(state, seat, aside=True)
            yield _finale(seat, state.adventure.endings, state.twists >= EVENING)
        if not pirate.dead and seat not in state.unsigned:
            yield sign(state, number, aside=True)
    if state.sailed:
        challenged = phase in ("strike", "respond")
        yield from _corrections(players(state), alive, state.adventure, challenged)
