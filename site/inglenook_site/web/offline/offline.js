// Has the service worker store the whole site, and offers a new version once that is stored too.
import { allSettled } from "../keeping/held.js";
import { language, onLanguage } from "../language.js";
import { _ } from "../messages.js";
import { base, site } from "../site.js";

const AFTER_READY = 2000; // ms; the player's first clicks come first
const BETWEEN_CHECKS = 10 * 60_000;

const page = document.documentElement;
const part = (id) => document.getElementById(id);
let checked = 0;
let offered, declined;

// Resolves to nothing where service workers are switched off.
async function worker() {
  const known = await navigator.serviceWorker.getRegistration(base);
  const registration =
    known?.scope === base ? known : await navigator.serviceWorker.register(`${base}service-worker.js`);
  if (!registration || registration.active) return registration?.active;
  const coming = registration.installing ?? registration.waiting;
  return new Promise((resolve) => {
    coming.addEventListener("statechange", () => {
      if (coming.state === "activated") resolve(coming);
      if (coming.state === "redundant") resolve();
    });
  });
}

async function send(errand, build) {
  const active = await worker().catch(() => undefined);
  if (!active) return { trouble: "NoWorker" };
  const { port1, port2 } = new MessageChannel();
  active.postMessage({ errand, build, language }, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

function show(state, words) {
  page.dataset.offline = state;
  part("offline-status").textContent = words;
}

async function check() {
  checked = Date.now();
  const ready = page.dataset.offline === "ready";
  if (!ready) show("storing", _("Storing the games for offline play…"));
  page.dataset.checking = "";
  const { offline, update, trouble } = await send("stock", site.build);
  delete page.dataset.checking;
  if (offline) show("ready", _("Every game now works offline on this device."));
  else if (trouble === "NoWorker") show("no", _("This browser cannot keep the games for offline play."));
  else if (trouble === "QuotaExceededError") show("no", _("There is no room for offline play."));
  else show("no", _("Not ready for offline play: the download stopped. It will go on next time."));
  if (trouble && !update) return;
  offered = update;
  part("update").hidden = !update || update === declined;
}

function start() {
  onLanguage(check); // now, and to store each language that is chosen later
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && Date.now() - checked > BETWEEN_CHECKS) check();
  });
}

part("update-now").onclick = async () => {
  part("update").hidden = true;
  const [{ trouble }] = await Promise.all([send("choose", offered), allSettled()]);
  if (trouble) check();
  else location.reload();
};

part("update-later").onclick = () => {
  declined = offered;
  part("update").hidden = true;
};

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault(); // the browser's own offer could come in the middle of a game
  part("install").hidden = false;
  part("install").onclick = () => {
    part("install").hidden = true;
    event.prompt();
  };
});

document.querySelector("main").prepend(part("update"));

if (navigator.serviceWorker && navigator.locks) {
  // While this tab lives, its build stays on the device.
  navigator.locks
    .request(`inglenook-build ${base} ${site.build}`, { mode: "shared" }, () => new Promise(() => {}))
    .catch(() => {});
  // After a failed start too: a new version may be the cure.
  const watcher = new MutationObserver(() => {
    if (page.dataset.state === "loading") return;
    watcher.disconnect();
    setTimeout(start, AFTER_READY);
  });
  watcher.observe(page, { attributeFilter: ["data-state"] });
} else {
  onLanguage(() => {
    show("no", isSecureContext ? _("This browser cannot keep the games for offline play.") : _("Offline play needs an HTTPS address."));
  });
}
