/**
 * @param {Frame} frame It must stay open until this settles.
 * @param {Allocate} allocate
 * @returns {Promise<Planes | undefined>} Nothing if only the browser can show the frame rightly.
 */
export function copyPlanes(frame: Frame, allocate: Allocate): Promise<Planes | undefined>;
/**
 * Chromium and Firefox put a decoder's own bytes in the frame of a bitmap.
 * @param {ImageBitmapSource} source
 * @returns {Promise<Planes | undefined>} Nothing if that fails, and a canvas is to say why.
 */
export function decodeToPlanes(source: ImageBitmapSource): Promise<Planes | undefined>;
/**
 * Upright, and by the matrix that `preprocessFrom` applies.
 * @param {Planes} planes
 * @returns {RgbaPixels}
 */
export function toRgba(planes: Planes): RgbaPixels;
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
/** @type {ImageBitmapOptions} Pillow applies no colour profile, so models have not seen one applied. */
export const BITMAP_OPTIONS: ImageBitmapOptions;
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
