/** The options of `preprocess`, checked for their JS types and listed as C reads them. */
import { toChoice, toEnum, toOptions } from '../arguments.js';
import { failure, quote } from '../errors.js';
import { dlw_color, dlw_filter, dlw_resampler } from '../generated/image/preprocess.js';
import { toDType } from '../runtime/dtype.js';
import { viewOf } from '../tensor/tensor.js';
import { perChannel, toFinite, toNumbers } from './numbers.js';
import { readCrop, readCuts, readPad, readResize } from './stages.js';

/** @import { Tensor } from '../tensor/tensor.js' */
/** @import { Crop, Pad, PerChannel, Region, Resize, Warp } from './stages.js' */

/**
 * @typedef {object} Encoding How pixels become a tensor's elements: `(x * scale - mean) / std`.
 * @property {'RGB' | 'BGR' | 'L'} [color]
 * @property {'NCHW' | 'NHWC' | 'CHW' | 'HWC'} [layout]
 * @property {PerChannel} [scale] 1/255 by default.
 * @property {PerChannel} [mean]
 * @property {PerChannel} [std]
 */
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

export const KEYS = /** @type {const} */ ([
  'background',
  'color',
  'region',
  'warp',
  'resize',
  'filter',
  'resampler',
  'crop',
  'pad',
  'scale',
  'mean',
  'std',
  'layout',
  'dtype',
  'out',
]);

/** @param {unknown} color */
export function toColor(color) {
  const numbers = { RGB: dlw_color.rgb, BGR: dlw_color.bgr, L: dlw_color.grey };
  return { color: toEnum(color, numbers, 'color'), channels: color === 'L' ? 1 : 3 };
}

/** @param {unknown} layout */
export function toLayout(layout) {
  return toChoice(layout, ['NCHW', 'NHWC', 'CHW', 'HWC'], 'layout');
}

/**
 * @param {{scale?: unknown, mean?: unknown, std?: unknown}} given
 * @param {number} channels
 */
export function readNormalization({ scale = 1 / 255, mean = 0, std = 1 }, channels) {
  return {
    scale: perChannel(scale, channels, 'scale', toFinite),
    mean: perChannel(mean, channels, 'mean', toFinite),
    std: perChannel(std, channels, 'std', toFinite),
  };
}

/**
 * @param {unknown} dtype
 * @param {unknown} out
 */
function outputDType(dtype, out) {
  const ofOut = out === undefined ? undefined : viewOf(out, 'out').dtype;
  const result = dtype === undefined ? (ofOut ?? toDType('float32')) : toDType(dtype);
  if (ofOut && ofOut !== result) {
    throw failure('DLW_INVALID', `dtype is ${quote(dtype)}, but out is ${ofOut.name}`);
  }
  if ((result.isFloat && result.hasValues) || /^(uint8|int32)$/.test(result.name)) return result;
  throw failure(
    'DLW_UNSUPPORTED',
    `an image cannot become ${result.name}: use a float dtype, uint8 or int32`,
  );
}

/**
 * @param {unknown} options
 * @param {readonly string[]} [otherKeys] That the caller reads itself.
 */
export function readOptions(options, otherKeys = []) {
  const given = toOptions(options, [...KEYS, ...otherKeys]);
  const { background, scale, mean, std, warp, out } = given;
  const { color, channels } = toColor(given.color);
  const dtype = outputDType(given.dtype, out);
  if (dtype.isInteger && [scale, mean, std].some((value) => value !== undefined)) {
    throw failure(
      'DLW_INVALID',
      `${dtype.name} stores pixels unchanged: leave out scale, mean and std, or use a float dtype`,
    );
  }
  return {
    cuts: readCuts(given.region, warp),
    warps: warp !== undefined,
    options: {
      has_background: background !== undefined,
      background: background === undefined ? [] : toNumbers(background, 3, 'background'),
      color,
      filter: toEnum(given.filter, dlw_filter, 'filter'),
      resampler: toEnum(given.resampler, dlw_resampler, 'resampler'),
      resize: readResize(given.resize),
      crop: readCrop(given.crop, channels),
      pad: readPad(given.pad, channels, dtype.isFloat),
      normalization: readNormalization({ scale, mean, std }, channels),
    },
    channels,
    dtype,
    layout: toLayout(given.layout),
    out: /** @type {Tensor | undefined} */ (out),
  };
}
