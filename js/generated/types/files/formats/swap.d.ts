/** @import { Tensor } from '../../tensor/tensor.js' */
/**
 * Reverses the bytes of each number, in place.
 * @param {Tensor} flat
 */
export function swapBytes(flat: Tensor): void;
import type { Tensor } from '../../tensor/tensor.js';
