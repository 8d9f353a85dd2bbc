"""Every control on every screen names a real action, and drawing a screen changes nothing."""

import inspect
import pickle

import pytest

import inglenook
from support.screens import Clicker, controls_in


def remembered(clicker):
    """All the plain state of the device and of what draws it."""
    device = clicker.device
    owners = (*clicker.screen.actors.values(), clicker.screen.playing.news, device.hand_over)
    plain = str | int | float | tuple | set | frozenset | None
    values = [{k: v for k, v in vars(each).items() if isinstance(v, plain)} for each in owners]
    return pickle.dumps([values, device.drafts.values, device.page, device.changes])


@pytest.mark.parametrize("game", inglenook.GAMES)
def test_controls_fit_their_actions_and_drawing_only_reads(game):
    played = inglenook.selfplay(game, "actions", max_moves=150)
    firsts = {move.kind: at for at, move in enumerate(played.moves)}
    for at in firsts.values():
        table = played.fork()
        table.cut(at)
        clicker = Clicker.at(table).send("device.take", seat=table.waiting[0])
        drawers = "", "sheets", "coach"
        for page in clicker.screen.parts if at == min(firsts.values()) else drawers:
            before = remembered(clicker.send("device.open_page", page=page))
            assert clicker.screen.draw() == clicker.html
            assert remembered(clicker) == before
            for _, (name, arguments) in controls_in(clicker.html):
                prefix, _, action = name.partition(".")
                run = clicker.screen.actors[prefix].actions[action]
                inspect.signature(run).bind_partial(**arguments)
                if name == "device.open_page" and arguments:
                    assert arguments["page"] in clicker.screen.parts


def test_an_unknown_action_is_a_failure_and_not_a_silence(caplog):
    clicker = Clicker.of("dance")
    clicker.screen.handle("device.close", {})
    assert clicker.failed
    assert "KeyError: 'close'" in caplog.text
