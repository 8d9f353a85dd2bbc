"""Share links, as people really pass them on."""

import json
import random
import textwrap
import tracemalloc
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from pathlib import Path
from urllib.parse import quote

import pytest

import inglenook
from inglenook import BadSave, links
from inglenook.basics import limits
from inglenook_site.cli import main

SITE = "https://example.org/inglenook/"
FROZEN = Path(__file__).with_name("frozen_link.txt")  # made by the first release; never remade
SHORT = Path(__file__).parents[1] / "saves" / "links" / "format2.json"


@pytest.fixture(scope="module")
def table():
    table = inglenook.selfplay("hounds", seed="7")
    table.play("p1", "narrate", text="שלום 🦜 <b>&amp;</b> #/dance/link/1.AAAA")
    return table


@pytest.fixture(scope="module")
def link(table):
    return SITE + links.fragment(table)


def wrapped(link, between, width=72):
    return between.join(link[at : at + width] for at in range(0, len(link), width))


def link_to(content, version=1):
    return f"{SITE}#/dance/link/{version}.{urlsafe_b64encode(zlib.compress(content)).decode()}"


PASSED_ON = {
    "as it is": lambda link: link,
    "the fragment alone": lambda link: link.removeprefix(SITE),
    "in a sentence": lambda link: f"Here's our game ({link}). See you on Friday!",
    "in angle brackets": lambda link: f"<{link}>",
    "wrapped": lambda link: wrapped(link, "\r\n"),
    "wrapped narrowly": lambda link: wrapped(link, "\n", 7),
    "quoted": lambda link: textwrap.indent(wrapped(link, "\n"), "> > "),
    "quoted in HTML": lambda link: wrapped(link, "<br>&gt; "),
    "with escaped spaces": lambda link: wrapped(link, "%20%0A"),
    "with soft breaks": lambda link: wrapped(link, "\u200b\u00ad", 20),
    "quoted-printable": lambda link: wrapped(link, "=\r\n"),
    "padded": lambda link: f"  {link}==%3D\n",
    "tracked": lambda link: link.replace("#", "?fbclid=x#") + "?utm_source=chat&a=1",
    "escaped for Markdown": lambda link: link.replace("_", r"\_").replace("-", r"\-"),
    "behind a short label": lambda link: f"[{link[:90]}…]({link})",
    "in a link checker": lambda link: f"https://example.net/?url={quote(link, safe='')}&data=05",
    "as UTF-16": lambda link: f"{link}\r\n".encode("utf-16"),
    "in a Windows-1252 message": lambda link: f"Zoë’s game: {link}".encode("cp1252"),
    "with a BOM": lambda link: link.encode("utf-8-sig"),
    "as a shortcut file": lambda link: f"[InternetShortcut]\r\nURL={link}\r\n",
}


@pytest.mark.parametrize("way", PASSED_ON)
def test_a_link_opens_the_same_however_it_is_passed_on(way, table, link, tmp_path, capsysbinary):
    passed = PASSED_ON[way](link)
    file = tmp_path / "message.txt"
    file.write_bytes(passed if isinstance(passed, bytes) else passed.encode())
    assert not main(["story", str(file)])
    assert capsysbinary.readouterr().out.decode() == table.story() + "\n"


@pytest.mark.parametrize("game", inglenook.GAMES)
def test_a_link_holds_the_whole_save_in_less_room(game):
    table = inglenook.selfplay(game, seed="1")
    table.give(table.seats[0], "easy")
    fragment = links.fragment(table)
    assert fragment.startswith(f"#/{game}/link/1.")
    assert links.load(fragment).save() == table.save()
    assert len(fragment) < len(table.save()) / 2


@pytest.mark.parametrize("game", inglenook.GAMES)
def test_a_short_link_holds_the_same_and_a_frozen_one_still_opens(game):
    table = inglenook.selfplay(game, seed="1", max_moves=60)
    short = links.fragment(table, short=True)
    assert short.startswith(f"#/{game}/link/2.")
    assert links.load(short).save() == table.save()
    assert len(short) < 0.8 * len(links.fragment(table))
    with pytest.raises(BadSave, match=r"cut short, after move [1-9]"):
        links.load(short[:-40])
    # It names every stock entry by its id alone, so none of those may ever go.
    frozen = links.load(json.loads(SHORT.read_bytes())[game])
    assert (frozen.move_count, frozen.by_post, frozen.leave_out) == (13, True, ("Spiders",))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"digest":', '"digest":1,"was":', "replays to a different game"),
        ('"seed":"7"', '"seed":"8"', "opening no longer"),
        ('"@":"hounds.', '"@":"later.', "content that this Inglenook lacks"),
        ('["p1",', '["p1",0,', r"Move \d+ of \d+ is damaged"),
        ('"game":"hounds"', '"game":"chess"', "set-up is not valid"),
    ],
)
def test_a_short_link_that_does_not_replay_names_the_cause(table, old, new, cause):
    packed = links.fragment(table, short=True).partition("2.")[2]
    head, _, tail = zlib.decompress(urlsafe_b64decode(packed)).decode().rpartition(old)
    with pytest.raises(BadSave, match=cause):
        links.load(link_to(f"{head}{new}{tail}".encode(), version=2))


