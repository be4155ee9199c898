/** @import { Tensor } from '../../tensor/tensor.js' */
/**
 * All that comes before the elements.
 * @param {Tensor} tensor
 * @param {string} label What the caller calls it.
 */
export function npyHeader(tensor: Tensor, label: string): Uint8Array<ArrayBuffer>;
/**
 * A .npy file, byte for byte as NumPy writes it. Any view is written by value, row-major.
 * @param {Tensor} tensor
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function encodeNpy(tensor: Tensor): Uint8Array<ArrayBuffer>;
import type { Tensor } from '../../tensor/tensor.js';
