"""Tap to paint on every device of a six-seat room, on loopback. The manual gives the method."""

import json
import os
import tempfile
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

import inglenook
from inglenook_site.builder import build
from support.brokers import Broker
from support.browsing import PHONE, Visitor, launch, serving
from support.long_game import next_move
from support.rooming import at_move, let_in, open_room, press

PLAYERS = ("Ada", "Ben", "Cleo", "Dev", "Eli", "Fay")
MOVES = int(os.environ.get("INGLENOOK_MOVES", "60"))
THINKING = 250  # ms between one move's last paint and the next tap
TARGET = 150  # ms

# Times are taken in the pages, on the clock that they share, so that Playwright adds nothing.
PROBE = """() => {
    window.probe?.observer.disconnect();
    const root = document.querySelector("#stage > *").shadowRoot.querySelector(".inglenook");
    const now = () => performance.timeOrigin + performance.now();
    const painted = () => new Promise((done) => requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => done(now());
        port2.postMessage(0);
    }));
    const paints = {};
    const paintOf = (moves) => (paints[moves] ??= Promise.withResolvers());
    const moved = () => paintOf(root.querySelector(".shell").dataset.moves).resolve(painted());
    const observer = new MutationObserver(moved);
    observer.observe(root, { subtree: true, attributeFilter: ["data-moves"] });
    // Presses a button that carries this action, as the board's own buttons do.
    function press(action) {
        const button = Object.assign(document.createElement("button"), { hidden: true });
        button.dataset.act = action;
        root.append(button);
        button.click();
        button.remove();
    }
    window.probe = {
        observer,
        take: press,
        async tap([action, after, moves]) {
            await new Promise((done) => setTimeout(done, after));
            const tapped = now();
            press(action);
            const pressed = await painted();
            await paintOf(moves).promise;
            await new Promise((done) => setTimeout(done, 100)); // for the other devices
            return [tapped, pressed];
        },
        paint: (moves) => paintOf(moves).promise,
    };
}"""


def p95(times):
    return quantiles(times, n=20, method="inclusive")[-1]


def row(measure, times, most=None):
    verdict = "" if most is None else f"{most} ms: {'met' if p95(times) <= most else 'MISSED'}"
    print(f"| {measure} | {median(times):.0f} ms | {p95(times):.0f} ms | {verdict} |")


def processor_time(browser):
    """Seconds, for all of the browser's processes."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return sum(process["cpuTime"] for process in processes)


def open_table(page, table):
    table = table.separate()  # or the page would take it for an older copy of its own game
    press(page, "Menu")
    page.get_by_role("button", name="Open a save").click()
    file = {"name": "save.json", "mimeType": "application/json", "buffer": table.save().encode()}
    page.get_by_label("Choose a save file").set_input_files(file)
    at_move(table.move_count, page)


def play(table, pages, shared=False):
    """For each move: who tapped, how soon the tap showed, and how soon each device painted."""
    player, devices = inglenook.bot("hounds", "easy", "rooms"), list(dict.fromkeys(pages.values()))
    for page in devices:
        page.evaluate(PROBE)
    for _ in range(MOVES):
        seat, kind, fields = next_move(table, player)
        form = table.frame(seat).ask(kind).id
        table.answer(seat, kind, fields)
        if shared:
            pages[seat].evaluate(
                "(take) => probe.take(take)", json.dumps(["device.take", {"seat": seat}])
            )
        action = json.dumps(["forms.play", {"form": form, "fields": fields}])
        tap = [action, THINKING, table.move_count]
        tapped, pressed = pages[seat].evaluate("(tap) => probe.tap(tap)", tap)
        paints = [page.evaluate("(n) => probe.paint(n)", table.move_count) for page in devices]
        yield seat, pressed - tapped, [paint - tapped for paint in paints]


def report(title, alone, moves, work):
    every, one = ([time for *_, paints in run for time in paints] for run in (moves, alone))
    print(f"\n| Tap to paint, {title} | Median | p95 | At most |\n|---|---|---|---|")
    row("One device, no room (the yardstick)", one)
    row("A guest's tap shows as pressed", [pressed for seat, pressed, _ in moves if seat != "p1"])
    for at in range(len(PLAYERS)):
        row(f"Guest {at}" if at else "The host", [paints[at] for *_, paints in moves], TARGET)
    row("All devices", every, TARGET)
    print(f"\nAll devices against one: {p95(every) / p95(one):.1f}× at p95")
    print(f"Processor time, all six devices together: {work:.0f} ms a move", flush=True)


def two_devices(table, pages):
    """Six seats, but a core for each device even on a small machine."""
    press(pages["p1"], "Back to the game")
    pages["p1"].emulate_media(reduced_motion="no-preference")
    moves = list(play(table, pages, shared=True))
    print(
        "\n| Tap to paint, six seats on two devices | Median | p95 | At most |\n|---|---|---|---|"
    )
    row("Both devices", [time for *_, paints in moves for time in paints], TARGET)


def main():
    table = inglenook.new("hounds", PLAYERS, "rooms")
    motions = {"no-preference": "animated", "reduce": "reduced motion"}
    with tempfile.TemporaryDirectory() as folder, Broker() as broker, sync_playwright() as pw:
        site = build(Path(folder, "site"), ["hounds"], {"brokers": [broker.url]}, lessons=False)
        with serving(site.folder) as server, launch(pw) as browser:
            name, cores = Path(broker.program).name, os.cpu_count()
            print(f"Chromium {browser.version}, {name}, {cores} cores, {MOVES} moves of Hounds")
            visitors = [Visitor(browser, server.url, viewport=PHONE) for _ in PLAYERS]
            host, alone, twin = visitors[0].open("hounds"), {}, table.fork()
            open_table(host, table)
            for motion in motions:
                host.emulate_media(reduced_motion=motion)
                alone[motion] = list(play(twin, dict.fromkeys(table.seats, host), shared=True))

            open_table(host, table)
            link, pages = open_room(host), dict.fromkeys(table.seats, host)
            for seat, visitor in zip(table.setup.seats[1:], visitors[1:], strict=True):
                pages[seat.id] = let_in(host, visitor.open(link), seat.name, f"Seat as {seat.name}")
                if seat.id == "p2":
                    two_devices(table, pages)
            # With no graphics card, six screens' animations are all drawn on the same few cores.
            for motion, title in motions.items():
                for page in pages.values():
                    page.emulate_media(reduced_motion=motion)
                before = processor_time(browser)
                moves = list(play(table, pages))
                work = 1000 * (processor_time(browser) - before) / MOVES
                report(title, alone[motion], moves, work)
            if problems := [problem for visitor in visitors for problem in visitor.close()]:
                raise SystemExit("\n".join(problems))


if __name__ == "__main__":
    main()
