"""The sentences that state bare facts, for the log and for a story without stock lines."""

from collections.abc import Callable, Sequence

from inglenook.basics.grammar import counted, full_stop, some
from inglenook.cards import SUIT_NAMES, short
from inglenook.games.hounds.state import Pirate, State
from inglenook.games.hounds.state.values import total, value
from inglenook.lines import Line
from inglenook.messages import listed
from inglenook.toolkit.typed_text import if_typed, stock_line

THE_CREW, THE_ADVENTURE, SCENE, FINALE = "The crew", "The adventure", "Scene {}", "Finale"
TITLED_SCENE = "Scene {}: {}"

SHOWS, HOLDS = "{} shows {}: {}.", "{} shows {}."
SIGNS_ON = "{} signs on as {}."
NEW_SHEET = "The sheet of {} now reads: {}"
JOINS = "A new hand comes aboard: {}"
REDRAWN = "Another adventure is drawn: {}."
ENDINGS = ("It might end like this: {}", "Or like this: {}")
SUBJECTS = {"prize": "The prize: {}", "place": "The place: {}", "rival": "The rival: {}"}
NARRATES_FIRST = "{} narrates first."

ALL_THERE = "The whole crew is there when it begins."
LAST_SCENE = "{} will not outlive this scene."
LOCKER_OPENS = "Before the scene can end, the locker opens for {}."
TELLING_PASSES = "The telling passes to {}."
SHUFFLED = "The discards are shuffled into a new deck."

TWIST_AGAIN = "“{}” comes round again."
VOLUNTEERS, NOBODY = "{} volunteers.", "Nobody volunteers."
HANGS_BACK = "{} does not volunteer."
WAITS = "{} offers no cover, and waits."
PLAYS, FALLS_SHORT = "{} plays {} against {}.", "{} does not meet the rating."
PASSES, FAILS, IS_DOOMED = "{} comes through by {}.", "{} fails.", "{} is doomed."
COVERS, WITHHOLDS = "{} covers everyone.", "{} could cover the others, and does not."
BETRAYS, CALLS_FOR = "{} betrays the crew.", "{} calls for {}."
BETRAYAL_WORKS, BETRAYAL_FAILS = "The betrayal saves {}.", "The betrayal does not save {}."
LAYS_DOWN, CREW_LAYS_DOWN = "{} lays down {}.", "The crew lay down {}."
SWAPS, KEEPS = "{} throws in the hand for a new one.", "{} keeps the same hand."

DUEL, DEADLY_DUEL = "{} takes on {}, but not to the death.", "{} takes on {}, to the death."
OPENS_WITH, SETS_RATING = "{} opens with {}.", "{} sets the rating: {}."
PARRIES, BEATS = "{} answers with {}, and gets the better of {}.", "{} gets the better of {}."
KILLS, SPARES = "{} shows no mercy to {}.", "{} spares {}."
LOCKER_FULL = "The locker is full, so no card is drawn."
DIES, LAST_WORDS_OF = "So dies {}, the ship's {}.", "The last words of {}"

SITS_OUT, SITS_IN = "{} sits out for a while.", "{} is back at the table."
JOINS_TABLE, LEAVES = "{} joins the table.", "{} leaves the table."
GOES_ASHORE = "{} leaves the crew."

# What the players do with real cards.
DEAL = "Shuffle a deck without its jokers, and deal {} to each player."
DEAL_TO, DRAWS = "Deal {} to {}.", "{} draws {}."
ALL_DRAW = "Everyone draws back up to {}."
THROWS_IN = "{} discards the whole hand, face down."
SHUFFLE = "Shuffle the discards into a new deck."
SHUFFLE_BUT = "Shuffle the discards into a new deck, all but {}."
RESHUFFLED = "The table shuffles the discards back into the deck."

AMENDED = "The table rewrites the adventure."
HANDED_ON = "The table hands the telling to {}."
CALLED_OFF = "The table calls off the challenge. Nobody fails it."


def cards(these: Sequence[str]) -> str:
    return listed([short(card) for card in these])


def introduced(
    state: State, pirate: Pirate, within: Callable[[str], str] = str, tag: str = ""
) -> Line:
    """A pirate's introduction, alone or within a longer sentence."""
    features = (pirate.looks, pirate.habit, pirate.manner)
    who = f"{pirate.name}, {state.position(pirate)} ({state.player(pirate.seat)})."
    text, plain = (
        within(" ".join([who, *map(full_stop, filter(told, features))]))
        for told in (None, if_typed)
    )
    return stock_line(text, plain, tag=tag)


def twist(state: State, card: str, title: str) -> str:
    rating = f"a challenge of {value(card)}" if value(card) > state.rules.calm else "no challenge"
    return f"{state.player(state.narrator)} draws {short(card)} ({title}): {rating}."


def challenged(names: Sequence[str], everyone: bool, volunteer: bool) -> str:
    """Who faces a challenge."""
    if everyone:
        return "One of the crew must volunteer." if volunteer else "It falls to the whole crew."
    text = "A volunteer is needed from among {}." if volunteer else "It falls to {}."
    return text.format(listed(names))


def haul(suit: str, laid: Sequence[str], rating: int) -> str:
    if not laid:
        return f"No {SUIT_NAMES[suit]} are laid down."
    return f"The {SUIT_NAMES[suit]} come to {total(laid)} against {rating}."


def marked(pirate: Pirate, gained: int, marks: int) -> str:
    so_far = f", making {marks}" if 0 < pirate.marks < marks else ""
    return f"{pirate.name} takes {counted(gained, 'mark')}{so_far}."


def checked(card: str, marks: int, doomed: bool) -> str:
    verdict = f"not above {marks}: doom" if doomed else f"above {marks}: safe for now"
    return f"The locker's card is {short(card)}, {verdict}."


def corrected(name: str, marks: int, doomed: bool) -> str:
    has = some(marks, "mark")
    fate = "doomed" if doomed else "not doomed"
    return f"The table corrects a locker: {name} has {has}, and is {fate}."


def survivors(names: Sequence[str]) -> str:
    if not names:
        return "Not one of them lives to tell the tale."
    text = "{} live to tell the tale." if names[1:] else "{} lives to tell the tale."
    return text.format(listed(names))
