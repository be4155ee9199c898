/** @import { View } from '../runtime/view.js' */
/** @typedef {Float32Array | Tensor} Samples A float Tensor's last axis is time. */
/**
 * @param {unknown} value
 * @returns {value is Float32Array}
 */
export function isFloat32Array(value: unknown): value is Float32Array;
/**
 * @param {unknown} value
 * @returns {value is Samples}
 */
export function isSamples(value: unknown): value is Samples;
/**
 * @param {unknown} value
 * @param {string} name
 */
export function toSamples(value: unknown, name: string): Samples;
/**
 * Lends `use` the samples in linear memory.
 * @template Result
 * @param {unknown} value
 * @param {string} name
 * @param {(view: View) => Result} use
 */
export function withSamples<Result>(value: unknown, name: string, use: (view: View) => Result): Result;
/**
 * A float Tensor's last axis is time.
 */
export type Samples = Float32Array | Tensor;
import type { View } from '../runtime/view.js';
import { Tensor } from '../tensor/tensor.js';
