/** The started core, and the moving of bytes and text into and out of its memory. */
import { kindOf } from '../errors.js';
import { DLW_PIECE_BYTES } from '../generated/core/exchange.js';

/**
 * @typedef {object} Runtime
 * @property {import('../generated/core/exchange.js').Primitives &
 *   import('../generated/core/small_views.js').Primitives} core
 * @property {WebAssembly.Memory} memory It is shared, so growth leaves its views valid.
 * @property {WebAssembly.ModuleImports} env What every module may import.
 * @property {DataView} data Of the memory, as far as any call's arguments and results lie.
 * @property {number} error The address of the `dlw_error` that every call gets.
 * @property {number} frames The address of the room for arguments and results.
 * @property {Int32Array} small The `dlw_small_view`.
 * @property {Uint8Array} bounce
 */

/**
 * Empty until the first call of `runtime()`. Code that has a view or an address can use it directly.
 * @type {Runtime}
 */
export const started = /** @type {any} */ ({});

/**
 * @param {number} address
 * @param {number} nbytes
 */
function bytesAt(address, nbytes) {
  return new Uint8Array(started.memory.buffer, address, nbytes);
}

/**
 * Each growth of linear memory gives it another buffer object, so only a mark written through one
 * and read through the other tells that two are the same memory.
 * @param {ArrayBufferLike} buffer
 */
export function isLinearMemory(buffer) {
  const { bounce } = started;
  if (kindOf(buffer) !== kindOf(bounce?.buffer)) return false;
  const other = new Uint8Array(buffer);
  return [1, 2, 3, 4].every((mark) => (bounce[0] = mark) === other[bounce.byteOffset]);
}

/**
 * Engines copy shared memory byte by byte unless both sides are aligned alike. Two fast copies, through
 * a buffer that is aligned like the JS side, beat one slow copy.
 * @param {Uint8Array} bytes
 * @param {number} address
 */
function needsBounce(bytes, address) {
  return bytes.byteOffset % 8 !== address % 8 && bytes.length >= 256;
}

const BOUNCE_BYTES = DLW_PIECE_BYTES - 8;

/**
 * @param {Uint8Array} bytes
 * @param {number} address
 */
export function copyIn(bytes, address) {
  if (!needsBounce(bytes, address)) return bytesAt(address, bytes.length).set(bytes);
  const bounce = started.bounce.subarray(bytes.byteOffset % 8);
  for (let done = 0; done < bytes.length; done += BOUNCE_BYTES) {
    const part = bytes.subarray(done, done + BOUNCE_BYTES);
    bounce.set(part);
    started.core.copy_bytes(address + done, bounce.byteOffset, part.length);
  }
}

/**
 * @param {number} address
 * @param {Uint8Array} bytes To fill.
 */
export function copyOut(address, bytes) {
  if (!needsBounce(bytes, address)) return bytes.set(bytesAt(address, bytes.length));
  const bounce = started.bounce.subarray(bytes.byteOffset % 8);
  for (let done = 0; done < bytes.length; done += BOUNCE_BYTES) {
    const nbytes = Math.min(BOUNCE_BYTES, bytes.length - done);
    started.core.copy_bytes(bounce.byteOffset, address + done, nbytes);
    bytes.set(bounce.subarray(0, nbytes), done);
  }
}

// C's text is ASCII, which needs no TextEncoder. An AudioWorklet has none.

/**
 * @param {string} text ASCII.
 * @param {number} address
 */
export function writeText(text, address) {
  const codes = Array.from(`${text}\0`, (character) => character.charCodeAt(0));
  bytesAt(address, codes.length).set(codes);
}

/**
 * @param {number} address
 * @param {number} capacity
 */
export function readText(address, capacity) {
  const bytes = bytesAt(address, capacity);
  return String.fromCharCode(...bytes.subarray(0, bytes.indexOf(0)));
}
