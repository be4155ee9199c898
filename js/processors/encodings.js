/** How each class turns a pixel into a number. Without a `scale`, pixels stay bytes. */
import { failure } from '../errors.js';
import { channelsOf, factorOf, flagOf, onBackend } from './config.js';

/** @import { Config } from './config.js' */

/** @typedef {{scale?: number, mean?: number[], std?: number[], color?: 'BGR' | 'L'}} Encoding */
/** @typedef {(config: Config) => Encoding} Encoder */

/**
 * @param {Config} config
 * @param {string} key A switch that divides, which torchvision does only to floats.
 * @param {string} needs
 */
function needsFloats(config, key, needs) {
  return failure('DLW_INVALID', `${key} needs ${needs} in this class${onBackend(config)}`);
}

/** @type {Encoder} */
export function rescaled(config) {
  return flagOf(config, 'do_rescale') ? { scale: factorOf(config, 'rescale_factor') } : {};
}

/** @type {Encoder} */
export function normalized(config) {
  if (!flagOf(config, 'do_normalize')) return rescaled(config);
  const [mean, std] = [channelsOf(config, 'image_mean'), channelsOf(config, 'image_std')];
  return { scale: 1, ...rescaled(config), mean, std };
}

/** @type {Encoder} For a class that cannot normalize bytes. */
export function rescaledFirst(config) {
  if (flagOf(config, 'do_normalize') && !flagOf(config, 'do_rescale')) {
    throw needsFloats(config, 'do_normalize', 'do_rescale');
  }
  return normalized(config);
}

/** @type {Encoder} It may subtract 1 after rescaling, and divide by `image_std` once more. */
export function efficientNetEncoding(config) {
  const encoding = normalized(config);
  const { scale = 1, mean = [0, 0, 0], std = [1, 1, 1] } = encoding;
  if (flagOf(config, 'rescale_offset') && flagOf(config, 'do_rescale')) {
    encoding.mean = mean.map((value) => value + 1);
  }
  if (!flagOf(config, 'include_top')) return encoding;
  if (!encoding.scale && !config.isPil) {
    throw needsFloats(config, 'include_top', 'do_rescale or do_normalize');
  }
  const again = channelsOf(config, 'image_std');
  return { ...encoding, scale, std: std.map((value, channel) => value * again[channel]) };
}

/** @type {Encoder} */
export function mobileViTEncoding(config) {
  return {
    ...rescaled(config),
    color: flagOf(config, 'do_flip_channel_order') ? 'BGR' : undefined,
  };
}

/** @type {Encoder} Its Pillow class gives floats even of unscaled pixels. */
export function qwenEncoding(config) {
  return { scale: config.isPil ? 1 : undefined, ...normalized(config) };
}

/** @type {Encoder} Its torchvision class pads into floats, even of unscaled pixels. */
export function ideficsEncoding(config) {
  const isFloat = !config.isPil && flagOf(config, 'do_pad');
  return { scale: isFloat ? 1 : undefined, ...normalized(config) };
}

/**
 * An encoding for one channel.
 * @param {Encoding} encoding
 * @returns {Encoding}
 */
export function inGrey({ scale, mean, std }) {
  if (std?.some((value) => value !== std[0])) {
    throw failure('DLW_INVALID', 'image_std has three numbers, but image_mean and the image one');
  }
  return { scale, mean: mean?.slice(0, 1), std: std?.slice(0, 1), color: 'L' };
}
