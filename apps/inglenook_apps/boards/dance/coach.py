"""Advice from the public numbers alone."""

from functools import lru_cache

from inglenook.games.dance import Matrix, Position, View, payoff_matrix
from inglenook.games.dance.advice import strong_mix
from inglenook.games.dance.translatable import _, pgettext
from inglenook.games.dance.words import ACTION_NAMES, signed
from inglenook.markup import Content, Html, bdi, filled, h
from inglenook.messages import listed, number
from inglenook_apps.kit.elements import data_table, note

_EVEN = 0.02  # a lead that is not worth naming


@lru_cache(maxsize=4)
def _matrix(position: Position, who: int) -> Matrix:
    return payoff_matrix(position, who, turns=2)


def _mix_bars(name: str, mix: dict[str, float]) -> Html:
    shares = (
        h(
            "li",
            h("span", ACTION_NAMES[act]),
            h("i", style=f"width:{share * 0.55:.0%}"),
            number(share, ".0%"),
        )
        for act, share in sorted(mix.items(), key=lambda pair: -pair[1])
        if share >= 0.005
    )
    title = filled(_("{name}'s best mix"), name=bdi(name))
    return h("div", h("strong", title), h("ul", shares), cls="mix")


def _collaboration_advice(view: View, who: int) -> Content:
    best = [
        ACTION_NAMES[act] for act, share in strong_mix(view.position, who, True).items() if share
    ]
    return (
        h(
            "p",
            filled(
                _("For {name}: {actions}."),
                name=bdi(view.scene.names[who]),
                actions=h("strong", listed(best, "or")),
            ),
        ),
        note(
            _(
                "Looking two turns ahead, that best keeps you level while you both run down, "
                "even if your partner has another plan."
            )
        ),
    )


def advice(view: View, who: int) -> Content:
    if view.scene.together:
        return _collaboration_advice(view, who)
    matrix = _matrix(view.position, who)
    best = matrix.equilibrium()
    own, other = view.scene.names[who], view.scene.names[1 - who]
    rows = (
        [ACTION_NAMES[action], *(signed(round(100 * cell)) for cell in row)]
        for action, row in zip(matrix.rows, matrix.values, strict=True)
    )
    leader, lead = bdi(own if best.value > 0 else other), abs(best.value)
    outlook = filled(
        _("With best play {name} will lead by {lead}."), name=leader, lead=round(lead * 100)
    )
    caption = _("{name}'s lead two turns on, from −100 (lost) to +100 (won)").format(name=own)
    heads = [
        pgettext("corner of a table of actions", "If"),
        *(ACTION_NAMES[each] for each in matrix.columns),
    ]
    return (
        h("p", _("With best play the next two turns are about even.") if lead < _EVEN else outlook),
        _mix_bars(own, best.rows),
        _mix_bars(other, best.columns),
        note(
            _("Choose at random in these shares, and no reply does better against you on average.")
        ),
        h("div", data_table(caption, heads, rows), cls="payoffs"),
    )
