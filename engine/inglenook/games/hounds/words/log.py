"""The sentences that state bare facts, for the log and for a story without stock lines."""

from collections.abc import Sequence
from functools import lru_cache

from inglenook.basics.grammar import full_stop
from inglenook.basics.silence import is_silent, log_only
from inglenook.cards import SUIT_NAMES, short
from inglenook.games.hounds.state import Pirate, State
from inglenook.games.hounds.state.values import total, value
from inglenook.games.hounds.translatable import _, ngettext
from inglenook.games.hounds.words import captions
from inglenook.lines import Line
from inglenook.messages import Message, joined, listed
from inglenook.toolkit.typed_text import if_typed, stock_line

THE_CREW = _("The crew")
THE_ADVENTURE = _("The adventure")
SCENE = _("Scene {number}")
FINALE = _("Finale")
TITLED_SCENE = _("Scene {number}: {title}")

SHOWS = _("{player} shows {cards}: {position}.")
HOLDS = _("{player} shows {cards}.")
SIGNS_ON = _("{player} signs on as {name}.")
NEW_SHEET = _("The sheet of {name} now reads: {sheet}")
JOINS = _("A new hand comes aboard: {sheet}")
REDRAWN = _("Another adventure is drawn: {cards}.")
ENDINGS = _("It might end like this: {ending}"), _("Or like this: {ending}")
SUBJECTS = {
    "prize": _("The prize: {it}"),
    "place": _("The place: {it}"),
    "rival": _("The rival: {it}"),
}
NARRATES_FIRST = _("{player} narrates first.")

ALL_THERE = _("The whole crew is there when it begins.")
LAST_SCENE = _("{name} will not outlive this scene.")
LOCKER_OPENS = _("Before the scene can end, the locker opens for {names}.")
TELLING_PASSES = _("The telling passes to {player}.")
SHUFFLED = _("The discards are shuffled into a new deck.")

TWIST_AGAIN = _("“{title}” comes round again.")
VOLUNTEERS = _("{name} volunteers.")
NOBODY = _("Nobody volunteers.")
HANGS_BACK = _("{name} does not volunteer.")
WAITS = _("{name} offers no cover, and waits.")
PLAYS = _("{name} plays {cards} against {rating}.")
FALLS_SHORT = _("{name} does not meet the rating.")
# Translators: {way} is charm, luck, force or cunning.
PASSES = _("{name} comes through by {way}.")
FAILS = _("{name} fails.")
IS_DOOMED = _("{name} is doomed.")
COVERS = _("{name} covers everyone.")
WITHHOLDS = _("{name} could cover the others, but will not.")
BETRAYS = _("{name} betrays the crew.")
CALLS_FOR = _("{name} calls for {suit}.")
BETRAYAL_WORKS = _("The betrayal saves {name}.")
BETRAYAL_FAILS = _("The betrayal does not save {name}.")
LAYS_DOWN = _("{name} lays down {cards}.")
CREW_LAYS_DOWN = _("The crew lay down {cards}.")
SWAPS = _("{name} throws in the hand for a new one.")
KEEPS = _("{name} keeps the same hand.")

DUEL = _("{name} takes on {foes}, but not to the death.")
DEADLY_DUEL = _("{name} takes on {foes}, to the death.")
OPENS_WITH = _("{name} opens with {way}.")
SETS_RATING = _("{name} sets the rating: {cards}.")
PARRIES = _("{name} answers with {way}, and gets the better of {foe}.")
BEATS = _("{name} gets the better of {foe}.")
KILLS = _("{name} shows no mercy to {foe}.")
SPARES = _("{name} spares {foe}.")
LOCKER_FULL = _("The locker is full, so no card is drawn.")
DIES = _("So dies {name}, the ship's {position}.")
LAST_WORDS_OF = _("The last words of {name}")

SITS_OUT = _("{player} sits out for a while.")
SITS_IN = _("{player} is back at the table.")
JOINS_TABLE = _("{player} joins the table.")
LEAVES = _("{player} leaves the table.")
GOES_ASHORE = _("{name} leaves the crew.")

# What the players do with real cards.
THROWS_IN = _("{player} discards the whole hand, face down.")
SHUFFLE = _("Shuffle the discards into a new deck.")
SHUFFLE_BUT = _("Shuffle the discards into a new deck, all but {cards}.")
RESHUFFLED = _("The table shuffles the discards back into the deck.")

