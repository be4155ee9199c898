/** Passes the arguments of `slice`. */
import { isInteger, toIndex } from '../arguments.js';
import { invalid } from '../errors.js';
import { dlw_slice } from '../generated/core.js';
import { INTEGERS, OPEN, putInteger } from './exchange.js';
import { runtime } from './module.js';

/** @import { Integer } from '../arguments.js' */

/**
 * For one axis: `null` for all of it, an index, or `[start, stop, step?]` with `null` for an open end.
 * @typedef {null | undefined | Integer | ReadonlyArray<Integer | null | undefined>} SliceSpec
 */

/**
 * As in Python, a part may be any integer: one that is too large for a number is too large for any
 * axis, and can be clamped.
 * @param {unknown} part
 * @param {number} absent
 */
function toPart(part, absent) {
  if (part === null || part === undefined) return absent;
  if (!isInteger(part)) throw invalid('a start, stop or step', 'an integer or null', part);
  return Math.max(Math.min(Number(part), 2 ** 53), -(2 ** 53));
}

/**
 * Writes a `dlw_slice` for each spec.
 * @param {unknown[]} specs
 */
export function putSlices(specs) {
  const { words } = runtime();
  for (let i = 0, at = INTEGERS; i < specs.length; i++, at += dlw_slice.sizeof / 4) {
    const spec = specs[i];
    const isIndex = isInteger(spec);
    const parts = isIndex ? [toIndex(spec, 'an index'), null] : (spec ?? [null, null]);
    if (!Array.isArray(parts) || parts.length < 2 || parts.length > 3) {
      throw invalid('a slice', 'null, an index or [start, stop, step?]', spec);
    }
    putInteger(words, at + dlw_slice.start / 4, toPart(parts[0], OPEN));
    putInteger(words, at + dlw_slice.stop / 4, toPart(parts[1], OPEN));
    putInteger(words, at + dlw_slice.step / 4, toPart(parts[2], 1));
    words[at + dlw_slice.is_index / 4] = +isIndex;
  }
}
