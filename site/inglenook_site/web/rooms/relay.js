// The transport seam, and the only file that knows MQTT. Another transport needs these members:
//   listen(topic, hear)       calls hear(packet, via); returns a function that stops it
//   send(topic, packet, via)  by one broker or, with no `via` or that one down, by all
//   online                    the brokers in reach; `onchange` is called when they change
//   wake(), close()
// Packets may be lost, repeated or shuffled.
import { nonce } from "./bytes.js";
import { BEAT } from "./limits.js";

const OPTIONS = { keepalive: 15, connectTimeout: 8_000, reconnectPeriod: 0, queueQoSZero: false };
const [SHORTEST_WAIT, LONGEST_WAIT] = [500, 8_000];

export class MqttRelay {
  #listeners = new Map();
  #lines;
  onchange = () => {};

  // Every device stays on every broker, so two devices meet as long as they share one.
  constructor(mqtt, brokers) {
    this.mqtt = mqtt;
    this.#lines = brokers.map((url) => ({ url, wait: SHORTEST_WAIT }));
    for (const line of this.#lines) this.#dial(line);
  }

  get online() {
    return this.#lines.filter((line) => line.up).map((line) => line.url);
  }

  listen(topic, hear) {
    this.#listeners.set(topic, hear);
    for (const { client, up } of this.#lines) if (up) client.subscribe(topic, () => {});
    return () => {
      this.#listeners.delete(topic);
      for (const { client, up } of this.#lines) if (up) client.unsubscribe(topic, () => {});
    };
  }

  send(topic, packet, via) {
    const open = this.#lines.filter((line) => line.up);
    const chosen = open.filter((line) => line.url === via);
    for (const { client } of chosen.length ? chosen : open) client.publish(topic, packet, () => {});
  }

  // After a sleep or a change of network, a socket can look open and lead nowhere.
  wake() {
    for (const line of this.#lines) {
      if (line.up && Date.now() - line.heard < BEAT) continue;
      line.wait = SHORTEST_WAIT;
      this.#dial(line);
    }
  }

  close() {
    this.onchange = () => {};
    for (const line of this.#lines.splice(0)) this.#hangUp(line);
  }

  #hangUp(line) {
    const { client, up } = line;
    clearTimeout(line.timer);
    Object.assign(line, { client: null, up: false });
    client?.end(true);
    if (up) this.onchange();
  }

  #redial(line) {
    this.#hangUp(line);
    line.timer = setTimeout(() => this.#dial(line), line.wait * (0.75 + Math.random() / 2));
    line.wait = Math.min(LONGEST_WAIT, line.wait * 1.5);
  }

  #dial(line) {
    this.#hangUp(line);
    const clientId = `i${nonce().replace(/[-_]/g, "0")}`;
    try {
      line.client = this.mqtt.connect(line.url, { ...OPTIONS, clientId });
    } catch {
      return this.#redial(line); // the browser refuses this address
    }
    const { client } = line;
    const on = (event, act) => client.on(event, (...args) => line.client === client && act(...args));
    on("error", () => this.#redial(line));
    on("close", () => this.#redial(line));
    on("packetreceive", () => (line.heard = Date.now()));
    on("message", (topic, packet) => this.#listeners.get(topic)?.(packet, line.url));
    on("connect", () => {
      if (this.#listeners.size) client.subscribe([...this.#listeners.keys()], () => {});
      Object.assign(line, { up: true, wait: SHORTEST_WAIT });
      this.onchange();
    });
  }
}
