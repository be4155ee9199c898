export function createContext(): OffscreenCanvasRenderingContext2D;
/**
 * @param {CanvasImageSource} source
 * @param {number} width
 * @param {number} height
 * @returns {RgbaPixels}
 */
export function drawPixels(source: CanvasImageSource, width: number, height: number): RgbaPixels;
/** @param {RgbaPixels} pixels */
export function isOpaque({ data }: RgbaPixels): boolean;
import type { RgbaPixels } from './reading.js';
