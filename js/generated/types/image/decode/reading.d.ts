/** @import { ErrorCode } from '../../errors.js' */
/** @typedef {{data: Uint8ClampedArray<ArrayBuffer>, width: number, height: number}} RgbaPixels */
/** @typedef {(nbytes: number) => Uint8Array} Allocate */
/**
 * @typedef {object} Reading
 * @property {unknown} sharp
 * @property {Allocate} allocate For a video frame's planes.
 * @property {boolean} needsRgba Otherwise a file may come in whichever form is quickest.
 */
/**
 * A handler that rethrows a decoder's error with a code, and the source's name.
 * @param {ErrorCode} code
 * @param {any} source
 * @returns {(cause: unknown) => never}
 */
export function refuse(code: ErrorCode, source: any): (cause: unknown) => never;
export type RgbaPixels = {
    data: Uint8ClampedArray<ArrayBuffer>;
    width: number;
    height: number;
};
export type Allocate = (nbytes: number) => Uint8Array;
export type Reading = {
    sharp: unknown;
    /**
     * For a video frame's planes.
     */
    allocate: Allocate;
    /**
     * Otherwise a file may come in whichever form is quickest.
     */
    needsRgba: boolean;
};
import type { ErrorCode } from '../../errors.js';
