/** Buffers and Blobs. */
import { failure, quote } from '../../errors.js';
import { borrow } from '../../runtime/storage.js';

/** @import { Source } from './source.js' */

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
    async read(start, end, sink, { requests, signal }) {
      for (let at = start; at < Math.min(end, size); at += PIECE_BYTES) {
        const stop = Math.min(at + PIECE_BYTES, end, size);
        let piece;
        try {
          piece = await requests.run(async () => getPiece(at, stop), signal);
        } catch (cause) {
          signal.throwIfAborted();
          throw failure('DLW_IO', `cannot read ${label}: has it changed? (${cause})`, { cause });
        }
        if (piece.length !== stop - at) {
          throw failure('DLW_IO', `${label} has changed since it was opened`);
        }
        await sink(piece);
      }
    },
  };
}

/**
 * @param {Uint8Array} bytes They are borrowed.
 * @param {string} label
 */
export function bytesSource(bytes, label) {
  const isDisposed = borrow(bytes);
  return pieceSource(label, bytes.length, (start, end) => {
    if (isDisposed()) throw new Error('its tensor is disposed');
    return bytes.subarray(start, end);
  });
}

/**
 * @param {Blob & {name?: string}} blob
 * @returns {Source}
 */
export function blobSource(blob) {
  const { name, size } = blob;
  const label = name === undefined ? 'the Blob' : quote(name);
  if (typeof blob.arrayBuffer !== 'function') {
    throw failure('DLW_UNSUPPORTED', `${label} has no arrayBuffer(), as in jsdom: give its bytes`);
  }
  /** @type {(start: number, end: number) => Promise<Uint8Array>} */
  const getPiece = async (start, end) => new Uint8Array(await blob.slice(start, end).arrayBuffer());
  return { ...pieceSource(label, size, getPiece), name };
}
