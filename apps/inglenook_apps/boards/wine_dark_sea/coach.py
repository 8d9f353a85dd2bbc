"""The odds of the house dice, by points spent."""

from __future__ import annotations

from inglenook.frame import Frame
from inglenook.games.wine_dark_sea import View, aftermath, dice, words
from inglenook.games.wine_dark_sea.odds import degrees
from inglenook.likelihood import percent
from inglenook.markup import Content
from inglenook.story import counted
from inglenook_apps.boards.wine_dark_sea import rolling
from inglenook_apps.controls import data_table, note
from inglenook_apps.forms import Form

_MOST_POINTS = 4


def draw(frame: Frame[View], form: Form | None) -> Content:
    view, base = frame.view, frame.rulings.number("base_dice")
    if not form or not (contest := view.conflict):
        against = dice.pool(base, view.sea or 0, 0)
        rows = (
            (str(points), *map(percent, degrees(dice.pool(base, 0, points), against)))
            for points in range(_MOST_POINTS + 1)
        )
        caption = (
            f"An attempt with no traits: {counted(base, 'die', 'dice')} against {against}. Exact."
        )
        return data_table(caption, ("Points", *map(str.title, words.CONFLICT_RESULTS)), rows)
    who, edge = form.ask.about, rolling.edge(form, view)
    character = view.character(who)
    most = min(_MOST_POINTS, sum(character.fate(track).points for track in contest.risks))
    odds = [rolling.chances(frame, contest, who, edge, points) for points in range(most + 1)]
    head = ("Points", *map(str.title, words.results(contest)))
    table = data_table(
        f"The attempt by {contest.active.name}, with the traits marked now. Exact.",
        head,
        ((points, *map(percent, each)) for points, each in enumerate(odds)),
    )
    left = character.fate(aftermath.threatened(contest)).points
    saves = [aftermath.save_from(contest, degree, left) for degree in range(4)]
    cost = sum(chance * save.cost for chance, save in zip(odds[0], saves, strict=True) if save)
    advice = f"If he spends nothing, saving him costs {float(cost):.2f} points on average."
    return table, bool(cost) and who == view.odysseus.id and note(advice)
