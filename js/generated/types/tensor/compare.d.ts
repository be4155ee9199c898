/**
 * Whether the shapes, dtypes and values are the same. NaN equals NaN, and 0 equals -0. A dtype that
 * has only bits compares those.
 * @param {Tensor} a
 * @param {Tensor} b
 * @param {never[]} extra
 * @returns {boolean}
 */
export function equals(a: Tensor, b: Tensor, ...extra: never[]): boolean;
/**
 * Whether the shapes are the same, and `|a - b| <= atol + rtol * |b|` everywhere, as in
 * `numpy.allclose`. The dtypes are real, and may differ. NaN is close to nothing.
 * @param {Tensor} a
 * @param {Tensor} b
 * @param {AllCloseOptions} [options]
 * @param {never[]} extra
 * @returns {boolean}
 */
export function allClose(a: Tensor, b: Tensor, options?: AllCloseOptions, ...extra: never[]): boolean;
export type AllCloseOptions = {
    /**
     * The tolerance relative to `b`, 1e-5 by default.
     */
    rtol?: number | undefined;
    /**
     * The absolute tolerance, 1e-8 by default.
     */
    atol?: number | undefined;
};
import type { Tensor } from './tensor.js';
