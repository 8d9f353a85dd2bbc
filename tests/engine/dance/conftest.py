import pytest

from inglenook.games.dance import ACTIONS, Dancer, Position, Rules


def _dancer(rng):
    earth, air, fire, water = (rng.randint(low, 9) for low in (1, 0, 0, 1))
    stats = (rng.randint(*bounds) for bounds in ((1, earth), (0, air), (0, fire), (-water, water)))
    return Dancer(*stats, earth, air, fire, water)


def _position(rng):
    rules = Rules(
        *(rng.randint(0, 4) for _ in range(3)),
        rng.random() < 0.5,
        rng.choice(["advance_back", "advance_forward", "both_back"]),
        *(rng.random() < 0.5 for _ in range(4)),
    )
    last = rng.choice([("", ""), tuple(rng.choices(ACTIONS, k=2))])
    return Position((_dancer(rng), _dancer(rng)), rng.randint(0, 6), last, rules)


@pytest.fixture
def any_position():
    """Makes a position with any elements, strengths and rulings."""
    return _position
