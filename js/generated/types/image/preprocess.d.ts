/**
 * Makes a model's input in one pass: colour, resize, crop, pad, normalize, layout. Resizing gives
 * the same bytes as Pillow.
 * @param {Pixels | readonly Pixels[]} pixels One image, or a batch.
 * @param {PreprocessOptions} [options]
 * @returns {Tensor}
 */
export function preprocess(pixels: Pixels | readonly Pixels[], options?: PreprocessOptions): Tensor;
/**
 * Where `preprocess` puts an image of this size: output = source * scale + offset.
 * @param {{width: number, height: number}} size
 * @param {PreprocessOptions} [options]
 * @returns {{width: number, height: number, scaleX: number, scaleY: number, offsetX: number, offsetY: number}}
 */
export function placement(size: {
    width: number;
    height: number;
}, options?: PreprocessOptions): {
    width: number;
    height: number;
    scaleX: number;
    scaleY: number;
    offsetX: number;
    offsetY: number;
};
/**
 * The inverse of `preprocess` for one image, rounded and clamped, as opaque RGBA.
 * @param {Tensor} tensor
 * @param {Encoding} [options]
 * @returns {{data: Uint8ClampedArray<ArrayBuffer>, width: number, height: number}}
 */
export function toPixels(tensor: Tensor, options?: Encoding): {
    data: Uint8ClampedArray<ArrayBuffer>;
    width: number;
    height: number;
};
import type { Pixels } from './pixels.js';
import type { PreprocessOptions } from './options.js';
import type { Tensor } from '../tensor/tensor.js';
import type { Encoding } from './options.js';
