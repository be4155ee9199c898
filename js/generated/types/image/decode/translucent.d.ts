/**
 * Whether two readings differ only by a canvas's rounding. They do not where an engine has ignored
 * what it was asked, as for SVG, or the image is too large for a texture.
 * @param {Uint8ClampedArray} data
 * @param {Uint8ClampedArray} drawn
 */
export function looksAlike(data: Uint8ClampedArray, drawn: Uint8ClampedArray): boolean;
/**
 * @param {ImageBitmapSource} source
 * @param {RgbaPixels} drawn What a canvas made of it, which stands if the engine has no better.
 * @returns {Promise<RgbaPixels>}
 */
export function withTrueColors(source: ImageBitmapSource, drawn: RgbaPixels): Promise<RgbaPixels>;
/** @import { RgbaPixels } from './reading.js' */
/** @import { Planes } from './planes.js' */
/** @type {ImageBitmapOptions} Pillow applies no colour profile, so models have not seen one applied. */
export const BITMAP_OPTIONS: ImageBitmapOptions;
import type { RgbaPixels } from './reading.js';
