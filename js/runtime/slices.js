/** Passes the arguments of `slice`. */
import { isInteger, toIndex } from '../arguments.js';
import { invalid } from '../errors.js';
import { OPEN } from './exchange.js';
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
  if (Number.isSafeInteger(part)) return /** @type {number} */ (part);
  if (part === null || part === undefined) return absent;
  if (!isInteger(part)) throw invalid('a start, stop or step', 'an integer or null', part);
  return Math.max(Math.min(Number(part), 2 ** 53), -(2 ** 53));
}

/** @param {unknown[]} specs */
export function putSlices(specs) {
  const { numbers } = runtime();
  for (let i = 0; i < specs.length; i++) {
    const spec = specs[i];
    let start = OPEN;
    let stop = OPEN;
    let step = 1;
    if (Array.isArray(spec) && (spec.length === 2 || spec.length === 3)) {
      start = toPart(spec[0], OPEN);
      stop = toPart(spec[1], OPEN);
      if (spec.length === 3) step = toPart(spec[2], 1);
    } else if (spec !== null && spec !== undefined) {
      if (!isInteger(spec))
        throw invalid('a slice', 'null, an index or [start, stop, step?]', spec);
      start = toIndex(spec, 'an index');
      step = OPEN; // marks an index
    }
    numbers[3 * i] = start;
    numbers[3 * i + 1] = stop;
    numbers[3 * i + 2] = step;
  }
}
