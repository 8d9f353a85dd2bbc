"""For when the table overrules the software. Each is open to every seat, and is logged."""

from __future__ import annotations

from dataclasses import replace

from inglenook.asks import Ask, Move
from inglenook.errors import IllegalMove
from inglenook.fields import Field, Flag, Number, Option, Pick, options
from inglenook.games.wine_dark_sea import voyage, words
from inglenook.games.wine_dark_sea.fate import MARINER_CAP, TRACKS, Fate, Points, Track
from inglenook.games.wine_dark_sea.spending import BANK
from inglenook.games.wine_dark_sea.state import ODYSSEUS, State
from inglenook.lines import Line, Told

_KEEPER = "keeper"
_TRACKS = options(*TRACKS)
_CONDITIONS = options("unhurt", "wounded", "crippled", "gone")


def asks(state: State) -> tuple[Ask, ...]:
    if state.phase not in ("sail", "island", "roll"):
        return ()
    everyone = tuple(Option(each.id, each.name) for each in state.crew)
    aboard = tuple(Option(each.id, each.name) for each in state.aboard)
    players = tuple(Option(player.seat, player.name) for player in state.players)
    offered: dict[tuple[str, str], tuple[Field, ...]] = {
        ("assign", "Hand over a character or the island"): (
            Pick("role", "Hand over", (*aboard, Option(_KEEPER, "The island")), ODYSSEUS),
            Pick("to", "To", players),
        )
    }
    if state.phase != "roll":
        offered["correct", "Correct a Fate score"] = (
            Pick("who", "Whose", aboard, ODYSSEUS),
            Pick("track", "Track", _TRACKS, TRACKS[0]),
            Number("time", "Time", -9, 20, 2),
            Number("distance", "Distance", -9, 20, 2),
        )
        offered["condition", "Correct a wound or a departure"] = (
            Pick("who", "Who", everyone, ODYSSEUS),
            Pick("now", "Is now", _CONDITIONS, "unhurt"),
        )
        offered["points", "Correct a player's points"] = (
            Pick("player", "Whose", players),
            *(Number(track, f"Banked {track.title()}", 0, BANK, 0) for track in TRACKS),
            Flag("epithet", "Another player has used their Epithet here"),
            Flag("motivation", "Another player has used their Motivation here"),
        )
    if state.phase == "sail" and (demands := voyage.courses(state)):
        ways = [Option(c.track, c.track.title(), words.course_sentence(c)) for c in demands]
        ways.append(Option("free", "Neither: sail freely"))
        offered["overrule", "Overrule the ship's course"] = (
            Pick("follow", "Follow", tuple(ways), ways[0].value),
        )
    return tuple(
        Ask(seat, kind, label, fields, aside=True, anyone=True, weight=0)
        for seat in state.seats
        for (kind, label), fields in offered.items()
    )


def assign(state: State, move: Move) -> tuple[State, Told]:
    role, player = move.fields.text("role"), state.player(move.fields.text("to"))
    if role != _KEEPER:
        character = replace(state.character(role), player=player.seat)
        return state.with_character(character), _logged(
            f"{player.name} now plays {character.name}", role, player.seat
        )
    if player.seat != state.keeper:
        state = replace(state, keeper=player.seat, notes="")
    text = f"{player.name} now keeps the island"
    if state.odysseus.player == player.seat:
        helm = state.player(state.after(player.seat)[0])
        state = state.with_character(replace(state.odysseus, player=helm.seat))
        text += f", and {helm.name} plays Odysseus"
    return state, _logged(text, role, player.seat)


def correct(state: State, move: Move) -> tuple[State, Told]:
    before = state.character(move.fields.text("who"))
    track: Track = "mortality" if move.fields.text("track") == "mortality" else "wanderlust"
    fate = Fate(move.fields.number("time"), move.fields.number("distance"))
    if before.id != ODYSSEUS and fate != fate.capped():
        raise IllegalMove(f"A Mariner's Fate goes no higher than {MARINER_CAP},{MARINER_CAP}.")
    after = before.at(track, fate)
    state = state.with_character(after)
    summoned = tuple(each for each in state.summoned if state.odysseus.fate(each).time <= 0)
    line = replace(words.fate_line(before, after, track, "a correction"), style="table")
    return replace(state, summoned=summoned), (line,)


def condition(state: State, move: Move) -> tuple[State, Told]:
    before, now = state.character(move.fields.text("who")), move.fields.text("now")
    if now != "gone":
        after = replace(before, gone="", hurt="" if now == "unhurt" else now)
    elif before.id == ODYSSEUS:
        raise IllegalMove("Odysseus leaves the voyage only when one of his tracks reaches 0,0.")
    else:
        after = replace(before, gone=before.gone or "gone")
    tally = replace(state.tally, lost=state.tally.lost + bool(after.gone) - bool(before.gone))
    state = replace(state.with_character(after).with_gone(after.id, after.gone), tally=tally)
    return state, _logged(f"{after.name} is {now}", after.id, now)


def points(state: State, move: Move) -> tuple[State, Told]:
    player = state.player(move.fields.text("player"))
    bank = Points(*(move.fields.number(track) for track in TRACKS))
    if bank.total > BANK:
        raise IllegalMove(f"A bank holds at most {BANK} points.")
    earned = Points(int(move.fields.flag("epithet")), int(move.fields.flag("motivation")))
    return state.with_player(replace(player, bank=bank, earned=earned)), _logged(
        f"{player.name} has banked {bank}, and has earned {earned} here",
        player.seat,
        *(held.of(track) for held in (bank, earned) for track in TRACKS),
    )


def overrule(state: State, move: Move) -> tuple[State, Told]:
    follow = move.fields.text("follow")
    text = "the ship sails freely" if follow == "free" else f"the ship obeys {follow.title()}"
    return replace(state, overruled=follow), _logged(text, follow)


def _logged(text: str, *facts: str | int) -> Told:
    return (Line(f"The table agrees: {text}.", "table", facts=facts),)
