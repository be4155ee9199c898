/** @import { Integer } from '../arguments.js' */
/** @import { Tensor } from '../tensor/tensor.js' */
/**
 * @typedef {object} SearchOptions
 * @property {Integer} [k] The most matches for a query: 10 by default, or `Infinity`.
 * @property {'dot' | 'cosine' | 'l2' | 'hamming'} [metric] `'dot'` by default. The first two are best when
 *   greatest, and the others when least.
 * @property {Tensor} [mask] `bool` or `uint1` `[N]`: the vectors that count.
 */
/**
 * The best of all `vectors` for each query: best first, then by index, and NaN last.
 * @param {Tensor} queries `[D]` or `[Q, D]`.
 * @param {Tensor} vectors `[N, D]`.
 * @param {SearchOptions} [options]
 * @param {never[]} extra
 * @returns {{scores: Tensor, indices: Tensor}} `float32` and `int32`: `[k]` or `[Q, k]`.
 */
export function search(queries: Tensor, vectors: Tensor, options?: SearchOptions, ...extra: never[]): {
    scores: Tensor;
    indices: Tensor;
};
export type SearchOptions = {
    /**
     * The most matches for a query: 10 by default, or `Infinity`.
     */
    k?: Integer | undefined;
    /**
     * `'dot'` by default. The first two are best when
     * greatest, and the others when least.
     */
    metric?: "hamming" | "dot" | "cosine" | "l2" | undefined;
    /**
     * `bool` or `uint1` `[N]`: the vectors that count.
     */
    mask?: Tensor | undefined;
};
import type { Tensor } from '../tensor/tensor.js';
import type { Integer } from '../arguments.js';
