/**
 * @param {unknown} source
 * @param {Reading} reading
 */
export function readWithSharp(source: unknown, { sharp, needsRgba }: Reading): Promise<RgbaPixels>;
/**
 * The default export of the package `sharp`.
 */
export type Sharp = (input: any, options: any) => any;
import type { Reading } from './reading.js';
import type { RgbaPixels } from './reading.js';
