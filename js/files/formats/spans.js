/** Values that a file holds in an encoding of its own, or in several pieces, as plain bytes. */
import { readRange } from '../sources/transfer.js';
import { decodedSource } from './decoded.js';

/** @import { Source } from '../sources/source.js' */

/** @typedef {{start: number, end: number}} Span Where a value's bytes are, which are not read. */
/** @typedef {(bytes: Uint8Array) => Uint8Array} Decoder It takes the spans' bytes piece by piece. */

const PIECE_BYTES = 2 ** 16;

/**
 * @param {string} label
 * @param {number} size Once decoded.
 * @param {Source} file
 * @param {Span[]} spans In the file's order.
 * @param {() => Decoder} [createDecoder] Without it, the bytes are only joined.
 * @returns {Source}
 */
export function spansSource(label, size, file, spans, createDecoder) {
  const [{ start: first }] = spans;
  const decoded = decodedSource(label, size, async (emit, transfer) => {
    /** @type {Decoder} */
    const decode = createDecoder?.() ?? ((bytes) => bytes);
    let index = 0;
    let emitted = 0;
    /** @type {(chunk: Uint8Array, offset: number) => Promise<void>} */
    const receive = async (chunk, offset) => {
      const base = first + offset;
      for (let at = base; index < spans.length;) {
        const { start, end } = spans[index];
        at = Math.max(at, start);
        if (at >= base + chunk.length) return;
        const stop = Math.min(end, base + chunk.length, at + PIECE_BYTES);
        const bytes = decode(chunk.subarray(at - base, stop - base));
        await emit(bytes, emitted);
        emitted += bytes.length;
        at = stop;
        if (stop === end) index++;
      }
    };
    await readRange(file, first, spans[spans.length - 1].end, receive, transfer);
  });
  /** @param {Source} other */
  const replace = (other) => spansSource(label, size, other, spans, createDecoder);
  return { ...decoded, inner: { source: file, replace } };
}
