/** concat, stack and pad. */
import { refuseExtra, toIndex, toIntegers, toList, toSize } from '../arguments.js';
import { invalid } from '../errors.js';
import { MODULE } from '../generated/operations-module.js';
import { check, putIntegers } from '../runtime/exchange.js';
import { putScalar } from '../runtime/scalar.js';
import { exportsOf } from '../runtime/side-module.js';
import { requireLive, subject, takeOwner } from '../runtime/view.js';
import { viewOf, wrap } from './tensor.js';

/** @import { Integer, Integers } from '../arguments.js' */
/** @import { Value } from '../runtime/scalar.js' */
/** @import { Tensor } from './tensor.js' */

/**
 * @param {unknown} tensors
 * @param {unknown} axis
 * @param {boolean} newAxis
 */
function join(tensors, axis, newAxis) {
  const views = Array.from(toList(tensors, 'tensors'), (tensor) => viewOf(tensor, 'each item'));
  const along = toIndex(axis, 'axis');
  const operations = exportsOf(MODULE);
  views.forEach(requireLive); // nothing may throw between begin and end
  check(operations.join_begin(views.length));
  for (const view of views) {
    subject(view);
    operations.join_add();
  }
  return wrap(takeOwner(operations.join_end(along, newAxis), views[0]?.dtype));
}

/**
 * Joins tensors of one dtype along an axis that they have.
 * @param {readonly Tensor[]} tensors
 * @param {Integer} [axis]
 * @param {never[]} extra
 * @returns {Tensor}
 */
export function concat(tensors, axis = 0, ...extra) {
  refuseExtra(extra);
  return join(tensors, axis, false);
}

/**
 * Joins tensors of one dtype and shape along a new axis.
 * @param {readonly Tensor[]} tensors
 * @param {Integer} [axis]
 * @param {never[]} extra
 * @returns {Tensor}
 */
export function stack(tensors, axis = 0, ...extra) {
  refuseExtra(extra);
  return join(tensors, axis, true);
}

/**
 * A copy with a border of `value`.
 * @param {Tensor} tensor
 * @param {readonly Integers[]} widths `[before, after]` for every axis.
 * @param {Value} [value]
 * @param {never[]} extra
 * @returns {Tensor}
 */
export function pad(tensor, widths, value = 0, ...extra) {
  refuseExtra(extra);
  const view = viewOf(tensor, 'the first argument');
  const pairs = Array.from(toList(widths, 'widths'), (item) => {
    const pair = toIntegers(item, 'each item of widths', 'a width', toSize);
    if (pair.length === 2) return pair;
    throw invalid('each item of widths', '[before, after]', item);
  });
  putScalar(value, view.dtype);
  putIntegers(pairs.flat());
  subject(view);
  return wrap(takeOwner(exportsOf(MODULE).pad(pairs.length, !Object.is(value, 0)), view.dtype));
}
