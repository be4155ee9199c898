/** One value from all those along some axes. */
import { isList, toFlag, toIndex, toIntegers, toOptions } from '../arguments.js';
import { invalid } from '../errors.js';
import * as c from '../generated/math/reductions.js';
import { viewOf, wrap } from '../tensor/tensor.js';

/** @import { Integer, Integers } from '../arguments.js' */
/** @import { Tensor } from '../tensor/tensor.js' */

/** @typedef {Integer | Integers | null} Axes One axis or several. `null` is all of them. */

/**
 * @typedef {object} ReduceOptions
 * @property {boolean} [keepDims] The reduced axes stay, with size 1.
 */

/**
 * @typedef {object} StdOptions
 * @property {boolean} [keepDims] The reduced axes stay, with size 1.
 * @property {number} [correction] Taken off the count: 1 by default, as in PyTorch. NumPy's is 0.
 */

/** @param {unknown} axis */
function toAxes(axis) {
  if (axis === undefined || axis === null) return undefined;
  return isList(axis) ? toIntegers(axis, 'axis', 'an axis', toIndex) : [toIndex(axis, 'axis')];
}

/**
 * @param {number} reduction
 * @param {Tensor} tensor
 * @param {unknown} axis
 * @param {unknown} given
 * @param {('keepDims' | 'correction')[]} [keys] Those that `given` may have.
 */
function reduce(reduction, tensor, axis, given, keys = ['keepDims']) {
  const view = viewOf(tensor, 'the first argument');
  const axes = toAxes(axis);
  const { keepDims, correction } = toOptions(given, keys);
  if (correction !== undefined && typeof correction !== 'number') {
    throw invalid('correction', 'a number', correction);
  }
  const options = {
    axes,
    axis_count: axes?.length,
    keep_dims: toFlag(keepDims, 'keepDims'),
    has_correction: correction !== undefined,
    correction,
  };
  return wrap(c.reduce({ reduction, tensor: view, options }).out);
}

/**
 * The sum. Integers give `int64`.
 * @param {Tensor} tensor
 * @param {Axes} [axis]
 * @param {ReduceOptions} [options]
 * @returns {Tensor}
 */
export function sum(tensor, axis, options) {
  return reduce(c.dlw_reduction.sum, tensor, axis, options);
}

/**
 * The mean. Integers give `float32`.
 * @param {Tensor} tensor
 * @param {Axes} [axis]
 * @param {ReduceOptions} [options]
 * @returns {Tensor}
 */
export function mean(tensor, axis, options) {
  return reduce(c.dlw_reduction.mean, tensor, axis, options);
}

/**
 * The least value, or NaN if any is.
 * @param {Tensor} tensor
 * @param {Axes} [axis]
 * @param {ReduceOptions} [options]
 * @returns {Tensor}
 */
export function min(tensor, axis, options) {
  return reduce(c.dlw_reduction.min, tensor, axis, options);
}

/**
 * The greatest value, or NaN if any is.
 * @param {Tensor} tensor
 * @param {Axes} [axis]
 * @param {ReduceOptions} [options]
 * @returns {Tensor}
 */
export function max(tensor, axis, options) {
  return reduce(c.dlw_reduction.max, tensor, axis, options);
}

/**
 * The Euclidean length: the root of the sum of squares. Integers give `float32`.
 * @param {Tensor} tensor
 * @param {Axes} [axis]
 * @param {ReduceOptions} [options]
 * @returns {Tensor}
 */
export function norm(tensor, axis, options) {
  return reduce(c.dlw_reduction.norm, tensor, axis, options);
}

/**
 * The standard deviation. Integers give `float32`.
 * @param {Tensor} tensor
 * @param {Axes} [axis]
 * @param {StdOptions} [options]
 * @returns {Tensor}
 */
export function std(tensor, axis, options) {
  return reduce(c.dlw_reduction.std, tensor, axis, options, ['keepDims', 'correction']);
}
