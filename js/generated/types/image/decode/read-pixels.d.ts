/** @import { RgbaPixels } from './reading.js' */
/** @import { DecodeOptions, Source } from './sources.js' */
/**
 * Decodes an image, upright and at its own size, with no colour profile applied.
 * @param {Source} source A Blob, image, canvas, video, ImageBitmap or VideoFrame. With `sharp`, a
 *   path, a buffer or a Blob.
 * @param {DecodeOptions | number} [options] A number, as `map` passes, is ignored.
 * @returns {Promise<RgbaPixels>}
 */
export function readPixels(source: Source, options?: DecodeOptions | number): Promise<RgbaPixels>;
import type { Source } from './sources.js';
import type { DecodeOptions } from './sources.js';
import type { RgbaPixels } from './reading.js';
