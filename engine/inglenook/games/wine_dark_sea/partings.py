"""Turns of fate that someone narrates: a Mariner's exit, a recruit, and the end."""

from __future__ import annotations

from dataclasses import replace

from inglenook import limits
from inglenook.asks import Ask, Move
from inglenook.fields import Field, Option, Pick, Text
from inglenook.games.wine_dark_sea import muster, words
from inglenook.games.wine_dark_sea.state import ODYSSEUS, State, Telling
from inglenook.lines import Line, Told

_WORDS = Text("text", "In your own words, if you like", longest=limits.TEXT, long=True)
_ENDINGS = (
    Option("both", "Both", "He finds a home, and dies in it."),
    Option("death", "His death"),
    Option("settling", "His settling"),
)


def begin(state: State, tellings: tuple[Telling, ...]) -> tuple[State, Told]:
    """Name the narrators, and wait for the first of them."""
    lines = tuple(
        Line(
            f"{words.happening(each)} Told by {words.names(state, each.narrators)}.",
            "detail",
            facts=(each.who, each.event, *each.narrators),
        )
        for each in tellings
    )
    return _onward(replace(state, tellings=tellings, told=0)), lines


def asks(state: State) -> tuple[Ask, ...]:
    telling = state.tellings[state.told]
    kind, label = "tell", "It is told"
    fields: tuple[Field, ...] = (_WORDS,)
    help_ = "Tell it aloud. If several of you caused it, agree on it together."
    if telling.event == "recruit":
        who = next(each for each in state.here.strangers if each.id == telling.who)
        number = state.enlisted + 2 * len(state.players)
        fields = (*muster.mariner_fields(state, number, who.name, who.profession), _WORDS)
        kind, label = "welcome", "Bring them aboard"
        help_ = "A recruit is made like any Mariner, and is played by whoever answers here."
    elif telling.who == ODYSSEUS:
        label, help_ = "End the voyage", "You sealed his fate. The others may add details."
        if telling.event == "both":
            fields = (
                Pick("ending", "Both fates have come. Which is told?", _ENDINGS, "both"),
                _WORDS,
            )
    return tuple(
        Ask(
            seat,
            kind,
            label,
            fields,
            prompt=f"{words.happening(telling)} {words.EVENTS[telling.event][1]}",
            help=help_,
            anyone=len(telling.narrators) > 1,
            about=telling.who,
        )
        for seat in telling.narrators
    )


def tell(state: State, move: Move) -> tuple[State, Told]:
    telling = state.tellings[state.told]
    if "ending" in move.fields:
        telling = replace(telling, event=move.fields.text("ending"))
    text, lines = words.happening(telling), []
    if telling.who == ODYSSEUS:
        state = replace(state, ending=telling.event)
        text = f"At {state.here.name}, {text} {words.survivors(state.aboard)}"
        lines.append(Line("The end of the voyage", "heading"))
    else:
        tally = replace(state.tally, lost=state.tally.lost + 1)
        state = replace(state.with_gone(telling.who, telling.event), tally=tally)
    lines.append(Line(text, facts=(telling.who, telling.event), tag="parting"))
    return _onward(replace(state, told=state.told + 1)), (*lines, *_speech(state, move))


def welcome(state: State, move: Move) -> tuple[State, Told]:
    who = state.tellings[state.told].who
    state = muster.enlist(state.with_stranger(who, "recruited"), move)
    tally = replace(state.tally, recruits=state.tally.recruits + 1)
    mariner = state.crew[-1]
    line = Line(f"{muster.styled(mariner)} joins the crew.", facts=(who, mariner.id), tag="recruit")
    return _onward(replace(state, told=state.told + 1, tally=tally)), (line, *_speech(state, move))


def _speech(state: State, move: Move) -> Told:
    text = move.fields.text("text")
    return (Line(text, "speech", by=state.player(move.seat).name),) if text else ()


def _onward(state: State) -> State:
    if state.told < len(state.tellings):
        return replace(state, phase="tell")
    if state.ending:
        return replace(state, phase="over")
    if not state.orders:
        # No points were spent, so this telling broke into the island's action.
        return replace(state, phase="island", tellings=(), told=0)
    keeper = state.after(state.keeper)[0]
    state = state.with_character(replace(state.odysseus, player=state.after(keeper)[0]))
    return replace(state, phase="sail", keeper=keeper, notes="")
