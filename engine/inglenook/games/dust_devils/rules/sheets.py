"""Between conflicts: characters come and go, recover, and re-rate their Devils."""

from collections.abc import Sequence
from typing import Any

from inglenook.asks import Move
from inglenook.basics.names import same_name
from inglenook.fields import Stock
from inglenook.games.dust_devils import words
from inglenook.games.dust_devils.content import Gone, House, Sheet
from inglenook.games.dust_devils.content.lists import SPARE_SHEETS
from inglenook.games.dust_devils.rules.turn import Turn
from inglenook.games.dust_devils.state import DEALER, ROLE_POINTS, SCORES, Character, State
from inglenook.games.dust_devils.words import labels, log, refusals, story
from inglenook.lines import Line
from inglenook.toolkit.typed_text import check_name


def add_character(turn: Turn, seat: str, sheet: Sheet, chips: int) -> None:
    derived = {"unharmed": sheet.scores, "present_points": ROLE_POINTS - sheet.past_points}
    derived |= {"written": sheet.scores, "trait_cards": turn.state.rulings.number("trait_cards")}
    _add_to_cast(turn, seat, chips, **sheet._asdict(), **derived)


def add_extra(turn: Turn, name: str, cards: int, chips: int) -> None:
    _add_to_cast(turn, DEALER, chips, name=name, cards=cards)


def add_ready_made(turn: Turn) -> None:
    """A sheet for each seat that has none, for as long as the lists last, and two extras."""
    state, house = turn.state, turn.state.house
    met = state.met()
    unmet = {name for name in house.names if not any(same_name(name, each.name) for each in met)}
    if state.revision >= 3:  # under another name, it would still be the same character
        played = [each.traits for each in met]
        unmet -= {
            s.name
            for s in house.sheets + house.villains
            if s.traits in played and isinstance(s.name, Stock)
        }
    empty = [seat for seat in state.players if not state.living(seat)]
    for seat, sheet in zip(empty, (s for s in house.sheets if s.name in unmet), strict=False):
        add_character(turn, seat, sheet, state.starting_chips)
    if not state.living(DEALER):
        for sheet in [each for each in house.villains if each.name in unmet][:1]:
            add_character(turn, DEALER, sheet, 0)
    for name, cards in [each for each in house.extras if each[0] in unmet][:2]:
        add_extra(turn, name, cards, 0)


def _add_to_cast(turn: Turn, seat: str, chips: int, **sheet: Any) -> None:
    who = Character(f"c{turn.state.made + 1}", seat, **sheet)
    if turn.state.revision >= 2:
        check_name(who.name, turn.state.names())
    turn.set(cast=(*turn.state.cast, who), made=turn.state.made + 1)
    turn.sort_cast()
    if who.scores:
        story.entrance(turn, who, *who.scores, who.past_points, who.devil_rating)
    else:
        text = log.EXTRA.format(name=who.name, cards=words.cards(who.cards))
        turn.note(text, who.id, who.cards)
    turn.pay(who.id, chips, log.TO_START)


def create(turn: Turn, move: Move) -> None:
    given = move.fields
    hand, eye, guts, heart = (given.split("scores")[score] for score in SCORES)
    sheet = Sheet(
        given.text("name"),
        (hand, eye, guts, heart),
        (given.text("trait1"), given.text("trait2")),
        given.text("past"),
        given.text("present"),
        given.split("roles")["past"],
        given.text("devil"),
        given.text("gloss"),
        given.number("rating"),
    )
    add_character(turn, move.seat, sheet, given.get("chips", turn.state.starting_chips))
    turn.answered(move.seat)


def extra(turn: Turn, move: Move) -> None:
    given = move.fields
    add_extra(turn, given.text("name"), given.number("cards"), given.number("chips"))


def dismiss(turn: Turn, move: Move) -> None:
    who = turn.state.character(move.fields.text("who"))
    turn.retire(who.id)
    turn.set(cast=tuple(each for each in turn.state.cast if each.id != who.id))
    story.dismissed(turn, who)


def last_met(name: str, met: Sequence[Gone]) -> int:
    """Orders names: 0 if the story has never had it, and then the longest gone first."""
    return max((n for n, each in enumerate(met, 1) if each.name == name), default=0)


def next_sheet(house: House, place: int, met: Sequence[Gone]) -> Sheet:
    """The sheet to offer the seat at this place: if possible, like nobody the story has had."""

    def last_played(sheet: Sheet) -> int:
        alike = (each.devil == sheet.devil or each.traits == sheet.traits for each in met)
        return max((n for n, is_alike in enumerate(alike, 1) if is_alike), default=0)

    # Each seat starts at its own sheet, so that two players who both take the default differ.
    def from_seat(sheets: tuple[Sheet, ...]) -> tuple[Sheet, ...]:
        start = (place - 1) % len(sheets)
        return sheets[start:] + sheets[:start]

    offered = house.villains * (place == 0) + from_seat(house.sheets)
    sheet = min(offered, key=lambda each: (last_met(each.name, met), last_played(each)))
    # What a group wrote for a character who has not appeared yet stands, whoever it is like.
    unplayed = not last_met(sheet.name, met) and all(sheet.traits != each.traits for each in met)
    if not last_played(sheet) or (unplayed and not isinstance(sheet.devil, Stock)):
        return sheet
    spare = min(from_seat(SPARE_SHEETS), key=last_played)
    return spare._replace(name=sheet.name, scores=sheet.scores)


def why_not_recover(who: Character, score: str) -> str:
    """For a Score that Harm has lowered."""
    if not who.score(score):
        return refusals.AT_ZERO
    if who.chips < (price := who.price(score)):
        return refusals.RECOVERY.format(score=labels.SCORE_NAMES[score], chips=words.chips(price))
    return ""


def can_recover(state: State, seat: str) -> bool:
    hurt = [who for who in state.living(seat) if who.chips and who.scores != who.unharmed]
    return any(not why_not_recover(who, score) for who in hurt for score in who.wounds)


def recover(turn: Turn, move: Move) -> None:
    target, _, score = move.fields.text("score").partition(":")
    who = turn.state.character(target)
    turn.pay(who.id, -who.price(score), log.TO_RECOVER.format(score=labels.SCORE_NAMES[score]))
    value = turn.shift_score(who.id, score, 1)
    story.recovers(turn, who, score, value, move.fields.text("scene"))


def rest(turn: Turn, move: Move) -> None:
    turn.answered(move.seat)


def session(turn: Turn, move: Move) -> None:
    state, number = turn.state, turn.state.session + 1
    playing = tuple(seat for seat in state.players if state.living(seat))
    turn.set(session=number, phase="devils", pending=playing)
    turn.tell(Line(log.SESSION.format(number=number), "heading", facts=(number,), minor=True))


def rate(turn: Turn, move: Move) -> None:
    [who], rating = turn.state.living(move.seat), move.fields.number("rating")
    turn.set_character(who.id, devil_rating=rating)
    turn.answered(move.seat)
    if rating == who.devil_rating:
        turn.note(words.rated(who, rating), who.id, rating)
    else:
        turn.tell(Line(words.rated(who, rating), facts=(who.id, rating), minor=True))
