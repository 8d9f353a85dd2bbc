// A game that this tab holds. It stays whole in memory, so that what storage refuses is not lost.
import { emit } from "../bus.js";
import { _ } from "../messages.js";
import * as store from "./store.js";

const EVERYTHING = ["label", "summary", "heading", "drafts", "steps"];
const TROUBLES = {
  QuotaExceededError: () => _("This device's storage is full."),
  VersionError: () => _("A newer Inglenook has used this device's storage. Update to use it again."),
};

// The games with changes that are not stored yet, by id.
export const unsaved = new Map();

export const troubleOf = (error) =>
  TROUBLES[error.name]?.() ?? _("This browser does not let the site store anything.");

export class Held {
  trouble = ""; // why the last write failed
  gone = false;
  #owed = []; // each change that no finished write has covered
  #database;
  #writing = Promise.resolve();

  // `database` is the connection through which the record was read, if it is stored already.
  constructor(record, database) {
    this.record = record;
    this.#database = database;
  }

  static fresh(game, id = store.token()) {
    const label = { id, holder: store.token(), game, name: "" };
    return new Held({ label, summary: {}, heading: "", drafts: {}, steps: [] });
  }

  // Stores a record under a new id, or with `id` puts a deleted one back.
  static copy(record, name, id = store.token()) {
    const copy = new Held(structuredClone(record));
    Object.assign(copy.record.label, { id, name, holder: store.token() });
    copy.save();
    return copy;
  }

  // Stores a copy with an identity of its own, so that saves and links of the first never change it.
  static separate(record, name) {
    const identity = `{\n"identity":"${store.token(8)}",`;
    const heading = record.heading?.replace(/\n"identity":"\w*",/, "").replace("{", identity);
    return Held.copy({ ...record, heading }, name);
  }

  get id() {
    return this.record.label.id;
  }

  get owesMoves() {
    return this.#owed.some(({ parts }) => parts.includes("steps"));
  }

  // Takes a change from page/stored_games/writer.py.
  change({ from, steps, summary, ...others }) {
    const parts = Object.keys(others);
    Object.assign(this.record, others);
    if (steps) {
      this.record.steps.length = from;
      for (const step of steps) this.record.steps.push(step);
      this.record.summary = { ...summary, moves: this.record.steps.length - 1, played: Date.now() };
      parts.push("steps", "summary");
    }
    this.#owed.push({ parts, from: from ?? Infinity });
    return this.save();
  }

  // Writes all that is owed. It never rejects: see `trouble`.
  save() {
    unsaved.set(this.id, this);
    this.#writing = this.#write().then(() => emit("keeping.written", this));
    return this.#writing;
  }

  settled() {
    return this.#writing;
  }

  // Nothing more is written: the game was deleted, or has gone to another tab.
  release() {
    this.gone = true;
    if (unsaved.get(this.id) === this) unsaved.delete(this.id);
  }

  async #write() {
    try {
      const database = await store.open();
      if (this.gone) return;
      // A new connection means a new game, or that the browser has cleared the store.
      if (database !== this.#database) this.#owed.push({ parts: EVERYTHING, from: 0 });
      this.#database = database;
      const covered = new Set(this.#owed);
      await store.write(this.record, ...merged(covered));
      this.#owed = this.#owed.filter((change) => !covered.has(change));
      this.trouble = "";
      if (!this.#owed.length && !this.gone) unsaved.delete(this.id);
    } catch (error) {
      if (this.gone) return;
      if (error.name === "ConstraintError") return emit("keeping.fenced", this);
      this.trouble = troubleOf(error);
      if (this.#owed.length < 100) return;
      const [parts, from] = merged(this.#owed);
      this.#owed = [{ parts: [...parts], from }];
    }
  }
}

function merged(changes) {
  const parts = new Set();
  let first = Infinity;
  for (const change of changes) {
    for (const part of change.parts) parts.add(part);
    first = Math.min(first, change.from);
  }
  return [parts, first];
}

export const allSettled = () => Promise.all([...unsaved.values()].map((held) => held.settled()));

// Once there may be room again.
export function retryAll() {
  for (const held of unsaved.values()) if (held.trouble) held.save();
}

// iOS never sends this event.
addEventListener("beforeunload", (event) => {
  if ([...unsaved.values()].some((held) => held.trouble && held.record.summary.moves)) {
    event.preventDefault();
  }
});
