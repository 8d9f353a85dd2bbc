"""A conflict: framing it, spending Fate, the roll, its harm, and Fate saving Odysseus."""

from typing import cast

from inglenook.asks import Move
from inglenook.basics.frozen import replace
from inglenook.errors import IllegalMove
from inglenook.games.wine_dark_sea.rules import narrating
from inglenook.games.wine_dark_sea.rules.turn import Turn
from inglenook.games.wine_dark_sea.state import JOINT, Telling, Trait, dice
from inglenook.games.wine_dark_sea.state.conflict import ISLAND, Conflict, Side, Stakes
from inglenook.games.wine_dark_sea.state.fate import AXES, ODYSSEUS, TRACKS, Points, Track
from inglenook.games.wine_dark_sea.words import conflict_story, facts, log, terms
from inglenook.games.wine_dark_sea.words.asks import REFUSALS
from inglenook.lines import Drawn


def frame(turn: Turn, move: Move) -> None:
    """Start a conflict on the keeper's terms."""
    state, fields, stakes = turn.state, move.fields, cast(Stakes, move.fields.text("stakes"))
    tested, against = state.character(fields.text("who")), fields.text("against")
    if against == tested.id:
        raise IllegalMove(REFUSALS["both_sides"].format(name=tested.name))
    if against in [each.id for each in state.aboard]:
        other = Side(against, state.character(against).name)
    else:
        unnamed = facts.champion(state) if stakes == "combat" else terms.THE_ISLAND
        name = {each.id: each.name for each in state.here.strangers}.get(against, unnamed)
        stranger = "" if against == ISLAND else against
        strength = fields.number("strength") + (state.sea or 0)
        other = Side(ISLAND, name, strength, ready=True, stranger=stranger)
    flagged = (
        fields.flag("injury") or stakes in ("death", "combat"),
        fields.flag("delay") or stakes == "captivity",
    )
    risks = tuple(track for track, risked in zip(TRACKS, flagged, strict=True) if risked)
    own = Side(tested.id, tested.name)
    active, resisting = (own, other) if fields.text("role") == "active" else (other, own)
    conflict = Conflict(
        fields.text("what"), stakes, risks, active, resisting, state.rulings.number("hit")
    )
    turn.next_conflict(conflict)
    turn.set(phase="roll", episode=state.episode + 1)
    turn.count(conflicts=1)
    conflict_story.framed(turn)


def roll(turn: Turn, move: Move) -> None:
    """Take one side's traits and points, and roll once both sides have chosen."""
    conflict = turn.state.current_conflict
    side, picked = conflict.choosing, move.fields.picks("traits")
    character = turn.state.character(side.who)
    if used := [trait for trait in character.traits if trait.id in picked]:
        turn.tell(log.called_on(character.name, used))
    spent: dict[Track, int] = {}
    for track in TRACKS:
        time, distance = [move.fields.number(f"{track}_{axis}") for axis in AXES]
        if time + distance:
            spent[track] = time + distance
            turn.pay(side.who, track, time, distance, "roll")
    for trait in used:
        earned = earns(trait, move.seat, conflict)
        if earned and not (owner := turn.state.player(trait.owner)).earned.of(earned):
            turn.set_player(owner, earned=owner.earned + Points.one(earned))
    edge = sum([trait.dice for trait in used])
    efforts = conflict_story.effort(turn, character, used, spent)
    ready = replace(side, edge=edge, spent=sum(spent.values()), ready=True, efforts=efforts)
    turn.set_conflict(**{"active" if side is conflict.active else "resisting": ready})
    turn.tell(log.ready(ready))
    if not turn.state.current_conflict.choosing.ready:
        return
    if (kind := turn.state.rulings.text("dice")) == "house":
        _count_hits(turn, *[_roll_dice(turn, each) for each in turn.state.current_conflict.sides])
    else:
        turn.set(phase="faces" if kind == "real" else "result")


