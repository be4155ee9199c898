/**
 * Lays one image, mask or map over RGBA pixels, in place.
 * @template {Pixels} Target
 * @overload
 * @param {Tensor} tensor
 * @param {ToPixelsOptions & Drawing<Target>} options
 * @returns {Target}
 */
export function toPixels<Target extends Pixels>(tensor: Tensor, options: ToPixelsOptions & Drawing<Target>): Target;
/**
 * Shows one image, mask or map as RGBA. By default it is the inverse of `preprocess`, rounded and
 * clamped.
 * @overload
 * @param {Tensor} tensor `[height, width]`, or one image in the layout of `options`.
 * @param {ToPixelsOptions} [options]
 * @returns {RgbaPixels}
 */
export function toPixels(tensor: Tensor, options?: ToPixelsOptions | undefined): RgbaPixels;
export type Shading = {
    /**
     * The low and high values, which show as 0 and 255.
     * `'auto'` takes the least and the greatest that are finite.
     */
    range?: ArrayLike<number> | "auto" | undefined;
    /**
     * The `[r, g, b]` of levels from low to high.
     */
    colormap?: ArrayLike<ArrayLike<number>> | undefined;
    /**
     * The `[r, g, b]` or `[r, g, b, a]` of each integer.
     */
    palette?: ArrayLike<ArrayLike<number>> | undefined;
};
/**
 * Only the encoding and the shading count.
 */
export type ToPixelsOptions = PreprocessOptions & Shading;
export type Drawing<Target extends Pixels = Pixels> = {
    /**
     * RGBA pixels to draw on and return.
     */
    into: Target;
    /**
     * Where the tensor's corner goes.
     */
    left?: number | undefined;
    top?: number | undefined;
    /**
     * From 0 to 1.
     */
    opacity?: number | undefined;
};
import type { Pixels } from './pixels.js';
import type { Tensor } from '../tensor/tensor.js';
import type { RgbaPixels } from './decode/reading.js';
import type { PreprocessOptions } from './options.js';
