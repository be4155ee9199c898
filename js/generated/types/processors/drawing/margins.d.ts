/**
 * @param {Pixels} pixels
 * @param {Size} size
 * @param {{isPil: boolean, isGrey: boolean}} kind
 * @returns {Box | false} Nothing for a page of one grey.
 */
export function findPrint(pixels: Pixels, size: Size, { isPil, isGrey }: {
    isPil: boolean;
    isGrey: boolean;
}): Box | false;
import type { Pixels } from '../../image/pixels.js';
import type { Size } from '../config.js';
import type { Box } from '../plan.js';
