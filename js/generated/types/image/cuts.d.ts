/** @param {{region?: unknown, warp?: unknown}} given */
export function readCuts({ region, warp }: {
    region?: unknown;
    warp?: unknown;
}): {
    region: c.dlw_image_region | undefined;
    warp: c.dlw_image_warp | undefined;
    regions: c.dlw_image_region[] | undefined;
    warps: c.dlw_image_warp[] | undefined;
};
/**
 * What lies outside an image, as in `numpy.pad`.
 */
export type Border = "constant" | "edge" | "reflect";
/**
 * A box in the upright source. Its edges are rounded, and a constant border is black.
 */
export type Region = {
    left: number;
    top: number;
    width: number;
    height: number;
    border?: Border;
};
/**
 * OpenCV's `warpAffine` or `warpPerspective`.
 */
export type MatrixWarp = {
    /**
     * From source to output: 6 or 9
     * numbers, or 2 or 3 rows.
     */
    matrix: ArrayLike<number> | ArrayLike<ArrayLike<number>>;
    width: number;
    height: number;
};
/**
 * Straightens a part of the source with four corners.
 */
export type CornersWarp = {
    /**
     * Each `[x, y]`, clockwise from the top left.
     */
    corners: ArrayLike<ArrayLike<number>>;
    /**
     * By default the longer of two opposite edges.
     */
    width?: number | undefined;
    height?: number | undefined;
};
export type WarpSampling = {
    filter?: "nearest" | "bilinear" | "bicubic" | undefined;
    border?: Border | undefined;
    /**
     * The level of a constant border.
     */
    value?: number | undefined;
};
export type Warp = (MatrixWarp | CornersWarp) & WarpSampling;
import type * as c from '../generated/image/preprocess.js';
