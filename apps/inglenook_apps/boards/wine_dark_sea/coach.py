"""The odds of the house dice, by points spent."""

from inglenook.basics.likelihood import percent
from inglenook.frame import Frame
from inglenook.games.wine_dark_sea import View
from inglenook.games.wine_dark_sea.advice import cost_of_saving
from inglenook.games.wine_dark_sea.odds import chances, degrees
from inglenook.games.wine_dark_sea.state import dice
from inglenook.games.wine_dark_sea.state.conflict import CONFLICT_RESULTS
from inglenook.games.wine_dark_sea.translatable import _
from inglenook.games.wine_dark_sea.words import terms
from inglenook.markup import Content
from inglenook_apps.boards.wine_dark_sea.steps import rolling
from inglenook_apps.forms.form import Form
from inglenook_apps.kit.elements import data_table, note

_MOST_POINTS = 4


def draw(frame: Frame[View], form: Form | None) -> Content:
    view, base = frame.view, frame.rulings.number("base_dice")
    if not form or not (contest := view.conflict):
        against = dice.pool(base, view.sea or 0, 0)
        hit = frame.rulings.number("hit")
        rows = (
            (str(points), *map(percent, degrees(dice.pool(base, 0, points), against, hit)))
            for points in range(_MOST_POINTS + 1)
        )
        caption = _("An attempt with no traits: {dice} against {against}. Exact.").format(
            dice=terms.dice_count(base), against=against
        )
        return data_table(
            caption, (_("Points"), *(terms.RESULT_HEADS[each] for each in CONFLICT_RESULTS)), rows
        )
    who, edge = form.ask.about, rolling.edge(form, view)
    character = view.character(who)
    most = min(_MOST_POINTS, sum(character.fate(track).points for track in contest.risks))
    odds = [chances(contest, base, who, edge, points) for points in range(most + 1)]
    head = (_("Points"), *(terms.RESULT_HEADS[each] for each in contest.results))
    table = data_table(
        _("The attempt by {name}, with the traits marked now. Exact.").format(
            name=contest.active.name
        ),
        head,
        ((points, *map(percent, each)) for points, each in enumerate(odds)),
    )
    cost = cost_of_saving(contest, character, odds[0])
    advice = _("If he spends nothing, saving him costs {cost:.2f} points on average.").format(
        cost=cost
    )
    return table, bool(cost) and who == view.odysseus.id and note(advice)
