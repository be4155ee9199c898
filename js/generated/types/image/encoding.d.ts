/** @param {unknown} color */
export function toColor(color: unknown): number;
/** @param {unknown} layout */
export function toLayout(layout: unknown): number;
/**
 * @param {{scale?: unknown, mean?: unknown, std?: unknown}} given
 * @param {number} channels
 */
export function readNormalization({ scale, mean, std }: {
    scale?: unknown;
    mean?: unknown;
    std?: unknown;
}, channels: number): {
    scale: number[] | undefined;
    has_scale: boolean;
    mean: number[] | undefined;
    has_mean: boolean;
    std: number[] | undefined;
    has_std: boolean;
};
/** @import { PerChannel } from './stages.js' */
/**
 * @typedef {object} Encoding How pixels become a tensor's elements: `(x * scale - mean) / std`.
 * @property {'RGB' | 'BGR' | 'L' | 'RGBA'} [color]
 * @property {'NCHW' | 'NHWC' | 'CHW' | 'HWC'} [layout]
 * @property {PerChannel} [scale] 1/255 by default.
 * @property {PerChannel} [mean]
 * @property {PerChannel} [std]
 */
/** Those of `preprocess`, all of which `toPixels` takes too. */
export const KEYS: readonly ["background", "color", "region", "warp", "resize", "filter", "resampler", "crop", "pad", "scale", "mean", "std", "layout", "dtype", "out"];
/**
 * How pixels become a tensor's elements: `(x * scale - mean) / std`.
 */
export type Encoding = {
    color?: "L" | "RGB" | "BGR" | "RGBA" | undefined;
    layout?: "NCHW" | "NHWC" | "CHW" | "HWC" | undefined;
    /**
     * 1/255 by default.
     */
    scale?: PerChannel | undefined;
    mean?: PerChannel | undefined;
    std?: PerChannel | undefined;
};
import type { PerChannel } from './stages.js';
