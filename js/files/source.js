/** Where a file's bytes come from. */
import { isBytes, toBytes } from '../arguments.js';
import { failure, invalid, kindOf, quote } from '../errors.js';
import { httpSource } from './http-source.js';

/** @typedef {Blob | ArrayBufferLike | ArrayBufferView | URL | string} FileSource */
/**
 * @typedef {object} Task One call's way to stop and to fetch.
 * @property {AbortSignal} signal
 * @property {typeof fetch} [fetch]
 */
/**
 * @typedef {object} Source
 * @property {string} label For messages.
 * @property {number | undefined} size A server may not tell.
 * @property {(start: number, end: number, sink: (chunk: Uint8Array) => void, task: Task) => Promise<void>} read
 *   Gives `sink` the bytes in order, and fewer only if the file ends. A chunk is valid during the call.
 * @property {boolean} [ignoresRanges] Reading late bytes means reading all before them.
 * @property {string} [name] The file's name, if there are files beside it.
 * @property {(name: string) => Source | Promise<Source>} [sibling]
 */

/** Between pieces, a read reports progress and may be aborted. */
const PIECE_BYTES = 2 ** 22;

/**
 * @param {string} label
 * @param {number} size
 * @param {(start: number, end: number) => Uint8Array | Promise<Uint8Array>} getPiece
 * @returns {Source}
 */
function pieceSource(label, size, getPiece) {
  return {
    label,
    size,
    async read(start, end, sink) {
      for (let at = start; at < Math.min(end, size); at += PIECE_BYTES) {
        const stop = Math.min(at + PIECE_BYTES, end, size);
        let piece;
        try {
          piece = await getPiece(at, stop);
        } catch (cause) {
          throw failure('DLW_IO', `cannot read ${label}: has it changed? (${cause})`, { cause });
        }
        if (piece.length !== stop - at) {
          throw failure('DLW_IO', `${label} has changed since it was opened`);
        }
        sink(piece);
      }
    },
  };
}

/** @param {string | URL} location */
async function locationSource(location) {
  const isHttp = /^https?:/i.test(String(location));
  const isPath = typeof location === 'string' ? !isHttp : location.protocol === 'file:';
  if (isPath && globalThis.process?.versions?.node) {
    const { pathSource } = await import('#path-source');
    return pathSource(location);
  }
  try {
    return httpSource(new URL(location, globalThis.document?.baseURI ?? globalThis.location?.href));
  } catch (cause) {
    throw failure('DLW_INVALID', `${quote(location)} is not a URL`, { cause });
  }
}

/**
 * @param {unknown} source
 * @returns {Promise<Source>}
 */
export async function toSource(source) {
  const kind = kindOf(source);
  if (typeof source === 'string' || kind === 'URL') {
    return locationSource(/** @type {string | URL} */ (source));
  }
  if (isBytes(source)) {
    const bytes = toBytes(source, 'the source');
    return pieceSource('the buffer', bytes.length, (start, end) => bytes.subarray(start, end));
  }
  if (kind !== 'Blob' && kind !== 'File') {
    throw invalid('the source', 'a Blob, a buffer, a URL or a path', source);
  }
  const blob = /** @type {File} */ (source);
  const label = kind === 'File' ? quote(blob.name) : 'the Blob';
  return pieceSource(
    label,
    blob.size,
    async (start, end) => new Uint8Array(await blob.slice(start, end).arrayBuffer()),
  );
}
