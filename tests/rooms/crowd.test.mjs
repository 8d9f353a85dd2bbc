// @ts-nocheck: a test, run beside a copy of the modules that it imports.
// The real MQTT client against a broker on loopback that is as slow and strict as a free public one.
// Its input is JSON: the paths of the broker's `modules` and of `mqtt`, and a game's `copy` and `moves`.
import assert from "node:assert/strict";
import { once } from "node:events";
import { copyFileSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { Guest } from "./rooms/guest.js";
import { Host } from "./rooms/host.js";
import { newIdentity, newSecret } from "./rooms/keys.js";
import { TICK } from "./rooms/limits.js";
import { MqttRelay } from "./rooms/relay.js";

const [PER_SECOND, DELAY, SUBSCRIPTIONS, GUESTS] = [50, 378, 10, 40];

const given = JSON.parse(readFileSync(0));
const { WebSocket, WebSocketServer, createWebSocketStream } = createRequire(join(given.modules, "x.cjs"))("ws");
const { Aedes } = await import(pathToFileURL(join(given.modules, "aedes", "aedes.js")));
// The browser's build of the client looks for these.
Object.assign(globalThis, { WebSocket, self: globalThis, navigator: globalThis.navigator ?? {} });
copyFileSync(given.mqtt, "mqtt.mjs");
const library = await import("./mqtt.mjs");
const mqtt = { connect: (url, options) => library.connect(url, { ...options, forceNativeWebSocket: true }) };

async function until(happened, what) {
  for (const end = Date.now() + 60_000; !happened(); await sleep(20)) assert.ok(Date.now() < end, what);
}

// All clients together get PER_SECOND messages through, each DELAY ms late.
async function throttledBroker(t, options = {}) {
  const broker = await Aedes.createBroker({
    authorizeSubscribe: (client, wanted, answer) =>
      answer(null, (client.asked = (client.asked ?? 0) + 1) <= SUBSCRIPTIONS ? wanted : null),
    ...options,
  });
  const forward = broker.publish.bind(broker);
  let free = 0;
  broker.publish = (packet, client, done) => {
    if (packet.topic.startsWith("$SYS")) return forward(packet, client, done);
    free = Math.max(free, Date.now()) + 1000 / PER_SECOND;
    setTimeout(() => forward(packet, client, () => {}), free - Date.now() + DELAY).unref();
    done();
  };
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  server.on("connection", (socket, request) => broker.handle(createWebSocketStream(socket), request));
  await once(server, "listening");
  t.after(() => (broker.close(), server.close()));
  return `ws://127.0.0.1:${server.address().port}`;
}

// `make(relay, events)` gives a Host or a Guest, which is kept going as presence.js does it.
async function device(t, url, make) {
  const relay = new MqttRelay(mqtt, [url]);
  const self = { relay, published: [], heard: [], joined: 0, left: 0 };
  const send = relay.send.bind(relay);
  relay.send = (...args) => (self.published.push(Date.now()), send(...args));
  self.end = make(relay, {
    joined: () => (self.joined++, self.end instanceof Guest && self.end.send({ do: "hello" })),
    heard: (...args) => self.heard.push(args.at(-1)),
    left: () => self.left++,
  });
  relay.onchange = () => self.end.rouse();
  const clock = setInterval(() => self.end.tick(), TICK);
  t.after(() => (clearInterval(clock), relay.close()));
  await self.end.start();
  return self;
}

async function hostAt(t, url) {
  const room = { secret: newSecret(), identity: await newIdentity() };
  return Object.assign(await device(t, url, (relay, events) => new Host(relay, room, events)), room);
}

test("a full room joins at once, gets its copies and plays, and nobody is dropped", async (t) => {
  const url = await throttledBroker(t);
  const host = await hostAt(t, url);
  const guests = [];
  let began = Date.now();
  const lap = (what) => (t.diagnostic(`${what}: ${Date.now() - began} ms`), (began = Date.now()));
  for (let n = 0; n < GUESTS; n++) {
    const invitation = { secret: host.secret, host: host.identity.public, identity: await newIdentity() };
    guests.push(await device(t, url, (relay, events) => new Guest(relay, invitation, events)));
  }
  await until(() => host.heard.length === GUESTS, "every guest says hello");
  lap("all have joined");

  const sent = [];
  async function tellEveryone(message) {
    sent.push(message);
    for (const { end } of guests) host.end.send(end.identity.public, sent.at(-1));
    await until(() => guests.every(({ heard }) => heard.length === sent.length), "every guest hears");
  }
  await tellEveryone(given.copy);
  lap(`all have a copy of ${JSON.stringify(given.copy).length} bytes`);
  for (const [n, move] of given.moves.entries()) {
    guests[n].end.send({ do: "move" });
    await until(() => host.heard.length === GUESTS + sent.length, "the host hears the move");
    await tellEveryone(move);
    lap(`a move of ${JSON.stringify(move).length} bytes has reached everyone`);
  }

  assert.deepEqual([host.joined, host.left], [GUESTS, 0]);
  for (const { heard, joined, left } of guests) assert.deepEqual([heard, joined, left], [sent, 1, 0]);
  for (const { published } of [host, ...guests]) {
    assert.ok(published.slice(10).every((at, n) => at - published[n] > 1_000), "eleven in a second");
  }
});

for (const [cause, options] of Object.entries({
  subscription: { authorizeSubscribe: (client, wanted, answer) => answer(null, null) },
  connection: { authenticate: (client, name, password, answer) => answer(null, false) },
})) {
  test(`a broker that refuses the ${cause} is not online, and that is given as the cause`, async (t) => {
    const url = await throttledBroker(t, options);
    const { relay } = await hostAt(t, url);
    relay.onchange = () => assert.fail("it came online");
    await until(() => relay.causes.some(([, why]) => why !== "silent"), "the broker answers");
    assert.deepEqual([relay.online, relay.causes], [[], [[url, cause]]]);
  });
}
