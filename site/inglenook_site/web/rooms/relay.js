// The transport seam, and the only file that knows MQTT. Another transport needs these members:
//   listen(topics, hear)      once: connects, and calls hear(packet, via)
//   send(topic, packet, via)  by one broker or, with no `via` or that one down, by all
//   online                    the brokers in reach; `onchange` is called when they change
//   causes                    why each other one is not: "connection" or "subscription" if it
//                             refused that, else "silent" or "failed"
//   wake(), close()
// Packets may be lost, repeated or shuffled.
import { nonce } from "./bytes.js";
import { BEAT, SILENT } from "./limits.js";

const OPTIONS = { keepalive: 15, connectTimeout: 8_000, reconnectPeriod: 0, queueQoSZero: false };
const [SHORTEST_WAIT, LONGEST_WAIT] = [500, 8_000];
const REFUSALS = [1, 2, 3, 4, 5]; // MQTT 3.1.1's codes for a refused connection

export class MqttRelay {
  #topics = [];
  #hear;
  #lines;
  onchange = () => {};

  // Every device stays on every broker, so two devices meet as long as they share one.
  constructor(mqtt, brokers) {
    this.mqtt = mqtt;
    this.#lines = brokers.map((url) => ({ url, wait: SHORTEST_WAIT }));
  }

  get online() {
    return this.#lines.filter((line) => line.up).map((line) => line.url);
  }

  get causes() {
    const causeOf = (line) => line.cause ?? (this.#isSilent(line) ? "silent" : undefined);
    return this.#lines.filter((line) => !line.up && causeOf(line)).map((line) => [line.url, causeOf(line)]);
  }

  listen(topics, hear) {
    [this.#topics, this.#hear] = [topics, hear];
    for (const line of this.#lines) this.#dial(line);
  }

  send(topic, packet, via) {
    const open = this.#lines.filter((line) => line.up);
    const chosen = open.filter((line) => line.url === via);
    for (const { client } of chosen.length ? chosen : open) client.publish(topic, packet, () => {});
  }

  // After a sleep or a change of network, a socket can look open and lead nowhere.
  wake() {
    for (const line of this.#hear ? this.#lines : []) {
      if (line.up && Date.now() - line.heard < BEAT) continue;
      line.wait = SHORTEST_WAIT;
      this.#dial(line);
    }
  }

  close() {
    this.onchange = () => {};
    for (const line of this.#lines.splice(0)) this.#hangUp(line);
  }

  #isSilent({ client, dialled }) {
    return Boolean(client) && Date.now() - dialled > SILENT;
  }

  #hangUp(line) {
    const { client, up } = line;
    clearTimeout(line.timer);
    Object.assign(line, { client: null, up: false });
    client?.end(true);
    if (up) this.onchange();
  }

  #redial(line, cause) {
    line.cause = line.up ? undefined : (cause ?? (this.#isSilent(line) ? "silent" : "failed"));
    this.#hangUp(line);
    line.timer = setTimeout(() => this.#dial(line), line.wait * (0.75 + Math.random() / 2));
    line.wait = Math.min(LONGEST_WAIT, line.wait * 1.5);
  }

  #dial(line) {
    this.#hangUp(line);
    line.dialled = Date.now();
    const clientId = `i${nonce().replace(/[-_]/g, "0")}`;
    try {
      line.client = this.mqtt.connect(line.url, { ...OPTIONS, clientId });
    } catch {
      return this.#redial(line); // the browser refuses this address
    }
    const { client } = line;
    const on = (event, act) => client.on(event, (...args) => line.client === client && act(...args));
    on("error", ({ code }) => this.#redial(line, REFUSALS.includes(code) ? "connection" : undefined));
    on("close", () => this.#redial(line));
    on("packetreceive", () => (line.heard = Date.now()));
    on("message", (topic, packet) => this.#hear(packet, line.url));
    // A broker is in reach only once it has granted the subscription.
    on("connect", () => {
      line.timer = setTimeout(() => this.#redial(line, "failed"), OPTIONS.connectTimeout);
      client.subscribe(this.#topics, (error) => {
        if (line.client !== client) return;
        if (error) return this.#redial(line, error.packet?.granted ? "subscription" : "failed");
        clearTimeout(line.timer);
        Object.assign(line, { up: true, cause: undefined, wait: SHORTEST_WAIT });
        this.onchange();
      });
    });
  }
}
