/** `slice`, for any view and any specs. */
import { isInteger, toIndex } from '../arguments.js';
import { invalid } from '../errors.js';
import { slice } from '../generated/core/views.js';
import { OPEN } from '../runtime/types.js';

/** @import { Integer } from '../arguments.js' */
/** @import { View } from '../runtime/view.js' */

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

/** @param {unknown} spec */
function readSpec(spec) {
  if (isInteger(spec)) {
    return { start: toIndex(spec, 'an index'), stop: OPEN, step: 1, is_index: true };
  }
  const parts = spec ?? [null, null];
  if (!Array.isArray(parts) || parts.length < 2 || parts.length > 3) {
    throw invalid('a slice', 'null, an index or [start, stop, step?]', spec);
  }
  return {
    start: toPart(parts[0], OPEN),
    stop: toPart(parts[1], OPEN),
    step: toPart(parts[2], 1),
    is_index: false,
  };
}

/**
 * @param {View} view
 * @param {unknown[]} specs
 */
export function sliceView(view, specs) {
  return slice({ tensor: view, slices: specs.map(readSpec), count: specs.length }).view;
}
