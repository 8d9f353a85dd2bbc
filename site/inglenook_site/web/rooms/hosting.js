// The page's half of page/rooms/host/actions.py. Each public method is an order from there.
import { stayLit } from "../awake.js";
import { on } from "../bus.js";
import { address } from "../router.js";
import { base, site } from "../site.js";
import { keepBackup, keptBackup } from "./copies.js";
import { Host } from "./host.js";
import { writeInvitation } from "./invitation.js";
import { rejoin } from "./joining.js";
import { newIdentity, newSecret } from "./keys.js";
import { parcelsOf } from "./parcels.js";
import { Presence, report } from "./presence.js";
import { drawCode } from "./qr.js";
import { forget, noteInTab, recall, remember } from "./records.js";

const LINGER = 3_600_000; // ms for which a closed room waits to tell the guests who were away

export class Hosting {
  #farewells = new Map();
  #stopping = new AbortController();
  #record;
  #presence;
  #parcels;
  #path; // the room's address

  constructor(token) {
    this.token = token;
  }

  // `id` names the room to reopen, if any. A deputy brings the room's `keys`, and the backup that
  // it has `inherited`. `self` is this device's identity as a guest, for when another hosts.
  async host({ id, keys, inherited, game, state }) {
    const old = keys ?? (id && recall(id));
    const { secret, identity } = old || { secret: newSecret(), identity: await newIdentity() };
    const self = old?.self ?? (await newIdentity());
    // Two tabs of one browser may be a room's host and its deputy.
    const record = { id: old?.id ?? `host ${secret} ${self.public}`, hosting: true, secret, identity, self };
    this.#record = Object.assign(record, { address: address() });
    this.keep({ state });
    noteInTab("hosting", record.id);
    const unwatch = on("router.renamed", ({ old, path }) => {
      if (old === record.address) remember(Object.assign(record, { address: path }));
    });
    this.#stopping.signal.addEventListener("abort", unwatch);
    // The record's date says whether the room was in use lately.
    const stamp = setInterval(() => remember(record), 600_000);
    this.#stopping.signal.addEventListener("abort", () => clearInterval(stamp));

    if (keys) {
      forget(keys.guest);
      keepBackup(record.id, inherited);
    }
    this.#parcels = await parcelsOf(secret, identity);
    const kept = id ? await keptBackup(id) : null;
    report(this.token, "keys", { keys: identity, id: self.public, inherited: kept });

    // Opening a parcel takes a moment, and later events must not overtake it.
    let turn = Promise.resolve();
    const inTurn = (event, details) => {
      turn = turn.then(async () => report(this.token, event, await details));
    };
    const opened = async (id, message) => {
      const parcel = await this.#parcels.open(message.parcel);
      return { id, message: { ...message, parcel } };
    };
    const events = {
      joined: (id, code) => this.#bidFarewell(id) || inTurn("joined", { id, code }),
      heard: (id, message) => inTurn("heard", opened(id, message)),
      left: (id) => inTurn("left", { id }),
      outranked: (term) => inTurn("outranked", { term }),
    };
    const brokers = state.brokers.length ? state.brokers : site.settings.brokers;
    this.#presence = new Presence(this.token, record.id, brokers, (relay) => {
      this.#presence.end = Object.assign(new Host(relay, record, events), { rank: this.#rank });
      return this.#presence.end.start(this.#admitted);
    });
    // A host's screen that goes dark would stop the whole table.
    stayLit(this.#stopping.signal, (held) => report(this.token, "wake_lock", { held }));
    const invitation = writeInvitation({ secret, host: identity.public, brokers: state.brokers });
    this.#path = `/${game}/room/${invitation}`;
    const link = `${base}#${this.#path}`;
    const code = await drawCode(link).catch(() => null);
    report(this.token, "invitation", { link, code, sharing: "share" in navigator });
  }

  get #admitted() {
    return this.#record.state.guests.map((guest) => guest.id);
  }

  get #rank() {
    return { term: this.#record.state.term, id: this.#record.self.public };
  }

  keep({ state }) {
    remember(Object.assign(this.#record, { state }));
    if (this.#presence?.end) Object.assign(this.#presence.end, { rank: this.#rank }).admit(this.#admitted);
  }

  async send({ messages, parcel }) {
    const sealed = parcel && (await this.#parcels.seal(parcel));
    for (const [id, message] of messages) {
      this.#presence.end?.send(id, message.parcel ? { ...message, parcel: sealed } : message);
    }
  }

  // Join the room as a guest, who brings the new host this device's game in a parcel.
  async step_down({ state, backup, copy }) {
    const { secret, self, address: hosted } = this.#record;
    const guest = { identity: self, state: { ...state, parcel: await this.#parcels.seal(backup) } };
    await rejoin(this.#path, secret, { ...guest, hosted: copy && hosted }, copy, backup);
  }

  // These two wait for the player, so later orders must not wait for them.
  copy({ link }) {
    const said = (copied) => () => report(this.token, "copied", { copied });
    navigator.clipboard.writeText(link).then(said(true), said(false));
  }

  share({ link, title }) {
    navigator.share({ title, url: link }).catch((error) => {
      if (error.name !== "AbortError") this.copy({ link });
    });
  }

  async stop({ forever, farewells }) {
    this.#stopping.abort();
    if (forever) forget(this.#record.id);
    this.#farewells = new Map(Object.entries(farewells));
    if (this.#farewells.size) setTimeout(() => this.#presence.stop(), LINGER);
    else await this.#presence.stop();
  }

  #bidFarewell(id) {
    if (!this.#farewells.has(id)) return false;
    this.#presence.end.send(id, this.#farewells.get(id));
    this.#farewells.delete(id);
    if (!this.#farewells.size) this.#presence.stop();
    return true;
  }
}
