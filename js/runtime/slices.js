/** `slice`, for any view and any specs. */
import { isInteger, toIndex } from '../arguments.js';
import { invalid } from '../errors.js';
import { dlw_slice } from '../generated/core.js';
import { INTEGERS, OPEN, putInteger } from './exchange.js';
import { runtime } from './module.js';
import { subject, takeView } from './view.js';

/** @import { Integer } from '../arguments.js' */
/** @import { View } from './view.js' */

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
    return { start: toIndex(spec, 'an index'), stop: OPEN, step: 1, isIndex: true };
  }
  const parts = spec ?? [null, null];
  if (!Array.isArray(parts) || parts.length < 2 || parts.length > 3) {
    throw invalid('a slice', 'null, an index or [start, stop, step?]', spec);
  }
  return {
    start: toPart(parts[0], OPEN),
    stop: toPart(parts[1], OPEN),
    step: toPart(parts[2], 1),
    isIndex: false,
  };
}

/**
 * @param {View} view
 * @param {unknown[]} specs
 */
export function sliceView(view, specs) {
  const { words } = runtime();
  specs.map(readSpec).forEach(({ start, stop, step, isIndex }, i) => {
    const at = INTEGERS + (i * dlw_slice.sizeof) / 4;
    putInteger(words, at + dlw_slice.start / 4, start);
    putInteger(words, at + dlw_slice.stop / 4, stop);
    putInteger(words, at + dlw_slice.step / 4, step);
    words[at + dlw_slice.is_index / 4] = +isIndex;
  });
  return takeView(subject(view).slice(specs.length), view);
}
