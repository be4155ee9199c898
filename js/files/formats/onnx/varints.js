/** Integers in a typed field, as the bytes that `raw_data` would have. */

/** @import { Decoder } from '../spans.js' */

/**
 * Gives the low `width` bytes of each varint.
 * @param {number} width
 * @returns {Decoder}
 */
export function varintDecoder(width) {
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
