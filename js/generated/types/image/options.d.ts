/** @param {unknown} color */
export function toColor(color: unknown): {
    color: number;
    channels: number;
};
/** @param {unknown} layout */
export function toLayout(layout: unknown): "NCHW" | "NHWC" | "CHW" | "HWC";
/**
 * @param {{scale?: unknown, mean?: unknown, std?: unknown}} given
 * @param {number} channels
 */
export function readNormalization({ scale, mean, std }: {
    scale?: unknown;
    mean?: unknown;
    std?: unknown;
}, channels: number): {
    scale: number[];
    mean: number[];
    std: number[];
};
/**
 * @param {unknown} options
 * @param {readonly string[]} [otherKeys] That the caller reads itself.
 */
export function readOptions(options: unknown, otherKeys?: readonly string[]): {
    cuts: import("../generated/image/preprocess.js").dlw_cut | import("../generated/image/preprocess.js").dlw_cut[];
    warps: boolean;
    options: {
        has_background: boolean;
        background: number[];
        color: number;
        filter: number;
        resampler: number;
        resize: {
            fit: 0 | 1;
            size: number[];
            longest: number;
            multiple: number;
        } | {
            fit: 2;
            size: number[];
            longest: number;
            multiple: number;
        };
        crop: {
            size: number[];
            start: number[];
            rounding: number;
            has_value: boolean;
            value: number[];
        };
        pad: {
            size: number[];
            multiple: number;
            start: number;
            is_normalized: boolean;
            value: number[];
        };
        normalization: {
            scale: number[];
            mean: number[];
            std: number[];
        };
    };
    channels: number;
    dtype: import("../runtime/dtype.js").DType;
    layout: "NCHW" | "NHWC" | "CHW" | "HWC";
    out: Tensor | undefined;
};
/** @import { Tensor } from '../tensor/tensor.js' */
/** @import { Crop, Pad, PerChannel, Region, Resize, Warp } from './stages.js' */
/**
 * @typedef {object} Encoding How pixels become a tensor's elements: `(x * scale - mean) / std`.
 * @property {'RGB' | 'BGR' | 'L'} [color]
 * @property {'NCHW' | 'NHWC' | 'CHW' | 'HWC'} [layout]
 * @property {PerChannel} [scale] 1/255 by default.
 * @property {PerChannel} [mean]
 * @property {PerChannel} [std]
 */
/**
 * @typedef {object} Steps
 * @property {ArrayLike<number>} [background] The red, green and blue to lay the image over.
 * @property {Region | readonly Region[]} [region] A list makes a batch.
 * @property {Warp | readonly Warp[]} [warp] A list makes a batch.
 * @property {Resize} [resize]
 * @property {'nearest' | 'box' | 'bilinear' | 'bicubic' | 'lanczos'} [filter]
 * @property {'pillow' | 'torchvision' | 'opencv'} [resampler] Whose arithmetic `filter` has.
 * @property {Crop} [crop]
 * @property {Pad} [pad]
 * @property {string} [dtype] Any float dtype, `uint8` or `int32`.
 * @property {Tensor} [out] A writable view to fill and return.
 */
/** @typedef {Encoding & Steps} PreprocessOptions */
/** @typedef {ReturnType<typeof readOptions>} Settings */
export const KEYS: readonly ["background", "color", "region", "warp", "resize", "filter", "resampler", "crop", "pad", "scale", "mean", "std", "layout", "dtype", "out"];
/**
 * How pixels become a tensor's elements: `(x * scale - mean) / std`.
 */
export type Encoding = {
    color?: "L" | "RGB" | "BGR" | undefined;
    layout?: "NCHW" | "NHWC" | "CHW" | "HWC" | undefined;
    /**
     * 1/255 by default.
     */
    scale?: PerChannel | undefined;
    mean?: PerChannel | undefined;
    std?: PerChannel | undefined;
};
export type Steps = {
    /**
     * The red, green and blue to lay the image over.
     */
    background?: ArrayLike<number> | undefined;
    /**
     * A list makes a batch.
     */
    region?: Region | readonly Region[] | undefined;
    /**
     * A list makes a batch.
     */
    warp?: Warp | readonly Warp[] | undefined;
    resize?: Resize | undefined;
    filter?: "nearest" | "box" | "bilinear" | "bicubic" | "lanczos" | undefined;
    /**
     * Whose arithmetic `filter` has.
     */
    resampler?: "torchvision" | "pillow" | "opencv" | undefined;
    crop?: Crop | undefined;
    pad?: Pad | undefined;
    /**
     * Any float dtype, `uint8` or `int32`.
     */
    dtype?: string | undefined;
    /**
     * A writable view to fill and return.
     */
    out?: Tensor | undefined;
};
export type PreprocessOptions = Encoding & Steps;
export type Settings = ReturnType<typeof readOptions>;
import type { Tensor } from '../tensor/tensor.js';
import type { PerChannel } from './stages.js';
import type { Region } from './stages.js';
import type { Warp } from './stages.js';
import type { Resize } from './stages.js';
import type { Crop } from './stages.js';
import type { Pad } from './stages.js';
