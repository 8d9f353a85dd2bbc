// Keeps the screen lit, where the browser allows it.

/** Before iOS 18.4, a Home Screen app's wake lock does nothing, though it may seem to be granted. */
function locksAreIgnored() {
  if (!("standalone" in navigator && navigator.standalone && navigator.maxTouchPoints)) return false;
  // An iPad calls itself a Mac, and then only Safari's version tells.
  const [, major, minor] = navigator.userAgent.match(/(?:CPU (?:iPhone )?OS |Version\/)(\d+)[._](\d+)/) ?? [];
  return !(Number(major) * 100 + Number(minor) >= 1804);
}

/**
 * @param {AbortSignal} signal Ends it.
 * @param {(held: boolean) => void} [onchange] Told whether the screen will stay lit.
 */
export function stayLit(signal, onchange = () => {}) {
  /** @type {boolean | undefined} */
  let told;
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  let asking = false;
  async function ask() {
    if (asking || document.hidden || lock?.released === false) return;
    asking = true;
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    asking = false;
    if (signal.aborted) return lock?.release();
    const held = Boolean(lock) && !locksAreIgnored();
    if (held !== told) onchange((told = held));
  }
  // A hidden page loses its lock, and Safari grants one only after a tap.
  for (const event of ["visibilitychange", "click"]) document.addEventListener(event, ask, { signal });
  signal.addEventListener("abort", () => lock?.release());
  ask();
}