def test_a_link_never_ends_in_punctuation():
    assert {links.fragment(inglenook.new("dance", seed=n))[-1] for n in range(40)} == {"A"}


def test_a_released_link_still_opens():
    table = links.load(FROZEN.read_bytes())
    assert (table.game.id, table.move_count, table.setup.players) == ("dance", 3, ("Zoë", "Bo"))
    assert "A first touch 🤺" in table.story()


def test_a_save_that_quotes_a_link_is_a_save(table):
    quoting = table.fork()
    quoting.play("p1", "narrate", text=SITE + links.fragment(inglenook.new("dance")))
    save = quoting.save()
    for passed in f"\n{save}".encode("utf-8-sig"), save.encode("utf-16"), f"```json\n{save}```":
        assert links.load(passed).save() == save
    with pytest.raises(BadSave, match="not an Inglenook save"):
        links.load(f"Here it is: {save}")


@pytest.mark.parametrize(("start", "piece"), [("", "%"), ("", "ab "), ('{"a":[', '{"a":0},')])
def test_a_big_foreign_file_is_refused_in_little_memory(start, piece, monkeypatch):
    monkeypatch.setattr(limits, "VALUES", 10_000)
    text = start + piece * (1_000_000 // len(piece))
    tracemalloc.start()
    try:
        with pytest.raises(BadSave):
            links.load(text)
        assert tracemalloc.get_traced_memory()[1] < 6 * len(text)
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("after", ["", "… read more in the app"])
def test_a_link_cut_short_offers_its_good_moves(table, link, after):
    with pytest.raises(BadSave, match=r"This link is .*cut short, after move \d+") as caught:
        links.load(link[: len(link) * 2 // 3] + after)
    good = caught.value.table
    assert 10 < good.move_count == caught.value.move - 1 < table.move_count
    assert good.moves == table.moves[: good.move_count]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{SITE}#/dance/link/", "cut short or damaged, before its first move"),
        (f"{SITE}#/dance/link/1.eNq", "cut short, before its first move"),
        (f"{SITE}#/dance/link/1.not-a-game", "damaged"),
        (link_to(b"{}", version=3), r"newer Inglenook \(format 3"),
        (link_to(b'{"a": 1}'), "not an Inglenook save"),
        (f"{SITE}#/dance", "This address holds no game"),
        ("", "empty"),
    ],
)
def test_a_link_with_no_game_names_the_cause(text, cause):
    with pytest.raises(BadSave, match=cause) as caught:
        links.load(text)
    assert caught.value.table is None


def test_an_edited_link_names_the_move(table):
    save = json.loads(table.save())
    save["moves"][5]["kind"] = "cheat"
    with pytest.raises(BadSave, match=r"Move 6 of \d+ is not legal"):
        links.load(link_to(json.dumps(save).encode()))


def test_the_limit_holds_after_decompression(table):
    save = table.save().encode()
    assert links.load(link_to(save.ljust(limits.SAVE_BYTES))).move_count == table.move_count
    bomb = link_to(save.ljust(4 * limits.SAVE_BYTES))
    tracemalloc.start()
    try:
        with pytest.raises(BadSave, match="limit of 16 MB"):
            links.load(bomb)
        assert tracemalloc.get_traced_memory()[1] < 2.5 * limits.SAVE_BYTES
    finally:
        tracemalloc.stop()


def test_a_damaged_link_opens_the_same_or_raises_bad_save():
    table = inglenook.selfplay("dance", seed="3")
    link, chance, refused = links.fragment(table), random.Random(5), 0
    for _ in range(300):
        at = chance.randrange(len(link))
        junk = "".join(chance.choices("Aa0_-%#/.\x00\ud800é ", k=chance.randrange(3)))
        try:
            opened = links.load(link[:at] + junk + link[at + chance.choice([0, 1, 9, 9999]) :])
        except BadSave:
            refused += 1
        else:
            assert opened.save() == table.save()
    assert 200 < refused < 300
