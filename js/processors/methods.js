/** How each class works out the pixels of a resized image. */
import {
  BICUBIC,
  BILINEAR,
  flagOf,
  NEAREST,
  onBackend,
  refuse,
  samplingOf,
  unsupported,
} from './config.js';
import { badSize, spell } from './sizes.js';

/** @import { Config, Size } from './config.js' */
/** @import { Pass } from './plan.js' */

/** @typedef {(size: Size, resized: Size) => Pass} Sampling What a pass has beside its `resize`. */
/** @typedef {(config: Config) => Sampling} Method */

/**
 * In bytes, with the backend's filter. This is the usual way.
 * @param {Config} config
 * @param {unknown} [resample] In place of the config's.
 * @returns {Sampling}
 */
export function inBytes(config, resample) {
  const sampling = samplingOf(config, resample ?? undefined);
  return () => sampling;
}

/** @param {Config} config */
function requireBilinearOrBicubic(config) {
  if (config.resample === BILINEAR || config.resample === BICUBIC) return;
  throw unsupported(`resample ${config.resample}`, ` in this class${onBackend(config)}`);
}

/** @type {Method} Its torchvision class hands the filter's number on, where it means another. */
export function gemma4Bytes(config) {
  const sampling = inBytes(config);
  if (!config.isPil) requireBilinearOrBicubic(config);
  return sampling;
}

/** @type {Method} The Pillow class takes nearest, which is 0, for no choice. */
export function donutThumbnail(config) {
  return inBytes(config, config.isPil && config.resample === NEAREST ? BICUBIC : undefined);
}

/** @type {Method} Pillow's `reducing_gap` counts once a side shrinks to a quarter. */
export function nougatThumbnail(config) {
  const sampling = samplingOf(config, BICUBIC);
  return (size, { width, height }) => {
    const shrinking = Math.max(size.width / width, size.height / height);
    return { ...sampling, reduces: config.isPil && shrinking >= 4 };
  };
}

/**
 * PyTorch's `interpolate` of floats. Picking the nearest pixel is the same in bytes.
 * @param {Config} config
 * @param {{antialias?: boolean, align_corners?: boolean}} flags
 * @returns {Sampling}
 */
function interpolated(config, flags) {
  const { filter } = samplingOf(config);
  if (filter === 'nearest') return inBytes(config);
  return () => ({ floats: { filter: { ...flags, is_cubic: filter === 'bicubic' } } });
}

/** @type {Method} Rescaling comes first, and is what makes them floats. */
export function inFloats(config) {
  return flagOf(config, 'do_rescale') ? interpolated(config, { antialias: true }) : inBytes(config);
}

/** @type {Method} With no antialiasing. */
export function depthProFloats(config) {
  if (!flagOf(config, 'do_normalize')) refuse('do_rescale', false)(config);
  return interpolated(config, {});
}

/** @type {Method} */
export function zoeDepthFloats(config) {
  refuse('do_rescale', false)(config);
  const sampling = interpolated(config, { align_corners: true });
  requireBilinearOrBicubic(config);
  return sampling;
}

/**
 * @param {number} sigma
 * @param {number} radius
 */
function gaussian(sigma, radius) {
  if (radius === 0) return [1];
  const bell = Array.from({ length: 2 * radius + 1 }, (_, i) => {
    return Math.exp(-0.5 * ((i - radius) / sigma) ** 2);
  });
  const total = bell.reduce((sum, value) => sum + value);
  return bell.map((value) => value / total);
}

/** @type {Sampling} */
function scipyBlurAndZoom(size, resized) {
  /** @param {keyof Size} axis */
  const along = (axis) => {
    const sigma = Math.max((size[axis] / resized[axis] - 1) / 2, 0);
    return { blur: gaussian(sigma, Math.trunc(4 * sigma + 0.5)) };
  };
  return { floats: { spacing: 'zoom', width: along('width'), height: along('height') } };
}

/** @type {Sampling} It blurs only if both sides shrink, and each by the other's measure. */
function torchBlurAndResize(size, resized) {
  if (size.width <= resized.width || size.height <= resized.height) return { floats: {} };
  /**
   * @param {keyof Size} axis
   * @param {keyof Size} other
   */
  const along = (axis, other) => {
    const sigma = (Math.fround(size[other] / resized[other]) - 1) / 2;
    const radius = Math.ceil(Math.fround(3 * sigma));
    if (radius >= size[axis]) throw badSize(size, `is too thin to blur for ${spell(resized)}`);
    return { blur: gaussian(sigma, radius) };
  };
  return { floats: { width: along('width', 'height'), height: along('height', 'width') } };
}

/** @type {Method} A Gaussian blur, and then always bilinear. */
export function owlv2Floats(config) {
  refuse('do_rescale', false)(config);
  if (!config.isPil) return torchBlurAndResize;
  // The Pillow class passes `resample` where the switch for the blur belongs.
  return flagOf(config, 'resample') ? scipyBlurAndZoom : () => ({ floats: { spacing: 'zoom' } });
}
