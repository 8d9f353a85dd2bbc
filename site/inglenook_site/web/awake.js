// Keeps the screen lit, where the browser allows it.

/** @param {AbortSignal} signal Ends it. */
export function stayLit(signal) {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  let asking = false;
  async function ask() {
    if (asking || lock?.released === false) return;
    asking = true;
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    asking = false;
    if (signal.aborted) await lock?.release();
  }
  // A hidden page loses its lock, and Safari grants one only after a tap.
  for (const event of ["visibilitychange", "click"]) document.addEventListener(event, ask, { signal });
  signal.addEventListener("abort", () => lock?.release());
  ask();
}
