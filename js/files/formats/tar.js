/** The first files of a tar archive, as POSIX's ustar and pax describe it. */

/** @import { Reader } from '../reader.js' */
/** @import { Span } from './spans.js' */

const BLOCK_BYTES = 512;
const MAX_HEADERS = 64;
const MAX_PAX_BYTES = 2 ** 16;
/** The type of a header whose data describes the next file. */
const PAX = 'x';

/**
 * A field of a header, up to its first zero byte.
 * @param {Uint8Array} header
 * @param {number} start
 * @param {number} length
 */
function fieldOf(header, start, length) {
  return String.fromCharCode(...header.subarray(start, start + length)).split('\0')[0];
}

/**
 * Each file with its name, in order.
 * @param {Reader} reader
 * @returns {AsyncGenerator<Span & {name: string}>}
 */
export async function* tarFiles(reader) {
  /** @type {string | undefined} That of a file of 8 GiB or more. */
  let paxSize;
  for (let at = 0, count = 0; ; count++) {
    const header = await reader.take(at, at + BLOCK_BYTES);
    const [name, octal, type] = [
      fieldOf(header, 0, 100),
      fieldOf(header, 124, 12),
      fieldOf(header, 156, 1),
    ];
    if (name === '') return;
    if (count === MAX_HEADERS) throw reader.overLimit('headers in its tar', MAX_HEADERS);
    const size = Number(paxSize ?? `0o${octal.trim()}`);
    const start = at + BLOCK_BYTES;
    if (!Number.isSafeInteger(start + size) || (type === PAX && size > MAX_PAX_BYTES)) {
      throw reader.malformed(`has a damaged tar header at byte ${at}`);
    }
    paxSize = undefined;
    if (type === PAX) {
      const records = new TextDecoder().decode(await reader.take(start, start + size));
      paxSize = /^\d+ size=(\d+)$/m.exec(records)?.[1];
    } else yield { name, start, end: start + size };
    at = start + Math.ceil(size / BLOCK_BYTES) * BLOCK_BYTES;
  }
}
