/**
 * @param {unknown} region
 * @param {unknown} warp
 * @returns {Cut | Cut[]} A list for a list.
 */
export function readCuts(region: unknown, warp: unknown): Cut | Cut[];
/** @param {unknown} resize */
export function readResize(resize: unknown): {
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
/**
 * @param {unknown} crop
 * @param {number} channels
 */
export function readCrop(crop: unknown, channels: number): {
    size: number[];
    start: number[];
    rounding: number;
    has_value: boolean;
    value: number[];
};
/**
 * @param {unknown} pad
 * @param {number} channels
 * @param {boolean} holdsFloats
 */
export function readPad(pad: unknown, channels: number, holdsFloats: boolean): {
    size: number[];
    multiple: number;
    start: number;
    is_normalized: boolean;
    value: number[];
};
/** @import { Request } from './calls.js' */
/** @typedef {number | ArrayLike<number>} PerChannel One number, or one for each output channel. */
/**
 * A box in the upright source. Its edges are rounded, and what lies outside the image is black.
 * @typedef {{left: number, top: number, width: number, height: number}} Region
 */
/**
 * @typedef {object} Warp OpenCV's `warpAffine`.
 * @property {ArrayLike<number> | ArrayLike<ArrayLike<number>>} matrix From source to output: 6 numbers, or 2 rows.
 * @property {number} width
 * @property {number} height
 * @property {number} [value] The level outside the source.
 */
/**
 * @typedef {({shortest: number, longest?: number} | {longest: number} | {multipleOf: number} |
 *   {width: number, height: number, fit?: 'fill' | 'contain'}) & {multipleOf?: number}} Resize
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
 * @typedef {({width: number, height: number} | {multipleOf: number}) &
 *   {value?: PerChannel, normalized?: boolean, align?: 'center' | 'start'}} Pad
 */
/** @typedef {Request['cut']} Cut */
/** @type {() => Cut} */
export const wholeImage: () => Cut;
/**
 * One number, or one for each output channel.
 */
export type PerChannel = number | ArrayLike<number>;
/**
 * A box in the upright source. Its edges are rounded, and what lies outside the image is black.
 */
export type Region = {
    left: number;
    top: number;
    width: number;
    height: number;
};
/**
 * OpenCV's `warpAffine`.
 */
export type Warp = {
    /**
     * From source to output: 6 numbers, or 2 rows.
     */
    matrix: ArrayLike<number> | ArrayLike<ArrayLike<number>>;
    width: number;
    height: number;
    /**
     * The level outside the source.
     */
    value?: number | undefined;
};
export type Resize = ({
    shortest: number;
    longest?: number;
} | {
    longest: number;
} | {
    multipleOf: number;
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
export type Pad = ({
    width: number;
    height: number;
} | {
    multipleOf: number;
}) & {
    value?: PerChannel;
    normalized?: boolean;
    align?: "center" | "start";
};
export type Cut = Request["cut"];
import type { Request } from './calls.js';
