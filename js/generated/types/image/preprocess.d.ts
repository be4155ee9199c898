/** @import { Tensor } from '../tensor/tensor.js' */
/** @import { ImageSource, Request } from './calls.js' */
/** @import { PreprocessOptions, Settings } from './options.js' */
/** @import { ImageSize, Pixels } from './pixels.js' */
/** @typedef {{source: ImageSource, request: Request}} Job What makes one image of the result. */
/**
 * Where an image lies in a result of `width` and `height`: output = source * scale + offset.
 * @typedef {{width: number, height: number, scaleX: number, scaleY: number, offsetX: number, offsetY: number}} Placement
 */
/**
 * One image of a tensor, as `[height, width, channels]`.
 * @param {Tensor} tensor With or without N.
 * @param {string} layout
 * @param {number} index
 */
export function imageOf(tensor: Tensor, layout: string, index: number): import("../runtime/view.js").View;
/**
 * `preprocess`, with options that have been read already.
 * @param {Pixels | readonly Pixels[]} pixels
 * @param {Settings} settings
 * @returns {Tensor}
 */
export function preprocessWith(pixels: Pixels | readonly Pixels[], settings: Settings): Tensor;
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
 * What makes one image of the result.
 */
export type Job = {
    source: ImageSource;
    request: Request;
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
import type { Tensor } from '../tensor/tensor.js';
import type { Pixels } from './pixels.js';
import type { Settings } from './options.js';
import type { PreprocessOptions } from './options.js';
import type { ImageSize } from './pixels.js';
import type { ImageSource } from './calls.js';
import type { Request } from './calls.js';
