// One session between two devices. Messages arrive whole, in order and once, whatever is lost,
// repeated or shuffled on the way. A session that falls silent is not mended but replaced.
import { concat, fromUtf8, utf8 } from "./bytes.js";
import { AWAY, BEAT, CHUNK, NESTING, QUICK_CHUNK, RETRY, WINDOW } from "./limits.js";

function shallow(value, depth = NESTING) {
  if (value === null || typeof value !== "object") return true;
  return depth > 0 && Object.values(value).every((item) => shallow(item, depth - 1));
}

export class Stream {
  #unsure = []; // chunks that the other end has not acknowledged: { seq, body, more, sent, tries }
  #early = new Map(); // chunks that came before their turn
  #pieces = [];
  #bytes = 0;
  #written = 0;
  #read = 0;
  #posted = 0;
  #newest = 0;
  #owing = false;
  #asked = 0;

  // `post(head, body)` sends a packet, `deliver(message)` takes what arrives, `longest` is the most
  // bytes in a message, and `affordable()` says whether there is time for another chunk.
  constructor(id, { post, deliver, longest, now, affordable = () => true }) {
    Object.assign(this, { id, post, deliver, longest, now, affordable, heard: now() });
  }

  get silence() {
    return this.now() - this.heard;
  }

  get lost() {
    return this.silence > AWAY;
  }

  get flushed() {
    return !this.#unsure.length;
  }

  get struggling() {
    return this.#unsure[0]?.tries > 1;
  }

  send(message) {
    const bytes = utf8(JSON.stringify(message));
    const size = bytes.length <= CHUNK ? QUICK_CHUNK : CHUNK;
    for (let at = 0; at < bytes.length; at += size) {
      const [body, more] = [bytes.subarray(at, at + size), at + size < bytes.length];
      this.#unsure.push({ seq: this.#written++, body, more, tries: 0 });
    }
    this.#push();
  }

  // Whether a packet is newer than all before it. Only such a one is a sign of life.
  isFresh({ n }) {
    return Number.isSafeInteger(n) && n > this.#newest;
  }

  receive(head, body) {
    const { ack, seq, more, ping } = head;
    const fresh = this.isFresh(head);
    if (fresh) [this.#newest, this.heard] = [head.n, this.now()];
    while (this.#unsure[0]?.seq < ack) this.#unsure.shift();
    const again = seq < this.#read;
    const due = Number.isInteger(seq) && !again && seq < this.#read + WINDOW;
    if (due && !this.#early.has(seq) && this.affordable()) this.#early.set(seq, { body, more });
    while (this.#early.has(this.#read)) this.#take();
    // At once, not at the next tick: a hidden tab's timers may run only once a minute.
    if (fresh && (ping || again || more)) this.#post({});
    this.#push();
  }

  tick() {
    this.#push();
    if (this.silence > BEAT && this.now() - this.#asked >= RETRY) this.ping();
    else if (this.#owing) this.#post({});
  }

  ping() {
    this.#asked = this.now();
    this.#post({ ping: true });
  }

  // The way is open again, so nothing need wait for its time-out.
  hurry() {
    for (const chunk of this.#unsure.slice(0, WINDOW)) chunk.tries = 0;
    this.#push();
    this.ping();
  }

  #take() {
    const { body, more } = this.#early.get(this.#read);
    this.#early.delete(this.#read++);
    this.#owing = true;
    this.#bytes += body.length;
    const fits = this.#bytes <= this.longest;
    if (fits && body.length) this.#pieces.push(body);
    if (more) return;
    const pieces = this.#pieces.splice(0);
    this.#bytes = 0;
    let message;
    try {
      message = fits && JSON.parse(fromUtf8(concat(pieces)));
    } catch {
      return;
    }
    if (message?.constructor === Object && shallow(message)) this.deliver(message);
  }

  #push() {
    for (const chunk of this.#unsure.slice(0, WINDOW)) {
      if (chunk.tries && this.now() - chunk.sent < RETRY * Math.min(chunk.tries, 4)) continue;
      Object.assign(chunk, { sent: this.now(), tries: chunk.tries + 1 });
      this.#post({ seq: chunk.seq, more: chunk.more }, chunk.body);
    }
  }

  #post(head, body) {
    this.#owing = false;
    this.post({ ...head, kind: "data", session: this.id, n: ++this.#posted, ack: this.#read }, body);
  }
}
