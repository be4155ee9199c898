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
export type RgbaPixels = {
    data: Uint8ClampedArray<ArrayBuffer>;
    width: number;
    height: number;
};
