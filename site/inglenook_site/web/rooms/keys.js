// All of a room's cryptography, from WebCrypto: ECDH on P-256, HKDF with SHA-256, and AES-256-GCM.
import { concat, fromText, fromUtf8, piped, random, toText, utf8 } from "./bytes.js";
import { OPENING, PACKET } from "./limits.js";

const CURVE = { name: "ECDH", namedCurve: "P-256" };
const IV = 12;
const BLOCK = 512; // packets are padded, or their length would tell "touch" from "retreat"
const NOTHING = new Uint8Array();

export const newSecret = () => toText(random(16));

// A device's keys for one room, as JSON.
export async function newIdentity() {
  const pair = await crypto.subtle.generateKey(CURVE, true, ["deriveBits"]);
  return {
    public: toText(new Uint8Array(await crypto.subtle.exportKey("raw", pair.publicKey))),
    private: await crypto.subtle.exportKey("jwk", pair.privateKey),
  };
}

export const importPublic = (text) =>
  crypto.subtle.importKey("raw", fromText(text), CURVE, false, []);

async function derive(material, salt, purpose, length) {
  const key = await crypto.subtle.importKey("raw", material, "HKDF", false, ["deriveBits"]);
  const how = { name: "HKDF", hash: "SHA-256", salt, info: utf8(`inglenook room 1 ${purpose}`) };
  return new Uint8Array(await crypto.subtle.deriveBits(how, key, 8 * length));
}

// One direction of traffic: a topic, and the key to what is said there.
class Lane {
  #key;
  #opening = 0;
  compresses = false;

  static async from(material, salt, purpose) {
    const bytes = await derive(material, salt, purpose, 32 + 18);
    const uses = ["encrypt", "decrypt"];
    const lane = new Lane();
    lane.#key = await crypto.subtle.importKey("raw", bytes.slice(0, 32), "AES-GCM", false, uses);
    lane.topic = toText(bytes.slice(32));
    return lane;
  }

  async seal(head, body = NOTHING) {
    const deflated = this.compresses && body.length > BLOCK;
    if (deflated) body = await piped(body, new CompressionStream("deflate"));
    const text = utf8(`${JSON.stringify({ ...head, deflated: deflated || undefined, length: body.length })}\n`);
    const padding = new Uint8Array(BLOCK - 1 - ((text.length + body.length - 1) % BLOCK));
    const iv = random(IV);
    const plain = concat([text, body, padding]);
    const sealed = await crypto.subtle.encrypt({ name: "AES-GCM", iv }, this.#key, plain);
    return concat([iv, new Uint8Array(sealed)]);
  }

  // Resolves to { head, body }, or to null for anything that was not sealed with this key.
  async open(packet, longest = PACKET) {
    if (packet.length > longest || this.#opening >= OPENING) return null;
    this.#opening += 1;
    try {
      const how = { name: "AES-GCM", iv: packet.subarray(0, IV) };
      const plain = new Uint8Array(await crypto.subtle.decrypt(how, this.#key, packet.subarray(IV)));
      const start = plain.indexOf(10) + 1;
      const head = JSON.parse(fromUtf8(plain.subarray(0, start)));
      const body = plain.subarray(start, start + head.length);
      const deflated = this.compresses && head.deflated;
      return { head, body: deflated ? await piped(body, new DecompressionStream("deflate")) : body };
    } catch {
      return null;
    } finally {
      this.#opening -= 1;
    }
  }
}

// Anyone with the link can use the door. Only public keys pass through it.
export const doorOf = (secret) => Lane.from(fromText(secret), NOTHING, "door");

// What only a host and a deputy can read or write, because it comes from the room's private key.
export const hostsLaneOf = async (secret, identity) =>
  Object.assign(await Lane.from(fromText(identity.private.d), fromText(secret), "hosts"), { compresses: true });

// What only the host and one guest can work out. `code` is for people to compare.
export async function pairOf(secret, identity, other) {
  const own = await crypto.subtle.importKey("jwk", identity.private, CURVE, false, ["deriveBits"]);
  const how = { name: "ECDH", public: await importPublic(other) };
  const shared = await crypto.subtle.deriveBits(how, own, 256);
  const salt = fromText(secret);
  const digits = new DataView((await derive(shared, salt, "code", 4)).buffer).getUint32(0);
  return {
    toHost: await Lane.from(shared, salt, "to host"),
    // Only this way: the host must not inflate what a stranger sends.
    toGuest: Object.assign(await Lane.from(shared, salt, "to guest"), { compresses: true }),
    code: String(digits % 10_000).padStart(4, "0"),
  };
}
