/** Ranking, normalizing and comparing a model's scores. */
import { isObject, refuseExtra, toFlag, toIndex, toOptions } from '../arguments.js';
import { invalid } from '../errors.js';
import * as c from '../generated/postprocess/scores.js';
import { toDType } from '../runtime/dtype.js';
import { viewOf, wrap } from '../tensor/tensor.js';

/** @import { Integer } from '../arguments.js' */
/** @import { DTypeLike } from '../runtime/dtype.js' */
/** @import { Tensor } from '../tensor/tensor.js' */

/**
 * The index of the greatest value along an axis: the first of equals, and NaN is greatest.
 * @param {Tensor} tensor
 * @param {Integer} [axis]
 * @param {never[]} extra
 * @returns {Tensor} `int32`, without that axis.
 */
export function argmax(tensor, axis = -1, ...extra) {
  refuseExtra(extra);
  const view = viewOf(tensor, 'the first argument');
  return wrap(c.argmax({ scores: view, axis: toIndex(axis, 'axis') }).out);
}

/**
 * The index of the least value along an axis: the first of equals, but NaN wins, as in NumPy.
 * @param {Tensor} tensor
 * @param {Integer} [axis]
 * @param {never[]} extra
 * @returns {Tensor} `int32`, without that axis.
 */
export function argmin(tensor, axis = -1, ...extra) {
  refuseExtra(extra);
  const view = viewOf(tensor, 'the first argument');
  return wrap(c.argmin({ scores: view, axis: toIndex(axis, 'axis') }).out);
}

/**
 * The `k` greatest values along the last axis, greatest first, in the order of `argmax`.
 * @param {Tensor} tensor
 * @param {Integer} k
 * @param {{largest?: boolean}} [options] With `false`, the least, least first, and NaN last.
 * @param {never[]} extra
 * @returns {{values: Tensor, indices: Tensor}} Of the tensor's dtype, and `int32`.
 */
export function topk(tensor, k, options, ...extra) {
  refuseExtra(isObject(options) ? extra : [options, ...extra]); // such as PyTorch's `dim`
  const view = viewOf(tensor, 'the first argument');
  const { largest = true } = toOptions(options, ['largest']);
  const { values, indices } = c.topk({
    scores: view,
    k: toIndex(k, 'k'),
    options: { smallest: !toFlag(largest, 'largest') },
  });
  return { values: wrap(values), indices: wrap(indices) };
}

/**
 * Turns scores into probabilities that add up to 1 along an axis.
 * @param {Tensor} tensor
 * @param {Integer} [axis]
 * @param {never[]} extra
 * @returns {Tensor} `float32`.
 */
export function softmax(tensor, axis = -1, ...extra) {
  refuseExtra(extra);
  const view = viewOf(tensor, 'the first argument');
  return wrap(c.softmax({ scores: view, axis: toIndex(axis, 'axis') }).out);
}

/**
 * The logarithm of `softmax`, also where that is too small for `float32`.
 * @param {Tensor} tensor
 * @param {Integer} [axis]
 * @param {never[]} extra
 * @returns {Tensor} `float32`.
 */
export function logSoftmax(tensor, axis = -1, ...extra) {
  refuseExtra(extra);
  const view = viewOf(tensor, 'the first argument');
  return wrap(c.log_softmax({ scores: view, axis: toIndex(axis, 'axis') }).out);
}

/**
 * Turns each score into a probability of its own: `1 / (1 + exp(-x))`.
 * @param {Tensor} tensor
 * @returns {Tensor} `float32`.
 */
export function sigmoid(tensor) {
  const view = viewOf(tensor, 'the first argument');
  return wrap(c.sigmoid({ scores: view }).out);
}

/**
 * The least and the greatest value, ignoring NaN. Both are NaN if no value is left.
 * @param {Tensor} tensor
 * @param {never[]} extra
 * @returns {{min: number, max: number}}
 */
export function minmax(tensor, ...extra) {
  refuseExtra(extra);
  return c.minmax({ scores: viewOf(tensor, 'the first argument') });
}

/** @param {unknown} value */
function toBar(value) {
  if (typeof value === 'number') return value;
  if (typeof value !== 'bigint') throw invalid('value', 'a number or a bigint', value);
  if (value >= -(2n ** 63n) && value < 2n ** 64n) return value;
  // Only floats are this large, so the same ones are above the bigint's 53 highest bits.
  const spare = BigInt((value < 0n ? -value : value).toString(2).length - 53);
  return Math.min(Number((value >> spare) << spare), Number.MAX_VALUE);
}

/**
 * 1 where the tensor is above `value`, and 0 elsewhere. Neither is rounded for the comparison.
 * @param {Tensor} tensor
 * @param {number | bigint} value
 * @param {DTypeLike} [dtype] `bool`, `uint1` or `uint8`.
 * @returns {Tensor}
 */
export function threshold(tensor, value, dtype = 'bool') {
  const view = viewOf(tensor, 'the first argument');
  return wrap(c.threshold({ scores: view, value: toBar(value), dtype: toDType(dtype) }).out);
}
