/** concat, stack and pad. */
import { toIndex, toList, toSize } from '../arguments.js';
import { invalid } from '../errors.js';
import { check, putList } from '../runtime/exchange.js';
import { runtime } from '../runtime/module.js';
import { putScalar } from '../runtime/scalar.js';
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
  const { core } = runtime();
  views.forEach(requireLive); // nothing may throw between begin and end
  check(core.join_begin(views.length));
  for (const view of views) subject(view).join_add();
  return wrap(takeOwner(core.join_end(along, newAxis), views[0]?.dtype));
}

/**
 * Joins tensors of one dtype along an axis that they have.
 * @param {readonly Tensor[]} tensors
 * @param {Integer} [axis]
 * @returns {Tensor}
 */
export function concat(tensors, axis = 0) {
  return join(tensors, axis, false);
}

/**
 * Joins tensors of one dtype and shape along a new axis.
 * @param {readonly Tensor[]} tensors
 * @param {Integer} [axis]
 * @returns {Tensor}
 */
export function stack(tensors, axis = 0) {
  return join(tensors, axis, true);
}

/**
 * A copy with a border of `value`.
 * @param {Tensor} tensor
 * @param {readonly Integers[]} widths `[before, after]` for every axis.
 * @param {Value} [value]
 * @returns {Tensor}
 */
export function pad(tensor, widths, value = 0) {
  const view = viewOf(tensor, 'the first argument');
  const pairs = toList(widths, 'widths');
  for (let i = 0; i < pairs.length; i++) {
    if (putList(pairs[i], 'each item of widths', 'a width', toSize, 2 * i) !== 2) {
      throw invalid('each item of widths', '[before, after]', pairs[i]);
    }
  }
  putScalar(value, view.dtype);
  return wrap(takeOwner(subject(view).pad(pairs.length, !Object.is(value, 0)), view.dtype));
}
