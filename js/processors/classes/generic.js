/**
 * `ImageFeatureExtractor`, the class that transformers.js 4.3 has for a model with none of its own.
 * Its sizes are that library's, and its pixels are Pillow's.
 */
import { isObject } from '../../arguments.js';
import { failure } from '../../errors.js';
import { boxOf, countOf, flagOf, isSet, refuse, toCount, when } from '../config.js';
import { normalized } from '../encodings.js';
import * as sizes from '../sizes.js';
import * as steps from '../steps.js';
import { like, ViT } from './base.js';

/** @import { Config, Size } from '../config.js' */

/**
 * @param {unknown} size
 * @param {unknown} maxSize
 * @returns {unknown} In one of Python's forms.
 */
function toPythonSize(size, maxSize) {
  if (Number.isInteger(size)) {
    return { shortest_edge: size, longest_edge: toCount(maxSize ?? size, 'max_size') };
  }
  if (!isObject(size)) return isSet(size) && !Array.isArray(size) ? size : null;
  const { shortest_edge = null, longest_edge = null, height, width } = size;
  if (isSet(shortest_edge ?? longest_edge)) return { shortest_edge, longest_edge };
  return isSet(height) && isSet(width) ? { height, width } : null;
}

/** @type {import('../old-keys.js').OldKeys} There, `null` stands for the default. */
function genericKeys(given, defaults) {
  const size = given.size ?? given.image_size;
  const padsSquare = given.pad_size === 'square';
  return {
    isPil: true,
    input_data_format: null,
    size: toPythonSize(size, given.max_size),
    size_divisibility: given.size_divisibility ?? given.size_divisor,
    do_resize: given.do_resize ?? isSet(size),
    do_rescale: given.do_rescale ?? true,
    do_convert_rgb: given.do_convert_rgb ?? true,
    rescale_factor: given.rescale_factor ?? defaults.rescale_factor,
    image_mean: given.image_mean ?? given.mean ?? null,
    image_std: given.image_std ?? given.std ?? null,
    pad_size: padsSquare ? null : given.pad_size,
    pads_square: padsSquare,
  };
}

/** @param {Config} config */
function divisorOf(config) {
  return isSet(config.size_divisibility) ? countOf(config, 'size_divisibility') : undefined;
}

/**
 * @param {Config} config
 * @returns {(number | undefined)[]} The lengths of the short side and of the long one, if stated.
 */
function edgesOf(config) {
  if (flagOf(config, 'do_thumbnail')) return [Math.min(...Object.values(boxOf(config)))];
  const size = sizes.keysOf(config);
  return ['shortest_edge', 'longest_edge'].map((key) => {
    return isSet(size[key]) ? toCount(size[key], `size.${key}`) : undefined;
  });
}

/**
 * Scales the short side to its length, and then the long side to its own, even if that enlarges it.
 * @param {Size} size
 * @param {number} [shortest]
 * @param {number} [longest]
 */
function fitEdges(size, shortest, longest) {
  const first = shortest ? shortest / Math.min(size.width, size.height) : 1;
  const second = longest ? longest / (Math.max(size.width, size.height) * first) : 1;
  return sizes.mapSides(size, (side) => Math.floor(Number((side * first * second).toFixed(2))));
}

/** @type {sizes.SizeRule} */
function genericSize(config) {
  const [shortest, longest] = edgesOf(config);
  const divisor = divisorOf(config);
  if (!shortest && !longest && isSet(config.size)) {
    const keepsRatio = flagOf(config, 'keep_aspect_ratio') && config.ensure_multiple_of;
    return keepsRatio ? sizes.dptSize(config) : sizes.exactBox(config);
  }
  if (!shortest && !longest && !divisor) {
    throw failure('DLW_INVALID', 'do_resize needs a size, or size_divisibility');
  }
  return (size) => {
    const fitted = fitEdges(size, shortest, longest);
    return divisor ? sizes.toMultiples(fitted, divisor, (count) => Math.floor(count) || 1) : fitted;
  };
}

/** @type {steps.Step} */
function genericCrop(config) {
  const box = boxOf(config, 'crop_size');
  return (size) => steps.centring(size, box, Math.trunc);
}

/** @type {steps.Step} To `pad_size`, or to multiples, or to a `size` of two sides. */
function genericPad(config) {
  const divisor = divisorOf(config);
  if (config.pads_square) return (size) => steps.padding(steps.squareAround(size));
  if (isSet(config.pad_size)) return steps.padBatch(config);
  if (divisor) return (size) => steps.padding(sizes.toMultiples(size, divisor, Math.ceil));
  const hasSides = 'width' in sizes.keysOf(config);
  return hasSides && steps.padBatch({ ...config, pad_size: config.size });
}

/** @type {import('../encodings.js').Encoder} Always floats. Channels are flipped last. */
function genericEncoding(config) {
  const { scale = 1, mean, std } = normalized(config);
  if (!flagOf(config, 'do_flip_channel_order')) return { scale, mean, std };
  return { scale, mean: mean?.reverse(), std: std?.reverse(), color: 'BGR' };
}

export const ImageFeatureExtractor = like(
  ViT,
  { do_normalize: false },
  {
    oldKeys: genericKeys,
    steps: [
      refuse('do_crop_margin'),
      steps.resize(genericSize),
      when('do_thumbnail', steps.alwaysResize(sizes.thumbnailSize)),
      when('do_center_crop', genericCrop),
      when('do_pad', genericPad),
    ],
    encoding: genericEncoding,
    lacksSize: true,
  },
);
