/** @import * as c from '../generated/image/preprocess.js' */
/** @import { Border } from './cuts.js' */
/** @import { Convert } from './numbers.js' */
/** @typedef {number | ArrayLike<number>} PerChannel One number, or one for each output channel. */
/**
 * @typedef {({shortest: number, longest?: number} | {longest: number} | {multipleOf: number} |
 *   {width: number} | {height: number} | {width: number, height: number, fit?: 'fill' | 'contain'})
 *   & {multipleOf?: number}} Resize
 */
/**
 * @typedef {object} Crop
 * @property {number} width
 * @property {number} height
 * @property {number} [left] Centred by default.
 * @property {number} [top]
 * @property {'floor' | 'torchvision'} [rounding] Of half the margin.
 * @property {PerChannel} [value] The level outside the image. With it, the crop may reach there.
 */
/**
 * @typedef {object} Pad
 * @property {number} [width] By default the batch's largest, raised to `multipleOf`.
 * @property {number} [height]
 * @property {number} [multipleOf]
 * @property {'center' | 'start'} [align]
 * @property {Border} [border]
 * @property {PerChannel} [value] The level of a constant border.
 * @property {boolean} [normalized] `value` is written as it is.
 */
/**
 * @param {unknown} resize
 * @returns {c.dlw_image_resize | undefined}
 */
export function readResize(resize: unknown): c.dlw_image_resize | undefined;
/**
 * @param {unknown} crop
 * @param {number} channels
 * @returns {c.dlw_image_crop | undefined}
 */
export function readCrop(crop: unknown, channels: number): c.dlw_image_crop | undefined;
/**
 * @param {unknown} pad
 * @param {number} channels
 * @returns {c.dlw_image_pad | undefined}
 */
export function readPad(pad: unknown, channels: number): c.dlw_image_pad | undefined;
/**
 * One number, or one for each output channel.
 */
export type PerChannel = number | ArrayLike<number>;
export type Resize = ({
    shortest: number;
    longest?: number;
} | {
    longest: number;
} | {
    multipleOf: number;
} | {
    width: number;
} | {
    height: number;
} | {
    width: number;
    height: number;
    fit?: "fill" | "contain";
}) & {
    multipleOf?: number;
};
export type Crop = {
    width: number;
    height: number;
    /**
     * Centred by default.
     */
    left?: number | undefined;
    top?: number | undefined;
    /**
     * Of half the margin.
     */
    rounding?: "floor" | "torchvision" | undefined;
    /**
     * The level outside the image. With it, the crop may reach there.
     */
    value?: PerChannel | undefined;
};
export type Pad = {
    /**
     * By default the batch's largest, raised to `multipleOf`.
     */
    width?: number | undefined;
    height?: number | undefined;
    multipleOf?: number | undefined;
    align?: "start" | "center" | undefined;
    border?: Border | undefined;
    /**
     * The level of a constant border.
     */
    value?: PerChannel | undefined;
    /**
     * `value` is written as it is.
     */
    normalized?: boolean | undefined;
};
import type * as c from '../generated/image/preprocess.js';
import type { Border } from './cuts.js';
