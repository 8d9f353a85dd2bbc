import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import { Network } from "./network.mjs";
import { AWAY, DEVICES, FROM_GUEST, NESTING, TICK } from "./rooms/limits.js";

const from = (host, guest) =>
  host.heard.filter(([id, message]) => id === guest.id && message.do !== "hello").map(([, m]) => m);
const kinds = (device) => device.events.map(([kind]) => kind);

async function pair(network = new Network(), options = {}) {
  const host = await network.host(options);
  const guest = await network.guest(options);
  await network.settle();
  return { network, host, guest };
}

test("a guest joins without waiting for a timer, and both ends see one code", async () => {
  const { host, guest } = await pair();
  const [[, code]] = guest.events;
  assert.match(code, /^\d{4}$/);
  assert.deepEqual(host.events, [["joined", guest.id, code]]);
  assert.deepEqual(host.heard, [[guest.id, { do: "hello" }]]);
});

for (const seed of [11, 222, 3333]) {
  test(`messages arrive once and in order over a bad network, seed ${seed}`, async () => {
    const { network, host, guest } = await pair(new Network(seed));
    network.faults = { loss: 0.15, repeats: 0.4, delay: 900 };
    const sent = Array.from({ length: 40 }, (_, n) => ({ n, text: "🐙".repeat(n % 13 ? n : 30_000) }));
    for (const message of sent) {
      guest.end.send(message);
      host.end.send(guest.id, message);
      await network.pass(TICK);
    }
    await network.pass(40_000);
    assert.deepEqual(from(host, guest), sent);
    assert.deepEqual(guest.heard, sent);
    assert.deepEqual(kinds(host), ["joined"]);
  });

  test(`a guest can join over a bad network, seed ${seed}`, async () => {
    const network = new Network(seed);
    network.faults = { loss: 0.3, repeats: 0.5, delay: 2_500 };
    const { host, guest } = await pair(network);
    await network.pass(40_000);
    network.faults = { loss: 0, repeats: 0, delay: 0 };
    await network.pass(AWAY);
    guest.end.send({ n: 1 });
    await network.pass(TICK);
    assert.deepEqual(from(host, guest), [{ n: 1 }]);
  });
}

test("a copy of several megabytes arrives whole", async () => {
  const { network, host, guest } = await pair();
  const copy = { log: "é".repeat(2_000_000) };
  host.end.send(guest.id, copy);
  await network.pass(5_000);
  assert.ok(guest.heard[0]?.log === copy.log);
});

test("an idle room stays connected on about a packet in two seconds", async () => {
  const { network, host, guest } = await pair();
  const before = network.seen.length;
  await network.pass(60_000);
  assert.deepEqual([kinds(host), kinds(guest)], [["joined"], ["joined"]]);
  assert.ok(network.seen.length - before <= 60, `${network.seen.length - before} packets`);
});

test("a host whose timers have stopped, as in a hidden tab, still answers", async () => {
  const { network, host, guest } = await pair();
  host.end.tick = () => {};
  guest.end.send({ n: 1 });
  await network.pass(60_000);
  assert.deepEqual([kinds(guest), from(host, guest)], [["joined"], [{ n: 1 }]]);
});

for (const sleeper of ["host", "guest"]) {
  test(`when the ${sleeper} sleeps, the other end is told, and they meet again`, async () => {
    const devices = await pair();
    const { network, host, guest } = devices;
    devices[sleeper].relay.asleep = true;
    await network.pass(AWAY + 2 * TICK);
    assert.deepEqual(kinds(sleeper === "host" ? guest : host), ["joined", "left"]);
    await network.pass(600_000);
    devices[sleeper].relay.asleep = false;
    await network.pass(TICK);
    devices[sleeper].end.rouse();
    await network.settle();
    for (const device of [host, guest]) assert.deepEqual(kinds(device), ["joined", "left", "joined"]);
  });
}

test("a short break loses neither the session nor a message", async () => {
  const { network, host, guest } = await pair();
  network.down.add("a");
  guest.end.send({ n: 1 });
  host.end.send(guest.id, { n: 2 });
  await network.pass(5_000);
  network.down.clear();
  guest.end.rouse();
  await network.pass(4_000);
  assert.deepEqual([from(host, guest), guest.heard], [[{ n: 1 }], [{ n: 2 }]]);
  assert.deepEqual(kinds(host), ["joined"]);
});

