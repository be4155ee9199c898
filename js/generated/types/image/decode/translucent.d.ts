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
