/**
 * @param {Frame} frame It must stay open until this settles.
 * @param {Allocate} allocate
 * @returns {Promise<Planes | undefined>} Nothing if only the browser can show the frame rightly.
 */
export function copyPlanes(frame: Frame, allocate: Allocate): Promise<Planes | undefined>;
/**
 * Turns RGBA or BGRA upright. `preprocess` cannot, as its results have no alpha.
 * @param {Planes} planes
 * @returns {RgbaPixels}
 */
export function toUprightRgba({ data, width, height, format, layout, rotation, flip }: Planes): RgbaPixels;
/** A VideoFrame's own bytes, with no canvas. */
/** @import { Allocate, RgbaPixels } from './reading.js' */
/** @typedef {VideoFrame & {rotation?: number, flip?: boolean}} Frame Not every engine has those two. */
/**
 * @typedef {object} Planes A form of `Pixels`.
 * @property {Uint8Array} data
 * @property {number} width
 * @property {number} height
 * @property {string} format
 * @property {PlaneLayout[]} layout
 * @property {VideoColorSpaceInit} colorSpace
 * @property {number} rotation
 * @property {boolean} flip
 */
/** @type {Allocate} Outside linear memory. */
export const allocateArray: Allocate;
/**
 * Not every engine has those two.
 */
export type Frame = VideoFrame & {
    rotation?: number;
    flip?: boolean;
};
/**
 * A form of `Pixels`.
 */
export type Planes = {
    data: Uint8Array;
    width: number;
    height: number;
    format: string;
    layout: PlaneLayout[];
    colorSpace: VideoColorSpaceInit;
    rotation: number;
    flip: boolean;
};
import type { Allocate } from './reading.js';
import type { RgbaPixels } from './reading.js';
