/** Images of one channel. */
import { describeImage } from '../image/preprocess.js';
import { levelsOf } from './drawing/levels.js';

/** @import { Pixels } from '../image/pixels.js' */

/** @param {Pixels} pixels */
export function hasOneChannel(pixels) {
  return describeImage(pixels).channels === 1;
}

/**
 * Pillow's `convert('L')`.
 * @param {Pixels} pixels
 */
export function toGrey(pixels) {
  return hasOneChannel(pixels) ? pixels : levelsOf(pixels, {}, { color: 'L' });
}