AMENDED = _("The table rewrites the adventure.")
HANDED_ON = _("The table hands the telling to {player}.")
CALLED_OFF = _("The table calls off the challenge. Nobody fails it.")


def deal(n: int) -> str:
    return ngettext(
        "Shuffle a deck without its jokers, and deal {n} card to each player.",
        "Shuffle a deck without its jokers, and deal {n} cards to each player.",
        n,
    ).format(n=n)


def deal_to(player: str, n: int) -> str:
    text = ngettext("Deal {n} card to {player}.", "Deal {n} cards to {player}.", n)
    return text.format(n=n, player=player)


def draws(player: str, n: int) -> str:
    text = ngettext("{player} draws {n} card.", "{player} draws {n} cards.", n)
    return text.format(n=n, player=player)


def all_draw(n: int) -> str:
    return ngettext(
        "Everyone draws back up to {n} card.", "Everyone draws back up to {n} cards.", n
    ).format(n=n)


@lru_cache(maxsize=256)
def cards(these: tuple[str, ...]) -> str:
    return listed([short(card) for card in these])


def introduced(
    state: State, pirate: Pirate, within: Message | None = None, tag: str = "", **slots: str
) -> Line:
    """A pirate's introduction, alone or as the {sheet} of a longer sentence."""
    if is_silent():
        return Line("")
    features = (pirate.looks, pirate.habit, pirate.manner)
    who = _("{name}, {position} ({player}).").format(
        name=pirate.name, position=state.position(pirate), player=state.player(pirate.seat)
    )
    sheets = (
        joined(" ", [who, *map(full_stop, filter(told, features))]) for told in (None, if_typed)
    )
    text, plain = (within.format(sheet=sheet, **slots) if within else sheet for sheet in sheets)
    return stock_line(text, plain, tag=tag)


@log_only
def twist(state: State, card: str, title: str) -> str:
    text = (
        _("{player} draws {card} ({title}): a challenge of {rating}.")
        if value(card) > state.rules.calm
        else _("{player} draws {card} ({title}): no challenge.")
    )
    player = state.player(state.narrator)
    return text.format(player=player, card=short(card), title=title, rating=value(card))


@log_only
def challenged(names: Sequence[str], everyone: bool, volunteer: bool) -> str:
    """Who faces a challenge."""
    if everyone:
        return (
            _("One of the crew must volunteer.") if volunteer else _("It falls to the whole crew.")
        )
    text = (
        _("A volunteer is needed from among {names}.") if volunteer else _("It falls to {names}.")
    )
    return text.format(names=listed(names))


@log_only
def haul(suit: str, laid: Sequence[str], rating: int) -> str:
    if not laid:
        return _("No {suit} are laid down.").format(suit=SUIT_NAMES[suit])
    text = _("The {suit} come to {total} against {rating}.")
    return text.format(suit=SUIT_NAMES[suit], total=total(laid), rating=rating)


@log_only
def marked(pirate: Pirate, n: int, marks: int) -> str:
    if 0 < pirate.marks < marks:
        text = ngettext(
            "{name} takes {n} mark, making {total}.", "{name} takes {n} marks, making {total}.", n
        )
    else:
        text = ngettext("{name} takes {n} mark.", "{name} takes {n} marks.", n)
    return text.format(name=pirate.name, n=n, total=marks)


@log_only
def checked(card: str, marks: int, doomed: bool) -> str:
    text = (
        _("The locker's card is {card}, not above {marks}: doom.")
        if doomed
        else _("The locker's card is {card}, above {marks}: safe for now.")
    )
    return text.format(card=short(card), marks=marks)


def corrected(name: str, marks: int, doomed: bool) -> str:
    text = (
        _("The table corrects a locker: {name} has {marks}, and is doomed.")
        if doomed
        else _("The table corrects a locker: {name} has {marks}, and is not doomed.")
    )
    return text.format(name=name, marks=captions.marks(marks) if marks else _("no marks"))


def survivors(names: Sequence[str]) -> str:
    if not names:
        return _("Not one of them lives to tell the tale.")
    text = ngettext("{names} lives to tell the tale.", "{names} live to tell the tale.", len(names))
    return text.format(names=listed(names))
