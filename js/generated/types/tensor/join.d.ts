/**
 * Joins tensors of one dtype along an axis that they have.
 * @param {readonly Tensor[]} tensors
 * @param {Integer} [axis]
 * @returns {Tensor}
 */
export function concat(tensors: readonly Tensor[], axis?: Integer): Tensor;
/**
 * Joins tensors of one dtype and shape along a new axis.
 * @param {readonly Tensor[]} tensors
 * @param {Integer} [axis]
 * @returns {Tensor}
 */
export function stack(tensors: readonly Tensor[], axis?: Integer): Tensor;
/**
 * A copy with a border of `value`.
 * @param {Tensor} tensor
 * @param {readonly Integers[]} widths `[before, after]` for every axis.
 * @param {Value} [value]
 * @returns {Tensor}
 */
export function pad(tensor: Tensor, widths: readonly Integers[], value?: Value): Tensor;
import type { Tensor } from './tensor.js';
import type { Integer } from '../arguments.js';
import type { Integers } from '../arguments.js';
import type { Value } from '../runtime/scalar.js';
