// A host and its guests on a pretend network, with a clock that moves only when told to.
import { Guest } from "./rooms/guest.js";
import { Host } from "./rooms/host.js";
import { doorOf, newIdentity, newSecret } from "./rooms/keys.js";
import { TICK } from "./rooms/limits.js";
import { bundle, unbundle } from "./rooms/mailbox.js";

// WebCrypto and compression work off the main thread, so count what they have in hand.
let working = 0;
function count(owner, name) {
  const real = owner[name];
  owner[name] = function (...args) {
    working++;
    return real.apply(this, args).finally(() => working--);
  };
}
for (const name of ["encrypt", "decrypt", "deriveBits", "importKey"]) count(crypto.subtle, name);
count(Response.prototype, "arrayBuffer");

export async function idle() {
  do await new Promise(setImmediate);
  while (working);
}

class Relay {
  listeners = new Map();
  asleep = false;

  constructor(network, brokers) {
    Object.assign(this, { network, brokers });
  }

  listen(topics, hear) {
    for (const topic of topics) this.listeners.set(topic, hear);
  }

  send(topic, packet, via) {
    if (this.asleep) return;
    for (const broker of via ? [via] : this.brokers) this.network.carry(topic, packet, broker);
  }
}

export class Network {
  time = 0;
  devices = [];
  seen = []; // every [topic, bundle, broker]
  down = new Set(); // brokers that swallow everything
  faults = { loss: 0, repeats: 0, delay: 0 };
  #flying = [];
  #seed;

  constructor(seed = 1) {
    this.#seed = seed;
  }

  chance() {
    this.#seed = (this.#seed * 48271) % 2147483647;
    return this.#seed / 2147483647;
  }

  // Every [address, packet] in the bundles seen.
  get packets() {
    return this.seen.flatMap(([, bytes]) => unbundle(bytes)).map(({ address, packet }) => [address, packet]);
  }

  // Puts a packet where the host and every guest will find it.
  async deliver(address, packet) {
    const { topic } = await doorOf(this.room.secret);
    for (const each of [topic, `${topic}/all`]) this.carry(each, bundle([{ address, packet }]));
  }

  carry(topic, packet, broker = "a") {
    if (this.down.has(broker)) return;
    this.seen.push([topic, packet, broker]);
    const { loss, repeats, delay } = this.faults;
    for (let copies = 1 + (this.chance() < repeats); copies--; ) {
      const due = this.time + this.chance() * delay;
      if (this.chance() >= loss) this.#flying.push({ topic, packet, broker, due });
    }
  }

  async settle() {
    for (await idle(); this.#flying.some(({ due }) => due <= this.time); await idle()) {
      const landing = this.#flying.filter(({ due }) => due <= this.time).sort((a, b) => a.due - b.due);
      this.#flying = this.#flying.filter(({ due }) => due > this.time);
      for (const { topic, packet, broker } of landing) {
        for (const { relay } of this.devices) {
          if (!relay.asleep && relay.brokers.includes(broker)) relay.listeners.get(topic)?.(packet, broker);
        }
      }
    }
  }

  async pass(time) {
    await this.settle();
    for (const until = this.time + time; this.time < until; await this.settle()) {
      this.time += TICK;
      for (const { relay, end } of this.devices) if (!relay.asleep) end.tick();
    }
  }

  // A device has `heard` messages and other `events`. Passing an earlier host reloads it, and
  // passing a `rank` makes a host of the room that is there.
  async host({ earlier, rank, admitted = [], brokers = ["a"] } = {}) {
    this.devices = this.devices.filter((device) => device !== earlier);
    this.room = earlier || rank ? this.room : { secret: newSecret(), identity: await newIdentity() };
    const device = { relay: new Relay(this, brokers), heard: [], events: [] };
    const events = {
      joined: (id, code) => device.events.push(["joined", id, code]),
      heard: (id, message) => device.heard.push([id, message]),
      left: (id) => device.events.push(["left", id]),
      outranked: (term) => (device.outranked = term),
    };
    device.end = new Host(device.relay, this.room, events, () => this.time);
    device.end.rank = rank ?? device.end.rank;
    this.devices.push(device);
    await device.end.start(admitted);
    return device;
  }

  async guest({ brokers = ["a"] } = {}) {
    const identity = await newIdentity();
    const device = { relay: new Relay(this, brokers), heard: [], events: [], identity, id: identity.public };
    const events = {
      joined: (code) => (device.events.push(["joined", code]), device.end.send({ do: "hello" })),
      heard: (message) => device.heard.push(message),
      left: () => device.events.push(["left"]),
      deserted: (deserted) => (device.deserted = deserted),
    };
    const invitation = { secret: this.room.secret, host: this.room.identity.public, identity };
    device.end = new Guest(device.relay, invitation, events, () => this.time);
    this.devices.push(device);
    await device.end.start();
    return device;
  }
}
