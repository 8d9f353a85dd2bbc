"""Checks that what a player needs is in sight, on a phone and at a desk."""

import os

SIZES = {"phone": {"width": 375, "height": 667}, "desk": {"width": 1280, "height": 720}}
SHOTS = os.environ.get("INGLENOOK_SHOTS")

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


def shoot(page, stem):
    for size, viewport in SIZES.items():
        page.set_viewport_size(viewport)
        page.screenshot(path=f"{SHOTS}/{stem}-{size}.png")
