import assert from "node:assert/strict";
import { test } from "node:test";
import { Network } from "./network.mjs";
import { fromText, random, toText, utf8 } from "./rooms/bytes.js";
import { readInvitation, writeInvitation } from "./rooms/invitation.js";
import { doorOf, newIdentity, newSecret, pairOf } from "./rooms/keys.js";
import { AWAY, PACKET, TICK } from "./rooms/limits.js";

// The same link in format 1, which guests' lobbies hold from earlier releases.
const released = (text) => toText(fromText(text).with(0, 1));

async function room() {
  const network = new Network();
  const host = await network.host();
  const [ana, ben] = [await network.guest(), await network.guest()];
  await network.settle();
  ana.end.send({ move: "touch" });
  host.end.send(ana.id, { hand: "As Kh" });
  await network.pass(5_000);
  const lanesOf = ({ identity }) => pairOf(network.room.secret, identity, network.room.identity.public);
  const story = () => JSON.stringify([host, ana, ben].map(({ heard, events }) => [heard, events]));
  return { network, host, ana, ben, lanesOf, story };
}

test("one guest's keys open nothing that is said to or by another", async () => {
  const { network, ana, ben, lanesOf } = await room();
  const [own, others] = [await lanesOf(ben), await lanesOf(ana)];
  const theirs = network.packets.filter(([t]) => t === others.toHost.topic || t === others.toGuest.topic);
  assert.ok(theirs.length > 4);
  for (const lane of [own.toHost, own.toGuest, await doorOf(network.room.secret)]) {
    for (const [, packet] of theirs) assert.equal(await lane.open(packet), null);
  }
});

test("a packet under another's key, sent back the way it came, or altered, is dropped", async () => {
  const { network, ana, ben, lanesOf, story } = await room();
  const [own, others] = [await lanesOf(ben), await lanesOf(ana)];
  const [, last] = network.packets.findLast(([topic]) => topic === others.toHost.topic);
  const { session } = (await others.toHost.open(last)).head;
  const next = [{ kind: "data", session, n: 99, ack: 0, seq: 2 }, utf8('{"move":"quit"}')];
  const genuine = await others.toHost.seal(...next);
  const altered = genuine.map((byte, at) => (at === 40 ? byte ^ 1 : byte));
  const before = story();
  for (const packet of [await own.toHost.seal(...next), await others.toGuest.seal(...next), altered]) {
    await network.deliver(others.toHost.topic, packet);
  }
  await network.settle();
  assert.equal(story(), before);
  await network.deliver(others.toHost.topic, genuine);
  await network.settle();
  assert.match(story(), /quit/);
});

test("replaying all traffic does nothing, in the session, after it, or after a reload", async () => {
  const { network, host, ana, ben, story } = await room();
  const recorded = [...network.seen];
  const replay = async () => {
    for (const packets of [recorded, recorded.toReversed()]) {
      for (const packet of packets) network.carry(...packet);
      await network.pass(1_000);
    }
  };
  let before = story();
  await replay();
  assert.equal(story(), before);

  // A recording must not keep a sleeper connected either.
  ana.relay.asleep = ben.relay.asleep = true;
  for (let time = 0; time <= AWAY + TICK; time += 2_000) await replay();
  assert.deepEqual(host.events.slice(2).map(([kind]) => kind), ["left", "left"]);
  before = story();
  await replay();
  assert.equal(story(), before);

  const again = await network.host({ earlier: host, admitted: [ana.id] });
  await replay();
  assert.deepEqual([again.events, again.heard], [[], []]);
});

test("noise on every topic, and nonsense under a good key, leave play as it was", async () => {
  const { network, host, ana, lanesOf, story } = await room();
  const before = story();
  for (const topic of new Set(network.seen.map(([topic]) => topic))) {
    for (const length of [0, 5, 12, 28, 540]) network.carry(topic, random(length));
    network.carry(topic, new Uint8Array(PACKET + 1));
    for (let n = 0; n < 300; n++) network.carry(topic, random(540));
  }
  for (const address of new Set(network.packets.map(([address]) => address).slice(0, 20))) {
    for (const length of [0, 5, 12, 28, 540]) await network.deliver(address, random(length));
  }
  await network.settle();
  const [door, { toHost }] = [await doorOf(network.room.secret), await lanesOf(ana)];
  for (const key of [null, 7, "", "not a key", "A".repeat(87)]) {
    await network.deliver(door.topic, await door.seal({ key }));
  }
  for (const head of [{}, { kind: "data" }, { kind: "bye", session: 3 }, { kind: "hello", nonce: [] }]) {
    await network.deliver(toHost.topic, await toHost.seal(head));
  }
  await network.pass(1_000);
  assert.equal(story(), before);
  ana.end.send({ move: "jest" });
  await network.settle();
  assert.deepEqual(host.heard.at(-1), [ana.id, { move: "jest" }]);
});

test("short and long choices make packets of one size, and no two packets are alike", async () => {
  const lane = await doorOf(newSecret());
  const packets = await Promise.all(["jest", "jest", "retreat"].map((w) => lane.seal({}, utf8(w))));
  assert.equal(new Set(packets.map((packet) => packet.length)).size, 1);
  assert.notDeepEqual(packets[0], packets[1]);
});

test("a link opens the same as chat apps pass it on, and says when it cannot", async () => {
  const [secret, host] = [newSecret(), (await newIdentity()).public];
  for (const brokers of [[], ["wss://a.example/mqtt"], ["wss://u:p@b.example:8081", "ws://localhost:1"]]) {
    const text = writeInvitation({ secret, host, brokers });
    assert.match(text, /^[\w-]+A$/);
    const wrapped = text.replace(/.{30}/g, "$&%0D%0A%20");
    const escaped = text.replaceAll("_", "%5F").replaceAll("-", "%2d");
    for (const passed of [text, `${text}).`, `${text}/`, `${text}?fbclid=x1`, wrapped, escaped]) {
      assert.deepEqual(readInvitation(passed), { secret, host, brokers });
    }
    for (const length of [0, 50, text.length - 9]) {
      assert.throws(() => readInvitation(text.slice(0, length)), /damaged or cut short/);
    }
    assert.deepEqual(readInvitation(released(text)), { secret, host, brokers });
    assert.throws(() => readInvitation(`B${text.slice(1)}`), /different version/);
  }
  const odd = writeInvitation({ secret, host, brokers: ["https://a.example"] });
  assert.throws(() => readInvitation(odd), /damaged/);
});
