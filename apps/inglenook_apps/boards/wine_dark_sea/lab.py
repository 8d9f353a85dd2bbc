"""Wine Dark Sea's lab: the spread of outcomes on the house dice."""

from typing import Any

import panel as pn

from inglenook import Frame
from inglenook.games.wine_dark_sea import GAME, View, odds
from inglenook.games.wine_dark_sea.state import dice
from inglenook.games.wine_dark_sea.translatable import _
from inglenook.games.wine_dark_sea.words import terms
from inglenook.languages import translate
from inglenook_apps.labs.charts import Bars
from inglenook_apps.labs.layout import Lab
from inglenook_apps.labs.simulation import Simulation


def slider(label: str, start: int, end: int, value: int) -> pn.widgets.IntSlider:
    """A slider whose range is widened to include the table's value."""
    return pn.widgets.IntSlider(
        label=translate(label), start=min(start, value), end=max(end, value), value=value
    )


def lab(frame: Frame[View] | None = None) -> Lab:
    hit = frame.rulings.get("hit", dice.HIT) if frame else dice.HIT
    tide = (frame.view.sea or 0) if frame else 0
    traits_now = spent_now = strength_now = 0
    if frame and (conflict := frame.view.conflict):
        own, other = sorted(conflict.sides, key=lambda side: side.who == "island")
        tide *= other.who == "island"  # the sea takes no side between shipmates
        traits_now, spent_now, strength_now = own.edge, own.spent, other.bonus - tide
    acting = not (frame and conflict) or own is conflict.active

    base = slider(_("Dice a side"), 1, 6, frame.rulings["base_dice"] if frame else dice.BASE_DICE)
    traits = slider(_("Dice from traits"), -3, 6, traits_now)
    spent = slider(_("Fate spent"), 0, 6, spent_now)
    sea = slider(_("The rising sea"), dice.CALMEST, dice.WILDEST, tide)
    strength = slider(_("Their extra dice"), -2, 6, strength_now)
    sides = {translate(_("Acting")): False, translate(_("Resisting")): True}
    side = pn.widgets.Select(label=translate(_("You are")), options=sides, value=not acting)
    spread = Bars(_("The spread of outcomes"), _("Chance"), _("The attempt"))
    worth = Bars(_("What Fate buys"), _("Chance that you prevail"), _("Points spent"))

    def draw(base: int, traits: int, spent: int, sea: int, strength: int, resisting: bool) -> None:
        against = dice.pool(base, sea + strength, 0)
        roll: dict[str, Any] = {
            "base": base,
            "hit": hit,
            "edge": traits,
            "against": against,
            "resisting": resisting,
        }
        results = odds.wine_dark_sea_results(spent, **roll)
        spread.update(
            {
                _("Chance"): {
                    terms.RESULT_HEADS[result]: chance for result, chance in results.items()
                }
            },
            _("Dice: your {own} against their {against}. Exact, and before any save.").format(
                own=dice.pool(base, traits, spent), against=against
            ),
        )
        worth.update(
            {_("Chance"): {str(n): odds.wine_dark_sea_win(n, **roll) for n in range(7)}},
            _("Each point is two more dice. An attempt prevails on a partial success or better."),
        )

    measures: dict[str, Any] = {
        _("Islands reached"): lambda row: row["islands"],
        _("Mariners lost"): lambda row: row["mariners_lost"],
        _("Conflicts"): lambda row: row["conflicts"],
    }
    controls = [base, traits, spent, sea, strength, side]
    return Lab(
        _("Wine Dark Sea lab"),
        _("The sea rises with every island. How much Fate does it take to keep up?"),
        controls,
        [spread, worth],
        pn.bind(draw, *controls, watch=True),
        Simulation(GAME, frame, "rising_sea", measures),
    )
