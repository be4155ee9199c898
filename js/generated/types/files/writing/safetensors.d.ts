/** @import { Tensor } from '../../tensor/tensor.js' */
/**
 * The format's name for a tensor's dtype. It refuses what the format cannot hold.
 * @param {string} name
 * @param {Tensor} tensor
 */
export function safetensorsCode(name: string, tensor: Tensor): unknown;
/**
 * @param {unknown} tensors Meta tensors will do.
 * @param {unknown} metadata
 * @returns {{header: Uint8Array<ArrayBuffer>, items: {name: string, tensor: Tensor}[]}} The items are in the order of their data.
 */
export function safetensorsHeader(tensors: unknown, metadata: unknown): {
    header: Uint8Array<ArrayBuffer>;
    items: {
        name: string;
        tensor: Tensor;
    }[];
};
/**
 * A safetensors file. Any view is written by value.
 * @param {Map<string, Tensor> | Record<string, Tensor>} tensors
 * @param {Record<string, string>} [metadata]
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function encodeSafetensors(tensors: Map<string, Tensor> | Record<string, Tensor>, metadata?: Record<string, string>): Uint8Array<ArrayBuffer>;
import type { Tensor } from '../../tensor/tensor.js';
