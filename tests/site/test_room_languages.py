"""A Spanish guest at a German host's table."""

import json
from contextlib import contextmanager

import pytest

import inglenook
from inglenook.basics.message_json import pack
from inglenook.basics.stock import Stock
from inglenook.fields import Text
from inglenook.languages import reading_in, translate, translated
from inglenook.messages import Message, _
from inglenook_site.cli import main
from inglenook_site.page import bus
from inglenook_site.page.rooms import feature  # noqa: F401 (it adds the topic "room.story")
from support.room_pages import Pages


@contextmanager
def at(phone):
    """The page's language, as the bus sets it."""
    before, bus.language = bus.language, phone.device.language
    with reading_in(bus.language):
        yield phone
    bus.language = before


class TwoLanguages(Pages):
    def event(self, device, event, **details):
        with at(device):
            return super().event(device, event, **details)


def seated(game):
    pages, table = TwoLanguages(), inglenook.new(game, seed="room")
    pages.open(game, table)
    guest = pages.knock("Inés")
    pages.host.send("room.seat", id=guest.id, seats=list(table.seats))
    pages.host.device.language, guest.device.language = "de", "es"
    return pages, table, guest


def text_of(phone):
    with at(phone):
        phone.device.refresh()
        return phone.text


def request(guest, kind, /, **details):
    with at(guest):
        guest.screen.parts["room"].session.ask(kind, **details)
    guest.pages.flow()


@pytest.mark.parametrize("game", inglenook.GAMES)
def test_a_guest_reads_the_game_in_spanish_and_a_suggestion_stays_stock(game):
    pages, table, guest = seated(game)
    bot, connection = inglenook.bot(game, seed=1), guest.device.connection
    while not table.over and table.move_count < 8:
        seat = table.waiting[0]
        kind, fields = bot.move(table.frame(seat))
        with at(guest):
            frame = connection.frame(seat)
            assert translated(frame) == table.frame(seat, language="es")
            texts = (field for field in frame.ask(kind).fields if isinstance(field, Text))
            taken = {field.name: (field.default, *field.suggestions)[-1] for field in texts}
            shown = {name: "".join(translate(text)) for name, text in taken.items()}
            connection.submit(frame.ask(kind), fields | shown, lambda: None)
        pages.flow()
        arrived = {name: table.moves[-1].fields[name] for name in taken}
        assert pack(arrived) == pack(taken)
    assert table.move_count


def test_each_reads_the_room_and_its_refusals_in_their_own_language():
    pages, table, guest = seated("dance")
    request(guest, "undo")
    assert "No has hecho ninguna jugada" in text_of(guest)
    request(guest, "move", seat="p1", kind="narrate", ask=guest.ask("narrate").id, fields={})
    assert "Escribe algo primero." in text_of(guest)
    table.play("p1", "narrate", text="The lamps are lit.")
    request(guest, "undo")
    assert "Inés möchte 1 Zug zurücknehmen." in text_of(pages.host)
    assert "Inés ha pedido deshacer una jugada." in text_of(guest)
    with at(pages.host):
        pages.host.send("room.undo", allow=False)
    assert "El anfitrión prefiere seguir sin deshacer." in text_of(guest)


def test_what_a_guest_sends_never_becomes_a_message():
    _pages, table, guest = seated("dance")
    ask = guest.ask("narrate")
    packed = pack(_("The game is over."))
    request(guest, "move", seat=ask.seat, kind="narrate", ask=ask.id, fields={"text": packed})
    assert table.move_count == 0
    typed = json.dumps(packed)
    request(guest, "move", seat=ask.seat, kind="narrate", ask=ask.id, fields={"text": typed})
    line = guest.device.connection.frame(None).log[-1]
    assert (line.text, isinstance(line.text, Message | Stock)) == (typed, False)


def test_a_stored_copy_and_a_kept_story_follow_the_reader():
    pages, table, guest = seated("dance")
    table.play("p1", "narrate", text="The lamps are lit.")
    table.end_chapter()
    pages.flow()
    pages.drop(guest)
    reloaded = pages.visitor(guest)
    with reading_in("de"):
        assert translate(reloaded.device.public.log[-1].text).startswith("Ende von Kapitel 1")
    reloaded.device.language = "es"
    pages.connect(reloaded)
    with at(reloaded):
        reloaded.send("room.leave")
    [kept] = reloaded.stories.values()
    assert (kept["language"], "Fin del capítulo 1" in kept["page"]) == ("es", True)
    with at(pages.host):
        answer = json.loads(bus.receive("room.story", json.dumps(kept["source"])))
    assert "Ende von Kapitel 1" in answer["value"]


def test_the_command_prints_a_story_in_a_language(tmp_path, capsys):
    path, table = tmp_path / "game.json", inglenook.new("dance")
    path.write_text(table.save(), encoding="utf-8")
    main(["story", str(path), "--language", "es"])
    assert capsys.readouterr().out == table.story(language="es") + "\n"
