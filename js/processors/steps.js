/** What classes do to a tile's geometry: turn, resize, crop and pad. No pixel is touched here. */
import { isList } from '../arguments.js';
import { invalid } from '../errors.js';
import { boxOf, channelsOf, countOf, isSet, onBackend, when } from './config.js';
import { inBytes } from './methods.js';
import {
  badSize,
  CONVNEXT_STRETCHES_FROM,
  isSameSize,
  mapSides,
  shortestOf,
  spell,
  toMultiples,
} from './sizes.js';

/** @import { Config, Part, Size } from './config.js' */
/** @import { Method, Sampling } from './methods.js' */
/** @import { Move, Pass } from './plan.js' */
/** @import { SizeRule } from './sizes.js' */

/** @typedef {Part<Move>} Step */

const JANUS_GREY = 127;

/**
 * @param {Size} size
 * @param {Size} resized
 * @param {Sampling} sampling
 * @returns {Pass | false}
 */
export function resizing(size, resized, sampling) {
  if (!resized.width || !resized.height) throw badSize(size, `would shrink to ${spell(resized)}`);
  return !isSameSize(resized, size) && { resize: resized, ...sampling(size, resized) };
}

/**
 * Centres an image in a box.
 * @param {Size} size
 * @param {Size} box
 * @param {(value: number) => number} rounding Of where the box starts in the image.
 * @param {number | number[]} value The colour where the image falls short.
 * @returns {Pass | false}
 */
export function centring(size, box, rounding, value = 0) {
  const start = mapSides(size, (side, axis) => rounding((side - box[axis]) / 2));
  return (
    !isSameSize(box, size) && { crop: { ...box, left: start.width, top: start.height, value } }
  );
}

/**
 * Adds zeros after normalizing.
 * @param {Size} size
 * @param {'start' | 'center'} align
 */
export function padding(size, align = 'start') {
  return { pad: { ...size, align, normalized: true } };
}

/**
 * @param {Size} size
 * @param {Size} box
 * @param {string} key
 */
export function requireInside(size, box, key) {
  if (size.width > box.width || size.height > box.height) {
    throw badSize(size, `cannot be padded to ${key}, ${spell(box)}`);
  }
}

/**
 * @param {Size} size
 * @returns {Size}
 */
export function squareAround({ width, height }) {
  const side = Math.max(width, height);
  return { width: side, height: side };
}

/**
 * @param {SizeRule} rule
 * @param {Method} method
 * @returns {Step}
 */
export function alwaysResize(rule, method = inBytes) {
  return (config) => {
    const [fit, sampling] = [rule(config), method(config)];
    return (size) => resizing(size, fit(size), sampling);
  };
}

/**
 * @param {SizeRule} rule
 * @param {Method} [method]
 * @returns {Step}
 */
export function resize(rule, method) {
  return when('do_resize', alwaysResize(rule, method));
}

/**
 * @param {Config} config
 * @param {Size} box
 * @returns {Move}
 */
function cropping({ isPil }, box) {
  return (size) => centring(size, box, isPil ? Math.floor : Math.trunc);
}

/** @type {Step} */
export const centerCrop = /* @__PURE__ */ when('do_center_crop', (config) =>
  cropping(config, boxOf(config, 'crop_size')),
);

/** @type {Step} */
export function convNextCrop(config) {
  const side = shortestOf(config);
  return side < CONVNEXT_STRETCHES_FROM && cropping(config, { width: side, height: side });
}

/** @type {Step} A quarter turn, if the image lies across the box. */
export const alignLongAxis = /* @__PURE__ */ when('do_align_long_axis', (config) => {
  const box = boxOf(config);
  return ({ width, height }) =>
    (box.width - box.height) * (width - height) < 0 && { turn: { width: height, height: width } };
});

/** @type {Step} At the right and bottom, to the batch's largest sides. */
export function padToLargest() {
  return (_, largest) => padding(largest);
}

/** @type {Step} At the right and bottom, to `pad_size` or else to the batch's largest sides. */
export function padBatch(config) {
  if (!isSet(config.pad_size)) return padToLargest(config);
  const box = boxOf(config, 'pad_size');
  return (size) => {
    requireInside(size, box, 'pad_size');
    return padding(box);
  };
}

/**
 * @param {'start' | 'center'} align
 * @returns {Step}
 */
export function padToMultiples(align) {
  return (config) => {
    const divisor = countOf(config, 'size_divisor');
    return (size) => padding(toMultiples(size, divisor, Math.ceil), align);
  };
}

/** @type {Step} */
export function dptPad(config) {
  return (!config.isPil || isSet(config.size_divisor)) && padToMultiples('center')(config);
}

/** @type {Step} Before normalizing. torchvision cuts off what sticks out, and NumPy refuses it. */
export function donutPad(config) {
  const box = boxOf(config);
  return (size) => {
    if (config.isPil) requireInside(size, box, 'size');
    return centring(size, box, Math.ceil);
  };
}

/** @type {Step} Always to the next multiple. */
export function swin2srPad(config) {
  const divisor = countOf(config, 'size_divisor');
  return (size) => {
    const padded = toMultiples(size, divisor, (count) => Math.floor(count) + 1);
    if (!config.isPil && (padded.width > 2 * size.width || padded.height > 2 * size.height)) {
      throw badSize(size, `is too small to mirror to ${spell(padded)}${onBackend(config)}`);
    }
    return { ...padding(padded), mirrors: true };
  };
}

/**
 * It grows with the root of the image's size.
 * @param {Size} size
 */
export function zoeDepthMargin(size) {
  return mapSides(size, (side) => Math.trunc(Math.sqrt(side / 2) * 3));
}

/** @type {Step} A reflection on every side. */
export function zoeDepthPad(config) {
  return (size) => {
    const margin = zoeDepthMargin(size);
    const padded = mapSides(size, (side, axis) => side + 2 * margin[axis]);
    if (!config.isPil && (margin.width >= size.width || margin.height >= size.height)) {
      throw badSize(size, `is too small to mirror to ${spell(padded)}${onBackend(config)}`);
    }
    return { region: { ...padded, left: -margin.width, top: -margin.height, border: 'reflect' } };
  };
}

/** @type {Step} With black, at the right or the bottom. */
export function owlv2Pad() {
  return (size) => ({ region: { ...squareAround(size), left: 0, top: 0 } });
}

/**
 * `image_mean` as a colour.
 * @param {Config} config
 */
function meanColorOf(config) {
  const mean = config.image_mean;
  const levels = channelsOf(config, 'image_mean').map((value) => Math.trunc(value * 255));
  if (!isList(mean) || levels.some((level) => level < 0 || level > 255)) {
    throw invalid('image_mean', 'a list of numbers from 0 to 1, as this class pads with it', mean);
  }
  return mean.length === 1 ? levels[0] : levels;
}

/** @type {Step} To a square, before resizing. */
export function llavaPad(config) {
  const fill = config.isPil && !isSet(config.image_mean) ? 0 : meanColorOf(config);
  return (size) => {
    const square = squareAround(size);
    const { width: left, height: top } = mapSides(size, (side) =>
      Math.ceil((side - square.width) / 2),
    );
    return !isSameSize(square, size) && { region: { ...square, left, top }, fill };
  };
}

/** @type {Step} To a square, after resizing. */
export function janusPad(config) {
  const hasMean = config.isPil ? isSet(config.image_mean) : config.states_mean;
  const color = hasMean ? meanColorOf(config) : JANUS_GREY;
  return (size) => centring(size, squareAround(size), Math.ceil, color);
}
