/**
 * The fewest elements that fill whole bytes.
 * @param {string} dtype
 */
export function packingOf(dtype: string): Packing;
/**
 * A view with the metadata of `meta`, which may be disposed of. No scope ends it.
 * @param {Pick<Tensor, 'dtype' | 'shape' | 'strides' | 'offset'>} meta
 */
export function layoutOf({ dtype, shape, strides, offset }: Pick<Tensor, "dtype" | "shape" | "strides" | "offset">): Tensor;
/**
 * The elements of its storage that a tensor lies among. `end` is past the last.
 * @param {Tensor} tensor
 */
export function reach({ shape, strides, offset }: Tensor): {
    first: number;
    end: number;
};
/**
 * So many elements take so many whole bytes.
 */
export type Packing = {
    size: number;
    nbytes: number;
};
import { Tensor } from '../../tensor/tensor.js';
