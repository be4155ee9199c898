/**
 * @param {unknown} pixels
 * @returns {ImageSource}
 */
export function toSource(pixels: unknown): ImageSource;
export type ImageSize = {
    width: number;
    height: number;
    channels?: number;
};
/**
 * An `ImageData` or its like, sharp's raw output, or a `uint8` Tensor `[height, width, channels]`.
 * There are 1, 3 or 4 channels of 8 bits.
 */
export type Pixels = ({
    data: Uint8Array | Uint8ClampedArray;
} & (ImageSize | {
    info: ImageSize;
})) | Tensor;
import type { ImageSource } from './calls.js';
import { Tensor } from '../tensor/tensor.js';
