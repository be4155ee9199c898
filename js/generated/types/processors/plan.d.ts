/**
 * @param {ImageSize[]} sources
 * @param {Move[]} moves
 * @returns {Plan[]}
 */
export function planBatch(sources: ImageSize[], moves: Move[]): Plan[];
/**
 * Where an image ends up after all its passes.
 * @param {ImageSize} size
 * @param {Move[]} moves None of them turns.
 */
export function placeAfter(size: ImageSize, moves: Move[]): import("../image/preprocess.js").Placement;
/**
 * The geometry of one call. `turn` is the size after a clockwise quarter turn.
 */
export type Pass = Pick<PreprocessOptions, "filter" | "resampler"> & {
    turn?: Size;
    resize?: Size;
    crop?: Size & {
        left: number;
        top: number;
        value?: number;
    };
    pad?: Size;
};
/**
 * Gives a pass of one stage for an image of `size`, or nothing if the image stays as it is.
 */
export type Move = (size: Size, largestInBatch: Size) => Pass | false;
/**
 * What happens to one image.
 */
export type Plan = {
    source: Size;
    /**
     * Before any crop or padding.
     */
    resized: Size;
    /**
     * At the end.
     */
    size: Size;
    passes: Pass[];
};
import type { ImageSize } from '../image/pixels.js';
import type { PreprocessOptions } from '../image/options.js';
import type { Size } from './config.js';
