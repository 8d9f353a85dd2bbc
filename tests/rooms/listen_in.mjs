// Prints all that a guest's keys open in a recording: node listen_in.mjs < {invitation, identity, packets}
import { readFileSync } from "node:fs";
import { readInvitation } from "./rooms/invitation.js";
import { doorOf, pairOf } from "./rooms/keys.js";
import { unbundle } from "./rooms/mailbox.js";

const { invitation, identity, packets } = JSON.parse(readFileSync(0));
const { secret, host } = readInvitation(invitation);
const { toHost, toGuest } = await pairOf(secret, identity, host);
const lanes = { door: await doorOf(secret), toHost, toGuest };
const opened = [];
for (const { packet } of packets.flatMap((hex) => unbundle(Buffer.from(hex, "hex")))) {
  for (const [lane, key] of Object.entries(lanes)) {
    const { head, body } = (await key.open(packet)) ?? {};
    if (head) opened.push({ lane, head, body: Buffer.from(body).toString("hex") });
  }
}
console.log(JSON.stringify(opened));
