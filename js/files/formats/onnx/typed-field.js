/** Values in a typed field, as the bytes that `raw_data` would have. */
import { readRange } from '../../sources/transfer.js';
import { decodedSource } from '../decoded.js';

/** @import { Source } from '../../sources/source.js' */
/** @import { Span } from './protobuf.js' */

/** @typedef {(bytes: Uint8Array) => Uint8Array} Decoder It takes a field's bytes piece by piece. */

const PIECE_BYTES = 2 ** 16;

/**
 * Gives the low `width` bytes of each varint.
 * @param {number} width
 * @returns {Decoder}
 */
function varintDecoder(width) {
  const state = { low: 0, high: 0, shift: 0 };
  return (bytes) => {
    const out = new Uint8Array(bytes.length * width);
    let { low, high, shift } = state;
    let length = 0;
    for (const byte of bytes) {
      const bits = byte & 127;
      if (shift < 32) low |= bits << shift;
      if (shift >= 28 && shift < 64) high |= shift === 28 ? bits >> 4 : bits << (shift - 32);
      shift += 7;
      if (byte >= 128) continue;
      for (let i = 0; i < width; i++) out[length++] = (i < 4 ? low : high) >> (8 * (i % 4));
      low = high = shift = 0;
    }
    Object.assign(state, { low, high, shift });
    return out.subarray(0, length);
  };
}

/**
 * A field is usually one span, but a writer may cut it into any number.
 * @param {string} label
 * @param {number} size Once decoded.
 * @param {Source} file
 * @param {Span[]} spans
 * @param {number} [varintWidth] The bytes that each varint stands for. Floats are no varints.
 */
export function fieldSource(label, size, file, spans, varintWidth) {
  const [{ start: first }] = spans;
  return decodedSource(label, size, async (emit, transfer) => {
    /** @type {Decoder} */
    const decode = varintWidth ? varintDecoder(varintWidth) : (bytes) => bytes;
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
}
