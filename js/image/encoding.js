/** The options that say how a tensor holds pixels, which both directions share. */
import { toEnum, toFinite } from '../arguments.js';
import { dlw_image_color, dlw_image_layout } from '../generated/image/preprocess.js';
import { perChannel } from './numbers.js';

/** @import { PerChannel } from './stages.js' */

/**
 * @typedef {object} Encoding How pixels become a tensor's elements: `(x * scale - mean) / std`.
 * @property {'RGB' | 'BGR' | 'L' | 'RGBA'} [color]
 * @property {'NCHW' | 'NHWC' | 'CHW' | 'HWC'} [layout]
 * @property {PerChannel} [scale] 1/255 by default.
 * @property {PerChannel} [mean]
 * @property {PerChannel} [std]
 */

/** Those of `preprocess`, all of which `toPixels` takes too. */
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
  const { rgb, bgr, grey, rgba } = dlw_image_color;
  return toEnum(color, { RGB: rgb, BGR: bgr, L: grey, RGBA: rgba }, 'color');
}

/** @param {unknown} layout */
export function toLayout(layout) {
  const { nchw, nhwc, chw, hwc } = dlw_image_layout;
  return toEnum(layout, { NCHW: nchw, NHWC: nhwc, CHW: chw, HWC: hwc }, 'layout');
}

/**
 * @param {{scale?: unknown, mean?: unknown, std?: unknown}} given
 * @param {number} channels
 */
export function readNormalization({ scale, mean, std }, channels) {
  return {
    scale: perChannel(scale, channels, 'scale', toFinite),
    has_scale: scale !== undefined,
    mean: perChannel(mean, channels, 'mean', toFinite),
    has_mean: mean !== undefined,
    std: perChannel(std, channels, 'std', toFinite),
    has_std: std !== undefined,
  };
}
