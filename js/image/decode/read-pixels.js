/** From any source to RGBA. */
import { toOptions } from '../../arguments.js';
import { kindOf } from '../../errors.js';
import { allocateBytes } from '../../tensor/to-bytes.js';
import { scope } from '../../tensor/scope.js';
import { Tensor } from '../../tensor/tensor.js';
import { placement, preprocess } from '../preprocess.js';
import { toUprightRgba } from './planes.js';
import { decode, isPixels } from './sources.js';

/** @import { RgbaPixels } from './reading.js' */
/** @import { Planes } from './planes.js' */
/** @import { DecodeOptions, Source } from './sources.js' */

/**
 * By the matrix that `preprocessFrom` applies.
 * @param {Planes} planes
 * @returns {RgbaPixels}
 */
function yuvToRgba(planes) {
  const { width, height } = placement(planes);
  return scope(() => {
    const rgba = Tensor.full([height, width, 4], 255, 'uint8');
    preprocess(planes, { layout: 'HWC', out: rgba.slice(null, null, [0, 3]) });
    return { data: new Uint8ClampedArray(rgba.toTypedArray().buffer), width, height };
  });
}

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
  if (!('format' in pixels)) return pixels;
  return /RGB|BGR/.test(pixels.format) ? toUprightRgba(pixels) : yuvToRgba(pixels);
}
