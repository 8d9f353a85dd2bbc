// Keeps one end of a room alive in a page: its brokers, its clock, sleeping and waking, and
// giving way to a newer tab.
import { stayLit } from "../awake.js";
import { on, tell } from "../bus.js";
import { base, site } from "../site.js";
import { BEAT, TICK, UNREACHABLE } from "./limits.js";
import { localPermissions, withPermission } from "./local-network.js";
import { MqttRelay } from "./relay.js";

const FAREWELL = 2_000; // for the last messages to arrive

export const report = (token, event, details = {}) => tell("room.event", { token, event, ...details });

const lockOf = (id) => `inglenook-room ${base} ${id}`;

export async function isOpenInATab(id) {
  const locks = await navigator.locks?.query().catch(() => {});
  return Boolean(locks?.held.some(({ name }) => name === lockOf(id)));
}

export class Presence {
  #stopping = new AbortController();
  #relay;
  #cutOff = Date.now();
  #ticked = Date.now();
  #reported;
  #permissions = new Map();
  #clock = setInterval(() => this.#tick(), TICK);
  end; // a Host or a Guest

  // `begin(relay)` makes the end and resolves when it has started.
  constructor(token, id, brokers, begin) {
    this.token = token;
    const { signal } = this.#stopping;
    const wake = () => document.hidden || this.#wake();
    document.addEventListener("visibilitychange", wake, { signal });
    for (const event of ["online", "pageshow"]) addEventListener(event, wake, { signal });
    addEventListener("pagehide", () => this.end?.leave(), { signal });
    signal.addEventListener("abort", on("python.failed", () => this.stop()));

    const held = () => new Promise((release) => (signal.aborted ? release() : (signal.onabort = release)));
    navigator.locks?.request(lockOf(id), { steal: true }, held).catch((error) => {
      if (signal.aborted || error.name !== "AbortError") return;
      this.#halt();
      report(token, "replaced");
    });
    this.#connect(brokers, begin).catch(reportError);
  }

  get stopped() {
    return this.#stopping.signal.aborted;
  }

  // Nobody touches a television's screen.
  stayLit() {
    stayLit(this.#stopping.signal);
  }

  async stop() {
    if (this.#stopping.signal.aborted) return;
    this.#stopping.abort();
    const pause = () => new Promise((resolve) => setTimeout(resolve, 50));
    const until = Date.now() + FAREWELL;
    while (this.end?.flushed === false && Date.now() < until) await pause();
    this.end?.leave();
    await pause();
    this.#halt();
  }

  #halt() {
    this.#stopping.abort();
    clearInterval(this.#clock);
    this.#relay?.close();
  }

  async #connect(brokers, begin) {
    // If this download fails, the clock says in good time that no broker is in reach.
    const library = await import(base + site.rooms.mqtt).catch(() => null);
    if (!library || this.#stopping.signal.aborted) return;
    this.#relay = new MqttRelay(library, brokers);
    this.#relay.onchange = () => {
      this.#cutOff = this.#relay.online.length ? Infinity : Date.now();
      this.end?.rouse();
      this.#report();
    };
    await begin(this.#relay);
    this.#permissions = await localPermissions(brokers, () => this.#wake());
  }

  #wake() {
    if (this.#cutOff < Infinity) this.#cutOff = Date.now();
    this.#relay?.wake();
    this.end?.rouse();
  }

  #tick() {
    const slept = Date.now() - this.#ticked > BEAT;
    this.#ticked = Date.now();
    if (slept && !document.hidden) this.#wake();
    this.end?.tick();
    this.#report();
  }

  #report() {
    const explained = ([url, cause]) => [url, withPermission(cause, this.#permissions.get(url)?.state)];
    const state = {
      online: this.#relay?.online ?? [],
      unreachable: Date.now() - this.#cutOff > UNREACHABLE,
      causes: Object.fromEntries((this.#relay?.causes ?? []).map(explained)),
    };
    if (JSON.stringify(state) !== this.#reported) report(this.token, "brokers", state);
    this.#reported = JSON.stringify(state);
  }
}
