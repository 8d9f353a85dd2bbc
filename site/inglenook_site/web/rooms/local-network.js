// Chrome asks before a site may reach a broker on a private or loopback address. A page cannot see
// where a name leads, so this tells only whether the permission could be what is in the way.

const LOOPBACK = /^(.*\.)?localhost$|^127\.[\d.]+$|^\[::1]$/;
const PUBLIC = ["test.mosquitto.org", "broker.emqx.io"];

/**
 * Returns the permission that each broker may need, by its address. `onchange` is called when the
 * player grants or refuses one.
 * @param {string[]} brokers
 * @param {() => void} onchange
 * @returns {Promise<Map<string, PermissionStatus>>}
 */
export async function localPermissions(brokers, onchange) {
  const found = new Map();
  if (LOOPBACK.test(location.hostname)) return found; // such a page may reach any address
  for (const broker of brokers) {
    const { hostname } = new URL(broker);
    if (PUBLIC.includes(hostname)) continue;
    const name = /** @type {PermissionName} */ (LOOPBACK.test(hostname) ? "loopback-network" : "local-network");
    // A browser that has no such permission rejects the question.
    const status = await navigator.permissions?.query({ name }).catch(() => null);
    if (status) found.set(broker, Object.assign(status, { onchange }));
  }
  return found;
}

/**
 * Why a broker is out of reach, given the relay's own cause.
 * @param {string} cause
 * @param {PermissionState} [permission]
 */
export function withPermission(cause, permission) {
  const unanswered = cause === "silent" || cause === "failed";
  if (permission === "denied" && unanswered) return "blocked";
  // While the browser's question is open, the connection neither opens nor fails.
  return permission === "prompt" && cause === "silent" ? "permission" : cause;
}
