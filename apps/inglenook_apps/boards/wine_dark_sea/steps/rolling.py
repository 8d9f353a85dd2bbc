"""Choosing dice, with the odds and the new position in sight, and paying for a save."""

from fractions import Fraction

from inglenook.basics.grammar import full_stop
from inglenook.basics.likelihood import percent
from inglenook.fields import Split
from inglenook.frame import Frame
from inglenook.games.wine_dark_sea import View
from inglenook.games.wine_dark_sea.odds import chances
from inglenook.games.wine_dark_sea.rules.conflict import earns
from inglenook.games.wine_dark_sea.state import JOINT, Character, Trait, dice
from inglenook.games.wine_dark_sea.state.conflict import Conflict, Side
from inglenook.games.wine_dark_sea.state.fate import AXES, TRACKS, Track
from inglenook.games.wine_dark_sea.translatable import _, ngettext
from inglenook.games.wine_dark_sea.words import fates, terms
from inglenook.markup import Content, Html, bdi, filled, h
from inglenook.messages import listed
from inglenook_apps.boards.wine_dark_sea.pieces import Fold, amount, named, omen, shift, warning
from inglenook_apps.forms.form import Form
from inglenook_apps.forms.inputs import stepper
from inglenook_apps.kit.elements import badge, button, note, row

_SPEND = {"time": _("Spend time"), "distance": _("Spend distance")}


def planned(form: Form, view: View) -> Character:
    """The character as they would stand after spending what the form holds."""
    character = view.character(form.ask.about)
    for track in TRACKS:
        by = (-amount(form, f"{track}_{axis}") for axis in AXES)
        character = character.at(track, character.fate(track).moved(*by))
    return character


def edge(form: Form, view: View) -> int:
    """The dice from the traits that the form has marked."""
    marked = form.value("traits")
    return sum(t.dice for t in view.character(form.ask.about).traits if t.id in marked)


def roll_form(form: Form, frame: Frame[View], fold: Fold) -> Content:
    view, base = frame.view, frame.view.base_dice
    if (contest := view.conflict) is None:
        return None
    character, after = view.character(form.ask.about), planned(form, view)
    bonus = edge(form, view)
    points = sum(amount(form, f"{track}_{axis}") for track in TRACKS for axis in AXES)
    label, odds = (
        _("Take {dice}").format(dice=terms.bonus_dice(bonus + dice.DICE_A_POINT * points)),
        None,
    )
    if base:
        rolls = frame.rulings.text("dice") == "house" and any(side.ready for side in contest.sides)
        count = terms.dice_count(dice.pool(base, bonus, points))
        label = (_("Roll {dice}") if rolls else _("Take {dice}")).format(dice=count)
        odds = chances(contest, base, character.id, bonus, points)
    spent = ngettext("Spend Fate: {n} point spent", "Spend Fate: {n} points spent", points)
    title = spent.format(n=points) if points else _("Spend Fate: two dice a point")
    tracks = [_spend(form, character, after, track) for track in contest.risks]
    return form.wrap(
        form.prompt(),
        _at_stake(contest, base),
        bool(tracks) and fold("fate", title, lambda: tracks),
        bool(points) and warning(view, after),
        _traits(form, view, contest, character),
        _odds(contest, character.id, odds) if odds else None,
        row(
            _in_brief(contest, character.id, odds) if odds else None,
            form.submit(label),
            cls="with-summary",
        ),
    )


def _at_stake(contest: Conflict, base: int | None) -> Html:
    def part(side: Side) -> Content:
        held = terms.dice_count(side.pool(base)) if base else terms.bonus_dice(side.bonus)
        if side is contest.active:
            text = _("{name} acts with {dice}.") if side.ready else _("{name} acts.")
        else:
            text = _("{name} resists with {dice}.") if side.ready else _("{name} resists.")
        return filled(text, name=bdi(terms.subject(side)), dice=held), " "

    return h(
        "p",
        badge(terms.STAKES[contest.stakes][0], "" if contest.stakes == "passing" else "bad"),
        " ",
        contest.what and h("i", bdi(full_stop(contest.what)), " "),
        map(part, contest.sides),
        cls="at-stake",
    )


