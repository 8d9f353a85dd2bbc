// A guest's end of the protocol: find the host, and keep one session with it.
import { nonce } from "./bytes.js";
import { doorOf, pairOf } from "./keys.js";
import { BEAT, DESERTED, DOUBT, FROM_HOST, RETRY, allowance } from "./limits.js";
import { Mailbox } from "./mailbox.js";
import { Stream } from "./stream.js";

export class Guest {
  #nonce = nonce();
  #knocked = -Infinity;
  #knocks = 0;
  #stream = null;
  #slack = 0; // as the host last said
  #term = 0; // likewise
  #heard; // when a host was last heard from
  #deserted = false;
  #mailbox;
  #door;
  #pair;
  #via;
  #bye;

  // `events` has joined(code), heard(message), left() and deserted(yes). Send something on joining:
  // the host takes a session as begun only then.
  constructor(relay, { secret, host, identity }, events, now = Date.now) {
    Object.assign(this, { relay, secret, host, identity, events, now });
    this.#heard = now();
  }

  async start() {
    this.#door = await doorOf(this.secret);
    this.#pair = await pairOf(this.secret, this.identity, this.host);
    const mayAnswer = allowance(2, 4, this.now);
    this.#mailbox = new Mailbox(this.relay, this.now, this.#door.topic, this.#pair.toGuest.topic);
    this.#mailbox.listen(this.#pair.toGuest.topic, async (packet, via) => {
      const { head, body } = (await this.#pair.toGuest.open(packet)) ?? {};
      if (head?.kind === "call" && mayAnswer()) this.#hello();
      else if (head?.kind === "welcome" && head.to === this.#nonce) this.#welcomed(head, via);
      else if (!this.#stream || head?.session !== this.#stream.id) return;
      else if (head.kind === "data") this.#receive(head, body);
      else if (head.kind === "bye") this.#end();
    });
    this.rouse();
  }

  get flushed() {
    return !this.#stream || this.#stream.flushed;
  }

  // Dropped if there is no session: whoever cares sends it again on joining.
  send(message) {
    this.#stream?.send(message);
  }

  tick() {
    if (this.#stream?.lost) this.#end();
    const stream = this.#stream;
    stream?.tick();
    this.#heard = stream?.heard ?? this.#heard;
    const deserted = this.now() - this.#heard >= DESERTED;
    if (deserted !== this.#deserted) this.events.deserted((this.#deserted = deserted));
    const doubtful = !stream || stream.silence > DOUBT || stream.struggling;
    // A host that comes back calls its guests, so a long wait needs few knocks.
    // The waits grow, or a crowd at the door would drown the host's answers.
    const wait = this.#knocks < 100 ? Math.min(BEAT, 2 * RETRY * this.#knocks + this.#slack) : 8 * BEAT;
    if (doubtful && this.now() - this.#knocked >= wait) this.#knock();
    this.#mailbox?.flush();
  }

  // A broker has come or gone.
  rouse() {
    // It may be this device that was away, so the host gets a moment to answer.
    this.#heard = Math.max(this.#heard, this.now() - DESERTED + BEAT);
    this.#knocks = 0;
    this.#knock();
  }

  // Synchronous, for a page that is closing.
  leave() {
    if (!(this.#stream && this.#bye)) return;
    this.#mailbox.sendNow([{ address: this.#pair.toHost.topic, packet: this.#bye, via: this.#via }]);
  }

  #receive(head, body) {
    [this.#slack, this.#term] = [head.slack, head.term];
    this.#stream.receive(head, body);
  }

  #knock() {
    if (!this.#pair) return;
    this.#knocked = this.now();
    this.#knocks += 1;
    this.#post(this.#door, { key: this.identity.public });
    this.#hello();
  }

  #hello() {
    this.#post(this.#pair.toHost, { kind: "hello", nonce: this.#nonce });
  }

  #welcomed({ offer, session, slack, term }, via) {
    if (this.#stream && term < this.#term) return; // from a host that has been replaced
    this.#term = term;
    const id = this.#nonce + offer;
    [this.#nonce, this.#via, this.#knocks, this.#slack] = [nonce(), via, 0, slack];
    // The second test: the host has not yet seen this session's first packet.
    if (this.#stream && (session === this.#stream.id || this.#stream.id.endsWith(offer))) {
      return this.#stream.hurry();
    }
    this.#stream = new Stream(id, {
      post: (head, body) => this.#post(this.#pair.toHost, head, body, this.#via),
      deliver: (message) => this.events.heard(message),
      longest: FROM_HOST,
      slack: () => this.#slack,
      now: this.now,
    });
    this.#pair.toHost.seal({ kind: "bye", session: id }).then((bye) => (this.#bye = bye));
    this.events.joined(this.#pair.code);
  }

  #end() {
    this.#stream = null;
    this.events.left();
  }

  #post(lane, head, body, via) {
    return this.#mailbox.send(lane.topic, lane.seal(head, body), via);
  }
}
