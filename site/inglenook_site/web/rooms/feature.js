// Rooms: a game on several devices. This much is always loaded, and it contacts nobody.
import { on, tell } from "../bus.js";
import { onLanguage } from "../language.js";
import { _ } from "../messages.js";
import { route } from "../router.js";
import { site } from "../site.js";
import { forget, records, tabNote } from "./records.js";

const RECENT = 12 * 3_600_000; // an older room waits to be asked before it reopens
const isRecent = (record) => Date.now() - record.at < RECENT;

function reach() {
  if (!isSecureContext) return "http";
  return location.protocol === "https:" && !/^(.*\.)?localhost$|^127\.|^\[::1]$/.test(location.hostname)
    ? "https"
    : "local";
}

// Python hears of a room before its game is opened, so that no guest's seat is ever shown here.
on("router.entering", (path) => {
  const known = records();
  // Every set-up of a game has the same address, so a room without a table stays with its tab.
  const own = (record) => record.state?.table || tabNote("hosting") === record.id;
  const room = known.find((record) => record.hosting && record.address === path && own(record));
  tell("room.expect", {
    build: site.build,
    brokers: site.settings.brokers,
    reach: reach(),
    room: room ? { id: room.id, state: room.state, recent: isRecent(room) } : null,
    moved_to: known.find((record) => record.hosted === path && record.state?.joined)?.address ?? "",
  });
  offerReturn();
});
onLanguage(offerReturn);

function offerReturn() {
  const record = records().find((each) => !each.hosting && each.state?.joined && isRecent(each));
  document.getElementById("back-to-room")?.remove();
  if (!record) return;
  const notice = Object.assign(document.createElement("p"), { id: "back-to-room", className: "notice" });
  const link = Object.assign(document.createElement("a"), { href: `#${record.address}` });
  link.append(_("Back to the room"));
  notice.append(_("You are a guest at a table on another device."), " ", link);
  document.getElementById("lobby-top").prepend(notice);
}

on("room.forget", forget);

let orders = Promise.resolve();
let obeying;
on("room.order", (order) => {
  orders = orders
    .then(async () => (obeying ??= await import("./orders.js")))
    .then(
      ({ obey }) => obey(order),
      () => tell("room.event", { token: order.token, event: "brokers", online: [], unreachable: true, causes: {} }),
    )
    .catch(reportError);
});

route(new RegExp(`^/(${Object.keys(site.games).join("|")})/room/(.*)$`), async (match, isCurrent) => {
  if (!site.settings.brokers.length) throw new Error(_("Rooms are turned off on this site."));
  if (!isSecureContext) {
    throw new Error(_("Rooms need an HTTPS site: on plain HTTP a browser will not encrypt messages."));
  }
  const { visit } = await import("./joining.js");
  await visit(match[1], match[2], isCurrent);
});
