/**
 * A safetensors file. Any view is written by value.
 * @param {Map<string, Tensor> | Record<string, Tensor>} tensors
 * @param {Record<string, string>} [metadata]
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function encodeSafetensors(tensors: Map<string, Tensor> | Record<string, Tensor>, metadata?: Record<string, string>): Uint8Array<ArrayBuffer>;
/**
 * A .npy file, byte for byte as NumPy writes it. Any view is written by value, row-major.
 * @param {Tensor} tensor
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function encodeNpy(tensor: Tensor): Uint8Array<ArrayBuffer>;
import { Tensor } from '../tensor/tensor.js';
