// Messages between the tabs of this site, and of no other site on its origin.

/**
 * Nothing comes back where the browser forbids channels, as Firefox does with cookies blocked.
 * @param {string} name
 * @returns {BroadcastChannel | undefined}
 */
export function channelNamed(name) {
  try {
    return new BroadcastChannel(name);
  } catch {
    return undefined;
  }
}
