"""Who may do what now, outside a conflict. `conflict_asks` has the steps within one."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from inglenook import limits
from inglenook.asks import Ask
from inglenook.fields import Field, Number, Option, Pick, Picks, Share, Split, Text
from inglenook.games.dust_devils import content, corrections, sheets
from inglenook.games.dust_devils.conflict_asks import conflict_asks
from inglenook.games.dust_devils.state import (
    DEALER,
    MOST_IN_A_SCORE,
    MOST_IN_DEALERS_CAST,
    ROLE_POINTS,
    SCORE_POINTS,
    SCORES,
    Character,
    State,
)
from inglenook.story import counted


def asks(state: State) -> tuple[Ask, ...]:
    if state.phase == "over":
        return ()
    open_now = [ask for seat in state.seats for ask in _of_seat(state, seat)]
    return (*open_now, *_corrections(state.seats, state.living(), state.phase))


def _of_seat(state: State, seat: str) -> Iterator[Ask]:
    if state.phase == "scene" and seat == DEALER:
        yield from _dealers(state)
    elif seat in state.pending and state.phase == "devils":
        yield _rate(state.living(seat)[0])
    elif seat in state.pending:
        yield from _own_time(state, seat)
        if state.phase == "rest":
            yield _rest(state, seat)
    elif state.phase in ("scene", "after"):
        if seat != DEALER:
            yield from (replace(ask, aside=True) for ask in _own_time(state, seat))
        if state.phase == "after":
            yield Ask(
                seat,
                "next",
                "Next scene",
                prompt="The dust clears.",
                help="The Narrator explains any Harm. Move on when the table has heard enough.",
                anyone=True,
            )
    else:
        yield from conflict_asks(state, seat)


def _own_time(state: State, seat: str) -> Iterator[Ask]:
    if not state.living(seat):
        yield _create(state, seat)
    elif sheets.can_recover(state, seat):
        yield _recover(state, seat)


def _dealers(state: State) -> Iterator[Ask]:
    own = state.living(DEALER)
    if len(state.living()) > 1:
        yield _conflict(state)
    if len(own) < MOST_IN_DEALERS_CAST:
        yield _extra(state)
        yield _create(state, DEALER)
    if own:
        yield Ask(
            DEALER,
            "dismiss",
            "Write them out",
            (Pick("who", "Who leaves?", tuple(Option(who.id, who.name) for who in own)),),
            prompt="Write a character out",
            help=f"The Dealer runs up to {MOST_IN_DEALERS_CAST} characters at a time.",
            weight=0.03,
        )
    if sheets.can_recover(state, DEALER):
        yield _recover(state, DEALER)
    yield Ask(
        DEALER,
        "session",
        "Begin the next session",
        prompt="Start a new session",
        help="Harm and chips carry over, and each player may re-rate their Devil.",
        weight=0.08,
    )


def _conflict(state: State) -> Ask:
    titles = tuple(scene.title for scene in content.SCENES)
    cast = tuple(
        Option(who.id, who.name, group="The Dealer's" if who.seat == DEALER else "The players'")
        for who in state.living()
    )
    players = [who.id for who in state.living() if who.seat != DEALER]
    foes = [who.id for who in state.living(DEALER)]
    usual = (*players, foes[state.conflicts % len(foes)]) if foes else tuple(players)
    return Ask(
        DEALER,
        "conflict",
        "Start the conflict",
        (
            Text("scene", "The scene", titles[state.conflicts % len(titles)], suggestions=titles),
            Picks("cast", "Who is in it?", cast, 2, default=usual, refusal="A conflict takes two."),
        ),
        prompt="Frame a conflict",
        help="Tell the story together until characters want different things. Then name the "
        "scene and everyone who has a stake in it.",
    )


def _extra(state: State) -> Ask:
    fresh = min(sheets.freshness(state, name) for name, _ in content.EXTRAS)
    unused = [extra for extra in content.EXTRAS if sheets.freshness(state, extra[0]) == fresh]
    name, cards = unused[state.made % len(unused)]
    names = tuple(name for name, _ in unused)
    strength = "4 is a pushover, 7 a match for anyone, and 10 is deadly."
    return Ask(
        DEALER,
        "extra",
        "Bring them in",
        (
            Text("name", "Name", name, limits.NAME, suggestions=names),
            Number("cards", "Cards dealt", 1, corrections.MOST_CARDS, cards, note=strength),
            Number("chips", "Chips", 0, 9, 0),
        ),
        prompt="Add a quick character",
        help="An extra has no sheet, only a number of cards. Harm takes those cards away.",
        weight=0.15,
    )


def _create(state: State, seat: str) -> Ask:
    # Each seat starts at its own sheet, so that two players who both take the default differ.
    start = state.seats.index(seat) - 1
    offered = content.SHEETS[start:] + content.SHEETS[:start]
    sheet = min(offered, key=lambda each: sheets.freshness(state, each.name))
    chips = (Number("chips", "Chips", 0, 9, 0),) if seat == DEALER else ()
    return Ask(
        seat,
        "create",
        "Ride in",
        (*_sheet_fields(sheet), *chips),
        prompt="Add a character with a full sheet" if seat == DEALER else "Make a character",
        help="Every box is filled in already: change what you like. The Devil matters most, so "
        "choose one that no good deed could ever be rid of.",
        weight=0.04 if seat == DEALER else 0.15,
    )


@lru_cache(maxsize=16)
def _sheet_fields(sheet: content.Sheet) -> tuple[Field, ...]:
    def text(name: str, label: str, default: str, ideas: list[str], note: str = "") -> Text:
        return Text(name, label, default, limits.NAME, suggestions=tuple(ideas), note=note)

    everyone = content.SHEETS
    scores = tuple(Share(score, score.title(), 1, MOST_IN_A_SCORE) for score in SCORES)
    roles = tuple(Share(role, role.title(), 0, ROLE_POINTS) for role in ("past", "present"))
    simile = "A simile: something as something."
    return (
        text("name", "Name", sheet.name, [each.name for each in everyone]),
        Split(
            "scores",
            "Scores",
            SCORE_POINTS,
            scores,
            default=sheet.scores,
            note="Two of them add up to the cards that you are dealt.",
            refusal="Scores share exactly 13 points, from 1 to 5 in each.",
        ),
        text("trait1", "First Trait", sheet.traits[0], [s.traits[0] for s in everyone], simile),
        text("trait2", "Second Trait", sheet.traits[1], [s.traits[1] for s in everyone], simile),
        text("past", "Past: I used to be", sheet.past, [each.past for each in everyone]),
        text("present", "Present: now I am", sheet.present, [each.present for each in everyone]),
        Split(
            "roles",
            "Role points",
            ROLE_POINTS,
            roles,
            default=(sheet.past_points, ROLE_POINTS - sheet.past_points),
            note="When a role fits, you may swap that many cards.",
            refusal="Past and Present share exactly 4 points.",
        ),
        text("devil", "Devil, in a word", sheet.devil, [each.devil for each in everyone]),
        Text("gloss", "How it shows", sheet.gloss, suggestions=tuple(s.gloss for s in everyone)),
        Number("rating", "Devil's rating", 1, 3, sheet.rating, note="Cards gained by giving in."),
    )


def _rate(who: Character) -> Ask:
    return Ask(
        who.seat,
        "rate",
        "Set the rating",
        (Number("rating", f"{who.devil}: its rating", 1, 3, who.devil_rating),),
        prompt=f"How hard does {who.devil} ride {who.name} now?",
        help="The rating is yours to choose: cards gained for giving in, or lost for resisting.",
        about=who.id,
    )


def _recover(state: State, seat: str) -> Ask:
    scores = tuple(
        Option(
            f"{who.id}:{score}",
            f"{score.title()} {who.score(score)} to {who.score(score) + 1}",
            counted(sheets.price(who, score), "chip"),
            sheets.why_not_recover(who, score),
            who.name if seat == DEALER else "",
        )
        for who in state.living(seat)
        for score in SCORES
        if who.scores and who.lost(score)
    )
    first = next(option.value for option in scores if not option.barred)
    return Ask(
        seat,
        "recover",
        "Recover a point",
        (
            Pick("score", "Which Score?", scores, first),
            Text("scene", "How does it mend?", longest=limits.TEXT, long=True),
        ),
        prompt="Recover from Harm",
        help="A point costs the Score's present value plus one in chips, and a short scene.",
    )


def _rest(state: State, seat: str) -> Ask:
    if state.living(seat):
        label, help = "Ride on as I am", "Keep your chips for the next conflict."
    else:
        label, help = "Sit out", "The game ends when no player has a character left."
    return Ask(seat, "rest", label, help=help)


@lru_cache(maxsize=32)
def _corrections(seats: tuple[str, ...], cast: tuple[Character, ...], phase: str) -> list[Ask]:
    targets = tuple(
        Option(f"{who.id}:{what}", f"{who.name}: {what.title()} ({value})", group=who.name)
        for who in cast
        for what, value in corrections.numbers(who).items()
    )
    offered: list[tuple[str, str, tuple[Field, ...]]] = []
    if targets:
        value = Number("value", "New value", 0, corrections.MOST_CHIPS)
        offered.append(("correct", "Correct a sheet", (Pick("target", "What?", targets), value)))
    if corrections.can_call_off(phase):
        offered.append(("call_off", "Call off this conflict", ()))
    offered.append(("finish", "End the game here", ()))
    return [Ask(seat, *ask, aside=True, anyone=True, weight=0) for seat in seats for ask in offered]
