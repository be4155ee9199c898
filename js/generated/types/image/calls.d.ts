/**
 * Checks that the planes fit their bytes.
 * @param {ImageSource} source
 */
export function checkSource(source: ImageSource): void;
/**
 * @param {ImageSource} source
 * @param {View} tensor With data.
 */
export function sharesMemory({ view, stored }: ImageSource, tensor: View): boolean;
/**
 * @param {{width: number, height: number}} size
 * @param {Request} request
 */
export function place({ width, height }: {
    width: number;
    height: number;
}, { cut, options }: Request): {
    width: number;
    height: number;
    scaleX: number;
    scaleY: number;
    offsetX: number;
    offsetY: number;
};
/** @param {Request} request */
export function fixedSize({ options }: Request): {
    width: number;
    height: number;
};
/**
 * @param {ImageSource} source
 * @param {Request} request
 * @param {View} target `[height, width, channels]`.
 */
export function preprocessInto(source: ImageSource, { cut, options }: Request, target: View): void;
export type Request = {
    cut: c.dlw_cut;
    options: c.dlw_image_options;
};
export type PixelLayout = c.dlw_pixel_layout;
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
import * as c from '../generated/image/preprocess.js';
