/** @import { View } from '../runtime/view.js' */
/**
 * @typedef {object} ImageSource
 * @property {number} width
 * @property {number} height
 * @property {number} channels
 * @property {Uint8Array} [bytes] Row-major pixels. Without them, `view` is the image.
 * @property {View} [view] The tensor that the pixels are in.
 */
/** @typedef {import('../generated/image.js').dlw_image_options_values} ImageOptions */
/**
 * @param {number} sourceWidth
 * @param {number} sourceHeight
 * @param {ImageOptions} options
 */
export function place(sourceWidth: number, sourceHeight: number, options: ImageOptions): {
    width: number;
    height: number;
    scaleX: number;
    scaleY: number;
    offsetX: number;
    offsetY: number;
};
/**
 * @param {ImageSource} source
 * @param {ImageOptions} options
 * @param {View} target `[height, width, channels]`.
 */
export function preprocessInto({ width, height, channels, bytes, view }: ImageSource, options: ImageOptions, target: View): void;
/**
 * @param {View} view `[height, width, channels]`.
 * @param {ImageOptions} options
 * @returns {View} An owner of RGBA pixels.
 */
export function restore(view: View, options: ImageOptions): View;
export type ImageSource = {
    width: number;
    height: number;
    channels: number;
    /**
     * Row-major pixels. Without them, `view` is the image.
     */
    bytes?: Uint8Array<ArrayBufferLike> | undefined;
    /**
     * The tensor that the pixels are in.
     */
    view?: View | undefined;
};
export type ImageOptions = import("../generated/image.js").dlw_image_options_values;
import type { View } from '../runtime/view.js';
