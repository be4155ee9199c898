/** @import { Integer } from '../arguments.js' */
/** @import { DTypeLike } from '../runtime/dtype.js' */
/** @import { Tensor } from '../tensor/tensor.js' */
/**
 * The running sums along an axis. Integers give `int64`.
 * @param {Tensor} tensor
 * @param {Integer} [axis]
 * @param {never[]} extra
 * @returns {Tensor}
 */
export function cumsum(tensor: Tensor, axis?: Integer, ...extra: never[]): Tensor;
/**
 * Where the elements that are not 0 lie, in row-major order.
 * @param {Tensor} tensor
 * @param {never[]} extra
 * @returns {Tensor} `int32`, with a row of indices for each.
 */
export function nonzero(tensor: Tensor, ...extra: never[]): Tensor;
/**
 * The numbers from `start` up to, not including, `stop`. One number alone is `stop`, and the
 * options may follow any of the three.
 * @param {number | bigint} start
 * @param {number | bigint | ArangeOptions} [stop]
 * @param {number | bigint | ArangeOptions} [step]
 * @param {ArangeOptions} [options]
 * @returns {Tensor}
 */
export function arange(start: number | bigint, stop?: number | bigint | ArangeOptions, step?: number | bigint | ArangeOptions, options?: ArangeOptions): Tensor;
export type ArangeOptions = {
    /**
     * By default `float32`, or `int64` if an argument is a bigint.
     */
    dtype?: DTypeLike | undefined;
};
import type { Tensor } from '../tensor/tensor.js';
import type { Integer } from '../arguments.js';
import type { DTypeLike } from '../runtime/dtype.js';
