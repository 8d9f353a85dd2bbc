// The time and the setting for showing the computer's moves one at a time.

const SETTING = "inglenook pace";

/** As the player last chose, or else unless they have asked for less motion. */
export function isPaced() {
  const usual = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  try {
    return JSON.parse(localStorage.getItem(SETTING) ?? `${usual}`) === true;
  } catch {
    return usual; // this browser stores nothing
  }
}

/** @param {{ on: boolean }} choice */
export function keepPace({ on }) {
  try {
    localStorage.setItem(SETTING, `${on}`);
  } catch {
    // The choice lasts as long as the board does.
  }
}

/**
 * @param {HTMLElement} page
 * @param {(act: string) => void} next
 * @returns {() => void} to call after each draw: it starts the beat that is on show, if it is new
 */
export function beatKeeper(page, next) {
  /** @type {string | null | undefined} */
  let running;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  return () => {
    const beat = page.querySelector("[data-beat]");
    const act = beat?.getAttribute("data-act");
    if (act === running) return;
    running = act;
    clearTimeout(timer);
    if (act) timer = setTimeout(next, Number(beat?.getAttribute("data-beat")), act);
  };
}
