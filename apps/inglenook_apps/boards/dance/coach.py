"""Advice from the public numbers alone."""

from functools import lru_cache

from inglenook.basics.grammar import possessive
from inglenook.games.dance import Matrix, Position, View, payoff_matrix
from inglenook.games.dance.advice import strong_mix
from inglenook.games.dance.words import signed
from inglenook.markup import Content, Html, bdi, h
from inglenook.messages import listed
from inglenook_apps.kit.elements import data_table, note

_EVEN = 0.02  # a lead that is not worth naming


@lru_cache(maxsize=4)
def _matrix(position: Position, who: int) -> Matrix:
    return payoff_matrix(position, who, turns=2)


def _mix_bars(name: str, mix: dict[str, float]) -> Html:
    shares = (
        h("li", h("span", act.title()), h("i", style=f"width:{share * 0.55:.0%}"), f"{share:.0%}")
        for act, share in sorted(mix.items(), key=lambda pair: -pair[1])
        if share >= 0.005
    )
    return h("div", h("strong", bdi(possessive(name)), " best mix"), h("ul", shares), cls="mix")


def _collaboration_advice(view: View, who: int) -> Content:
    best = [act.title() for act, share in strong_mix(view.position, who, True).items() if share]
    return (
        h("p", "For ", bdi(view.scene.names[who]), ": ", h("strong", listed(best, "or")), "."),
        note(
            "Looking two turns ahead, that best keeps you level while you both run down, "
            "even if your partner has another plan."
        ),
    )


def advice(view: View, who: int) -> Content:
    if view.scene.together:
        return _collaboration_advice(view, who)
    matrix = _matrix(view.position, who)
    best = matrix.equilibrium()
    own, other = view.scene.names[who], view.scene.names[1 - who]
    rows = (
        [action.title(), *(signed(round(100 * cell)) for cell in row)]
        for action, row in zip(matrix.rows, matrix.values, strict=True)
    )
    leader, lead = bdi(own if best.value > 0 else other), abs(best.value)
    outlook: Content = "With best play ", leader, f" will lead by {lead * 100:.0f}."
    caption = f"{possessive(own)} lead two turns on, from −100 (lost) to +100 (won)"
    return (
        h("p", "With best play the next two turns are about even." if lead < _EVEN else outlook),
        _mix_bars(own, best.rows),
        _mix_bars(other, best.columns),
        note("Choose at random in these shares, and no reply does better against you on average."),
        h("div", data_table(caption, ["If", *map(str.title, matrix.columns)], rows), cls="payoffs"),
    )
