// A deputy's first step in taking over: it calls the guests as a host would, but only to collect
// their parcels. They get no answer yet, and so send their requests again to the new host.
import { Host } from "./host.js";
import { GATHERING, TICK } from "./limits.js";
import { parcelsOf } from "./parcels.js";
import { Presence } from "./presence.js";

/**
 * `done` resolves to what was found, or to nothing if the presence is stopped first.
 * @param {object} given
 * @param {string} given.token
 * @param {string} given.id Of the deputy's record.
 * @param {string[]} given.brokers
 * @param {{ secret: string, identity: object }} given.room
 * @param {{ term: number, id: string }} given.rank
 * @param {string[]} given.guests
 */
export function gather({ token, id, brokers, room, rank, guests }) {
  const opener = parcelsOf(room.secret, room.identity);
  /** @type {Map<string, Promise<object | null>>} */
  const parcels = new Map();
  let outranked = false;
  const events = {
    joined() {},
    left() {},
    outranked: () => (outranked = true),
    /** @type {(guest: string, message: { do?: unknown, parcel?: unknown }) => void} */
    heard(guest, message) {
      if (message.do === "hello") parcels.set(guest, opener.then(({ open }) => open(message.parcel)));
    },
  };
  /** @type {{ online: string[] } | undefined} */
  let relay;
  /** @type {Presence} */
  const presence = new Presence(token, id, brokers, (/** @type {{ online: string[] }} */ made) => {
    relay = made;
    presence.end = Object.assign(new Host(relay, room, events), { rank });
    return presence.end.start(guests);
  });

  async function wait() {
    for (let waited = 0; waited < GATHERING && !outranked; waited += relay?.online.length ? TICK : 0) {
      await new Promise((resolve) => setTimeout(resolve, TICK));
      if (presence.stopped) return undefined;
    }
    await presence.stop();
    return { parcels: (await Promise.all(parcels.values())).filter(Boolean), outranked };
  }
  return { presence, done: wait() };
}
