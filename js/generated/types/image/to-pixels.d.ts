/**
 * Shows one image, mask or map as RGBA. By default it is the inverse of `preprocess`, rounded and
 * clamped.
 * @param {Tensor} tensor `[height, width]`, or one image in the layout of `options`.
 * @param {ToPixelsOptions} [options]
 * @returns {{data: Uint8ClampedArray<ArrayBuffer>, width: number, height: number}}
 */
export function toPixels(tensor: Tensor, options?: ToPixelsOptions): {
    data: Uint8ClampedArray<ArrayBuffer>;
    width: number;
    height: number;
};
export type Shading = {
    /**
     * The low and high values, which show as 0 and 255.
     * `'auto'` takes the least and the greatest that are finite.
     */
    range?: ArrayLike<number> | "auto" | undefined;
    /**
     * The `[r, g, b]` or `[r, g, b, a]` of each integer.
     */
    palette?: ArrayLike<ArrayLike<number>> | undefined;
};
/**
 * Only the encoding and the shading count.
 */
export type ToPixelsOptions = PreprocessOptions & Shading;
import type { Tensor } from '../tensor/tensor.js';
import type { PreprocessOptions } from './options.js';
