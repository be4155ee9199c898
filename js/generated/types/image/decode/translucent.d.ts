/**
 * @param {ImageBitmapSource} source
 * @param {RgbaPixels} drawn What a canvas made of it, which stands if the engine has no better.
 * @returns {Promise<RgbaPixels>}
 */
export function withTrueColors(source: ImageBitmapSource, drawn: RgbaPixels): Promise<RgbaPixels>;
import type { RgbaPixels } from './reading.js';
