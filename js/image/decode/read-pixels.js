/** From any source to RGBA. */
import { toOptions } from '../../arguments.js';
import { kindOf } from '../../errors.js';
import { allocateBytes } from '../../tensor/to-bytes.js';
import { toRgba } from './planes.js';
import { decode, isPixels } from './sources.js';

/** @import { RgbaPixels } from './reading.js' */
/** @import { DecodeOptions, Source } from './sources.js' */

/**
 * Decodes an image, upright and at its own size, with no colour profile applied.
 * @param {Source} source A Blob, image, canvas, video, ImageBitmap or VideoFrame. With `sharp`, a
 *   path, a buffer or a Blob.
 * @param {DecodeOptions | number} [options] A number, as `map` passes, is ignored.
 * @returns {Promise<RgbaPixels>}
 */
export async function readPixels(source, options) {
  const { sharp } = toOptions(typeof options === 'number' ? undefined : options, ['sharp']);
  if (kindOf(source) === 'ImageData' && isPixels(source)) {
    const { data, width, height } = /** @type {ImageData} */ (source);
    if (data.length > 0) return { data: data.slice(), width, height }; // else it was transferred
  }
  const pixels = await decode(source, { sharp, allocate: allocateBytes, needsRgba: true });
  return 'format' in pixels ? toRgba(pixels) : pixels;
}
