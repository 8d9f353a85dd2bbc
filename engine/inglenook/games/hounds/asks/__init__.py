"""Who may do what now: the moves that the table waits for, and the asides that it allows."""

from collections.abc import Iterator
from functools import lru_cache, partial

from inglenook.asks import Ask, Asks, LazyAsk, LazyFields, SplitAsks
from inglenook.basics.frozen import replace
from inglenook.cards import card_option
from inglenook.fields import Field, Flag, Number, Option, Pick, Picks, Text
from inglenook.games.hounds.asks import real_cards
from inglenook.games.hounds.asks.company import comings_and_goings
from inglenook.games.hounds.asks.parts import (
    Names,
    living,
    offered,
    players,
    recruit_sheet,
    sheet,
    worded,
)
from inglenook.games.hounds.content.sayings import LAST_WORDS
from inglenook.games.hounds.content.storylets import NARRATOR
from inglenook.games.hounds.state import SLOTS, Adventure, Challenge, Phase, Rules, State
from inglenook.games.hounds.state.values import value
from inglenook.games.hounds.translatable import _
from inglenook.games.hounds.words import asks as words
from inglenook.games.hounds.words.asks import ASKS

FULL_GAME = 30  # twists; bots call no finale before this
_LOCKER = Number("marks", _("Marks"), 0, SLOTS + 1, 0), Flag("doomed", _("Doomed"))


def _in_play(state: State) -> Asks:
    phase = state.phase
    if phase == "chart":
        present = (seat.id for seat in state.seats if not seat.away)
        return *_sail(state), *(ASKS.lazy_ask(s, "redraw", aside=True, weight=0.3) for s in present)
    if phase in ("draw", "frame") and state.scene:
        return *_awaited(state, phase), *_between_challenges(state)
    return () if phase == "over" else _awaited(state, phase)


def _awaited(state: State, phase: Phase) -> Asks:
    """The moves that the table is waiting for."""
    challenge, narrator, rules = state.challenge, state.narrator, state.rules
    secret = not (state.setup.rulings["open_hands"] or state.real)
    if phase in ("show", "turn", "give", "check"):
        yield real_cards.awaited(state)
    elif phase == "muster":
        unsigned = (n for n, pirate in enumerate(state.crew) if pirate.seat in state.unsigned)
        yield from (_sign(state, number, aside=False) for number in unsigned)
    elif phase == "draw":
        yield _draw(narrator, first=not state.scene)
    elif phase == "frame" and state.twist:
        yield _frame(state, value(state.twist))
    elif phase == "strike" and challenge and (seat := challenge.challenger):
        yield replace(worded(rules, seat, "strike", secret=secret), fields=(_cards(state, seat),))
    elif phase == "respond" and challenge:
        yield from _responses(state, challenge, secret)
    elif phase == "verdict":
        winner, loser = state.verdicts[0]
        name = state.pirate(loser).name
        kill = Flag("kill", words.KILL.format(name=name))
        yield ASKS.ask(winner, "verdict", kill, of=name, about=loser)
    elif phase == "death":
        yield from (_die(state, seat, weight=1) for seat in state.dying)
    else:
        yield from (
            worded(rules, seat, "swap", words.NEW_HAND, secret=secret) for seat in state.swaps
        )


def _between_challenges(state: State) -> Asks:
    """The optional moves: duels, deaths, new pirates and the finale."""
    alive = living(state)
    asides: list[Ask | LazyAsk] = [*_duels(alive)] if len(alive) > 1 else []
    for pirate in state.crew:
        seat = pirate.seat
        if pirate.dead and not state.away(seat):
            form, about = partial(recruit_sheet, state, seat), str(state.recruits)
            blanks = words.numbers(state.rules)
            asides += [
                ASKS.lazy_ask(seat, "join", form, aside=True, weight=10, about=about, **blanks)
            ]
        if pirate.dies_by and not state.away(seat):
            asides += [_die(state, seat, aside=True, weight=0.1)]
    return *asides, *_finales(players(state), state.adventure.endings, state.twists >= FULL_GAME)


def _for_people(state: State) -> Asks:
    """The optional moves that bots never make."""
    phase = state.phase
    for number, pirate in enumerate(state.crew if phase != "show" else ()):
        if not (state.seats[number].away or pirate.dead or pirate.seat in state.unsigned):
            yield _sign(state, number, aside=True)
    if phase == "draw":
        yield from comings_and_goings(state)
    if state.sailed:
        yield from _corrections(state, challenged=phase in ("strike", "respond", "give"))


def _sign(state: State, number: int, aside: bool) -> LazyAsk:
    pirate, case = state.crew[number], "sign:again" if aside else "sign"

    def form() -> tuple[Field, ...]:
        usual = (pirate.name, pirate.looks, pirate.habit, pirate.manner)
        gone = tuple(name for name in state.departed if name != pirate.name)
        return sheet(state.setup.seed, number + 2, state.names(pirate.seat) + gone, usual)

    position = state.position(pirate)
    return ASKS.lazy_ask(
        pirate.seat, case, form, of=position, aside=aside, weight=0 if aside else 1
    )


@lru_cache(maxsize=16)
def _draw(seat: str, first: bool) -> Ask:
    return ASKS.ask(seat, "draw:first" if first else "draw", words.NEW_SCENE)


