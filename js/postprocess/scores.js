/** Ranking, normalizing and comparing a model's scores. */
import { refuseExtra, toIndex } from '../arguments.js';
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
  return wrap(c.argmax({ tensor: view, axis: toIndex(axis, 'axis') }).out);
}

/**
 * The `k` greatest values along the last axis, greatest first, in the order of `argmax`.
 * @param {Tensor} tensor
 * @param {Integer} k
 * @param {never[]} extra
 * @returns {{values: Tensor, indices: Tensor}} Of the tensor's dtype, and `int32`.
 */
export function topk(tensor, k, ...extra) {
  refuseExtra(extra);
  const view = viewOf(tensor, 'the first argument');
  const { values, indices } = c.topk({ tensor: view, k: toIndex(k, 'k') });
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
  return wrap(c.softmax({ tensor: view, axis: toIndex(axis, 'axis') }).out);
}

/**
 * Turns each score into a probability of its own: `1 / (1 + exp(-x))`.
 * @param {Tensor} tensor
 * @returns {Tensor} `float32`.
 */
export function sigmoid(tensor) {
  const view = viewOf(tensor, 'the first argument');
  return wrap(c.sigmoid({ tensor: view }).out);
}

/**
 * The least and the greatest value, ignoring NaN. Both are NaN if no value is left.
 * @param {Tensor} tensor
 * @param {never[]} extra
 * @returns {{min: number, max: number}}
 */
export function minmax(tensor, ...extra) {
  refuseExtra(extra);
  return c.minmax({ tensor: viewOf(tensor, 'the first argument') });
}

/**
 * @param {unknown} value
 * @returns {{nearest: number, rest: number}} The nearest number, and what a bigint has beyond it.
 */
function toExact(value) {
  if (typeof value === 'number') return { nearest: value, rest: 0 };
  if (typeof value !== 'bigint') throw invalid('value', 'a number or a bigint', value);
  const nearest = Number(value);
  return { nearest, rest: Number.isFinite(nearest) ? Number(value - BigInt(nearest)) : -nearest };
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
  return wrap(c.threshold({ tensor: view, bar: toExact(value), dtype: toDType(dtype) }).out);
}
