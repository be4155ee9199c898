/**
 * An uncompressed .npz file, as `numpy.savez` writes. Any view is written by value, row-major.
 * @param {Map<string, Tensor> | Record<string, Tensor>} tensors
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function encodeNpz(tensors: Map<string, Tensor> | Record<string, Tensor>): Uint8Array<ArrayBuffer>;
import type { Tensor } from '../../tensor/tensor.js';
