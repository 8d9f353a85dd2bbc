// Messages between the page and Python (page/bus.py), by topic. All data is JSON.
// Python answers in the order of asking. Asking before it has started is fine: the message waits.
import { _ } from "./messages.js";
import "./site.js";

const listeners = new Map();
const waiting = new Map();
let count = 0;
let worker;
let failure;

// Calls `listener(data)` for each message on a topic. Returns a function that stops it.
export function on(topic, listener) {
  if (!listeners.has(topic)) listeners.set(topic, new Set());
  listeners.get(topic).add(listener);
  return () => listeners.get(topic).delete(listener);
}

// Calls this page's own listeners.
export function emit(topic, data) {
  for (const listener of listeners.get(topic) ?? []) {
    try {
      listener(data);
    } catch (error) {
      reportError(error);
    }
  }
}

// Resolves to what Python's handler returns. If it raises, the error has Python's message, and
// `.refused` is true for a bus.Refused.
export function ask(topic, data = null) {
  if (failure) return Promise.reject(failure);
  return new Promise((resolve, reject) => {
    const message = { id: ++count, topic, data: JSON.stringify(data) };
    waiting.set(message.id, { message, resolve, reject });
    worker.postMessage(message);
  });
}

// Like `ask`, with no interest in the answer. Python logs its own errors.
export function tell(topic, data = null) {
  ask(topic, data).catch(() => {});
}

export const hasFailed = () => Boolean(failure);

function fail(message) {
  failure = new Error(message);
  worker.terminate();
  for (const { reject } of waiting.values()) reject(failure);
  waiting.clear();
  emit("python.failed", message);
}

function receive({ data: { id, topic, data } }) {
  const content = JSON.parse(data);
  if (topic === "worker.restart") return takeOver(startPython(false));
  if (topic === "worker.failed") return fail(content);
  if (topic) return emit(topic, content);
  const { resolve, reject } = waiting.get(id);
  waiting.delete(id);
  if ("error" in content) reject(Object.assign(new Error(content.error), content));
  else resolve(content.value);
}

// From templates/start-python.js.
function takeOver(started) {
  worker?.terminate();
  ({ worker } = started);
  worker.onmessage = receive;
  worker.onerror = ({ message }) => fail(message ?? _("Could not download the game's scripts."));
  for (const { message } of waiting.values()) worker.postMessage(message);
  // Once the page's other scripts are listening.
  queueMicrotask(() => started.missed.forEach((event) => started.worker[`on${event.type}`](event)));
}

takeOver(earlyPython);
