/** The options of `preprocess`, checked for their JS types and listed as C reads them. */
import { toEnum, toOptions } from '../arguments.js';
import { dlw_image_filter, dlw_image_resampler } from '../generated/image/preprocess.js';
import { toDType } from '../runtime/dtype.js';
import { viewOf } from '../tensor/tensor.js';
import { readCuts } from './cuts.js';
import { KEYS, readNormalization, toColor, toLayout } from './encoding.js';
import { toNumbers } from './numbers.js';
import { readCrop, readPad, readResize } from './stages.js';

/** @import { Tensor } from '../tensor/tensor.js' */
/** @import { Region, Warp } from './cuts.js' */
/** @import { Encoding } from './encoding.js' */
/** @import { Crop, Pad, Resize } from './stages.js' */

/**
 * @typedef {object} Steps
 * @property {ArrayLike<number>} [background] The red, green and blue to lay the image over.
 * @property {Region | readonly Region[]} [region] A list makes a batch.
 * @property {Warp | readonly Warp[]} [warp] A list makes a batch.
 * @property {Resize} [resize]
 * @property {'nearest' | 'box' | 'bilinear' | 'bicubic' | 'lanczos'} [filter]
 * @property {'pillow' | 'torchvision' | 'opencv'} [resampler] Whose arithmetic `filter` has.
 * @property {Crop} [crop]
 * @property {Pad} [pad]
 * @property {string} [dtype] Any float dtype, `uint8` or `int32`.
 * @property {Tensor} [out] A writable view to fill and return.
 */
/** @typedef {Encoding & Steps} PreprocessOptions */
/** @typedef {ReturnType<typeof readOptions>} Settings */

/** @type {Record<string, number | undefined>} How long a list for each channel is, if not 3. */
const CHANNELS = { L: 1, RGBA: 4 };

/**
 * @param {unknown} options
 * @param {readonly string[]} [otherKeys] That the caller reads itself.
 */
export function readOptions(options, otherKeys = []) {
  const given = toOptions(options, [...KEYS, ...otherKeys]);
  const { background, dtype, out } = given;
  const color = toColor(given.color);
  const channels = CHANNELS[String(given.color)] ?? 3;
  const { region, warp, regions, warps } = readCuts(given);
  if (out !== undefined) viewOf(out, 'out');
  return {
    regions,
    warps,
    options: {
      background: background === undefined ? undefined : toNumbers(background, 3, 'background'),
      has_background: background !== undefined,
      color,
      region,
      warp,
      resize: readResize(given.resize),
      filter: toEnum(given.filter, dlw_image_filter, 'filter'),
      resampler: toEnum(given.resampler, dlw_image_resampler, 'resampler'),
      crop: readCrop(given.crop, channels),
      pad: readPad(given.pad, channels),
      normalization: readNormalization(given, channels),
      layout: toLayout(given.layout),
      dtype: dtype === undefined ? undefined : toDType(dtype),
    },
    out: /** @type {Tensor | undefined} */ (out),
  };
}
