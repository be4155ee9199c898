/** The bytes of a buffer, a Blob or a path, read a range at a time. */
import { isBytes, toBytes } from '../../arguments.js';
import { failure, invalid, quote } from '../../errors.js';
import { allocateBytes } from '../../tensor/to-bytes.js';

/**
 * @typedef {object} File
 * @property {string} label For messages.
 * @property {number} size
 * @property {(start: number, end: number) => Promise<Uint8Array>} read Fewer bytes only if the file
 *   ends. They are valid until the next call.
 */

/**
 * @param {Uint8Array} bytes
 * @returns {File}
 */
function fileOfBytes(bytes) {
  return {
    label: 'the buffer',
    size: bytes.length,
    read: async (start, end) => toBytes(bytes, 'the buffer').subarray(start, end),
  };
}

/**
 * @param {Blob & {name?: string}} blob
 * @returns {File}
 */
function fileOfBlob(blob) {
  const label = blob.name ? quote(blob.name) : 'the Blob';
  return {
    label,
    size: blob.size,
    async read(start, end) {
      try {
        return new Uint8Array(await blob.slice(start, end).arrayBuffer());
      } catch (cause) {
        throw failure('DLW_IO', `cannot read ${label}: ${cause}`, { cause });
      }
    },
  };
}

/**
 * @param {{label: string, size?: number, read: Function}} source One of `#path-source`.
 * @returns {File}
 */
function fileOfSource(source) {
  const { label, size = 0 } = source;
  let room = new Uint8Array(0);
  return {
    label,
    size,
    async read(start, wantedEnd) {
      const end = Math.max(start, Math.min(wantedEnd, size));
      if (room.length < end - start) room = allocateBytes(end - start);
      let filled = 0;
      await source.read(start, end, (/** @type {Uint8Array} */ chunk) => {
        room.set(chunk, filled);
        filled += chunk.length;
      });
      return room.subarray(0, filled);
    },
  };
}

/**
 * Lends `work` the file.
 * @template Result
 * @param {any} source
 * @param {(file: File) => Promise<Result>} work
 * @returns {Promise<Result>}
 */
export async function withFile(source, work) {
  if (isBytes(source)) return work(fileOfBytes(toBytes(source, 'the buffer')));
  if (typeof source?.size === 'number' && typeof source.slice === 'function') {
    return work(fileOfBlob(source));
  }
  if (typeof source !== 'string' && !source?.searchParams) {
    throw invalid('the source', 'decoded audio, a Blob, a buffer, or in Node a path', source);
  }
  const location = String(source);
  const isLocal = globalThis.process?.versions?.node && !/^(https?|data|blob):/i.test(location);
  const localSource = isLocal && (await import('#path-source')).localSource;
  if (!localSource) {
    throw failure(
      'DLW_INVALID',
      'a string or a URL can only be a path, in Node: fetch() anything else, and pass its blob()',
    );
  }
  const opened = localSource(location);
  return opened.hold ? opened.hold((held) => work(fileOfSource(held))) : work(fileOfSource(opened));
}

/**
 * @param {Uint8Array} bytes A few.
 * @returns {string} A character for each.
 */
export function toLatin1(bytes) {
  return String.fromCharCode(...bytes);
}
