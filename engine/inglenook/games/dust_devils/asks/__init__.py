"""Who may do what now, outside a conflict. `conflict` has the steps within one."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from operator import attrgetter

from inglenook.asks import Ask, Asks, LazyFields, SplitAsks
from inglenook.basics import limits
from inglenook.basics.frozen import replace
from inglenook.fields import Field, Flag, Number, Option, Pick, Picks, Share, Split, Stock, Text
from inglenook.games.dust_devils import words
from inglenook.games.dust_devils.asks.conflict import conflict_asks, recovery_option
from inglenook.games.dust_devils.content import SPARE_NAMES, Gone, House, Sheet
from inglenook.games.dust_devils.content.lists import SPARE_SHEETS
from inglenook.games.dust_devils.rules import corrections, seats, sheets
from inglenook.games.dust_devils.state import (
    DEALER,
    MOST_CARDS,
    MOST_IN_A_SCORE,
    MOST_IN_DEALERS_CAST,
    MOST_SEATED,
    ROLE_POINTS,
    SCORE_POINTS,
    SCORES,
    Character,
    State,
)
from inglenook.games.dust_devils.translatable import _
from inglenook.games.dust_devils.words import labels, plot, refusals
from inglenook.games.dust_devils.words.asks import ASKS
from inglenook.toolkit import typed_text
from inglenook.toolkit.typed_text import correction_fields, with_free_names

_CHIPS = Number("chips", _("Chips"), 0, 9, 0)
_ROLES = {"past": _("Past"), "present": _("Present")}
_NEWCOMER = Text("name", labels.NEWCOMER, longest=limits.NAME)
_SESSION = ASKS.ask(DEALER, "session", weight=0.08)
_BETWEEN_CONFLICTS = "sheets", "scene", "devils", "rest", "after"


def _in_play(state: State) -> Asks:
    """The moves of the game itself."""
    return _between_conflicts(state) if state.phase in _BETWEEN_CONFLICTS else conflict_asks(state)


def _between_conflicts(state: State) -> Asks:
    for seat in DEALER, *state.players:
        yield from _seat_asks(state, seat)
    if state.phase == "after" and state.revision >= 2:
        # Or else the computer would play on and on, with no pause in which to come back.
        yield from [_next(each.id) for each in state.people if each.away == "out"]


def _for_people(state: State) -> Asks:
    """The moves that no bot makes: seating and corrections."""
    seated = state.seated
    if state.phase in seats.SHEET_PHASE and state.revision >= 2:
        for seat in seated:
            yield from _seating_asks(state, seat)
    offered: dict[str, LazyFields] = {}
    if cast := state.living():
        offered["correct"] = lambda: _correct_fields(cast)
        offered["reword"] = lambda: correction_fields(corrections.typed(cast))
    if corrections.can_call_off(state.phase):
        offered["call_off"] = tuple
    yield from ASKS.corrections(seated, offered | {"finish": tuple})


def _seating_asks(state: State, seat: str) -> Asks:
    name, away = state.person(seat).name, state.person(seat).away
    offer = partial(ASKS.lazy_ask, seat, aside=True, weight=0, name=name)
    if len(state.seated) < MOST_SEATED:
        yield offer("join", lambda: (_NEWCOMER,), anyone=True)
    if away:
        yield offer("sit_in")
    if seat != DEALER and state.players != (seat,):
        if not away:
            yield offer("sit_out")
        yield offer("leave", lambda: (f for who in state.living(seat) for f in _leave_fields(who)))


def _leave_fields(who: Character) -> Iterator[Field]:
    yield Flag("write_out", labels.WRITE_OUT.format(name=who.name), True, note=labels.OR_ADOPT)
    yield Text("story", labels.FAREWELL, "", limits.TEXT, True)


def _seat_asks(state: State, seat: str) -> Asks:
    if state.phase == "scene" and seat == DEALER:
        yield from _dealer_asks(state)
    elif seat in state.pending and state.phase == "devils":
        yield _rate(state.living(seat)[0])
    elif seat in state.pending:
        yield from _create_or_recover(state, seat, aside=False)
        if state.phase == "rest":
            yield ASKS.ask(seat, "rest" if state.living(seat) else "rest:retired")
    elif state.phase in ("scene", "after"):
        if seat != DEALER:
            yield from _create_or_recover(state, seat, aside=True)
        if state.phase == "after":
            yield _next(seat)


@lru_cache(maxsize=16)
def _next(seat: str) -> Ask:
    return ASKS.ask(seat, "next", anyone=True)


def _create_or_recover(state: State, seat: str, aside: bool) -> Asks:
    if not state.living(seat):
        yield ASKS.ask(seat, "create", *_create_fields(state, seat), weight=0.15, aside=aside)
    elif sheets.can_recover(state, seat):
        yield ASKS.ask(seat, "recover", *_recover_fields(state, seat), aside=aside)


def _dealer_asks(state: State) -> Asks:
    own = state.living(DEALER)
    if len(state.available) > 1:
        yield ASKS.lazy_ask(DEALER, "conflict", lambda: _conflict_fields(state))
    if len(own) < MOST_IN_DEALERS_CAST:
        yield ASKS.lazy_ask(
            DEALER, "extra", lambda: _extra_fields(state.house.extras, state.met()), weight=0.15
        )
        yield ASKS.lazy_ask(
            DEALER, "create:dealer", lambda: _create_fields(state, DEALER), weight=0.04
        )
    if own:
        yield _dismiss(tuple([(who.id, who.name) for who in own]))
    if sheets.can_recover(state, DEALER):
        yield ASKS.ask(DEALER, "recover", *_recover_fields(state, DEALER))
    yield _SESSION


@lru_cache(maxsize=16)
def _dismiss(own: tuple[tuple[str, str], ...]) -> Ask:
    leaver = Pick("who", _("Who leaves?"), tuple(Option(who, name) for who, name in own))
    return ASKS.ask(DEALER, "dismiss", leaver, weight=0.03, most=MOST_IN_DEALERS_CAST)


def _conflict_fields(state: State) -> tuple[Field, ...]:
    titles, available = state.house.titles, state.available
    cast = tuple(
        Option(who.id, who.name, group=labels.DEALERS if who.seat == DEALER else labels.PLAYERS)
        for who in available
    )
    players = [who.id for who in available if who.seat != DEALER]
    foes = [who.id for who in state.living(DEALER)]
    usual = (*players, foes[state.conflicts % len(foes)]) if foes else tuple(players)
    usual = usual if players else tuple(foes[:2])
    ideas = plot.scene_ideas(state)
    scene = Text("scene", _("The scene"), ideas[0], suggestions=ideas, known=titles + plot.TITLES)
    present = Picks("cast", labels.WHO_IS_IN, cast, 2, default=usual, refusal=refusals.ALONE)
    return scene, present


def _new_name(field: Text, met: tuple[Gone, ...]) -> Text:
    """A name box that offers nobody whom the story has had, so that the beaten stay beaten."""
    taken = tuple([each.name for each in met])
    if set(field.suggestions) <= set(taken) and isinstance(field.default, Stock):
        # Released saves hold namesakes, such as Young Marshal Odell, which must stay stock.
        namesakes = tuple(way.format(name=field.default) for way in typed_text.NAMESAKES)
        known = *field.suggestions, *field.known, *namesakes
        field = replace(field, suggestions=SPARE_NAMES, known=known)
    return with_free_names(field, taken)


@lru_cache(maxsize=16)
def _extra_fields(listed: tuple[tuple[str, int], ...], met: tuple[Gone, ...]) -> tuple[Field, ...]:
    extras = sorted(listed, key=lambda extra: sheets.last_met(extra[0], met))
    name, cards = extras[0]
    named = Text(
        "name", _("Name"), name, limits.NAME, suggestions=tuple(name for name, _cards in extras)
    )
    dealt = Number("cards", _("Cards dealt"), 1, MOST_CARDS, cards, note=labels.STRENGTH)
    return _new_name(named, met), dealt, _CHIPS


def _create_fields(state: State, seat: str) -> tuple[Field, ...]:
    place = [each.id for each in state.people].index(seat)
    return _new_sheet(state.house, place, state.met())


@lru_cache(maxsize=16)
def _new_sheet(house: House, place: int, met: tuple[Gone, ...]) -> tuple[Field, ...]:
    name, *rest = _sheet_fields(sheets.next_sheet(house, place, met), house)
    return _new_name(name, met), *rest, *(_CHIPS,) * (place == 0)


@lru_cache(maxsize=16)
def _sheet_fields(sheet: Sheet, house: House) -> tuple[Text, *tuple[Field, ...]]:
    def text(name: str, label: str, of: Callable[[Sheet], str], note: str = "") -> Text:
        ideas = tuple(dict.fromkeys(map(of, house.sheets)))
        known = tuple(map(of, house.villains + SPARE_SHEETS))
        return Text(name, label, of(sheet), limits.NAME, False, ideas, known, note=note)

    scores = tuple(Share(score, labels.SCORE_NAMES[score], 1, MOST_IN_A_SCORE) for score in SCORES)
    roles = tuple(Share(role, name, 0, ROLE_POINTS) for role, name in _ROLES.items())
    simile, points = labels.SIMILE, (sheet.past_points, ROLE_POINTS - sheet.past_points)
    on_scores = Split("scores", _("Scores"), SCORE_POINTS, scores, default=sheet.scores)
    on_roles = Split("roles", _("Role points"), ROLE_POINTS, roles, default=points)
    return (
        text("name", _("Name"), attrgetter("name")),
        replace(on_scores, note=labels.SCORES, refusal=refusals.SCORE_POINTS),
        text("trait1", _("First Trait"), lambda each: each.traits[0], simile),
        text("trait2", _("Second Trait"), lambda each: each.traits[1], simile),
        text("past", labels.PAST, attrgetter("past")),
        text("present", labels.PRESENT, attrgetter("present")),
        replace(on_roles, note=labels.ROLES, refusal=refusals.ROLE_POINTS),
        text("devil", labels.DEVIL, attrgetter("devil")),
        replace(text("gloss", labels.GLOSS, attrgetter("gloss")), longest=200),
        Number("rating", _("Devil's rating"), 1, 3, sheet.devil_rating, note=labels.RATING),
    )


def _rate(who: Character) -> Ask:
    rating = Number("rating", labels.ITS_RATING.format(devil=who.devil), 1, 3, who.devil_rating)
    return ASKS.ask(who.seat, "rate", rating, about=who.id, devil=who.devil, name=who.name)


def _recover_fields(state: State, seat: str) -> tuple[Field, ...]:
    scores = tuple(
        recovery_option(
            who, score, sheets.why_not_recover(who, score), who.name if seat == DEALER else ""
        )
        for who in state.living(seat)
        for score in who.wounds
    )
    first = next(option.value for option in scores if not option.barred)
    scene = Text("scene", labels.MENDING, longest=limits.TEXT, long=True)
    return Pick("score", _("Which Score?"), scores, first), scene


@lru_cache(maxsize=64)
def _numbers(who: Character) -> tuple[Option, ...]:
    return tuple(
        Option(
            f"{who.id}:{what}",
            words.labelled(who.name, words.with_note(labels.SHEET_NUMBERS[what], value)),
            group=who.name,
        )
        for what, value in corrections.numbers(who).items()
    )


def _correct_fields(cast: tuple[Character, ...]) -> Iterator[Field]:
    yield Pick("target", _("What?"), tuple([option for who in cast for option in _numbers(who)]))
    yield Number("value", _("New value"), 0, corrections.MOST_CHIPS)


asks = SplitAsks(_in_play, _for_people)
