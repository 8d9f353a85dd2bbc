// The page's half of page/rooms/guest/actions.py. Each public method of Visit is an order from it.
import { ask } from "../bus.js";
import { address, enter } from "../router.js";
import { base, site } from "../site.js";
import { openGame, returnToGame } from "../stage.js";
import { nonce } from "./bytes.js";
import { keepCopy, keptCopy } from "./copies.js";
import { Guest } from "./guest.js";
import { damaged, readInvitation } from "./invitation.js";
import { importPublic, newIdentity } from "./keys.js";
import { DOUBT } from "./limits.js";
import { Presence, report } from "./presence.js";
import { drawCode } from "./qr.js";
import { noteInTab, recall, remember, tabNote } from "./records.js";
import { keepStory } from "./stories.js";

const SLOW = 500; // ms without an answer, before the screen says that a move is on its way
const SETTLED = 1_000; // ms after an update before the copy is stored, and one more for each line

export let visiting;

export async function visit(game, text, isCurrent) {
  if (!visiting?.stale && returnToGame(game)) return;
  const invitation = readInvitation(text);
  await importPublic(invitation.host).catch(() => Promise.reject(damaged()));
  // A browser is one guest, unless a tab has asked to be another.
  const id = `guest ${invitation.secret} ${tabNote(invitation.secret)}`;
  const record = { ...recall(id), id, address: address() };
  const copy = record.state ? await keptCopy(id) : null;
  if (!isCurrent()) return;
  const brokers = invitation.brokers.length ? invitation.brokers : site.settings.brokers;
  const next = new Visit(record, { ...invitation, brokers });
  await visiting?.stop();
  visiting = next;
  const { token } = next;
  await openGame(game, "room.visit", { token, game, brokers, copy, state: record.state ?? {} });
}

class Visit {
  token = nonce();
  stale = false;
  #presence;
  #patience;
  #slow;
  #settling;
  #lines = 0;

  constructor(record, invitation) {
    Object.assign(this, { record, invitation });
  }

  async join({ lit }) {
    const { token, record, invitation } = this;
    record.identity ??= await newIdentity();
    remember(record);
    const left = () => (report(token, "left"), this.#store());
    this.#patience = setTimeout(left, DOUBT);
    const events = {
      joined: (code) => (clearTimeout(this.#patience), report(token, "joined", { code })),
      heard: (message) => this.#heard(message),
      left,
    };
    const presence = new Presence(token, record.id, invitation.brokers, (relay) => {
      presence.end = new Guest(relay, { ...invitation, identity: record.identity }, events);
      return presence.end.start();
    });
    this.#presence = presence;
    if (lit) presence.stayLit();
  }

  keep({ state }) {
    remember(Object.assign(this.record, { state }));
  }

  shelve({ deal, story }) {
    keepStory(`${this.invitation.secret} ${deal}`, story);
  }

  // Not awaited: later orders must not wait for the download.
  tv() {
    const drawn = drawCode(`${base}#${this.record.address}`).catch(() => null);
    drawn.then((code) => report(this.token, "qr", { code }));
  }

  send({ message }) {
    this.#presence?.end?.send(message);
    clearTimeout(this.#slow);
    this.#slow = setTimeout(() => report(this.token, "waited"), SLOW);
  }

  async stop() {
    clearTimeout(this.#patience);
    this.#store();
    await this.#presence?.stop();
  }

  // Start again from what is stored, as this browser's guest or as another.
  again({ another }) {
    if (another) noteInTab(this.invitation.secret, nonce());
    this.stale = true;
    enter();
  }

  #heard(message) {
    report(this.token, "heard", { message });
    if (message.copy || message.changes) {
      this.#settling ??= setTimeout(() => this.#store(), SETTLED + this.#lines);
    }
  }

  async #store() {
    if (!this.#settling) return;
    this.#settling = clearTimeout(this.#settling);
    const copy = await ask("room.event", { token: this.token, event: "copy" }).catch(() => null);
    if (!copy) return;
    this.#lines = copy.log.length;
    await keepCopy(this.record.id, copy);
  }
}
