"""What can be learnt from a recording of a Hounds room: with no key, and with seat p2's."""

import json

from inglenook_site.page.rooms.frame_sync import FrameCopy
from support.room_scripts import run_script


def hidden_from(seat, table, at):
    others = (pirate for pirate in table.step(at).state.crew if pirate.seat != seat)
    held = {card for pirate in others for card in pirate.hand if card not in pirate.shown}
    return held - set(table.frame().view.adventure.cards)  # these come from another deck


def the_broker_saw_no_words(packets, table, link, tale):
    seen = b"\n".join(topic.encode() + payload for topic, payload in packets)
    assert len(packets) > 100
    lines = {line.text[:12] for seat in table.seats for line in table.frame(seat).log}
    for words in (
        *table.setup.players,
        "Television",
        table.setup.seed,
        tale,
        "hounds",
        "inglenook",
        link[-60:-40],
        *lines,
    ):
        assert words.encode() not in seen


def the_guest_could_read_no_secret(packets, table, link, tale, guest, folder):
    [record] = guest.evaluate(
        "Object.entries(localStorage).filter(([k]) => / guest /.test(k)).map(([, v]) => v)"
    )
    given = {
        "invitation": link.rpartition("/")[2],
        "identity": json.loads(record)["identity"],
        "packets": [payload.hex() for payload in dict.fromkeys(p for _, p in packets)],
    }
    opened = json.loads(run_script("listen_in.mjs", folder, json.dumps(given)))
    everything = "".join(
        json.dumps(p["head"]) + bytes.fromhex(p["body"]).decode(errors="replace") for p in opened
    )
    assert tale in everything
    assert table.setup.seed not in everything

    sessions = {}
    for packet in opened:
        if packet["lane"] == "toGuest" and "seq" in (head := packet["head"]):
            sessions.setdefault(head["session"], {})[head["seq"]] = packet
    checked = set()
    for chunks in sessions.values():
        copies, pieces = {}, b""
        for seq in range(len(chunks)):
            if seq not in chunks:  # sent while the recorder was reconnecting
                break
            pieces += bytes.fromhex(chunks[seq]["body"])
            if chunks[seq]["head"]["more"]:
                continue
            text, pieces = pieces.decode(), b""
            message = json.loads(text)
            copies |= {seat: FrameCopy(whole) for seat, whole in message.get("copy", {}).items()}
            for seat, change in message.get("changes", {}).items():
                copies[seat].advance(change)
            for seat, copy in copies.items():
                assert seat in ("", "p2")
                at = copy.frame.moves
                assert copy.frame == table.frame(seat or None, at)
                secrets = hidden_from("p2", table, at)
                assert secrets
                assert not [card for card in secrets if f'"{card}"' in text]
                checked.add(at)
    assert len(checked) > table.move_count // 2
