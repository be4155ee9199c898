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
export function preprocessFrom(source: Source | Pixels | readonly (Source | Pixels)[], options?: PreprocessFromOptions): Promise<Tensor>;
export type PreprocessFromOptions = PreprocessOptions & DecodeOptions;
import type { Source } from './sources.js';
import type { Pixels } from '../pixels.js';
import type { Tensor } from '../../tensor/tensor.js';
import type { PreprocessOptions } from '../options.js';
import type { DecodeOptions } from './sources.js';
