"""The relationship wheel: nine arrows, each with a verb."""

from __future__ import annotations

from dataclasses import dataclass, replace

from inglenook.games.dulse.cast import ARRAS, BASTON, CALLA, DULSE, SEATS

VERBS = ("adore", "loathe", "desire", "deceive", "support", "frustrate", "envy", "fear")
PICKERS = (DULSE, ARRAS, BASTON, CALLA) * 2 + (DULSE,)

# An arrow is named from-to. The three that start at Dulse point both ways.
ARROWS = (
    "dulse-arras",
    "dulse-baston",
    "dulse-calla",
    "arras-baston",
    "baston-arras",
    "baston-calla",
    "calla-baston",
    "calla-arras",
    "arras-calla",
)


def ends(arrow: str) -> tuple[str, str]:
    source, _, target = arrow.partition("-")
    return source, target


def mutual(arrow: str) -> bool:
    return arrow.startswith(DULSE)


def own_arrows(seat: str) -> tuple[str, ...]:
    """The three arrows that say how this character feels."""
    return tuple(a for a in ARROWS if ends(a)[0] == seat or (mutual(a) and seat in ends(a)))


def conjugated(arrow: str, verb: str) -> str:
    """The verb as it reads on this arrow: both adore, but one adores."""
    if mutual(arrow):
        return verb
    return "envies" if verb == "envy" else f"{verb}s"


@dataclass(frozen=True)
class Wheel:
    names: tuple[str, ...]  # in the order of the seats
    verbs: tuple[str, ...] = ("",) * len(ARROWS)  # in the order of the arrows; "" while empty

    def __getitem__(self, arrow: str) -> str:
        return dict(zip(ARROWS, self.verbs, strict=True))[arrow]

    def _repr_html_(self) -> str:
        from inglenook.games.dulse.picture import draw_wheel

        return draw_wheel(self)

    @property
    def filled(self) -> int:
        return len(ARROWS) - self.verbs.count("")

    @property
    def unused(self) -> tuple[str, ...]:
        return tuple(verb for verb in VERBS if verb not in self.verbs)

    def name(self, seat: str) -> str:
        return self.names[SEATS.index(seat)]

    def written(self, arrow: str, verb: str) -> Wheel:
        at = ARROWS.index(arrow)
        return replace(self, verbs=(*self.verbs[:at], verb, *self.verbs[at + 1 :]))

    def label(self, arrow: str) -> str:
        return (" and " if mutual(arrow) else " toward ").join(map(self.name, ends(arrow)))

    def sentence(self, arrow: str, verb: str = "") -> str:
        """What an arrow says, or would say with this verb. It has no full stop."""
        source, target = map(self.name, ends(arrow))
        verb = verb or self[arrow]
        word = conjugated(arrow, verb) if verb else "…"
        if mutual(arrow):
            return f"{source} and {target} {word} each other"
        return f"{source} {word} {target}"

    def recalled(self, arrow: str) -> str:
        """What an arrow says, in the past tense."""
        source, target = map(self.name, ends(arrow))
        word = "envied" if self[arrow] == "envy" else f"{self[arrow].removesuffix('e')}ed"
        if mutual(arrow):
            return f"{source} and {target} {word} each other"
        return f"{source} {word} {target}"

    def mirrored(self, arrow: str) -> bool:
        """Whether a one-way arrow has the same verb as the one that comes back."""
        source, target = ends(arrow)
        return not mutual(arrow) and self[arrow] == self[f"{target}-{source}"] != ""
