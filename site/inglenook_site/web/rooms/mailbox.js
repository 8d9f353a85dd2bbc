// Carries one device's sealed packets within a broker's limits. The host listens on one topic and
// a guest on three, and packets that wait are bundled, so a device publishes at most ten times a second.
import { concat, fromText, toText } from "./bytes.js";
import { PACKET, PUBLISHES, QUICK_BUNDLE } from "./limits.js";

const ADDRESS = 18; // bytes
const LABEL = ADDRESS + 2; // before each packet in a bundle: its address and its length
const GROUPS = 4; // in a large room a guest downloads only their own group's bundles
const SMALL_ROOM = 8; // this many guests may share a bundle whatever their groups
const BACKLOG = 64; // packets waiting for one address; more are dropped, and their stream resends them

/**
 * @typedef {(packet: Uint8Array, via: string) => unknown} Hear
 * @typedef {object} Relay
 * @property {(topics: string[], hear: Hear) => void} listen
 * @property {(topic: string, bundle: Uint8Array, via?: string) => void} send
 * @typedef {{ address: string, packet: Uint8Array, via?: string }} Letter
 * @typedef {Letter & { sent: () => void }} Waiting
 */

/** @type {(letters: Letter[]) => Uint8Array} */
export const bundle = (letters) =>
  concat(letters.flatMap(({ address, packet }) => [fromText(address), [packet.length >> 8, packet.length & 255], packet]));

/** @type {(bytes: Uint8Array) => Letter[]} */
export function unbundle(bytes) {
  const letters = [];
  for (let at = 0; at + LABEL <= bytes.length && bytes.length <= PACKET; ) {
    const end = at + LABEL + bytes[at + ADDRESS] * 256 + bytes[at + ADDRESS + 1];
    letters.push({ address: toText(bytes.subarray(at, at + ADDRESS)), packet: bytes.subarray(at + LABEL, end) });
    at = end;
  }
  return letters;
}

/** @type {(address: string) => number} */
const groupOf = (address) => address.charCodeAt(0) % GROUPS;

/** @type {(letters: Letter[]) => number} */
const sizeOf = (letters) => letters.reduce((sum, { packet }) => sum + LABEL + packet.length, 0);

export class Mailbox {
  /** @type {Map<string, Hear>} */
  #listeners = new Map();
  /** @type {Map<string, Waiting[]>} By address, in the order that they will be served. */
  #waiting = new Map();
  /** @type {number[]} When each of the last second's bundles was published. */
  #published = [];
  #sealing = 0;
  /** @type {Promise<unknown>} */
  #previous = Promise.resolve();

  /**
   * @param {Relay} relay
   * @param {() => number} now
   * @param {string} room The host's topic.
   * @param {string} [guest] This device's address, unless it is the host.
   */
  constructor(relay, now, room, guest) {
    this.relay = relay;
    this.now = now;
    this.room = room;
    this.guest = guest;
    const topics = guest ? [guest, `${room}/${groupOf(guest)}`, `${room}/all`] : [room];
    relay.listen(topics, (bytes, via) => {
      for (const { address, packet } of unbundle(bytes)) this.#listeners.get(address)?.(packet, via);
      this.flush(); // a hidden tab's timers may not run
    });
  }

  /**
   * Returns a function that stops listening.
   * @param {string} address
   * @param {Hear} hear
   */
  listen(address, hear) {
    this.#listeners.set(address, hear);
    return () => this.#listeners.delete(address);
  }

  /**
   * Resolves when the packet has been published or dropped.
   * @param {string} address
   * @param {Promise<Uint8Array>} sealing
   * @param {string} [via] The broker to use. Without one, all are used.
   * @returns {Promise<void>}
   */
  async send(address, sealing, via) {
    this.#sealing += 1;
    // In the order sent, however long each takes to seal: an overtaken packet is no sign of life.
    const inTurn = this.#previous.then(() => sealing);
    this.#previous = inTurn.catch(() => {});
    const packet = await inTurn.finally(() => (this.#sealing -= 1));
    return new Promise((sent) => {
      const queue = this.#waiting.get(address) ?? [];
      if (queue.length < BACKLOG) this.#waiting.set(address, [...queue, { address, packet, via, sent }]);
      else sent();
      if (!this.#sealing) this.flush(); // packets that were made together leave together
    });
  }

  /**
   * Publishes one bundle ahead of all that waits, for a page that is closing.
   * @param {Letter[]} letters
   */
  sendNow(letters) {
    if (letters.length) this.#publish(letters);
  }

  /** Publishes as much of what waits as the rate allows. */
  flush() {
    this.#published = this.#published.filter((at) => Math.abs(this.now() - at) <= 1_000);
    while (this.#waiting.size && this.#published.length < PUBLISHES) {
      const letters = this.#nextBundle();
      this.#publish(letters);
      for (const { sent } of letters) sent();
    }
  }

  /** Takes packets from the addresses in turn, so that one guest's large download starves nobody. */
  #nextBundle() {
    const queues = [...this.#waiting];
    const spare = PUBLISHES - this.#published.length - 1;
    // Small bundles arrive sooner, but use up more of the rate.
    const backlog = sizeOf(queues.flatMap(([, queue]) => queue));
    let space = backlog <= spare * QUICK_BUNDLE ? QUICK_BUNDLE : PACKET;
    const [[first, rest]] = queues;
    /** @type {Waiting[]} */
    const letters = [];
    for (const [address, queue] of queues) {
      if (queues.length > SMALL_ROOM && groupOf(address) !== groupOf(first)) continue;
      while (queue.length && (!letters.length || sizeOf([queue[0]]) <= space)) {
        space -= sizeOf([queue[0]]);
        letters.push(...queue.splice(0, 1));
      }
      if (!queue.length) this.#waiting.delete(address);
    }
    // Only the first has had its turn. The others filled spare room, and keep their places.
    if (this.#waiting.delete(first)) this.#waiting.set(first, rest);
    return letters;
  }

  /** @param {Letter[]} letters */
  #publish(letters) {
    const { via } = letters[0];
    this.#published.push(this.now());
    this.relay.send(this.#topicFor(letters), bundle(letters), letters.every((each) => each.via === via) ? via : undefined);
  }

  /**
   * The topic with the fewest listeners that reaches all these addresses.
   * @param {Letter[]} letters
   */
  #topicFor(letters) {
    const [{ address }] = letters;
    if (this.guest) return this.room;
    if (letters.every((each) => each.address === address)) return address;
    const oneGroup = letters.every((each) => groupOf(each.address) === groupOf(address));
    return `${this.room}/${oneGroup ? groupOf(address) : "all"}`;
  }
}
