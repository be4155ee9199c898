/**
 * @param {{width?: unknown, height?: unknown}} size
 * @param {string} name
 */
export function toSides({ width, height }: {
    width?: unknown;
    height?: unknown;
}, name: string): number[];
/** @param {unknown} layout */
export function toLayout(layout: unknown): "NCHW" | "NHWC" | "CHW" | "HWC";
/** @param {unknown} options */
export function readOptions(options: unknown): {
    fields: {
        normalization: {
            scale: number;
            mean: number[];
            std: number[];
        };
        pad: number[];
        pad_start: number[];
        pad_value: number[];
        crop: number[];
        crop_start: number[];
        fit: 0 | 1;
        resize: number[];
        color: 0 | 1 | 2;
        filter: number;
    } | {
        normalization: {
            scale: number;
            mean: number[];
            std: number[];
        };
        pad: number[];
        pad_start: number[];
        pad_value: number[];
        crop: number[];
        crop_start: number[];
        fit: 2;
        resize: number[];
        color: 0 | 1 | 2;
        filter: number;
    };
    channels: number;
    dtype: import("../runtime/dtype.js").DType;
    layout: "NCHW" | "NHWC" | "CHW" | "HWC";
    out: Tensor | undefined;
};
/** @import { Tensor } from '../tensor/tensor.js' */
/** @typedef {number | ArrayLike<number>} PerChannel One number, or one for each output channel. */
/**
 * @typedef {object} Encoding How pixels become a tensor's elements: `(x * scale - mean) / std`.
 * @property {'RGB' | 'BGR' | 'L'} [color]
 * @property {'NCHW' | 'NHWC' | 'CHW' | 'HWC'} [layout]
 * @property {number} [scale] 1/255 by default.
 * @property {PerChannel} [mean]
 * @property {PerChannel} [std]
 */
/**
 * @typedef {object} Steps
 * @property {{shortest: number} | {width: number, height: number, fit?: 'fill' | 'contain'}} [resize]
 * @property {'nearest' | 'box' | 'bilinear' | 'bicubic' | 'lanczos'} [filter]
 * @property {{width: number, height: number, left?: number, top?: number}} [crop] Centred by default.
 * @property {{width: number, height: number, value?: PerChannel, align?: 'center' | 'start'}} [pad]
 * @property {string} [dtype] Any float dtype, `uint8` or `int32`.
 * @property {Tensor} [out] A writable view to fill and return.
 */
/** @typedef {Encoding & Steps} PreprocessOptions */
export const ENCODING_KEYS: readonly ["color", "layout", "scale", "mean", "std"];
/**
 * One number, or one for each output channel.
 */
export type PerChannel = number | ArrayLike<number>;
/**
 * How pixels become a tensor's elements: `(x * scale - mean) / std`.
 */
export type Encoding = {
    color?: "RGB" | "BGR" | "L" | undefined;
    layout?: "NCHW" | "NHWC" | "CHW" | "HWC" | undefined;
    /**
     * 1/255 by default.
     */
    scale?: number | undefined;
    mean?: PerChannel | undefined;
    std?: PerChannel | undefined;
};
export type Steps = {
    resize?: {
        shortest: number;
    } | {
        width: number;
        height: number;
        fit?: "fill" | "contain";
    } | undefined;
    filter?: "nearest" | "box" | "bilinear" | "bicubic" | "lanczos" | undefined;
    /**
     * Centred by default.
     */
    crop?: {
        width: number;
        height: number;
        left?: number;
        top?: number;
    } | undefined;
    pad?: {
        width: number;
        height: number;
        value?: PerChannel;
        align?: "center" | "start";
    } | undefined;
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
import type { Tensor } from '../tensor/tensor.js';