def _traits(form: Form, view: View, contest: Conflict, character: Character) -> Content:
    groups: dict[tuple[str, str], list[Trait]] = {}
    for trait in character.traits:
        key = (trait.epithet, trait.owner) if trait.epithet else ("", "")
        groups.setdefault(key, []).append(trait)
    marked = form.value("traits")

    def credit(trait: Trait) -> Content:
        track = earns(trait, form.ask.seat, contest)
        playing = [each.seat for each in view.players if not each.away]
        if track and trait.owner in playing and (trait.owner != view.keeper or len(playing) == 2):
            return h(
                "small",
                " ",
                filled(
                    _("earns {name} {points}"),
                    name=named(view, trait.owner),
                    points=terms.points_of(track, 1),
                ),
            )
        owned = trait.owner not in ("", JOINT)
        return owned and h("small", " ", filled(_("from {name}"), name=named(view, trait.owner)))

    def one(trait: Trait) -> Html:
        label = (
            h("b", "+1" if trait.dice > 0 else "−1"),
            h("span", bdi(trait.words), not trait.epithet and credit(trait)),
        )
        cls = "virtue" if trait.dice > 0 else "virtue flaw"
        return button(label, form.toggles("traits", trait.id), cls, aria_pressed=trait.id in marked)

    return [
        h(
            "fieldset",
            h(
                "legend",
                (bdi(epithet), credit(max(traits, key=lambda trait: trait.dice)))
                if epithet
                else _("Motivations"),
            ),
            h("div", map(one, traits), cls="virtues" if epithet else "virtues reasons"),
        )
        for (epithet, owner), traits in sorted(groups.items(), key=lambda group: not group[0][0])
    ]


def _spend(form: Form, before: Character, after: Character, track: Track) -> Html:
    fate = before.fate(track)
    steppers = (
        stepper(form, path, _SPEND[axis], form.value(path), 0, max(0, fate.along(axis)))
        for axis in AXES
        for path in [f"{track}_{axis}"]
    )
    return h(
        "fieldset",
        h("legend", shift(track, fate, after.fate(track))),
        h("div", steppers, cls="pair axes"),
    )


def _short(chance: Fraction) -> str:
    """A percentage that fits a quarter of a phone's width."""
    share = float(chance)
    return "<1%" if 0 < share < 0.01 else ">99%" if 0.99 < share < 1 else percent(chance)


def _in_brief(contest: Conflict, who: str, odds: tuple[Fraction, ...]) -> Html:
    wins = 1 - odds[0] if contest.active.who == who else odds[0]
    harm = sum((p for degree, p in enumerate(odds) if contest.victim(degree) == who), Fraction())
    dire = bool(harm) and h(
        "span", _("{chance} risk of harm").format(chance=_short(harm)), cls="harm"
    )
    return h("p", _("{chance} to come off best").format(chance=_short(wins)), dire)


def _odds(contest: Conflict, who: str, odds: tuple[Fraction, ...]) -> Html:
    results = list(enumerate(contest.results))
    acts = contest.active.who == who

    def tone(degree: int) -> str:
        if contest.victim(degree) == who:
            return "dire"
        return "fair" if bool(degree) == acts else "poor"

    bar = (h("span", cls=tone(n), style=f"flex-grow:{float(odds[n]):.3f}") for n, result in results)
    key = (
        h("li", h("b", _short(odds[n])), " ", terms.RESULT_LABELS[result], cls=tone(n))
        for n, result in results
    )
    if any(side.ready for side in contest.sides):
        title = _("The odds") if acts else _("The odds, for the attempt against you")
    elif acts:
        title = _("The odds, before the other side chooses")
    else:
        title = _("The odds, for the attempt against you, before the other side chooses")
    return h(
        "div",
        note(title),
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
        taken = listed(
            [
                (_("{n} time") if axis == "time" else _("{n} distance")).format(n=n)
                for axis, n in split.items()
                if n
            ]
        )
        meaning = omen(view, view.odysseus.at(due.track, new))
        label = h(
            "span",
            _("Give up {amounts}").format(amounts=taken),
            h(
                "small",
                _("Time {time}, distance {distance}.").format(**fates.coordinates(fate, new)),
                " ",
                meaning,
            ),
            cls="option",
        )
        return button(label, form.plays(axes=split), "choice", data_main=True)

    times = range(field.shares[0].high, due.cost - field.shares[1].high - 1, -1)
    return form.wrap(form.prompt(), row(map(way, times), cls="ways"))