def enter_faces(turn: Turn, move: Move) -> None:
    def shown(side: str) -> tuple[int, ...]:
        counts = move.fields.split(side)
        return tuple(face for face in reversed(dice.FACES) for _ in range(counts[str(face)]))

    _count_hits(turn, shown("active"), shown("resisting"))


def enter_result(turn: Turn, move: Move) -> None:
    _decide(turn, turn.state.current_conflict.results.index(move.fields.text("result")))


def earns(trait: Trait, seat: str, conflict: Conflict) -> Track | None:
    """The point that this use of a trait is worth to the player who gave it."""
    if trait.owner in ("", JOINT, seat) or trait.dice < 0:
        return None
    if trait.epithet:
        return "mortality"
    return None if conflict.stakes == "combat" else "wanderlust"


def _roll_dice(turn: Turn, side: Side) -> tuple[int, ...]:
    faces, stream = turn.state.dice.roll(side.pool(turn.state.rulings.number("base_dice")))
    turn.set(dice=stream)
    turn.tell(Drawn("dice", faces))
    return faces


def _count_hits(turn: Turn, active: tuple[int, ...], resisting: tuple[int, ...]) -> None:
    conflict, kind = turn.state.current_conflict, turn.state.rulings.text("dice")
    turn.set_conflict(
        active=replace(conflict.active, faces=active),
        resisting=replace(conflict.resisting, faces=resisting),
    )
    turn.tell(*[log.rolled(side, conflict.hit, kind) for side in turn.state.current_conflict.sides])
    lead = dice.hits(active, conflict.hit) - dice.hits(resisting, conflict.hit)
    _decide(turn, dice.degree(lead))


def _decide(turn: Turn, degree: int) -> None:
    turn.set_conflict(degree=degree)
    saving = turn.state.save_due is not None
    conflict_story.decided(turn, degree, saving)
    if saving:
        turn.set(phase="save")
    else:
        _apply_harm(turn, degree)


def save(turn: Turn, move: Move) -> None:
    """Pay the points that soften a result for Odysseus."""
    due, axes = turn.state.save_due, move.fields.split("axes")
    assert due
    turn.set_conflict(degree=due.degree, saved=due.cost)
    conflict_story.saved(turn, due.degree)
    turn.pay(ODYSSEUS, due.track, axes["time"], axes["distance"], "save")
    turn.count(saves=1)
    _apply_harm(turn, due.degree)


def _apply_harm(turn: Turn, degree: int) -> None:
    """Wound, kill or capture the loser, if the stakes call for it."""
    turn.set(phase="island")
    state, conflict = turn.state, turn.state.current_conflict
    who = conflict.victim(degree)
    if who == ISLAND and conflict.stakes == "combat" and degree == 3:
        turn.lose_stranger(conflict.resisting.stranger, "killed")
    elif who == ISLAND and conflict.stakes != "combat" and state.revision >= 2:
        loser = conflict.resisting if degree else conflict.active
        if loser.stranger:
            event = "killed" if conflict.stakes == "death" else "taken"
            turn.lose_stranger(loser.stranger, event)
            conflict_story.stranger_lost(turn, loser, event)
    if who is None or who == ISLAND:
        return
    character, track = state.character(who), conflict.threatened
    if conflict.stakes == "combat" and degree < 3:
        turn.set_character(
            character, hurt="crippled" if degree == 2 else character.hurt or "wounded"
        )
    elif who != ODYSSEUS:
        event = "killed" if track == "mortality" else "taken"
        narrating.begin(turn, Telling(who, character.name, event, (state.keeper,)))
    elif state.rulings.text("spent_out") == "island_end":
        conflict_story.spent_out(turn, track)
    else:
        narrator = state.last_spender[TRACKS.index(track)] or character.player
        event = "death" if track == "mortality" else "settling"
        narrating.begin(turn, Telling(who, character.name, event, (narrator,)))