test("a host that reloads calls its guests back at once", async () => {
  const { network, host, guest } = await pair();
  host.end.leave();
  await network.settle();
  assert.deepEqual(kinds(guest), ["joined", "left"]);
  const again = await network.host({ earlier: host, admitted: [guest.id] });
  await network.settle();
  assert.deepEqual(again.heard, [[guest.id, { do: "hello" }]]);
});

test("when a broker swallows everything, the session moves to another", async () => {
  const { network, host, guest } = await pair(new Network(), { brokers: ["a", "b"] });
  guest.end.send({ n: 1 });
  await network.settle();
  network.down.add(network.seen.at(-1)[2]);
  guest.end.send({ n: 2 });
  await network.pass(2_000);
  host.end.send(guest.id, { n: 3 });
  await network.settle();
  assert.deepEqual([from(host, guest), guest.heard], [[{ n: 1 }, { n: 2 }], [{ n: 3 }]]);
  assert.deepEqual(kinds(host), ["joined"]);
});

test("guests who reach different brokers share a room", async () => {
  const network = new Network();
  const host = await network.host({ brokers: ["a", "b"] });
  const guests = [await network.guest({ brokers: ["a"] }), await network.guest({ brokers: ["b"] })];
  await network.settle();
  for (const { id } of guests) host.end.send(id, { id });
  await network.settle();
  for (const { id, heard } of guests) assert.deepEqual(heard, [{ id }]);
});

test("a message that is too big, too deep or no object is dropped, and the next arrives", async () => {
  const { network, host, guest } = await pair();
  const deep = JSON.parse(`${'{"a":'.repeat(NESTING + 1)}1${"}".repeat(NESTING + 1)}`);
  for (const bad of [{ text: "x".repeat(FROM_GUEST) }, deep, [1], "words", null]) guest.end.send(bad);
  guest.end.send({ n: 1 });
  await network.pass(2_000);
  assert.deepEqual(from(host, guest), [{ n: 1 }]);
});

test("a guest who floods is slowed, and another is not", async () => {
  const { network, host, guest } = await pair();
  const other = await network.guest();
  await network.settle();
  for (let n = 0; n < 2_000; n++) guest.end.send({ n });
  await network.pass(5_000);
  other.end.send({ n: 1 });
  await network.settle();
  assert.ok(from(host, guest).length <= 40 + 8 * 5, `${from(host, guest).length} got through`);
  assert.deepEqual(from(host, other), [{ n: 1 }]);
});

test("a crowd at the door cannot push an admitted guest out", async () => {
  const { network, host, guest } = await pair();
  host.end.admit([guest.id]);
  guest.relay.asleep = true;
  await network.pass(AWAY + 2 * TICK);
  for (let n = 0; n < DEVICES + 6; n++) await network.guest();
  await network.pass(2_000);
  const present = new Set(host.heard.map(([id]) => id));
  assert.equal(present.size, DEVICES);
  guest.relay.asleep = false;
  await network.pass(2_000);
  assert.equal(host.events.at(-1)[1], guest.id);
});

test("a move's news for five guests goes at once, in bundles that Mosquitto does not hold back", async () => {
  const network = new Network();
  const host = await network.host();
  const guests = await Promise.all([1, 2, 3, 4, 5].map(() => network.guest()));
  await network.pass(2_000);
  const before = network.seen.length;
  const news = { text: randomBytes(1_500).toString("base64").repeat(5) };
  for (const { id } of guests) host.end.send(id, news);
  await network.settle();
  for (const { heard } of guests) assert.deepEqual(heard, [news]);
  assert.ok(network.seen.slice(before).every(([topic, bundle]) => topic.length + bundle.length < 4_000));
});

test("a large download for every guest of a full room starves none of them", async () => {
  const network = new Network();
  const host = await network.host();
  const guests = await Promise.all(Array.from({ length: 40 }, () => network.guest()));
  await network.pass(5_000);
  const copy = { text: randomBytes(70_000).toString("base64") };
  for (const { id } of guests) host.end.send(id, copy);
  await network.pass(2 * AWAY);
  for (const guest of guests) assert.ok(guest.heard[0]?.text === copy.text && guest.events.length === 1);
  assert.equal(host.relay.listeners.size, 1);
});
