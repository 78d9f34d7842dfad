// The engine's files inside the worker, unpacked as their pieces arrive.

/** @import { Piece } from "./payload.js" */

/** @type {Map<string, { writer: WritableStreamDefaultWriter, body: ReadableStream }>} */
const files = new Map();

/** @param {string} name */
function file(name) {
  let entry = files.get(name);
  if (!entry) {
    const { writable, readable } = new DecompressionStream("gzip");
    entry = { writer: writable.getWriter(), body: readable };
    files.set(name, entry);
  }
  return entry;
}

/** @param {Piece} piece */
export async function take({ name, text, last }) {
  const { writer } = file(name);
  await Promise.all([writer.write(fromBase64(text)), last && writer.close()]);
}

/**
 * @param {string} name
 * @param {string} type
 */
export function response(name, type = "application/octet-stream") {
  return new Response(file(name).body, { headers: { "Content-Type": type } });
}

/** @param {string} name */
export async function importModule(name) {
  const type = "text/javascript";
  const source = await response(name).text();
  const url = URL.createObjectURL(new Blob([source], { type }));
  try {
    return await import(url);
  } catch {
    // WebKit refuses a blob here. Firefox is much slower with a data URL, so it comes second.
    return await import(`data:${type},${encodeURIComponent(source)}`);
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** @param {string} text */
function fromBase64(text) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
