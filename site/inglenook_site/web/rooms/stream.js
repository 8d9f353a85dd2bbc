// One session between two devices. Messages arrive whole, in order and once, whatever is lost,
// repeated or shuffled on the way. A session that falls silent is not mended but replaced.
import { concat, fromUtf8, utf8 } from "./bytes.js";
import { AWAY, BEAT, CHUNK, NESTING, RETRY, TICK, WINDOW } from "./limits.js";

function shallow(value, depth = NESTING) {
  if (value === null || typeof value !== "object") return true;
  return depth > 0 && Object.values(value).every((item) => shallow(item, depth - 1));
}

export class Stream {
  #unsure = []; // chunks that the other end has not acknowledged: { seq, body, more, waiting, sent, tries }
  #early = new Map(); // chunks that came before their turn
  #pieces = [];
  #bytes = 0;
  #written = 0;
  #read = 0;
  #posted = 0;
  #newest = 0;
  #owed = 0; // chunks that this end has not acknowledged
  #owedSince = 0;
  #asked = 0;

  // `post(head, body)` resolves when a packet has left, `deliver(message)` takes what arrives,
  // `longest` is the most bytes in a message, `slack()` is how long an acknowledgement may wait, and
  // `affordable()` says whether there is time for another chunk.
  constructor(id, { post, deliver, longest, slack, now, affordable = () => true }) {
    Object.assign(this, { id, post, deliver, longest, slack, now, affordable, heard: now() });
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
    for (let at = 0; at < bytes.length; at += CHUNK) {
      const [body, more] = [bytes.subarray(at, at + CHUNK), at + CHUNK < bytes.length];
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
    if (fresh && (ping || again || this.#owed >= WINDOW / 2)) this.#post({});
    this.#push();
  }

  tick() {
    this.#push();
    if (this.silence > BEAT && this.now() - this.#asked >= RETRY + this.slack()) this.ping();
    else if (this.#owed && this.now() - this.#owedSince >= this.slack()) this.#post({});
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
    if (!this.#owed++) this.#owedSince = this.now();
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
      const patience = RETRY * Math.min(chunk.tries, 4) + TICK + 2 * this.slack();
      if (chunk.waiting || (chunk.tries && this.now() - chunk.sent < patience)) continue;
      // Its time-out starts when it leaves, or a backlog would breed copies of itself.
      Object.assign(chunk, { waiting: true, tries: chunk.tries + 1 });
      const posted = this.#post({ seq: chunk.seq, more: chunk.more }, chunk.body);
      posted.then(() => Object.assign(chunk, { waiting: false, sent: this.now() }));
    }
  }

  #post(head, body) {
    this.#owed = 0;
    return this.post({ ...head, kind: "data", session: this.id, n: ++this.#posted, ack: this.#read }, body);
  }
}
