// A room's limits and its clock. Times are in milliseconds.
// docs/contributors/room-protocol.md explains each.

export const BROKERS = 4;
export const DEVICES = 64; // admitted or not; page/rooms/host/room.py admits fewer
export const CHUNK = 32_000; // bytes of a message in one packet
// Mosquitto 2.0 holds a WebSocket packet of over 4 kB for 200 ms or more, so a move's news goes in less.
export const QUICK_BUNDLE = 3_900;
export const PACKET = 33_000;
export const PUBLISHES = 9; // in any second; with a closing page's goodbye, the ten that EMQX Serverless allows
export const WINDOW = 16; // chunks on their way at once
export const FROM_GUEST = 256_000; // bytes in one message
export const FROM_HOST = 128_000_000;
export const PARCEL = 240_000; // characters, so that one fits into a guest's hello
export const NESTING = 32;
export const OPENING = 128; // packets being decrypted at once, for each topic

export const TICK = 250;
export const RETRY = 1_000;
export const SLACK = 50; // for each device in the room, a guest may wait this long to acknowledge
export const SILENT = 2_000; // before a broker that has neither answered nor failed counts as silent
export const BEAT = 4_000; // of silence, before asking for a sign of life
export const DOUBT = 6_000; // before a guest tries the other brokers
export const AWAY = 10_000; // before the other end counts as gone
export const DESERTED = 30_000; // without the host, before its deputy may take over
export const GATHERING = 5_000; // for the guests to hand their parcels to a deputy who takes over
export const UNREACHABLE = 10_000; // before saying that no broker answers

// Returns a function that says yes `burst` times at once, and `perSecond` times a second after that.
export function allowance(perSecond, burst, now) {
  let [left, at] = [burst, now()];
  return () => {
    left = Math.min(burst, left + (Math.max(0, now() - at) * perSecond) / 1000);
    at = now();
    if (left < 1) return false;
    left -= 1;
    return true;
  };
}
