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
export function argmax(tensor: Tensor, axis?: Integer, ...extra: never[]): Tensor;
/**
 * The index of the least value along an axis: the first of equals, but NaN wins, as in NumPy.
 * @param {Tensor} tensor
 * @param {Integer} [axis]
 * @param {never[]} extra
 * @returns {Tensor} `int32`, without that axis.
 */
export function argmin(tensor: Tensor, axis?: Integer, ...extra: never[]): Tensor;
/**
 * The `k` greatest values along the last axis, greatest first, in the order of `argmax`.
 * @param {Tensor} tensor
 * @param {Integer} k
 * @param {{largest?: boolean}} [options] With `false`, the least, least first, and NaN last.
 * @param {never[]} extra
 * @returns {{values: Tensor, indices: Tensor}} Of the tensor's dtype, and `int32`.
 */
export function topk(tensor: Tensor, k: Integer, options?: {
    largest?: boolean;
}, ...extra: never[]): {
    values: Tensor;
    indices: Tensor;
};
/**
 * Turns scores into probabilities that add up to 1 along an axis.
 * @param {Tensor} tensor
 * @param {Integer} [axis]
 * @param {never[]} extra
 * @returns {Tensor} `float32`.
 */
export function softmax(tensor: Tensor, axis?: Integer, ...extra: never[]): Tensor;
/**
 * The logarithm of `softmax`, also where that is too small for `float32`.
 * @param {Tensor} tensor
 * @param {Integer} [axis]
 * @param {never[]} extra
 * @returns {Tensor} `float32`.
 */
export function logSoftmax(tensor: Tensor, axis?: Integer, ...extra: never[]): Tensor;
/**
 * Turns each score into a probability of its own: `1 / (1 + exp(-x))`.
 * @param {Tensor} tensor
 * @returns {Tensor} `float32`.
 */
export function sigmoid(tensor: Tensor): Tensor;
/**
 * The least and the greatest value, ignoring NaN. Both are NaN if no value is left.
 * @param {Tensor} tensor
 * @param {never[]} extra
 * @returns {{min: number, max: number}}
 */
export function minmax(tensor: Tensor, ...extra: never[]): {
    min: number;
    max: number;
};
/**
 * 1 where the tensor is above `value`, and 0 elsewhere. Neither is rounded for the comparison.
 * @param {Tensor} tensor
 * @param {number | bigint} value
 * @param {DTypeLike} [dtype] `bool`, `uint1` or `uint8`.
 * @returns {Tensor}
 */
export function threshold(tensor: Tensor, value: number | bigint, dtype?: DTypeLike): Tensor;
import type { Tensor } from '../tensor/tensor.js';
import type { Integer } from '../arguments.js';
import type { DTypeLike } from '../runtime/dtype.js';
