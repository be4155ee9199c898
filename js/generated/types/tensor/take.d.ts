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
import { Tensor } from './tensor.js';
import type { Integers } from '../arguments.js';
import type { Integer } from '../arguments.js';
