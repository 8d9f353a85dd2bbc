"""Checks that what a player needs is in sight, on a phone and at a desk."""

import os
from random import Random

from inglenook.game import at_random

LONG_ENOUGH = 50  # moves
SIZES = {"phone": {"width": 375, "height": 667}, "desk": {"width": 1280, "height": 720}}
SHOTS = os.environ.get("INGLENOOK_SHOTS")

SEND = """async (root, action) => {
    const control = root.appendChild(document.createElement("button"));
    control.dataset.act = JSON.stringify(action);
    control.click();
    control.remove();
    while ("busy" in root.dataset) await new Promise((later) => setTimeout(later, 2));
}"""

# The board is laid out by its own size, so one visit to the page can try it at both.
LOOK = """(root, sizes) => Object.entries(sizes).flatMap(([size, { width, height }]) => {
    Object.assign(root.style, { width: `${width}px`, height: `${height}px` });
    const all = (selector) => [...root.querySelectorAll(selector)];
    const inSight = (element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const at = (y) => root.getRootNode().elementFromPoint((left + right) / 2, y);
        const hit = (y) => element.contains(at(y));
        return right <= width && bottom <= height && hit(top + 3) && hit(bottom - 3);
    };
    const pause = all(".tools button").filter((each) => each.textContent === "Pause");
    const [main, question] = [all(".moves [data-main]"), all(".step .prompt").slice(0, 1)];
    const faults = [...all(".whose, .dock, .call summary"), ...pause, ...question, ...main]
        .filter((element) => !inSight(element))
        .map((element) => `${element.className} is out of sight`);
    const [[scene], [picture]] = [all(".scene"), all(".picture")];
    if (scene.clientHeight < 0.35 * picture.offsetHeight) faults.push("the picture is cut off");
    if (!main.length) faults.push("no main button");
    if (!pause.length) faults.push("no Pause");
    for (const each of all(".shell, .body")) {
        if (each.scrollHeight > each.clientHeight) faults.push(`${each.className} scrolls`);
    }
    Object.assign(root.style, { width: "", height: "" });
    return faults.map((fault) => `${size}: ${fault}`);
})"""


def ending(frame):
    """Two of the games go on until somebody calls the end."""
    return frame.ask("finale") or frame.ask("finish")


def actions(screen):
    """Plays a Clicker's game to its end. Yields each action, and the kind of step that follows."""
    table, rng = screen.device.table, Random(0)
    while not table.over:
        hand_over = screen.device.hand_over
        if hand_over.wanted and not hand_over.holder:
            action = "device.take", {"seat": hand_over.wanted[0]}
        elif hand_over.holder and not hand_over.frame().asks:
            action = "device.take", {"seat": None}
        elif table.move_count > LONG_ENOUGH and (end := ending(screen.device.frame)):
            action = "forms.play", {"form": end.id, "fields": {}}
        else:
            frame = table.frame(screen.device.frame.asks[0].seat)
            kind, fields = rng.choice((at_random, table.game.bots["easy"]))(frame, rng)
            if not (ask := screen.device.frame.ask(kind, frame.seat)):
                continue
            action = "forms.play", {"form": ask.id, "fields": fields}
        asks = screen.send(action[0], **action[1]).device.frame.asks
        yield action, asks[0].kind if asks else "over" if table.over else "hand-over"


def shoot(page, stem):
    for size, viewport in SIZES.items():
        page.set_viewport_size(viewport)
        page.screenshot(path=f"{SHOTS}/{stem}-{size}.png")
