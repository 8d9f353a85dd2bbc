// What the scripts do when a room changes its host: the half minute, two hosts, and parcels.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import { Network } from "./network.mjs";
import { doorOf, newIdentity } from "./rooms/keys.js";
import { BEAT, DESERTED, PARCEL, TICK } from "./rooms/limits.js";
import { parcelsOf } from "./rooms/parcels.js";

async function room(network = new Network()) {
  const host = await network.host();
  host.end.rank = { term: 2, id: "first" };
  const guest = await network.guest();
  await network.settle();
  return { network, host, guest };
}

test("a host counts as gone after half a minute, and no longer once it is back", async () => {
  const { network, host, guest } = await room();
  await network.pass(2 * DESERTED);
  host.end.send(guest.id, { last: "word" });
  await network.settle();
  host.relay.asleep = true;
  await network.pass(DESERTED - TICK);
  assert.ok(!guest.deserted);
  await network.pass(TICK);
  assert.ok(guest.deserted);
  host.relay.asleep = false;
  await network.pass(2 * BEAT);
  assert.equal(guest.deserted, false);
});

test("a deputy that was away itself does not blame the host", async () => {
  const { network, guest } = await room();
  guest.relay.asleep = true;
  await network.pass(2 * DESERTED);
  guest.relay.asleep = false;
  guest.end.rouse();
  await network.pass(2 * BEAT);
  assert.equal(guest.deserted, undefined);
});

for (const seed of [11, 222, 3333]) {
  test(`of two hosts the later stays, and has the guests, on a bad network, seed ${seed}`, async () => {
    const { network, host, guest } = await room(new Network(seed));
    host.relay.asleep = true;
    await network.pass(DESERTED);
    const next = await network.host({ rank: { term: 3, id: "deputy" }, admitted: [guest.id] });
    await network.pass(BEAT);
    network.faults = { loss: 0.2, repeats: 0.4, delay: 900 };
    host.relay.asleep = false;
    host.end.rouse();
    await network.pass(3 * BEAT);
    assert.deepEqual([host.outranked, next.outranked], [3, undefined]);
    network.faults = { loss: 0, repeats: 0, delay: 0 };
    guest.end.send({ move: 1 });
    await network.pass(BEAT);
    assert.deepEqual(next.heard.at(-1), [guest.id, { move: 1 }]);
    assert.equal(host.heard.length, 1);
  });
}

test("a guest leaves a live host for its successor, and a tie has one winner", async () => {
  const { network, host, guest } = await room();
  const first = await network.host({ rank: { term: 3, id: "b" }, admitted: [guest.id] });
  await network.pass(BEAT);
  assert.equal(host.outranked, 3);
  // The old host's page closes its room on that news. Until then, either may answer the guest first.
  host.end.leave();
  host.relay.asleep = true;
  await network.pass(2 * BEAT);
  assert.deepEqual(first.heard, [[guest.id, { do: "hello" }]]);
  const second = await network.host({ rank: { term: 3, id: "a" } });
  await network.pass(BEAT);
  assert.deepEqual([first.outranked, second.outranked], [undefined, 3]);
});

test("the link alone does not unseat a host, and a room with no deputy claims nothing", async () => {
  const { network, host } = await room();
  const door = await doorOf(network.room.secret);
  await network.deliver(door.topic, await door.seal({ rank: { term: 99, id: "guest" } }));
  await network.pass(BEAT);
  assert.equal(host.outranked, undefined);

  const quiet = new Network();
  await quiet.host();
  await quiet.pass(3 * BEAT);
  assert.deepEqual(quiet.seen, []);
});

test("only the room's keys open a parcel, and one that is too long loses only its parts", async () => {
  const { network, guest } = await room();
  const { secret, identity } = network.room;
  const hosts = await parcelsOf(secret, identity);
  const backup = { term: 2, parts: { seed: "driftwood", 1: randomBytes(150_000).toString("base64") } };
  const parcel = await hosts.seal(backup);
  assert.ok(parcel.length > PARCEL / 2);
  assert.deepEqual(await hosts.open(parcel), backup);
  for (const other of [guest.identity, await newIdentity()]) {
    assert.equal(await (await parcelsOf(secret, other)).open(parcel), null);
  }
  for (const odd of [undefined, "", 7, backup, "!", parcel.slice(0, -8)]) assert.equal(await hosts.open(odd), null);
  const long = await hosts.seal({ term: 2, parts: { 1: randomBytes(PARCEL).toString("base64") } });
  assert.deepEqual(await hosts.open(long), { term: 2, parts: {} });
});
