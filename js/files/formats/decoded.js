/** Bytes that can only be decoded from their start, as a source. */
import { failure } from '../../errors.js';

/** @import { Source } from '../sources/source.js' */
/** @import { Transfer } from '../sources/transfer.js' */

/** @typedef {(chunk: Uint8Array, offset: number) => Promise<void>} Emit It throws to stop the decoder. */

const ENOUGH = Symbol('enough');

/**
 * A read that reaches the end lets the decoder finish, and so make its own checks.
 * @param {string} label
 * @param {number} size Once decoded.
 * @param {(emit: Emit, transfer: Transfer, end: number) => Promise<void>} decode Gives `emit` all the
 *   bytes in order, and may start over. Only those before `end` are wanted.
 * @returns {Source}
 */
export function decodedSource(label, size, decode) {
  /** @param {string} amount */
  const wrongSize = (amount) =>
    failure('DLW_FORMAT', `${label} is damaged: it decodes to ${amount} than its ${size} bytes`);
  return {
    label,
    size,
    ignoresRanges: true,
    async read(start, wantedEnd, sink, transfer) {
      const end = Math.min(wantedEnd, size);
      let next = start;
      /** @type {Emit} */
      const emit = async (chunk, offset) => {
        transfer.signal.throwIfAborted();
        if (offset + chunk.length > size) throw wrongSize('more');
        const part = chunk.subarray(next - offset, end - offset);
        next += part.length;
        if (part.length > 0) await sink(part);
        if (next === end && end < size) throw ENOUGH;
      };
      try {
        if (start < end) await decode(emit, transfer, end);
      } catch (error) {
        if (error !== ENOUGH) throw error;
      }
      if (next < end) throw wrongSize('fewer');
    },
  };
}
