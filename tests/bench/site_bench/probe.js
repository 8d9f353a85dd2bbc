// Runs in the page before its own scripts. Times are taken here, so that Playwright adds nothing.
window.probe = (() => {
  const painted = () =>
    new Promise((done) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => done(performance.now());
        port2.postMessage(0);
      }),
    );

  const until = (node, test) =>
    new Promise((done) => {
      const check = () => test() && (observer.disconnect(), done());
      const observer = new MutationObserver(check);
      observer.observe(node, { attributes: true, childList: true, subtree: true });
      check();
    });

  const state = () => document.documentElement?.dataset.state;
  const board = () => document.querySelector("#stage > *").shadowRoot.querySelector(".inglenook");
  const screen = () => board().querySelector(".shell").dataset.screen;

  // Presses Quick start as soon as it can be pressed. Resolves to when the board was painted.
  async function start() {
    const early = () => document.querySelector("#early button");
    await until(document, () => early() || ["ready", "failed"].includes(state()));
    const pressed = early();
    pressed?.click();
    await until(document, () => ["ready", "failed"].includes(state()));
    if (state() === "failed") throw new Error(document.getElementById("cause").textContent);
    if (!pressed && screen() === "set-up") {
      [...board().querySelectorAll("button")].find((b) => b.textContent === "Quick start").click();
    }
    await until(board(), () => screen() === "play");
    return painted();
  }

  async function switchTo(game) {
    const began = performance.now();
    location.hash = `/${game}`;
    await until(document, () => state() === "loading");
    return (await start()) - began;
  }

  // Scrolls up and down until Python is ready. Resolves to the gaps between frames.
  function scroll() {
    const gaps = [];
    return new Promise((done) => {
      let last;
      requestAnimationFrame(function frame() {
        const now = performance.now();
        if (last) gaps.push(now - last);
        last = now;
        scrollTo(0, 300 + 300 * Math.sin(now / 300));
        if (state() === "loading") requestAnimationFrame(frame);
        else done(gaps);
      });
    });
  }

  const parsed = new Promise((done) =>
    document.addEventListener("readystatechange", done, { once: true }),
  );
  const probe = { switchTo, scroll, readable: parsed.then(painted) };
  if (location.hash.length > 2) probe.started = start();
  return probe;
})();
