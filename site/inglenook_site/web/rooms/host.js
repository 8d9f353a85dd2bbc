// The host's end of the protocol: who is at the door, and one session with each device.
// It knows nothing of games or of who is welcome: page/rooms/host/room.py decides that.
import { nonce } from "./bytes.js";
import { doorOf, hostsLaneOf, pairOf } from "./keys.js";
import { BEAT, DEVICES, FROM_GUEST, SLACK, allowance } from "./limits.js";
import { Mailbox } from "./mailbox.js";
import { Stream } from "./stream.js";

const GOODBYES = 58; // that fit in a bundle

export class Host {
  #peers = new Map(); // by public key
  #admitted = new Set();
  #mailbox;
  #lane; // between hosts
  #claimed = -Infinity;
  #mayAnswer; // a host with a lower rank
  // Of two hosts, the one with the higher term stays. A room that has never had a deputy has term 0.
  rank = { term: 0, id: "" };

  // `events` has joined(id, code), heard(id, message), left(id) and outranked(term).
  constructor(relay, { secret, identity }, events, now = Date.now) {
    Object.assign(this, { relay, secret, identity, events, now });
    this.#mayAnswer = allowance(1, 1, now);
  }

  // `admitted` are the public keys of the guests from before a reload.
  async start(admitted = []) {
    this.admit(admitted);
    const door = await doorOf(this.secret);
    this.#lane = await hostsLaneOf(this.secret, this.identity);
    const affordable = allowance(10, DEVICES, this.now);
    this.#mailbox = new Mailbox(this.relay, this.now, door.topic);
    this.#mailbox.listen(door.topic, async (packet) => {
      const key = (await door.open(packet))?.head.key;
      if (typeof key !== "string") this.#meetRival((await this.#lane.open(packet))?.head.rank);
      else if (!this.#peers.has(key) && affordable()) await this.#meet(key);
    });
    await Promise.all(admitted.map((id) => this.#meet(id)));
  }

  // These keep their places however many strangers come.
  admit(ids) {
    this.#admitted = new Set(ids);
  }

  get flushed() {
    return [...this.#peers.values()].every(({ stream }) => !stream || stream.flushed);
  }

  get #slack() {
    return SLACK * this.#peers.size;
  }

  send(id, message) {
    this.#peers.get(id)?.stream?.send(message);
  }

  tick() {
    for (const peer of this.#peers.values()) {
      if (peer.stream?.lost) this.#end(peer);
      peer.stream?.tick();
    }
    this.#claim(BEAT);
    this.#mailbox?.flush();
  }

  // A broker has come or gone.
  rouse() {
    this.#claim(0);
    for (const peer of this.#peers.values()) if (peer.pair) this.#call(peer);
  }

  // Synchronous, for a page that is closing.
  leave() {
    // One bundle holds a goodbye for every guest who can be let in, so theirs go first.
    const present = [...this.#peers.values()].filter(({ stream, bye }) => stream && bye);
    present.sort((a, b) => this.#admitted.has(b.id) - this.#admitted.has(a.id));
    const letters = present.map(({ pair, bye, via }) => ({ address: pair.toGuest.topic, packet: bye, via }));
    this.#mailbox?.sendNow(letters.slice(0, GOODBYES));
  }

  // Tells any other host of this one, unless it has done so in the last `wait` ms.
  async #claim(wait) {
    if (!(this.rank.term && this.#mailbox) || this.now() - this.#claimed < wait) return;
    this.#claimed = this.now();
    this.#mailbox.sendNow([{ address: this.#mailbox.room, packet: await this.#lane.seal({ rank: this.rank }) }]);
  }

  #meetRival(rank) {
    const { term, id } = this.rank;
    if (!rank || rank.id === id) return;
    if (rank.term > term || (rank.term === term && rank.id > id)) this.events.outranked(rank.term);
    else if (this.#mayAnswer()) this.#claim(0);
  }

  async #meet(id) {
    if (this.#peers.size >= DEVICES && !this.#makeRoom()) return;
    const peer = {
      id,
      offer: nonce(),
      mayCall: allowance(2, 4, this.now),
      mayGreet: allowance(8, 16, this.now),
      mayPost: allowance(50, 200, this.now),
      mayAsk: allowance(8, 40, this.now),
    };
    this.#peers.set(id, peer);
    try {
      peer.pair = await pairOf(this.secret, this.identity, id);
    } catch {
      return this.#peers.delete(id); // not a key
    }
    peer.forget = this.#mailbox.listen(peer.pair.toHost.topic, async (packet, via) => {
      const opened = await peer.pair.toHost.open(packet);
      if (opened) this.#hear(peer, opened, via);
    });
    this.#call(peer);
  }

  #makeRoom() {
    const idle = ({ id, stream, forget }) => forget && !stream && !this.#admitted.has(id);
    const oldest = [...this.#peers.values()].find(idle);
    oldest?.forget();
    return this.#peers.delete(oldest?.id);
  }

  #hear(peer, { head, body }, via) {
    const { kind, session } = head;
    if (kind === "hello") {
      // This changes nothing here, so a replay cannot either. Only a live guest can use the offer.
      const welcome = { kind: "welcome", to: head.nonce, offer: peer.offer, session: peer.stream?.id };
      if (typeof head.nonce === "string" && head.nonce.length < 32 && peer.mayGreet()) {
        this.#post(peer, welcome, undefined, via);
      }
      return;
    }
    if (typeof session !== "string" || session.length > 64) return;
    if (kind === "data" && session.endsWith(peer.offer) && peer.mayAsk()) this.#begin(peer, session);
    const { stream } = peer;
    if (session !== stream?.id) return kind === "data" && this.#call(peer);
    if (kind === "bye") return this.#end(peer);
    if (stream.isFresh(head)) {
      if (!peer.mayPost()) return;
      peer.via = via;
    }
    stream.receive(head, body);
  }

  #begin(peer, session) {
    const stream = new Stream(session, {
      post: (head, body) => this.#post(peer, head, body, peer.via),
      slack: () => this.#slack,
      deliver: (message) => this.events.heard(peer.id, message),
      affordable: peer.mayAsk,
      longest: FROM_GUEST,
      now: this.now,
    });
    Object.assign(peer, { stream, offer: nonce(), bye: null });
    peer.pair.toGuest.seal({ kind: "bye", session }).then((bye) => (peer.bye = bye));
    this.events.joined(peer.id, peer.pair.code);
  }

  #end(peer) {
    peer.stream = null;
    this.events.left(peer.id);
  }

  // Asks a device to say hello.
  #call(peer) {
    if (peer.mayCall()) this.#post(peer, { kind: "call" });
  }

  #post({ pair: { toGuest } }, head, body, via) {
    const sealing = toGuest.seal({ ...head, slack: this.#slack, term: this.rank.term }, body);
    return this.#mailbox.send(toGuest.topic, sealing, via);
  }
}
