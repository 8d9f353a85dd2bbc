"""The odds of every game. A result is `Exact`, a Fraction, or an `Estimate` with its interval."""

from inglenook.basics.likelihood import Estimate, Exact
from inglenook.games.dulse.odds import dulse_epilogues, dulse_reachable
from inglenook.games.dust_devils.odds import (
    devils_at_least,
    devils_categories,
    devils_narrate,
    devils_win,
)
from inglenook.games.hounds.odds import (
    hounds_betrayal,
    hounds_betrayal_doom,
    hounds_cover,
    hounds_doom,
    hounds_pass,
)
from inglenook.games.wine_dark_sea.odds import wine_dark_sea_results, wine_dark_sea_win

__all__ = [
    "Estimate",
    "Exact",
    "devils_at_least",
    "devils_categories",
    "devils_narrate",
    "devils_win",
    "dulse_epilogues",
    "dulse_reachable",
    "hounds_betrayal",
    "hounds_betrayal_doom",
    "hounds_cover",
    "hounds_doom",
    "hounds_pass",
    "wine_dark_sea_results",
    "wine_dark_sea_win",
]
