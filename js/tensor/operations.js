/** The functions of the side module `operations`: joining, picking and comparing tensors. */
import {
  isTypedArray,
  refuseExtra,
  toIndex,
  toIntegers,
  toList,
  toOptions,
  toSize,
} from '../arguments.js';
import { invalid } from '../errors.js';
import { MODULE } from '../generated/operations-module.js';
import { toDType } from '../runtime/dtype.js';
import { check, putIntegers } from '../runtime/exchange.js';
import { runtime } from '../runtime/module.js';
import { exportsOf } from '../runtime/side-module.js';
import { fromValues, putScalar } from '../runtime/values.js';
import { consume, putOthers, requireLive, subject, takeOwner } from '../runtime/view.js';
import { Tensor, viewOf, wrap } from './tensor.js';

/** @import { Integer, Integers } from '../arguments.js' */
/** @import { Exports } from '../generated/operations.js' */
/** @import { Value } from '../runtime/values.js' */
/** @import { View } from '../runtime/view.js' */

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

/**
 * @param {unknown} list
 * @returns {View} An owner.
 */
function toIndices(list) {
  if (isTypedArray(list)) return fromValues(list, undefined, undefined);
  if (!Array.isArray(list)) throw invalid('indices', 'an array, a typed array or a Tensor', list);
  // Float64Array.from() would read all of a vast, sparse list before it checked the first item.
  const numbers = Array.from(list, (index) => toIndex(index, 'an index'));
  return fromValues(new Float64Array(numbers), undefined, toDType('int64'));
}

/**
 * A copy of the given positions along an axis, as `numpy.take`. The shape of `indices` stands in
 * place of that axis.
 * @param {Tensor} tensor
 * @param {Integers | Tensor} indices Negative ones count from the end.
 * @param {Integer} [axis]
 * @param {never[]} extra
 * @returns {Tensor}
 */
export function take(tensor, indices, axis = 0, ...extra) {
  refuseExtra(extra);
  const view = viewOf(tensor, 'the first argument');
  const along = toIndex(axis, 'axis');
  /** @param {View} positions */
  const pick = (positions) => {
    putOthers(positions);
    subject(view);
    return wrap(takeOwner(exportsOf(MODULE).take(along), view.dtype));
  };
  return indices instanceof Tensor
    ? pick(viewOf(indices, 'indices'))
    : consume(toIndices(indices), pick);
}

/**
 * @typedef {object} AllCloseOptions
 * @property {number} [rtol] The tolerance relative to `b`, 1e-5 by default.
 * @property {number} [atol] The absolute tolerance, 1e-8 by default.
 */

/**
 * @param {unknown} a
 * @param {unknown} b
 * @param {(operations: Exports) => number} call
 */
function compare(a, b, call) {
  subject(viewOf(a, 'the first argument'));
  putOthers(viewOf(b, 'the second argument'));
  check(call(exportsOf(MODULE)));
  return runtime().numbers[0] === 1;
}

/**
 * Whether the shapes, dtypes and values are the same. NaN equals NaN, and 0 equals -0. A dtype that
 * has only bits compares those.
 * @param {Tensor} a
 * @param {Tensor} b
 * @param {never[]} extra
 * @returns {boolean}
 */
export function equals(a, b, ...extra) {
  refuseExtra(extra);
  return compare(a, b, (operations) => operations.equals());
}

/**
 * Whether the shapes are the same, and `|a - b| <= atol + rtol * |b|` everywhere, as in
 * `numpy.allclose`. The dtypes are real, and may differ. NaN is close to nothing.
 * @param {Tensor} a
 * @param {Tensor} b
 * @param {AllCloseOptions} [options]
 * @param {never[]} extra
 * @returns {boolean}
 */
export function allClose(a, b, options, ...extra) {
  refuseExtra(extra);
  const { rtol = 1e-5, atol = 1e-8 } = toOptions(options, ['rtol', 'atol']);
  if (typeof rtol !== 'number') throw invalid('rtol', 'a number', rtol);
  if (typeof atol !== 'number') throw invalid('atol', 'a number', atol);
  return compare(a, b, (operations) => operations.all_close(rtol, atol));
}
