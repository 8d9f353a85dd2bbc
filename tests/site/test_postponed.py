"""A library's placeholder, with a small library and an importer of our own."""

import importlib
import sys

import pytest

from inglenook_site.page.postponed_imports import PostponedLibrary

KETTLE = """
class Kettle:
    def __init__(self, cups):
        self.cups, self.notes = cups, {}
"""
KITCHEN = """
import kettle
from kettle import Kettle
big = Kettle(cups=8)
big.colour = "red"
big.notes["twin"] = Kettle(2)
def is_kettle(value):
    import kettle
    return isinstance(value, kettle.Kettle)
"""


@pytest.fixture
def kitchen(tmp_path, monkeypatch):
    (tmp_path / "kettle.py").write_text(KETTLE)
    (tmp_path / "kitchen.py").write_text(KITCHEN)
    monkeypatch.syspath_prepend(tmp_path)
    arrivals = []
    with PostponedLibrary(
        "kettle", isinstance_only=("Kettle",), on_load=lambda: arrivals.append(1)
    ).postponed():
        module = importlib.import_module("kitchen")
    module.arrivals = arrivals
    yield module
    del sys.modules["kitchen"], sys.modules["kettle"]


def test_checking_a_class_imports_nothing(kitchen):
    assert not kitchen.is_kettle(3) and not hasattr(kitchen.kettle, "__file__")
    assert kitchen.arrivals == []


def test_the_first_use_does_what_was_noted(kitchen):
    assert (kitchen.big.cups, kitchen.big.colour, kitchen.big.notes["twin"].cups) == (8, "red", 2)
    assert kitchen.is_kettle(kitchen.Kettle(1)) and isinstance(kitchen.Kettle(1), kitchen.Kettle)
    assert kitchen.arrivals == [1]


def test_a_later_importer_gets_the_real_class(kitchen):
    from kettle import Kettle

    assert isinstance(Kettle, type)


def test_an_import_that_fails_can_be_tried_again(kitchen, tmp_path):
    (tmp_path / "kettle.py").write_text("raise OSError('offline')")
    with pytest.raises(OSError, match="offline"):
        kitchen.Kettle(1)
    assert not kitchen.is_kettle(3)
    (tmp_path / "kettle.py").write_text(KETTLE)
    assert kitchen.big.cups == 8
