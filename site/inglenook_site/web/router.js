// Addresses after the #. A route that is added later is tried first.
import { emit } from "./bus.js";
import { fail, setState } from "./status.js";

const routes = [];
let visits = 0;
let entered;

// `enter(match, isCurrent)` may be async; `isCurrent()` turns false once the player has moved on.
// The page is `loading` until it returns, then `ready`. If it throws, the page shows the message.
export function route(pattern, enter) {
  routes.unshift({ pattern, enter });
}

export const address = () => location.hash.slice(1) || "/";

// Changes the address without entering it, as when a game is first given a name.
export function rename(path) {
  const old = address();
  entered = path;
  history.replaceState(history.state, "", `#${path}`);
  emit("router.renamed", { old, path });
}

export async function enter() {
  const visit = ++visits;
  const isCurrent = () => visit === visits;
  const path = (entered = address());
  const found = routes.find(({ pattern }) => pattern.test(path));
  setState("loading");
  emit("router.entering", path);
  try {
    await found.enter(path.match(found.pattern), isCurrent);
    if (!isCurrent()) return;
    setState("ready");
    emit("router.entered", path);
  } catch (error) {
    if (isCurrent()) fail(error.message);
  }
}

// Back may have closed a sheet and put the address back.
export const follow = () => address() === entered || enter();
