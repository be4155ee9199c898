/** What the decoders share. */
import { failure, kindOf, quote } from '../../errors.js';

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
export function refuse(code, source) {
  return (cause) => {
    const name = quote(kindOf(source) === 'File' ? source.name : source);
    throw failure(code, `cannot read an image from ${name} (${cause})`, { cause });
  };
}
