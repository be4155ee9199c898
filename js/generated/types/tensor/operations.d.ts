/**
 * Joins tensors of one dtype along an axis that they have.
 * @param {readonly Tensor[]} tensors
 * @param {Integer} [axis]
 * @param {never[]} extra
 * @returns {Tensor}
 */
export function concat(tensors: readonly Tensor[], axis?: Integer, ...extra: never[]): Tensor;
/**
 * Joins tensors of one dtype and shape along a new axis.
 * @param {readonly Tensor[]} tensors
 * @param {Integer} [axis]
 * @param {never[]} extra
 * @returns {Tensor}
 */
export function stack(tensors: readonly Tensor[], axis?: Integer, ...extra: never[]): Tensor;
/**
 * @typedef {object} PadOptions
 * @property {'constant' | 'edge' | 'reflect' | 'symmetric' | 'wrap'} [mode] As in `numpy.pad`.
 * @property {Value} [value] For the default mode, `'constant'`: 0.
 */
/**
 * A copy with a border, as `numpy.pad`.
 * @param {Tensor} tensor
 * @param {readonly Integers[]} widths `[before, after]` for every axis.
 * @param {PadOptions | Value} [options] Or just the value.
 * @param {never[]} extra
 * @returns {Tensor}
 */
export function pad(tensor: Tensor, widths: readonly Integers[], options?: PadOptions | Value, ...extra: never[]): Tensor;
/**
 * A view of sliding windows, as in PyTorch: `axis` counts the windows, and a new last axis runs
 * through each. It is read-only if they overlap.
 * @param {Tensor} tensor
 * @param {Integer} axis
 * @param {Integer} size Of a window.
 * @param {Integer} step From the start of one to that of the next.
 * @param {never[]} extra
 * @returns {Tensor}
 */
export function unfold(tensor: Tensor, axis: Integer, size: Integer, step: Integer, ...extra: never[]): Tensor;
/**
 * A copy of the given positions along an axis, as `numpy.take`. The shape of `indices` stands in
 * place of that axis.
 * @param {Tensor} tensor
 * @param {Integers | Tensor} indices Negative ones count from the end.
 * @param {Integer} [axis]
 * @param {never[]} extra
 * @returns {Tensor}
 */
export function take(tensor: Tensor, indices: Integers | Tensor, axis?: Integer, ...extra: never[]): Tensor;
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
export type PadOptions = {
    /**
     * As in `numpy.pad`.
     */
    mode?: "constant" | "edge" | "reflect" | "symmetric" | "wrap" | undefined;
    /**
     * For the default mode, `'constant'`: 0.
     */
    value?: Value | undefined;
};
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
import { Tensor } from './tensor.js';
import type { Integer } from '../arguments.js';
import type { Integers } from '../arguments.js';
import type { Value } from './scalars.js';
