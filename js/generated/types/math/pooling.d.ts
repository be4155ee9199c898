/** @import { Integer } from '../arguments.js' */
/** @import { Tensor } from '../tensor/tensor.js' */
/**
 * @typedef {object} NormalizeOptions
 * @property {number} [eps] The least divisor, so that zeros stay zeros. 1e-12 by default.
 */
/**
 * Divides the vectors along an axis by their Euclidean lengths.
 * @param {Tensor} tensor
 * @param {Integer} [axis]
 * @param {NormalizeOptions} [options]
 * @returns {Tensor} `float32`, or `float64` if the tensor is.
 */
export function normalize(tensor: Tensor, axis?: Integer, options?: NormalizeOptions): Tensor;
/**
 * The mean of each sentence's tokens, without its padding.
 * @param {Tensor} hidden `[N, T, D]`: N sentences of T tokens.
 * @param {Tensor} mask `[N, T]`: the weight of each token, usually 1 or 0.
 * @param {never[]} extra
 * @returns {Tensor} `[N, D]` of `float32`, or of `float64` if `hidden` is.
 */
export function meanPool(hidden: Tensor, mask: Tensor, ...extra: never[]): Tensor;
export type NormalizeOptions = {
    /**
     * The least divisor, so that zeros stay zeros. 1e-12 by default.
     */
    eps?: number | undefined;
};
import type { Tensor } from '../tensor/tensor.js';
import type { Integer } from '../arguments.js';
