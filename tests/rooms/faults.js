// Put into a page before its own scripts: `faults` spoils what its WebSockets carry.
{
  const Real = WebSocket;
  const sockets = new Set();
  window.faults = {
    opened: [],
    shuffling: false, // incoming MQTT messages come twice, and in reverse order
    mute: false, // nothing gets out
    deaf: false, // nothing gets in
    ahead: 0, // ms by which the page's clock has jumped
    // As on a sleeping phone, these sockets die without a word to either end.
    kill: () => sockets.forEach((socket) => (socket.dead = true)),
  };

  const now = Date.now;
  Date.now = () => now() + faults.ahead;

  // The length of the first MQTT packet in some bytes, or 0 if it is not all there.
  const packetLength = (bytes) => {
    for (let at = 1, length = 0; at < bytes.length; at++) {
      length += (bytes[at] & 127) * 128 ** (at - 1);
      if (bytes[at] < 128) return at + 1 + length <= bytes.length ? at + 1 + length : 0;
    }
    return 0;
  };
  const isPublish = (bytes) => bytes[0] >> 4 === 3;

  window.WebSocket = class extends Real {
    #bytes = new Uint8Array();
    #held = [];

    constructor(...args) {
      super(...args);
      faults.opened.push(this.url);
      sockets.add(this);
    }

    send(data) {
      if (!this.dead && !faults.mute) super.send(data);
    }

    close() {
      if (!this.dead) super.close();
    }

    addEventListener(type, listener) {
      if (type !== "message") return super.addEventListener(type, listener);
      const pass = (packet) => listener({ data: packet.buffer });
      const release = () => this.#held.splice(0).reverse().forEach(pass);
      super.addEventListener(type, ({ data }) => {
        const joined = new Uint8Array(this.#bytes.length + data.byteLength);
        joined.set(this.#bytes);
        joined.set(new Uint8Array(data), this.#bytes.length);
        this.#bytes = joined;
        for (let length; (length = packetLength(this.#bytes)); this.#bytes = this.#bytes.slice(length)) {
          const packet = this.#bytes.slice(0, length);
          if (this.dead || (faults.deaf && isPublish(packet))) continue;
          if (!faults.shuffling || !isPublish(packet)) pass(packet);
          else if (this.#held.push(packet, packet.slice()) === 2) setTimeout(release, 150);
        }
      });
    }
  };
}
