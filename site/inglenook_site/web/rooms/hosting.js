// The page's half of page/rooms/host/actions.py. Each public method is an order from there.
import { stayLit } from "../awake.js";
import { on } from "../bus.js";
import { address } from "../router.js";
import { base, site } from "../site.js";
import { Host } from "./host.js";
import { writeInvitation } from "./invitation.js";
import { newIdentity, newSecret } from "./keys.js";
import { Presence, report } from "./presence.js";
import { drawCode } from "./qr.js";
import { forget, noteInTab, recall, remember } from "./records.js";

const LINGER = 3_600_000; // ms for which a closed room waits to tell the guests who were away

export class Hosting {
  #farewells = new Map();
  #stopping = new AbortController();
  #record;
  #presence;

  constructor(token) {
    this.token = token;
  }

  // `id` names the room to reopen, if any.
  async host({ id, game, state }) {
    const old = id && recall(id);
    const { secret, identity } = old || { secret: newSecret(), identity: await newIdentity() };
    const record = { id: `host ${secret}`, hosting: true, secret, identity, address: address() };
    this.#record = record;
    this.keep({ state });
    noteInTab("hosting", record.id);
    const unwatch = on("router.renamed", ({ old, path }) => {
      if (old === record.address) remember(Object.assign(record, { address: path }));
    });
    this.#stopping.signal.addEventListener("abort", unwatch);
    // The record's date says whether the room was in use lately.
    const stamp = setInterval(() => remember(record), 600_000);
    this.#stopping.signal.addEventListener("abort", () => clearInterval(stamp));

    const events = {
      joined: (id, code) => this.#bidFarewell(id) || report(this.token, "joined", { id, code }),
      heard: (id, message) => report(this.token, "heard", { id, message }),
      left: (id) => report(this.token, "left", { id }),
    };
    const brokers = state.brokers.length ? state.brokers : site.settings.brokers;
    this.#presence = new Presence(this.token, record.id, brokers, (relay) => {
      this.#presence.end = new Host(relay, record, events);
      return this.#presence.end.start(this.#admitted);
    });
    // A host's screen that goes dark would stop the whole table.
    stayLit(this.#stopping.signal, (held) => report(this.token, "wake_lock", { held }));
    const invitation = writeInvitation({ secret, host: identity.public, brokers: state.brokers });
    const link = `${base}#/${game}/room/${invitation}`;
    const code = await drawCode(link).catch(() => null);
    report(this.token, "invitation", { link, code, sharing: "share" in navigator });
  }

  get #admitted() {
    return this.#record.state.guests.map((guest) => guest.id);
  }

  keep({ state }) {
    remember(Object.assign(this.#record, { state }));
    this.#presence?.end?.admit(this.#admitted);
  }

  send({ messages }) {
    for (const [id, message] of messages) this.#presence.end?.send(id, message);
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