@lru_cache(maxsize=8)
def _adventure_fields(adventure: Adventure) -> tuple[Field, ...]:
    first, second = (*adventure.endings, "")[:2]
    return (
        Text("synopsis", _("Synopsis"), adventure.synopsis, 2000, long=True),
        Text("ending", words.FIRST_ENDING, first, 500, long=True),
        Text("other_ending", words.SECOND_ENDING, second, 500, long=True),
        words.TWO_ENDINGS,
        *(
            Text(name, label, getattr(adventure, name), 80, note=note)
            for name, (label, note) in words.SUBJECTS.items()
        ),
    )


def _sail(state: State) -> Asks:
    def form() -> Iterator[Field]:
        everyone, first = offered(players(state)), state.narrator
        yield from _adventure_fields(state.adventure)
        yield Pick("narrator", _("First narrator"), everyone, first, note=words.WHO_NARRATES)

    about = str(state.charts)
    return [ASKS.lazy_ask(each.seat, "sail", form, anyone=True, about=about) for each in state.crew]


def _frame(state: State, rating: int) -> Ask:
    """The ask to tell a twist, and to aim it if it is a challenge."""
    if rating <= state.rules.calm:
        return worded(state.rules, state.narrator, "tell", words.HOW_IT_HAPPENS)
    aim = worded(state.rules, state.narrator, "aim", of=rating)
    return replace(aim, fields=_aiming(living(state)))


@lru_cache(maxsize=8)
def _aiming(alive: Names) -> tuple[Field, ...]:
    everyone = tuple(seat for seat, _ in alive)
    targets = Picks("targets", words.WHO_FACES, offered(alive), 1, default=everyone)
    return targets, words.VOLUNTEER, words.HOW_IT_HAPPENS


def _cards(state: State, seat: str) -> Picks:
    if state.real:
        return real_cards.played(state, seat)
    hand = tuple([card_option(card, card[1]) for card in state.pirate(seat).hand])
    return Picks("cards", words.CARDS, hand, 1, one_group=words.MIXED_SUITS, refusal=words.NO_CARDS)


def _responses(state: State, challenge: Challenge, secret: bool) -> Asks:
    seat, rating, rules = challenge.queue[0], challenge.rating, state.rules
    fail = "fail:deadly" if challenge.deadly else "fail"
    fail = "fail:volunteer" if challenge.volunteer else fail
    respond, *others = _ways(rules, seat, rating, secret, state.real, challenge.coverable, fail)
    ways = [replace(respond, fields=(_cards(state, seat), *respond.fields)), *others]
    # Nobody has to answer until every pirate has had the chance to cover.
    if challenge.volunteer:
        ways.append(worded(rules, seat, "wait:hang_back", of=rating, secret=secret, weight=2))
    elif challenge.queue[1:] and not challenge.challenger and seat not in challenge.waited:
        case, weight = ("wait", 2) if challenge.unoffered else ("wait:give_way", 0)
        ways.append(worded(rules, seat, case, of=rating, secret=secret, weight=weight))
    return ways


@lru_cache(maxsize=512)
def _ways(
    rules: Rules, seat: str, rating: int, secret: bool, real: bool, coverable: bool, fail: str
) -> tuple[Ask, ...]:
    """The three ways to meet a challenge. The first still lacks the cards."""
    ask = partial(worded, rules, seat, of=rating, secret=secret)
    cover = (words.COVER,) if coverable else ()
    return (
        ask("respond", *cover, words.HOW_YOU_DO_IT, weight=6),
        # With real cards, cover is chosen once the haul is known.
        ask("betray", words.SUIT, *(() if real else cover), words.TREACHERY, weight=1.5),
        ask(fail, words.PLAN, words.WHAT_GOES_WRONG, weight=0.5),
    )


def _die(state: State, seat: str, weight: float, aside: bool = False) -> LazyAsk:
    def form() -> Iterator[Field]:
        [usual] = NARRATOR.suggest(state.memory, "hounds.last-words", most=1)
        yield Text("last_words", _("Last words"), usual, 300, suggestions=LAST_WORDS)
        yield words.HOW_IT_ENDS

    return ASKS.lazy_ask(seat, "die", form, of=state.pirate(seat).name, aside=aside, weight=weight)


@lru_cache(maxsize=8)
def _duels(alive: Names) -> list[Ask]:
    return [_duel(seat, alive) for seat, _ in alive]


def _duel(seat: str, alive: Names) -> Ask:
    others = tuple([option for option in offered(alive) if option.value != seat])
    targets = Picks("targets", _("Against"), others, 1, refusal=words.NO_OPPONENT)
    return ASKS.ask(seat, "duel", targets, words.DEADLY, words.QUARREL, aside=True, weight=0.04)


@lru_cache(maxsize=8)
def _finales(seats: Names, endings: tuple[str, ...], late: bool) -> list[Ask]:
    clues = (Option(*pair) for pair in zip(("first", "second"), endings, strict=False))
    pick = Pick("ending", _("The ending"), (*clues, words.OTHER_ENDING), "first")
    fields, weight = (pick, words.HOW_IT_ENDS), 0.3 if late else 0
    return [ASKS.ask(seat, "finale", *fields, aside=True, weight=weight) for seat, _ in seats]


def _corrections(state: State, challenged: bool) -> Asks:
    seats = players(state)
    steps: dict[str, LazyFields] = {
        "correct": lambda: (Pick("pirate", _("Pirate"), offered(living(state))), *_LOCKER),
        "hand_on": lambda: (Pick("narrator", _("Narrator"), offered(seats)),),
        "amend": lambda: _adventure_fields(state.adventure),
    }
    if challenged:
        steps["call_off"] = tuple
    if state.real:
        steps["shuffle"] = tuple
    return ASKS.corrections([seat for seat, _ in seats], steps)


asks = SplitAsks(_in_play, _for_people)
