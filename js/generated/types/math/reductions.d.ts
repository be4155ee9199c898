/**
 * The sum. Integers give `int64`.
 * @param {Tensor} tensor
 * @param {Axes} [axis]
 * @param {ReduceOptions} [options]
 * @returns {Tensor}
 */
export function sum(tensor: Tensor, axis?: Axes, options?: ReduceOptions): Tensor;
/**
 * The mean. Integers give `float32`.
 * @param {Tensor} tensor
 * @param {Axes} [axis]
 * @param {ReduceOptions} [options]
 * @returns {Tensor}
 */
export function mean(tensor: Tensor, axis?: Axes, options?: ReduceOptions): Tensor;
/**
 * The least value, or NaN if any is.
 * @param {Tensor} tensor
 * @param {Axes} [axis]
 * @param {ReduceOptions} [options]
 * @returns {Tensor}
 */
export function min(tensor: Tensor, axis?: Axes, options?: ReduceOptions): Tensor;
/**
 * The greatest value, or NaN if any is.
 * @param {Tensor} tensor
 * @param {Axes} [axis]
 * @param {ReduceOptions} [options]
 * @returns {Tensor}
 */
export function max(tensor: Tensor, axis?: Axes, options?: ReduceOptions): Tensor;
/**
 * The Euclidean length: the root of the sum of squares. Integers give `float32`.
 * @param {Tensor} tensor
 * @param {Axes} [axis]
 * @param {ReduceOptions} [options]
 * @returns {Tensor}
 */
export function norm(tensor: Tensor, axis?: Axes, options?: ReduceOptions): Tensor;
/**
 * The standard deviation. Integers give `float32`.
 * @param {Tensor} tensor
 * @param {Axes} [axis]
 * @param {StdOptions} [options]
 * @returns {Tensor}
 */
export function std(tensor: Tensor, axis?: Axes, options?: StdOptions): Tensor;
/**
 * One axis or several. `null` is all of them.
 */
export type Axes = Integer | Integers | null;
export type ReduceOptions = {
    /**
     * The reduced axes stay, with size 1.
     */
    keepDims?: boolean | undefined;
};
export type StdOptions = {
    /**
     * The reduced axes stay, with size 1.
     */
    keepDims?: boolean | undefined;
    /**
     * Taken off the count: 1 by default, as in PyTorch. NumPy's is 0.
     */
    correction?: number | undefined;
};
import type { Tensor } from '../tensor/tensor.js';
import type { Integer } from '../arguments.js';
import type { Integers } from '../arguments.js';
