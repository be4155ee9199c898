/** The checksum of zip. */

const POLYNOMIAL = 0xedb88320;
const STEP_BYTES = 8;

/** @type {Int32Array | undefined} */
let table;

/** Entry `256 * n + byte` is the remainder of that byte with `n` zeros after it. */
function makeTable() {
  const entries = new Int32Array(256 * STEP_BYTES);
  for (let i = 0; i < entries.length; i++) {
    let remainder = i < 256 ? i : entries[i - 256];
    for (let bit = 0; bit < 8; bit++) {
      remainder = (remainder >>> 1) ^ (-(remainder & 1) & POLYNOMIAL);
    }
    entries[i] = remainder;
  }
  return entries;
}

/**
 * What four bytes leave, with `zeros` more after them.
 * @param {Int32Array} entries
 * @param {number} word
 * @param {number} zeros
 */
function remainderOf(entries, word, zeros) {
  return (
    entries[256 * (zeros + 3) + (word & 255)] ^
    entries[256 * (zeros + 2) + ((word >>> 8) & 255)] ^
    entries[256 * (zeros + 1) + ((word >>> 16) & 255)] ^
    entries[256 * zeros + (word >>> 24)]
  );
}

/**
 * @param {Uint8Array} bytes
 * @param {number} [before] The checksum of the bytes before them.
 */
export function crc32(bytes, before = 0) {
  const entries = (table ??= makeTable());
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let crc = ~before;
  let at = 0;
  for (; at + STEP_BYTES <= bytes.length; at += STEP_BYTES) {
    crc =
      remainderOf(entries, crc ^ view.getInt32(at, true), 4) ^
      remainderOf(entries, view.getInt32(at + 4, true), 0);
  }
  for (; at < bytes.length; at++) crc = entries[(crc ^ bytes[at]) & 255] ^ (crc >>> 8);
  return ~crc >>> 0;
}
