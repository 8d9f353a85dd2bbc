// The page's half of page/rooms/guest/actions.py. Each public method of Visit is an order from it.
import { ask, tell } from "../bus.js";
import { currentAddress, take } from "../keeping/current.js";
import { copyOf, find, saveOf } from "../keeping/records.js";
import { address, enter, rename } from "../router.js";
import { base, site } from "../site.js";
import { openGame, returnToGame } from "../stage.js";
import { nonce } from "./bytes.js";
import { keepBackup, keepCopy, keptBackup, keptCopy } from "./copies.js";
import { gather } from "./gathering.js";
import { Guest } from "./guest.js";
import { damaged, readInvitation } from "./invitation.js";
import { importPublic, newIdentity } from "./keys.js";
import { DOUBT } from "./limits.js";
import { Presence, isOpenInATab, report } from "./presence.js";
import { drawCode } from "./qr.js";
import { noteInTab, recall, records, remember, tabNote } from "./records.js";
import { keepStory } from "./stories.js";

const SLOW = 500; // ms without an answer, before the screen says that a move is on its way
const SETTLED = 1_000; // ms after an update before the copy is stored, and one more for each line

export let visiting;
let carried; // what this tab takes along from hosting to visiting, or the other way

// A browser is one guest, unless a tab has asked to be another.
const guestId = (secret) => `guest ${secret} ${tabNote(secret)}`;

function reenter(path, luggage) {
  carried = luggage;
  rename(path);
  enter();
}

// For a host that has stepped down. Nothing is read back from storage, which may have refused it.
export async function rejoin(path, secret, guest, copy, backup) {
  if (recall(guestId(secret))?.state?.joined) noteInTab(secret, nonce());
  const record = { ...guest, id: guestId(secret), address: path };
  remember(record);
  await Promise.all([keepCopy(record.id, copy), keepBackup(record.id, backup)]);
  reenter(path, { record, copy, backup });
}

// The room that this browser hosts under this secret, unless another tab has it open.
async function ownRoom(secret) {
  const own = records().find((record) => record.hosting && record.secret === secret && record.state.table);
  if (!own || (tabNote("hosting") !== own.id && (await isOpenInATab(own.id)))) return undefined;
  return (await find(own.address.split("/").pop()).catch(() => {})) && own;
}

// A browser that has hosted this game before goes on in the copy that it stored then.
async function takeOver({ knownBy, succession }, isCurrent) {
  const open = (record, ticket) =>
    openGame(knownBy.game, "room.take_over", { ...succession, stored: record ? { ticket, save: saveOf(record) } : null });
  const known = knownBy.alike && (await copyOf(knownBy));
  await (known ? take(known.label.id, open) : open());
  if (isCurrent()) rename(currentAddress() ?? `/${knownBy.game}`);
}

export async function visit(game, text, isCurrent) {
  const luggage = carried;
  carried = undefined;
  if (luggage?.succession) return takeOver(luggage, isCurrent);
  if (!luggage && !visiting?.stale && returnToGame(game)) return;
  const invitation = readInvitation(text);
  tell("worker.pack", "guest"); // it downloads beside the game's own
  await importPublic(invitation.host).catch(() => Promise.reject(damaged()));
  const id = guestId(invitation.secret);
  const record = luggage?.record ?? { ...recall(id), id, address: address() };
  const [copy, backup] = record.state ? await Promise.all([keptCopy(id), keptBackup(id)]) : [null, null];
  const own = !record.state?.joined && (await ownRoom(invitation.secret));
  if (!isCurrent()) return;
  if (own) return reenter(own.address);
  const brokers = invitation.brokers.length ? invitation.brokers : site.settings.brokers;
  const next = new Visit(record, { ...invitation, brokers });
  await visiting?.stop();
  visiting = next;
  const { token } = next;
  const kept = { copy: luggage?.copy ?? copy, backup: luggage?.backup ?? backup };
  await openGame(game, "room.visit", { token, game, brokers, ...kept, state: record.state ?? {} });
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
      deserted: (deserted) => report(token, "deserted", { deserted }),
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

  // Not awaited: a move must not wait for the disk.
  back_up({ backup, receipt }) {
    keepBackup(this.record.id, backup).then(() => receipt && this.#presence?.end?.send(receipt));
  }

  async gather({ keys, rank, guests }) {
    await this.stop();
    const { token, record, invitation } = this;
    const room = { secret: invitation.secret, identity: keys };
    const gathering = gather({ token, id: record.id, brokers: invitation.brokers, room, rank, guests });
    this.#presence = gathering.presence;
    gathering.done.then((found) => found && report(token, "gathered", found));
  }

  // Become the host.
  async succeed({ known_by, keys, details }) {
    await this.stop();
    if (visiting !== this) return;
    visiting = undefined;
    const { id, identity, address: path } = this.record;
    const all = { secret: this.invitation.secret, identity: keys, self: identity, guest: id };
    reenter(path, { knownBy: known_by, succession: { ...details, keys: all } });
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
