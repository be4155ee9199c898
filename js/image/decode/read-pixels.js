/** From any source to RGBA. */
import { toOptions } from '../../arguments.js';
import { kindOf } from '../../errors.js';
import { preprocess } from '../preprocess.js';
import { toPixels } from '../to-pixels.js';
import { allocateArray, toUprightRgba } from './planes.js';
import { decode, isPixels } from './sources.js';

/** @import { RgbaPixels } from './reading.js' */
/** @import { Planes } from './planes.js' */
/** @import { DecodeOptions, Source } from './sources.js' */

/** @param {Planes} planes */
function toRgba(planes) {
  if (planes.format.endsWith('A')) return toUprightRgba(planes);
  const rgb = preprocess(planes, { dtype: 'uint8', layout: 'HWC' });
  try {
    return toPixels(rgb, { layout: 'HWC' });
  } finally {
    rgb.dispose();
  }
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
    return { data: data.slice(), width, height };
  }
  const pixels = await decode(source, { sharp, allocate: allocateArray, needsRgba: true });
  return 'format' in pixels ? toRgba(pixels) : pixels;
}
