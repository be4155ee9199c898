/** @import { View } from './view.js' */
/**
 * @typedef {object} ImageSource
 * @property {number} width
 * @property {number} height
 * @property {number} channels
 * @property {Uint8Array} [bytes] Row-major pixels. Without them, `view` is the image.
 * @property {View} [view] The tensor that the pixels are in.
 */
/**
 * @param {number} sourceWidth
 * @param {number} sourceHeight
 * @param {number[]} options
 */
export function place(sourceWidth: number, sourceHeight: number, options: number[]): {
    width: number;
    height: number;
    scaleX: number;
    scaleY: number;
    offsetX: number;
    offsetY: number;
};
/**
 * @param {View} view
 * @param {boolean} writable
 */
export function requireData(view: View, writable: boolean): void;
/**
 * @param {ImageSource} source
 * @param {number[]} options
 * @param {View} target `[height, width, channels]`.
 */
export function preprocessInto({ width, height, channels, bytes, view }: ImageSource, options: number[], target: View): void;
/**
 * @param {View} view `[height, width, channels]`.
 * @param {number[]} options
 * @returns {View} An owner of RGBA pixels.
 */
export function restore(view: View, options: number[]): View;
export type ImageSource = {
    width: number;
    height: number;
    channels: number;
    /**
     * Row-major pixels. Without them, `view` is the image.
     */
    bytes?: Uint8Array<ArrayBufferLike> | undefined;
    /**
     * The tensor that the pixels are in.
     */
    view?: View | undefined;
};
import type { View } from './view.js';
