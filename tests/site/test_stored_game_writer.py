"""What Python tells the page to store, and what it offers the players."""

import json
import random
from pathlib import Path

import pytest

import inglenook
from inglenook import links
from inglenook_apps.device.device import Device
from inglenook_apps.pages.saving.other_copy import OtherCopy
from inglenook_apps.pages.saving.save_files import SaveFiles
from inglenook_site.page import bus, stage
from inglenook_site.page.stored_games import browser, offers, sharing, topics
from inglenook_site.page.stored_games.writer import Writer
from support.long_game import long_hounds, next_move
from support.screens import Clicker


@pytest.fixture
def sent(monkeypatch):
    messages = []
    monkeypatch.setattr(bus, "_post", lambda topic, data: messages.append((topic, data)))
    return messages


def screen_with(part, table):
    screen = Clicker.at(table)
    screen.screen.add(part(screen.device))
    screen.device.refresh()
    return screen


def stored(sent):
    """The save that the page holds after these messages."""
    heading, ending, steps = "", "", []
    for topic, data in sent:
        if topic == "keeping.changed":
            change = json.loads(data)
            heading = change.get("heading", heading)
            if "steps" in change:
                assert change["from"] <= len(steps)
                steps[change["from"] :] = change["steps"]
                ending = change["summary"]["ending"]
    moves, story = (",".join(filter(None, (s[part] for s in steps))) for part in ("move", "story"))
    return json.loads(f'{heading[:-1]},{ending},"moves":[{moves}],"story":[{story}]}}')


def test_the_stored_game_follows_moves_undo_redo_and_seating(sent):
    table, chance = long_hounds(5), random.Random(1)
    screen_with(Writer, table)
    player = inglenook.bot("hounds", "easy", seed="1")
    for turn in range(80):
        roll = chance.random()
        if turn == 79:
            table.give("p2", "easy")
        elif turn == 40:
            table.edit_story("title", text="Ours")
            table.rename("p1", "Newcomer")
            table.end_chapter()
        elif action := {20: "hide", 50: "rewrite", 60: "add"}.get(turn):
            table.edit_story(action, chance.choice(table.record.story_ids()), "Our words")
        elif roll < 0.15 and table.move_count > 3:
            table.undo(chance.randint(1, 3))
        elif roll < 0.4 and table.undone:
            table.redo()
        else:
            table.answer(*next_move(table, player))
        assert stored(sent) == json.loads(table.save())
    assert table.rewinds


def test_a_late_move_sends_what_an_early_one_does(sent):
    sizes = []
    for moves in 100, 900:
        table = long_hounds(moves)
        screen_with(Writer, table)
        sent.clear()
        table.play("p1", "narrate", text="Land!")
        assert 0 < sum(len(data) for _, data in sent) < 1000
        table.undo()  # which the heading remembers, for other copies of the game
        sizes.append(sum(len(data) for _, data in sent))
    assert abs(sizes[1] - sizes[0]) < 30  # the digits of the result


def test_a_resumed_game_sends_only_what_its_bots_then_did(sent):
    table = inglenook.new("dance", seed="1")
    table.give("p2", "easy")
    device = Device("dance", table=table)
    Writer(device, "abc", moves=0)
    change = json.loads(sent[-1][1])
    assert (change["from"], len(change["steps"]), "heading" in change) == (1, 1, False)


def test_a_game_stored_by_an_earlier_release_is_stored_whole_at_its_first_change(sent):
    old = (Path(__file__).parents[1] / "saves" / "dance.v2.json").read_text()
    topics.read({"text": old, "ticket": "t"})
    topics.show({"ticket": "t", "stored": "s"})
    assert not any('"steps"' in data for _, data in sent)
    table = stage.screen.device.table
    table.play("p1", "narrate", text="Again")
    assert stored(sent) == json.loads(table.save())
    stage.close()


def test_a_device_that_never_had_a_table_stores_nothing(sent):
    device = Device("dance")
    Writer(device)
    device.drafts.put("set-up/seed", "seed", "a guest's")
    assert sent == []


