/** Spellings that older configs have. Each function gives the keys that they stand for. */
import { isObject } from '../arguments.js';
import { countOf, flagOf, isSet } from './config.js';

/** @import { Keys } from './config.js' */

/** @typedef {(given: Keys, defaults: Keys) => Keys} OldKeys A key left `undefined` stays as it is. */

/**
 * @param {Keys} keys
 * @param {string} key
 */
function optionalCount(keys, key) {
  return isSet(keys[key]) ? countOf(keys, key) : undefined;
}

/**
 * @param {Keys} given Whose `size`, if it is a number, is the shortest edge.
 * @returns {unknown}
 */
function withMaxSize(given) {
  if (!Number.isInteger(given.size)) return given.size;
  return { shortest_edge: given.size, longest_edge: optionalCount(given, 'max_size') ?? null };
}

/** @type {OldKeys} Its square is of the default size, whatever the config's is. */
export function clipKeys(given) {
  return { size: flagOf(given, 'use_square_size') ? [224, 224] : undefined };
}

/** @type {OldKeys} */
export function detrKeys(given, defaults) {
  const alias = 'pad_and_return_pixel_mask';
  return {
    size: withMaxSize({ max_size: 1333, ...given }) ?? defaults.size,
    do_pad: alias in given && !('do_pad' in given) ? flagOf(given, alias) : undefined,
  };
}

/** @type {OldKeys} */
export function donutKeys({ size }, defaults) {
  return { size: Array.isArray(size) ? [...size].reverse() : (size ?? defaults.size) };
}

/** @type {OldKeys} */
export function mask2FormerKeys(given, defaults) {
  if (isSet(given.size)) return { size: withMaxSize(given) };
  const size = /** @type {Keys} */ (defaults.size);
  return { size: { ...size, longest_edge: optionalCount(given, 'max_size') ?? size.longest_edge } };
}

/** @type {OldKeys} */
export function owlViTKeys(given) {
  return { do_rescale: 'rescale' in given ? flagOf(given, 'rescale') : undefined };
}

/** @type {OldKeys} */
export function qwenKeys(given, defaults) {
  const stated = given.size ?? defaults.size;
  if (!isObject(stated)) return {};
  const size = { ...stated };
  for (const [old, key] of [
    ['min_pixels', 'shortest_edge'],
    ['max_pixels', 'longest_edge'],
  ]) {
    if (!isSet(given[old])) continue;
    size[key] = countOf(given, old);
    delete size[old];
  }
  return { size };
}

/** @type {OldKeys} */
export function swin2srKeys(given, defaults) {
  const isRead = flagOf({ ...defaults, ...given }, 'do_pad') && !('size_divisor' in given);
  return { size_divisor: isRead ? optionalCount(given, 'pad_size') : undefined, pad_size: null };
}

/** @type {OldKeys} */
export function vitMatteKeys(given) {
  const isRead = !('size_divisor' in given);
  return { size_divisor: isRead ? optionalCount(given, 'size_divisibility') : undefined };
}

/** @type {OldKeys} Its torchvision class pads with a mean only if the file states one. */
export function janusKeys(given) {
  return { states_mean: isSet(given.image_mean) };
}
