/**
 * @param {any} source
 * @param {unknown} sharp
 */
export function readWithSharp(source: any, sharp: unknown): Promise<RgbaPixels>;
/**
 * The default export of the package `sharp`.
 */
export type Sharp = (input: any, options: any) => any;
import type { RgbaPixels } from './canvas.js';
