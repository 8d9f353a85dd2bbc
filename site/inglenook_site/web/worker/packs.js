// Download the gzipped packs that builder/python/archives.py makes, and unpack them for Python.
import { _, translationsSet } from "../messages.js";
const STALLED_AFTER = 60_000;

// A stream of a pack's plain bytes. `count(n)` hears of each n bytes that arrive.
export async function download(url, count = () => {}) {
  const stalled = new AbortController();
  let timer;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(new DOMException("", "TimeoutError")), STALLED_AFTER);
  };
  wait();
  const response = await fetch(url, { signal: stalled.signal });
  if (!response.ok) throw Object.assign(new Error(), { status: response.status });
  const counter = new TransformStream({
    transform(chunk, next) {
      wait();
      count(chunk.length);
      next.enqueue(chunk);
    },
    flush: () => clearTimeout(timer),
  });
  return response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
}

// Runs `work`, and names the file in any error.
export async function naming(url, work) {
  try {
    return await work();
  } catch (error) {
    await translationsSet;
    throw new Error(describe(error, url.split("/").pop()));
  }
}

function describe(error, file) {
  const { name, status, message } = error;
  if (status) return _("Could not download {file}: the server answered {status}.", { file, status });
  if (name === "TimeoutError") return _("Could not download {file}: nothing came for a minute.", { file });
  if (error instanceof TypeError) return _("Could not download {file}: the connection failed or the file is damaged.", { file });
  return _("Could not download {file}: {reason}.", { file, reason: message });
}

// The files in a ustar archive, by name.
export function untar(bytes) {
  const decoder = new TextDecoder();
  const text = (start, length) => {
    const field = bytes.subarray(start, start + length);
    const end = field.indexOf(0);
    return decoder.decode(end < 0 ? field : field.subarray(0, end));
  };
  const files = new Map();
  for (let at = 0; bytes[at]; ) {
    const [folder, name] = [text(at + 345, 155), text(at, 100)];
    const size = parseInt(text(at + 124, 12), 8);
    files.set(folder ? `${folder}/${name}` : name, bytes.subarray(at + 512, at + 512 + size));
    at += 512 + Math.ceil(size / 512) * 512;
  }
  return files;
}

// The archive without the files of these names.
export function without(bytes, names) {
  const entries = [...untar(bytes)]
    .filter(([name]) => !names.has(name))
    .map(([, { byteOffset, length }]) => new Uint8Array(bytes.buffer, byteOffset - 512, 512 + Math.ceil(length / 512) * 512));
  return bytesOf(new Blob(entries));
}

export const bytesOf = async (response) => new Uint8Array(await response.arrayBuffer());

export const downloadBytes = (url, count) =>
  naming(url, async () => bytesOf(new Response(await download(url, count))));

// For an import, which cannot wait for a promise. Python's zlib does the unzipping.
export function downloadFilesNow(url, pyodide) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    // The status is then 0.
  }
  if (request.status !== 200) {
    throw new Error(_("Could not download {file}. Check your connection.", { file: url.split("/").pop() }));
  }
  const gunzip = pyodide.runPython("lambda data: __import__('zlib').decompress(data.to_bytes(), 31)");
  const plain = gunzip(request.response);
  const files = untar(plain.toJs());
  plain.destroy();
  gunzip.destroy();
  return files;
}

export function write(FS, library, files) {
  const folders = new Set();
  for (const [name, data] of files) {
    const path = `${library}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    FS.writeFile(path, data, { canOwn: true });
  }
}
