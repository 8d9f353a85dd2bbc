// What a room's link holds: the room's secret, the host's public key and any brokers of its own.
import { _ } from "../messages.js";
import { concat, fromText, fromUtf8, toText, utf8 } from "./bytes.js";
import { BROKERS } from "./limits.js";

const FORMAT = 2; // format 1 has the same parts, but a site that writes it cannot read bundles
const [SECRET, KEY, LENGTH, REST] = [1, 17, 82, 84]; // where each part starts
export const damaged = () => new Error(_("This link to a room is damaged or cut short. Ask the host to send it again."));
const newer = () =>
  new Error(_("This link was made by a different version of the site. Reload this page, accept any update, and open the link again."));

export function writeInvitation({ secret, host, brokers }) {
  const rest = utf8(brokers.join(" "));
  // The zeros at the end make the last character a letter, which no chat app trims.
  const end = new Uint8Array(3 - (rest.length % 3));
  const length = [rest.length >> 8, rest.length & 255];
  return toText(concat([[FORMAT], fromText(secret), fromText(host), length, rest, end]));
}

// Takes the text as chat apps pass it on: wrapped, escaped, or with more stuck to its end.
export function readInvitation(text) {
  const clean = text.replace(/%(5F|2D)/gi, decodeURIComponent).replace(/%[0-9a-f]{2}|[^\w-]/gi, "");
  const bytes = fromText(clean.slice(0, clean.length - (clean.length % 4)));
  if (bytes.length < REST) throw damaged();
  if (bytes[0] < 1 || bytes[0] > FORMAT) throw newer();
  const end = REST + bytes[LENGTH] * 256 + bytes[LENGTH + 1];
  if (bytes.length < end) throw damaged();
  return {
    secret: toText(bytes.subarray(SECRET, KEY)),
    host: toText(bytes.subarray(KEY, LENGTH)),
    brokers: readBrokers(bytes.subarray(REST, end)),
  };
}

function readBrokers(bytes) {
  try {
    const brokers = fromUtf8(bytes).split(" ").filter(Boolean);
    const sound = brokers.every((broker) => /^wss?:$/.test(new URL(broker).protocol));
    if (sound && brokers.length <= BROKERS) return brokers;
  } catch {
    // Not text, or not addresses.
  }
  throw damaged();
}
