/** @import { Pixels } from '../image/pixels.js' */
/** @param {Pixels} pixels */
export function hasOneChannel(pixels: Pixels): boolean;
/**
 * Pillow's `convert('L')`.
 * @param {Pixels} pixels
 */
export function toGrey(pixels: Pixels): Pixels;
import type { Pixels } from '../image/pixels.js';
