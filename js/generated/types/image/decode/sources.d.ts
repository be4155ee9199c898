/** @import { Pixels } from '../pixels.js' */
/** @import { Planes } from './planes.js' */
/** @import { Allocate, Reading, RgbaPixels } from './reading.js' */
/** @import { Sharp } from './sharp.js' */
/**
 * What can be decoded. A path or a buffer needs `sharp`.
 * @typedef {ImageBitmapSource | string | URL | ArrayBufferLike | ArrayBufferView} Source
 */
/** @typedef {{sharp?: Sharp}} DecodeOptions */
/**
 * @param {unknown} source
 * @returns {source is Pixels}
 */
export function isPixels(source: unknown): source is Pixels;
/**
 * A frame, a video or a canvas is captured before this returns.
 * @param {any} source
 * @param {Reading} reading
 * @returns {Promise<RgbaPixels | Planes>}
 */
export function decode(source: any, reading: Reading): Promise<RgbaPixels | Planes>;
/**
 * Decodes sources, and lends their pixels to `use`. Frames' planes are in linear memory until it
 * returns. If there is nothing to decode, it is called at once. What it makes belongs to no scope.
 * @template Result
 * @param {Source | Pixels | readonly (Source | Pixels)[]} sources
 * @param {{sharp?: unknown}} options
 * @param {(pixels: Pixels | Pixels[]) => Result} use Synchronous. It gets a list for a list.
 * @returns {Promise<Result>}
 */
export function withPixels<Result>(sources: Source | Pixels | readonly (Source | Pixels)[], { sharp }: {
    sharp?: unknown;
}, use: (pixels: Pixels | Pixels[]) => Result): Promise<Result>;
/**
 * What can be decoded. A path or a buffer needs `sharp`.
 */
export type Source = ImageBitmapSource | string | URL | ArrayBufferLike | ArrayBufferView;
export type DecodeOptions = {
    sharp?: Sharp;
};
import type { Pixels } from '../pixels.js';
import type { Reading } from './reading.js';
import type { RgbaPixels } from './reading.js';
import type { Planes } from './planes.js';
import type { Sharp } from './sharp.js';
