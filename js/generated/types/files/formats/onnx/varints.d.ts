/** Integers in a typed field, as the bytes that `raw_data` would have. */
/** @import { Decoder } from '../spans.js' */
/**
 * Gives the low `width` bytes of each varint.
 * @param {number} width
 * @returns {Decoder}
 */
export function varintDecoder(width: number): Decoder;
import type { Decoder } from '../spans.js';
