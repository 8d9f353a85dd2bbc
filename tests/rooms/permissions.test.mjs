// @ts-nocheck: a test, run beside a copy of the modules that it imports.
// The local-network permission and the wake lock, in a pretend browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { stayLit } from "./awake.js";
import { localPermissions, withPermission } from "./rooms/local-network.js";

function browser(globals) {
  for (const [name, value] of Object.entries(globals)) {
    Object.defineProperty(globalThis, name, { value, configurable: true });
  }
}

test("a school's broker may need a permission, and a default one never does", async () => {
  const brokers = ["wss://mqtt.school.example", "ws://localhost:1", "wss://broker.emqx.io:8084/mqtt"];
  const needed = async () => [...(await localPermissions(brokers, () => {})).values()].map(({ name }) => name);
  const permissions = { query: async ({ name }) => ({ name }) };
  browser({ location: { hostname: "games.example" }, navigator: { permissions } });
  assert.deepEqual(await needed(), ["local-network", "loopback-network"]);
  browser({ location: { hostname: "127.0.0.1" } });
  assert.deepEqual(await needed(), []);
  browser({ location: { hostname: "games.example" } });
  permissions.query = () => Promise.reject(new TypeError("no such permission"));
  assert.deepEqual(await needed(), []);
});

test("the permission is blamed only when it could be the cause", () => {
  for (const [cause, permission, blamed] of [
    ["silent", "prompt", "permission"],
    ["failed", "prompt", "failed"],
    ["failed", "denied", "blocked"],
    ["silent", "granted", "silent"],
    ["silent", undefined, "silent"],
    ["subscription", "denied", "subscription"],
  ]) {
    assert.equal(withPermission(cause, permission), blamed);
  }
});

const granting = { request: async () => ({ released: false, release() {} }) };
const app = (userAgent) => ({ userAgent, standalone: true, maxTouchPoints: 5, wakeLock: granting });

for (const [name, navigator, held] of [
  ["a Home Screen app on iOS 18.3", app("(iPhone; CPU iPhone OS 18_3_2 like Mac OS X)"), false],
  ["a Home Screen app on iOS 18.4", app("(iPhone; CPU iPhone OS 18_4 like Mac OS X)"), true],
  ["a Home Screen app on iPadOS 17", app("(Macintosh; Intel Mac OS X 10_15_7) Version/17.6"), false],
  ["a Home Screen app on iPadOS 26", app("(Macintosh; Intel Mac OS X 10_15_7) Version/26.0"), true],
  ["Safari on iOS 17", { ...app("(iPhone; CPU iPhone OS 17_6 like Mac OS X)"), standalone: false }, true],
  ["a browser with no wake lock", {}, false],
  ["a browser that refuses it", { wakeLock: { request: () => Promise.reject(new Error()) } }, false],
]) {
  test(`the screen ${held ? "stays lit" : "may sleep"} in ${name}`, async () => {
    browser({ navigator, document: new EventTarget() });
    assert.equal(await new Promise((told) => stayLit(new AbortController().signal, told)), held);
  });
}
