/**
 * @param {Pixels} pixels
 * @param {Geometry} geometry
 * @param {Encoding} encoding Whose `color` says whether the image is grey.
 * @returns A row-major `uint8 [height, width, channels]`.
 */
export function levelsOf(pixels: Pixels, geometry: Geometry, { color }: Encoding): import("../../index.js").Tensor;
/** @import { Pixels } from '../../image/pixels.js' */
/** @import { Encoding } from '../encodings.js' */
/** @import { Geometry } from '../plan.js' */
/** About how many pixels to take at a time, of an image that is never copied whole. */
export const BAND_PIXELS: number;
import type { Pixels } from '../../image/pixels.js';
import type { Geometry } from '../plan.js';
import type { Encoding } from '../encodings.js';
