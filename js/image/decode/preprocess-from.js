/** From any source to a model's input. */
import { readOptions } from '../options.js';
import { preprocessWith } from '../preprocess.js';
import { withPixels } from './sources.js';

/** @import { Tensor } from '../../tensor/tensor.js' */
/** @import { PreprocessOptions } from '../options.js' */
/** @import { Pixels } from '../pixels.js' */
/** @import { DecodeOptions, Source } from './sources.js' */

/** @typedef {PreprocessOptions & DecodeOptions} PreprocessFromOptions */

/**
 * The bytes of `preprocess(await readPixels(source), options)`, by the fastest way: a video frame's
 * planes go in as they are. Calls may overlap, and a caller's frame stays open.
 * @param {Source | Pixels | readonly (Source | Pixels)[]} source One image, or a batch.
 * @param {PreprocessFromOptions} [options]
 * @returns {Promise<Tensor>}
 */
export async function preprocessFrom(source, options) {
  const settings = readOptions(options, ['sharp']);
  return withPixels(source, options ?? {}, (pixels) => preprocessWith(pixels, settings));
}
