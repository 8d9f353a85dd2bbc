"""For when the table overrules the software. Each is open to every seat, and is logged."""

from inglenook.asks import Move
from inglenook.basics.frozen import replace
from inglenook.errors import IllegalMove
from inglenook.games.wine_dark_sea.rules.turn import Turn
from inglenook.games.wine_dark_sea.state.fate import ODYSSEUS, TRACKS, Fate, Points, Track
from inglenook.games.wine_dark_sea.words import log, terms
from inglenook.games.wine_dark_sea.words.asks import REFUSALS
from inglenook.toolkit.turn import replaced
from inglenook.toolkit.typed_text import apply_correction, check_name


def assign(turn: Turn, move: Move) -> None:
    """Hand a character, or the keeper's job, to another player."""
    state, role = turn.state, move.fields.text("role")
    player = state.player(move.fields.text("to"))
    facts = role, player.seat
    if role != "keeper":
        turn.set_character(state.character(role), player=player.seat, lent_by="")
        turn.tell(
            log.agreed("plays", facts, name=player.name, character=state.character(role).name)
        )
        return
    if player.seat != state.keeper:
        turn.set(keeper=player.seat, notes="")
    if state.odysseus.player == player.seat:
        helm = state.player(state.after(player.seat)[0])
        turn.set_character(state.odysseus, player=helm.seat)
        turn.tell(log.agreed("swaps", facts, name=player.name, helm=helm.name))
    else:
        turn.tell(log.agreed("keeps", facts, name=player.name))


def correct(turn: Turn, move: Move) -> None:
    before = turn.state.character(move.fields.text("who"))
    track: Track = "mortality" if move.fields.text("track") == "mortality" else "wanderlust"
    fate = Fate(move.fields.number("time"), move.fields.number("distance"))
    if before.id != ODYSSEUS and fate != fate.capped():
        raise IllegalMove(REFUSALS["over_cap"])
    after = before.at(track, fate)
    turn.set_character(after)
    turn.reset_forced_voyages()
    turn.tell(replace(log.moved(before, after, track, "correction"), style="table"))


def condition(turn: Turn, move: Move) -> None:
    """Correct a wound, or whether a Mariner is aboard."""
    who, now = turn.state.character(move.fields.text("who")), move.fields.text("now")
    if now != "gone":
        if turn.state.player(who.player).away:
            who = replace(who, player=turn.state.after(who.player)[0], lent_by=who.player)
        turn.mark_gone(replace(who, hurt="" if now == "unhurt" else now), "")
    elif who.id == ODYSSEUS:
        raise IllegalMove(REFUSALS["stays_aboard"])
    else:
        turn.mark_gone(who, who.gone or "gone")
    turn.count(lost=(now == "gone") - bool(who.gone))
    turn.tell(log.agreed(now, (who.id, now), name=who.name))


def points(turn: Turn, move: Move) -> None:
    player = turn.state.player(move.fields.text("player"))
    bank = Points(*(move.fields.number(track) for track in TRACKS))
    if bank.total > (room := turn.state.purse(player.seat).room):
        raise IllegalMove(REFUSALS["bank_full"].format(points=terms.point_count(room)))
    earned = Points(int(move.fields.flag("epithet")), int(move.fields.flag("motivation")))
    turn.set_player(player, bank=bank, earned=earned)
    held = (each.of(track) for each in (bank, earned) for track in TRACKS)
    turn.tell(
        log.agreed(
            "points",
            (player.seat, *held),
            name=player.name,
            bank=terms.holding(bank),
            earned=terms.holding(earned),
        )
    )


def overrule(turn: Turn, move: Move) -> None:
    follow = move.fields.text("follow")
    turn.set(overruled=follow)
    turn.tell(log.agreed(follow, (follow,)))


def reword(turn: Turn, move: Move) -> None:
    """Correct a name, a profession, an Epithet or a trait."""
    state, (whose, _, what) = turn.state, move.fields.text("target").partition(":")
    now, line = apply_correction(
        state.typed, move.fields, 200 if what.endswith("motivation") else 60
    )
    if whose == state.here.id:
        check_name(now, ())
        turn.set_island(state.here, name=now)
    elif whose in (each.id for each in state.here.strangers):
        strangers = replaced(state.here.strangers, "id", whose, **{what: now})
        turn.set_island(state.here, strangers=strangers)
    elif what in ("name", "profession"):
        turn.set_character(state.character(whose), **{what: now})
    else:
        who, (kind, _, key) = state.character(whose), what.partition(":")
        if kind == "epithet":
            traits = replaced(who.traits, "epithet", who.epithets[int(key)], epithet=now)
        else:
            traits = replaced(who.traits, "id", key, words=now)
        turn.set_character(who, traits=traits)
    if what == "name" and whose != state.here.id:
        check_name(now, state.names(but=whose))
    turn.tell(line)
