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
 * A copy with a border of `value`.
 * @param {Tensor} tensor
 * @param {readonly Integers[]} widths `[before, after]` for every axis.
 * @param {Value} [value]
 * @param {never[]} extra
 * @returns {Tensor}
 */
export function pad(tensor: Tensor, widths: readonly Integers[], value?: Value, ...extra: never[]): Tensor;
import type { Tensor } from './tensor.js';
import type { Integer } from '../arguments.js';
import type { Integers } from '../arguments.js';
import type { Value } from '../runtime/scalar.js';
