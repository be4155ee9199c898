/**
 * Resizes the last two axes, as PyTorch's `interpolate` does.
 * @param {Tensor} tensor
 * @param {InterpolateOptions} options
 * @returns {Tensor} `float32`, or with `'nearest'` the tensor's own dtype.
 */
export function interpolate(tensor: Tensor, options: InterpolateOptions): Tensor;
/**
 * Each pixel's best class: `argmax` over C of the bilinear `interpolate`, which is never stored.
 * @param {Tensor} logits `[C, H, W]` or `[N, C, H, W]`.
 * @param {SegmentOptions} options
 * @returns {Tensor} `int32`: `[height, width]` or `[N, height, width]`.
 */
export function segment(logits: Tensor, options: SegmentOptions): Tensor;
export type SegmentOptions = {
    /**
     * Of the result.
     */
    width: Integer;
    height: Integer;
    /**
     * Lines up the centres of the corner pixels, not their outer edges.
     */
    alignCorners?: boolean | undefined;
    /**
     * What `placement()` gave, to undo a letterbox or a crop.
     */
    placement?: (Placement & Sides) | undefined;
};
export type InterpolateOptions = {
    /**
     * Of the result.
     */
    width: Integer;
    height: Integer;
    /**
     * `'bilinear'` by default.
     */
    mode?: "nearest" | "bilinear" | "bicubic" | undefined;
    /**
     * Lines up the centres of the corner pixels, not their outer edges.
     */
    alignCorners?: boolean | undefined;
    /**
     * When shrinking, averages all the values that an output covers.
     */
    antialias?: boolean | undefined;
    /**
     * What `placement()` gave, to undo a letterbox or a crop.
     */
    placement?: (Placement & Sides) | undefined;
};
import type { Tensor } from '../tensor/tensor.js';
import type { Integer } from '../arguments.js';
import type { Placement } from './options.js';
import type { Sides } from './options.js';
