"""Choosing dice, with the odds and the new position in sight, and paying for a save."""

from __future__ import annotations

from fractions import Fraction

from inglenook.fields import Split
from inglenook.frame import Frame
from inglenook.games.wine_dark_sea import View, aftermath, conflict, dice, words
from inglenook.games.wine_dark_sea.fate import AXES, TRACKS, Track
from inglenook.games.wine_dark_sea.odds import degrees
from inglenook.games.wine_dark_sea.state import JOINT, Character, Conflict, Trait
from inglenook.likelihood import percent
from inglenook.markup import Content, Html, h, said
from inglenook.story import counted
from inglenook_apps.boards.wine_dark_sea.pieces import amount, named, omen, shift, warning
from inglenook_apps.controls import button, note, row
from inglenook_apps.forms import Form
from inglenook_apps.inputs import stepper


def planned(form: Form, view: View) -> Character:
    character = view.character(form.ask.about)
    for track in TRACKS:
        by = (-amount(form, f"{track}_{axis}") for axis in AXES)
        character = character.at(track, character.fate(track).moved(*by))
    return character


def edge(form: Form, view: View) -> int:
    marked = form.value("traits")
    return sum(t.dice for t in view.character(form.ask.about).traits if t.id in marked)


def chances(
    frame: Frame[View], contest: Conflict, who: str, edge: int, points: int
) -> tuple[Fraction, ...]:
    """Of each result, against the other side's dice as far as they are known."""
    base, acts = frame.rulings.number("base_dice"), contest.active.who == who
    other = contest.resisting if acts else contest.active
    own, against = dice.pool(base, edge, points), dice.pool(base, other.edge, other.spent)
    return degrees(own, against) if acts else degrees(against, own)


def roll_form(form: Form, frame: Frame[View]) -> Content:
    view = frame.view
    if (contest := view.conflict) is None:
        return None
    character, after = view.character(form.ask.about), planned(form, view)
    bonus = edge(form, view)
    points = sum(amount(form, f"{track}_{axis}") for track in TRACKS for axis in AXES)
    house = frame.rulings.text("dice") == "house"
    count = counted(dice.pool(frame.rulings.number("base_dice"), bonus, points), "die", "dice")
    label = f"Roll {count}" if any(side.ready for side in contest.sides) else f"Take {count}"
    if not house:
        label = f"Take {words.bonus_dice(bonus + dice.DICE_A_POINT * points)}"
    return form.wrap(
        form.prompt(),
        _traits(form, view, contest, character),
        (_spend(form, character, after, track) for track in contest.risks),
        not contest.risks and note("Nobody risks injury or delay, so Fate cannot be spent."),
        bool(points) and warning(view, after),
        house
        and _odds(contest, character.id, chances(frame, contest, character.id, bonus, points)),
        row(form.submit(label)),
    )


def _traits(form: Form, view: View, contest: Conflict, character: Character) -> Content:
    groups: dict[tuple[str, str], list[Trait]] = {}
    for trait in character.traits:
        key = (trait.epithet, trait.owner) if trait.epithet else ("", "")
        groups.setdefault(key, []).append(trait)
    marked = form.value("traits")

    def credit(trait: Trait) -> Content:
        track = conflict.earns(trait, form.ask.seat, contest)
        if track and (trait.owner != view.keeper or len(view.players) == 2):
            return h("small", " earns ", named(view, trait.owner), f" 1 {track.title()}")
        owned = trait.owner not in ("", JOINT)
        return owned and h("small", " from ", named(view, trait.owner))

    def one(trait: Trait) -> Html:
        label = (
            h("b", "+1" if trait.dice > 0 else "−1"),
            h("span", said(trait.words), not trait.epithet and credit(trait)),
        )
        cls = "virtue" if trait.dice > 0 else "virtue flaw"
        return button(label, form.toggles("traits", trait.id), cls, aria_pressed=trait.id in marked)

    return [
        h(
            "fieldset",
            h(
                "legend",
                (said(epithet), credit(max(traits, key=lambda trait: trait.dice)))
                if epithet
                else "Motivations",
            ),
            h("div", map(one, traits), cls="virtues" if epithet else "virtues reasons"),
        )
        for (epithet, _), traits in sorted(groups.items(), key=lambda group: not group[0][0])
    ]


def _spend(form: Form, before: Character, after: Character, track: Track) -> Html:
    fate = before.fate(track)
    steppers = (
        stepper(form, path, f"Spend {axis}", form.value(path), 0, max(0, fate.along(axis)))
        for axis in AXES
        for path in [f"{track}_{axis}"]
    )
    return h(
        "fieldset",
        h("legend", shift(track, fate, after.fate(track)), h("small", " two dice a point")),
        h("div", steppers, cls="pair axes"),
    )


def _odds(contest: Conflict, who: str, odds: tuple[Fraction, ...]) -> Html:
    results = list(enumerate(words.results(contest)))
    acts = contest.active.who == who

    def tone(degree: int) -> str:
        if aftermath.victim(contest, degree) == who:
            return "dire"
        return "fair" if bool(degree) == acts else "poor"

    bar = (h("span", cls=tone(n), style=f"flex-grow:{float(odds[n]):.3f}") for n, _ in results)
    key = (
        h(
            "li",
            h("b", percent(odds[n]).replace("under ", "<").replace("over ", ">")),
            " ",
            words.RESULT_LABELS[result],
            cls=tone(n),
        )
        for n, result in results
    )
    against = "" if acts else ", for the attempt against you"
    unknown = "" if any(side.ready for side in contest.sides) else ", before the other side chooses"
    return h(
        "div",
        note(f"The odds{against}{unknown}"),
        h("div", bar, cls="spread", aria_hidden=True),
        h("ul", key),
        cls="odds",
    )


def save_form(form: Form, view: View) -> Content:
    field, due = form.ask.field("axes"), view.save
    if not isinstance(field, Split) or due is None:
        return None
    fate = view.odysseus.fate(due.track)

    def way(time: int) -> Html:
        split = dict(zip(AXES, (time, due.cost - time), strict=True))
        new = fate.moved(-split["time"], -split["distance"])
        taken = " and ".join(f"{n} {axis}" for axis, n in split.items() if n)
        meaning = omen(view, view.odysseus.at(due.track, new))
        label = h(
            "span", f"Give up {taken}", h("small", f"{fate} → {new}. {meaning}"), cls="option"
        )
        return button(label, form.plays(axes=split), "choice")

    times = range(field.shares[0].high, due.cost - field.shares[1].high - 1, -1)
    return form.wrap(form.prompt(), row(map(way, times), cls="ways"))
