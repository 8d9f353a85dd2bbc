// Times a click or a slider's step until its result is painted, ours and a yardstick's alike.

const site = /** @type {any} */ (window);

/** @returns {Promise<number>} when the next frame has been painted */
function painted() {
  return new Promise((done) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => done(performance.now());
      port2.postMessage(0);
    }),
  );
}

/**
 * Every match, in shadow roots too.
 * @param {ParentNode} within @param {string} selector @returns {HTMLElement[]}
 */
function all(within, selector) {
  const inner = [...within.querySelectorAll("*")].flatMap(({ shadowRoot }) => (shadowRoot ? all(shadowRoot, selector) : []));
  return [.../** @type {NodeListOf<HTMLElement>} */ (within.querySelectorAll(selector)), ...inner];
}

/** @param {string} id @param {string} selector */
const find = (id, selector) => all(/** @type {HTMLElement} */ (document.getElementById(id)), selector);

/**
 * Lets the last gesture die away, and then waits, so that the next falls anywhere within a frame.
 * @param {number} wait
 */
async function rest(wait) {
  await site.inglenook.ask("worker.ready");
  await painted();
  await new Promise((done) => setTimeout(done, wait));
}

/**
 * @param {HTMLElement} root @param {() => void} click @param {() => boolean} answered
 * @returns {Promise<number[]>} the times until the page had changed, and until that was painted
 */
async function timeClick(root, click, answered) {
  const began = performance.now();
  click();
  await new Promise((done) => {
    const observer = new MutationObserver(() => answered() && done(observer.disconnect()));
    observer.observe(root, { attributes: true, childList: true, subtree: true });
  });
  const times = [performance.now() - began, (await painted()) - began];
  for (const animation of root.getAnimations({ subtree: true })) animation.finish();
  return times;
}

let plotted = false;
const { clearRect } = CanvasRenderingContext2D.prototype;
/** @param {[number, number, number, number]} area */
CanvasRenderingContext2D.prototype.clearRect = function (...area) {
  plotted = true; // Bokeh begins each painting so
  clearRect.apply(this, area);
};

site.gestures = {
  /** Makes a place over the page for what yardsticks.py shows. */
  hostYardstick() {
    const place = Object.assign(document.createElement("div"), { id: "yardstick" });
    place.style.cssText = "position: fixed; left: 0; bottom: 0; z-index: 9; background: white";
    document.body.append(place);
    site.inglenook.on("yardstick.show", async (/** @type {any} */ { item }) => {
      const mirror = (await site.Bokeh.embed.embed_item(item, place)).roots[0].model.document;
      mirror.on_change((/** @type {any} */ event) => {
        if (event.sync !== false) site.inglenook.ask("yardstick.patch", mirror.create_json_patch([event]));
      });
      site.inglenook.on("yardstick.patch", (/** @type {any} */ { patch }) => mirror.apply_json_patch(patch));
    });
  },

  /** @param {number} wait */
  async count(wait) {
    const [button] = find("yardstick", "button");
    const before = button.textContent;
    await rest(wait);
    return timeClick(button, () => button.click(), () => button.textContent !== before);
  },

  /**
   * Clicks a button that carries this action, as the board's own buttons do.
   * @param {string} action @param {number} wait
   */
  async play(action, wait) {
    const [root] = find("stage", ".inglenook");
    const button = root.appendChild(Object.assign(document.createElement("button"), { hidden: true }));
    button.dataset.act = action;
    await rest(wait);
    const times = await timeClick(root, () => button.click(), () => !("busy" in root.dataset));
    button.remove();
    return times;
  },

  /**
   * Moves a slider one step by its key: up or down, unless it is at that end.
   * @param {string} id @param {number} which @param {boolean} up @param {number} wait
   * @returns {Promise<number | undefined>} the time until the last frame in which a plot was painted
   */
  async slide(id, which, up, wait) {
    const handle = find(id, "[role=slider]")[which];
    const atEnd = handle.ariaValueNow === (up ? handle.ariaValueMax : handle.ariaValueMin);
    await rest(wait);
    let [took, answered] = [/** @type {number | undefined} */ (undefined), false];
    plotted = false;
    const began = performance.now();
    handle.dispatchEvent(new KeyboardEvent("keydown", { key: up === atEnd ? "ArrowLeft" : "ArrowRight" }));
    site.inglenook.ask("worker.ready").then(() => (answered = true));
    for (let still = 0; still < 5; still += Number(answered)) {
      const now = await painted();
      if (plotted) [took, still, plotted] = [now - began, 0, false];
    }
    return took;
  },
};