def test_a_download_is_offered_at_a_chapter_now_and_then():
    table = long_hounds(0)
    screen = screen_with(offers.DownloadOffer, table)
    player, offered = inglenook.bot("hounds", "easy", seed="1"), [0]
    while table.move_count < 130:
        table.answer(*next_move(table, player))
        if "Keep a copy" in screen.html:
            assert any(getattr(line, "style", "") == "heading" for line in table.step(-1).told)
            assert table.move_count - offered[-1] >= offers.MOVES_BETWEEN_OFFERS
            offered.append(table.move_count)
    assert len(offered) > 1


@pytest.mark.parametrize(("answer", "downloads"), [("Keep a copy", 1), ("Not now", 0)])
def test_a_download_is_offered_at_the_end(answer, downloads):
    table = inglenook.selfplay("dance", seed="1")
    table.undo()
    screen = Clicker.at(table)
    topics.add_parts(screen.screen)
    screen.device.refresh()
    assert "Keep a copy" not in screen.html
    table.redo()
    screen.click(answer)
    assert "Keep a copy" not in screen.html
    assert [command["text"] for command in screen.browser_commands] == [table.save()] * downloads
    table.play("p1", "narrate", text="An afterword brings no second offer.")
    assert "Keep a copy" not in screen.html


def test_a_long_link_comes_with_advice_and_one_too_long_is_not_given(monkeypatch):
    monkeypatch.setattr(browser, "base", "https://example.org/")
    screen = screen_with(sharing.Sharing, long_hounds(300)).click("Menu", "Share as a link")
    assert "https://example.org/#/hounds/link/1." in screen.text
    assert "if your chat app cuts it" in screen.text
    monkeypatch.setattr(sharing, "BROWSER_LIMIT", 3000)
    screen.click("Menu", "Share as a link", "Download a save")
    assert "too long for a link" in screen.text
    assert "/link/" not in screen.text


def test_a_board_opens_a_file_that_holds_a_link():
    table, device = long_hounds(9), Device("dance")
    SaveFiles(OtherCopy(device)).open(f"See https://example.org/{links.fragment(table)}\n".encode())
    assert device.table.save() == table.save()


def test_a_move_and_the_bots_replies_are_one_write(sent):
    table = inglenook.new("dance", seed="1", bots={"p2": "easy"})
    screen_with(Writer, table)
    sent.clear()
    table.play("p1", "dance", action="advance")
    assert [len(json.loads(data)["steps"]) for _, data in sent] == [2]


def test_only_the_set_up_forms_that_were_changed_here_are_stored(sent):
    device = Device("hounds", table=long_hounds(3))  # as from a link
    writer = Writer(device)
    device.leave()
    writer.recall_set_up({"set-up/players": {"people": [["Own", ""], ["Cast", ""]]}})
    assert device.set_up.people[0] == ["Own", ""]
    device.set_up.seed.put(seed="once")
    device.begin(long_hounds(0))
    changes = [json.loads(data)["drafts"] for topic, data in sent if "set_up" in topic]
    assert changes == [{"set-up/seed": {"seed": "once"}}, {"set-up/seed": None}]


def test_a_pause_at_set_up_outlives_a_reload_until_it_is_lifted(sent):
    def reloaded():
        forms = {}
        for topic, data in sent:
            if topic == "keeping.set_up_drafted":
                forms |= json.loads(data)["drafts"]
        topics.set_up({"game": "dance", "drafts": forms})
        return stage.screen.device

    reloaded().pause(True)
    assert reloaded().paused
    assert "Everyone is ready" in stage.mirror.view.html
    reloaded().pause(False)
    assert not reloaded().paused
    stage.close()


def test_a_watcher_that_raises_does_not_stop_the_storing(sent):
    table = long_hounds(0)
    device = Device("hounds", table=table)
    table.watch(lambda: 1 / 0)
    device.param.watch(lambda event: 1 / 0, "changes")
    Writer(device)
    table.play("p1", "narrate", text="Land!")
    assert len(stored(sent)["moves"]) == 1
