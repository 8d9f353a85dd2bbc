// Bytes to text and back.

export const utf8 = (text) => new TextEncoder().encode(text);
export const fromUtf8 = (bytes) => new TextDecoder("utf-8", { fatal: true }).decode(bytes);
export const random = (length) => crypto.getRandomValues(new Uint8Array(length));

export function concat(parts) {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

// Passes bytes through a CompressionStream or a DecompressionStream.
export const piped = async (bytes, stream) =>
  new Uint8Array(await new Response(new Response(bytes).body.pipeThrough(stream)).arrayBuffer());

// Base64 with the alphabet for addresses, and no padding.
export const toText = (bytes) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");

export const fromText = (text) =>
  Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));

export const nonce = () => toText(random(12));
