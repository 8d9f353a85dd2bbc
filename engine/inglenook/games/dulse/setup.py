"""The start of a game: its cast, seats, ideals and events, from the group's options."""

from inglenook.basics.answers import Answers
from inglenook.basics.frozen import replace
from inglenook.basics.names import same_name
from inglenook.errors import BadSetup
from inglenook.game import Seat, Setup
from inglenook.games.dulse import content
from inglenook.games.dulse.content import BIRTH, EVENTS, SEATS, Event, Outcome
from inglenook.games.dulse.content.storylets import NARRATOR
from inglenook.games.dulse.state import Character, State, Wheel
from inglenook.games.dulse.words import HEIR, refusals
from inglenook.toolkit.typed_text import check_name


def start(setup: Setup) -> State:
    cast = _parts(setup.options)
    if setup.revision >= 2:
        _check_names([name for name, _ in cast], _chosen_ideals(setup.options))
    return State(
        cast=tuple(
            Character(seat, *part, may_father=_may_father(setup.options, seat))
            for seat, part in zip(SEATS, cast, strict=True)
        ),
        setting=setup.options.text("setting"),
        ideals=_chosen_ideals(setup.options),
        outcomes=_chosen_outcomes(setup.options),
        events=_chosen_events(setup.options),
        wheel=Wheel(tuple(name for name, _ in cast)),
        sealed=setup.rulings.flag("sealed_tokens"),
        pocketed=setup.rulings.flag("pocketed_tokens"),
        different_verbs=setup.rulings.number("different_verbs"),
        rewrites_each=setup.rulings.number("rewrites_each"),
        revision=setup.revision,
        memory=NARRATOR.start(setup.seed),
        departed=tuple(row.text("name") for row in setup.options.rows("departed")),
    )


def _check_names(names: list[str], ideals: tuple[str, str]) -> None:
    for at, name in enumerate(names):
        check_name(name, names[:at], BadSetup)
    for ideal in ideals:
        check_name(ideal, (), BadSetup)
    if same_name(*ideals):
        raise BadSetup(refusals.SAME_IDEAL.format(ideal=ideals[0]))


def _parts(options: Answers) -> tuple[content.Part, ...]:
    """The chosen cast, with the group's own names and roles written over it."""
    chosen = content.CASTS[options.text("cast")][1]
    # A sequel passes its roles on as plain text. Those that the game wrote can be translated.
    heirs = [HEIR.format(name=row.text("name")) for row in options.rows("departed")]
    known = {role: role for role in (*heirs, *(role for _, role in chosen))}
    return tuple(
        (own.text("name") or name, known.get(own.text("role"), own.text("role")) or role)
        for (name, role), own in zip(chosen, options.rows("own_cast"), strict=True)
    )


def _may_father(options: Answers, seat: str) -> bool:
    """Whether a stock character is a man. One that the group named must feature in the Birth."""
    at = SEATS.index(seat)
    if options.rows("own_cast")[at].text("name"):
        return seat in EVENTS[BIRTH].featured
    return content.CASTS[options.text("cast")][1][at] not in content.WOMEN


def share_seats(players: tuple[str, ...], options: Answers) -> tuple[Seat, ...]:
    """The four seats, divided among one to five players."""
    names = [name for name, _ in _parts(options)]
    for name in names:
        if names.count(name) > 1:
            raise BadSetup(refusals.SAME_NAME.format(name=name))
    return tuple(map(Seat, SEATS, names, _holders(players, options)))


def _holders(players: tuple[str, ...], options: Answers) -> list[tuple[str, ...]]:
    """The players of each seat."""
    holders: list[tuple[str, ...]] = [(player,) for player in players[:4]]
    shared = SEATS.index(options.text("shared"))
    match len(players):
        case 1:
            return holders * 4
        case 2:
            # This way round, each pair event has one character from each player.
            return holders + holders[::-1]
        case 3:
            spare = {"first": players[:1], "second": players[1:2], "third": players[2:]}
            holders.insert(shared, spare.get(options.text("spare"), players))
        case 5:
            holders[shared] += players[4:]
    return holders


def _chosen_ideals(options: Answers) -> tuple[str, str]:
    usual = options.text("ideals").split("-")
    rows = options.rows("own_ideals")
    names = (row.text("name") or name for row, name in zip(rows, usual, strict=True))
    # A stock ideal that the group typed gets the stock epilogues, and so their language too.
    first, second = (content.IDEALS.get(name, name) for name in names)
    if first.casefold() == second.casefold():
        raise BadSetup(refusals.SAME_IDEAL.format(ideal=first))
    return first, second


def _chosen_outcomes(options: Answers) -> tuple[Outcome, ...]:
    first, second = _chosen_ideals(options)
    fates = content.FATES.get((first.casefold(), second.casefold()), content.ANY_FATES)
    texts = (row.text("text") for row in options.rows("own_outcomes"))
    return tuple(
        Outcome(
            band,
            title.format(first=first, second=second),
            own or fate.format(first=first, second=second),
            bool(own),
        )
        for band, title, fate, own in zip(content.BANDS, content.TITLES, fates, texts, strict=True)
    )


def _chosen_events(options: Answers) -> tuple[Event, ...]:
    events = tuple(map(_written_over, EVENTS.values(), options.rows("own_events")))
    for at, event in enumerate(events):
        if any(same_name(event.title, other.title) for other in events[:at]):
            raise BadSetup(refusals.SAME_TITLE.format(title=event.title))
    return events


def _written_over(usual: Event, own: Answers) -> Event:
    """A usual event, with whatever the group wrote in its place."""
    title, question, image = own.text("title"), own.text("question"), own.text("image")
    if title and title != usual.title:
        # Another event altogether, which the usual image and ideas would not fit.
        if not question:
            raise BadSetup(refusals.NO_QUESTION.format(title=title))
        return Event(title, usual.featured, image, question, (), "")
    event = replace(usual, image=image or usual.image)
    return replace(event, question=question, answers=(), upshot="") if question else event
