"""`frozen` and `replace` stand in for the standard library's, so they must act as those do."""

import copy
import dataclasses
import inspect
import pickle

import pytest

from inglenook.basics.frozen import frozen, replace
from inglenook.fields import Number, Option, Share


def test_a_frozen_class_acts_as_a_dataclass():
    number = Number("bid", "Bid", 1, 5, note="Chips")
    assert list(inspect.signature(Number).parameters) == [
        *("name", "label", "low", "high", "default", "note", "refusal")
    ]
    twins = dataclasses.replace(number), replace(number), pickle.loads(pickle.dumps(number))
    assert {number, *twins} == {number}
    assert replace(number, high=9) == Number("bid", "Bid", 1, 9, None, note="Chips") != number
    with pytest.raises(dataclasses.FrozenInstanceError):
        number.low = 0
    with pytest.raises(TypeError, match="positional"):
        Number("bid", "Bid", 1, 5, 1, "Chips")
    with pytest.raises(TypeError, match="hihg"):
        replace(number, hihg=9)


def test_a_frozen_class_has_vars_and_can_be_built_on():
    @dataclasses.dataclass(frozen=True)
    class Priced(Option):
        price: int = 0

    class Loud(Option):
        def shouted(self):
            return self.label.upper()

    assert vars(Share("a", "A", 0, 1)) == {"value": "a", "label": "A", "low": 0, "high": 1}
    assert replace(Priced("a", "A", price=2), label="B") == Priced("a", "B", price=2)
    assert copy.copy(Priced("a", "A", price=2)).price == 2
    assert replace(Loud("a", "A"), label="b").shouted() == "B"
    assert type(replace(Option("a", "A"), label="b")) is Option


def test_post_init_runs_and_a_default_factory_is_refused():
    @frozen
    class Tidied:
        name: str

        def __post_init__(self):
            object.__setattr__(self, "name", self.name.strip())

    class Listing:
        names: list = dataclasses.field(default_factory=list)

    assert Tidied(" Ann ") == Tidied("Ann")
    with pytest.raises(TypeError, match="needs @dataclass"):
        frozen(Listing)
