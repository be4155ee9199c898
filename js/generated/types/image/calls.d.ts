/** @import { View } from '../runtime/view.js' */
/** @typedef {import('../generated/image.js').dlw_image_request_values} Request */
/** @typedef {import('../generated/image.js').dlw_pixel_layout_values} PixelLayout */
/**
 * @typedef {object} ImageSource
 * @property {number} width Once it is upright.
 * @property {number} height
 * @property {{bytes: Uint8Array, layout: PixelLayout}} [stored] Without it, `view` is the image.
 * @property {View} [view] The tensor that the pixels are in, if that is known.
 */
/**
 * Makes `source` the one that the next call works on, and checks that its planes fit their bytes.
 * @param {ImageSource} source
 */
export function select({ stored, view }: ImageSource): import("../generated/image.js").Exports;
/**
 * @param {ImageSource} source
 * @param {View} view With data.
 */
export function sharesMemory(source: ImageSource, view: View): boolean;
/**
 * @param {{width: number, height: number}} size
 * @param {Request} request
 */
export function place(size: {
    width: number;
    height: number;
}, request: Request): {
    width: number;
    height: number;
    scaleX: number;
    scaleY: number;
    offsetX: number;
    offsetY: number;
};
/** @param {Request} request */
export function fixedSize(request: Request): {
    width: number;
    height: number;
};
/**
 * @param {ImageSource} source
 * @param {Request} request
 * @param {View} target `[height, width, channels]`.
 */
export function preprocessInto(source: ImageSource, request: Request, target: View): void;
export type Request = import("../generated/image.js").dlw_image_request_values;
export type PixelLayout = import("../generated/image.js").dlw_pixel_layout_values;
export type ImageSource = {
    /**
     * Once it is upright.
     */
    width: number;
    height: number;
    /**
     * Without it, `view` is the image.
     */
    stored?: {
        bytes: Uint8Array;
        layout: PixelLayout;
    } | undefined;
    /**
     * The tensor that the pixels are in, if that is known.
     */
    view?: View | undefined;
};
import type { View } from '../runtime/view.js';
