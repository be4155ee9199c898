/** @import { Tensor } from '../tensor/tensor.js' */
/** @import { PreprocessOptions, Settings } from './options.js' */
/** @import { ImageSize, Pixels } from './pixels.js' */
/**
 * Where an image lies in a result of `width` and `height`: output = source * scale + offset.
 * @typedef {{width: number, height: number, scaleX: number, scaleY: number, offsetX: number, offsetY: number}} Placement
 */
/**
 * `preprocess`, with options that have been read already.
 * @param {Pixels | readonly Pixels[]} pixels
 * @param {Settings} settings
 * @returns {Tensor}
 */
export function preprocessWith(pixels: Pixels | readonly Pixels[], { regions, warps, options, out }: Settings): Tensor;
/**
 * Makes a model's input in one pass: colour, region or warp, resize, crop, pad, normalize, layout.
 * Resizing gives the same bytes as Pillow, torchvision or OpenCV.
 * @param {Pixels | readonly Pixels[]} pixels One image, or a batch.
 * @param {PreprocessOptions} [options]
 * @returns {Tensor}
 */
export function preprocess(pixels: Pixels | readonly Pixels[], options?: PreprocessOptions): Tensor;
/**
 * Where `preprocess` puts an image of this size. Source pixels are those of the upright image.
 * @param {ImageSize} size
 * @param {PreprocessOptions} [options] Those of `preprocessFrom` serve too.
 * @returns {Placement}
 */
export function placement(size: ImageSize, options?: PreprocessOptions): Placement;
/**
 * Checks an image, and gives its upright size. `channels` is 1 for grey and 3 for colour, and one
 * more with alpha.
 * @param {unknown} pixels
 */
export function describeImage(pixels: unknown): {
    width: number;
    height: number;
    channels: number;
};
/**
 * Where an image lies in a result of `width` and `height`: output = source * scale + offset.
 */
export type Placement = {
    width: number;
    height: number;
    scaleX: number;
    scaleY: number;
    offsetX: number;
    offsetY: number;
};
import type { Pixels } from './pixels.js';
import type { Settings } from './options.js';
import type { Tensor } from '../tensor/tensor.js';
import type { PreprocessOptions } from './options.js';
import type { ImageSize } from './pixels.js';
