"""When an upgrade fails one of these, mend inglenook_apps/widgets/panel_internals.py."""

import re
import sys
import warnings
from pathlib import Path
from unittest.mock import Mock

import panel as pn
import pytest
from bokeh.document import Document
from bokeh.events import ButtonClick
from bokeh.models import Button, RadioGroup, Row
from panel.custom import JSComponent
from panel.io.state import set_curdoc
from pyviz_comms import Comm

import inglenook
from inglenook_apps import controls
from inglenook_apps.widgets import panel_internals
from inglenook_apps.widgets.board import Board
from support.screens import Clicker
from support.toy_game import TOY

OWNERS = {
    "_render_policy": JSComponent,
    "_design": JSComponent(),
    "_update_design": JSComponent,
    "_process_param_change": JSComponent,
    "_send_msg": JSComponent,
    "_apply_update": JSComponent,
    "_models": JSComponent(),
    "_comm": Comm(),
    "_property_values": Row(),
    "_cleanup": JSComponent,
    "_loaded": pn.extension,
    "_views": pn.state,
}


@pytest.mark.parametrize("name", OWNERS)
def test_panel_still_has_this_private_name(name):
    assert hasattr(OWNERS[name], name), f"Panel {pn.__version__} has no {name}"


def test_no_other_module_uses_them():
    root = Path(__file__).parents[2]
    used = re.compile(rf"(?<!self)\.(?:{'|'.join(OWNERS)})\b|_send_msg|_render_policy")
    sources = [*root.glob("apps/**/*.py"), *root.glob("site/**/*.py")]
    found = [path.name for path in sources if used.search(path.read_text(encoding="utf-8"))]
    assert found == ["panel_internals.py"]


def test_a_board_asks_for_no_stylesheet_and_can_be_forgotten():
    board = Clicker.of("dance").board
    root = board.get_root(Document())
    assert root.stylesheets == []
    assert root.id in pn.state._views
    panel_internals.forget(board, root)
    assert root.id not in pn.state._views


def test_nothing_is_pushed_at_a_notebook_page_that_is_not_listening_yet(monkeypatch):
    """Without tornado, as in JupyterLite, Panel would warn that the comm is not open."""
    monkeypatch.setitem(sys.modules, "tornado.ioloop", None)
    board, document = Clicker.of("dance").board, Document()
    root = board.get_root(document, comm := Comm())
    document.add_root(root)
    document.hold()
    with warnings.catch_warnings(record=True) as heard:
        warnings.simplefilter("always")
        board.table.play("p1", "narrate", text="Too soon")
    assert heard == [] and "Too soon" not in root.data.html
    comm._comm = Mock()
    with set_curdoc(document):
        board._on_message(token="a page")
    assert "Too soon" in root.data.html
    comm._comm.open.assert_called_once()


@pytest.mark.parametrize(
    "message",
    [{"token": "a page"}, {"act": "device.pause", "args": {"paused": True}, "token": "a click"}],
)
def test_a_slider_is_heard_when_its_change_comes_in_one_batch_with_a_boards_message(message):
    board, slider, document = Board(inglenook.new("dance")), pn.widgets.IntSlider(), Document()
    comm = Comm()
    comm._comm = Mock()
    root = pn.Row(board, slider).get_root(document, comm)
    document.add_root(root)
    document.hold()
    root.children[1].value = 1
    with set_curdoc(document):
        board._on_message(**message)
    document.unhold()
    assert slider.value == 1


def test_a_stock_button_submits_the_choice_that_comes_in_one_batch_with_its_click():
    table = inglenook.new(TOY, stack={"deck": "As Ks Qs 2h 3h 4h"})
    document, comm = Document(), Comm()
    comm._comm = Mock()
    root = controls(table, "p1").get_root(document, comm)
    document.add_root(root)
    cards = root.select_one({"type": RadioGroup, "labels": ["As", "Ks", "Qs"]})
    lay = root.select_one({"type": Button, "label": "Lay"})
    cards.active = 0
    document.hold()
    cards.active = 2
    document.callbacks.trigger_event(ButtonClick(lay))
    document.unhold()
    assert [move.fields["card"] for move in table.moves] == ["Qs"]
