/** What classes do to an image's geometry: turn, resize, crop and pad. No pixel is touched here. */
import {
  BICUBIC,
  boxOf,
  countOf,
  flagOf,
  isSet,
  onBackend,
  samplingOf,
  unsupported,
  when,
} from './config.js';
import {
  badSize,
  CONVNEXT_STRETCHES_FROM,
  mapSides,
  shortestOf,
  spell,
  thumbnailSize,
  toMultiples,
} from './sizes.js';

/** @import { Config, Part, Size } from './config.js' */
/** @import { Move } from './plan.js' */
/** @import { SizeRule } from './sizes.js' */

/** @typedef {Part<Move>} Step */

/**
 * @param {(size: Size) => Size} fit
 * @param {ReturnType<typeof samplingOf>} sampling
 * @returns {Move}
 */
function resizing(fit, sampling) {
  return (size) => {
    const resize = fit(size);
    if (!resize.width || !resize.height) throw badSize(size, `would shrink to ${spell(resize)}`);
    return spell(resize) !== spell(size) && { resize, ...sampling };
  };
}

/**
 * Centres the image in a box, with black pixels where it falls short.
 * @param {Size} box
 * @param {(value: number) => number} rounding Of where the box starts in the image.
 * @returns {Move}
 */
function centring(box, rounding) {
  return (size) => {
    const start = mapSides(size, (side, axis) => rounding((side - box[axis]) / 2));
    return { crop: { ...box, left: start.width, top: start.height, value: 0 } };
  };
}

/**
 * @param {Config} config
 * @param {Size} box
 */
function cropping({ isPil }, box) {
  return centring(box, isPil ? Math.floor : Math.trunc);
}

/**
 * Adds zeros after normalizing.
 * @param {Size} size
 * @param {'start' | 'center'} align
 */
function padding(size, align = 'start') {
  return { pad: { ...size, align, normalized: true } };
}

/**
 * @param {Size} size
 * @param {Size} box
 * @param {string} key
 */
function requireInside(size, box, key) {
  if (size.width > box.width || size.height > box.height) {
    throw badSize(size, `cannot be padded to ${key}, ${spell(box)}`);
  }
}

/**
 * @param {SizeRule} rule
 * @returns {Step}
 */
export function resize(rule) {
  return when('do_resize', (config) => resizing(rule(config), samplingOf(config)));
}

/** @type {Step} */
export const centerCrop = /* @__PURE__ */ when('do_center_crop', (config) =>
  cropping(config, boxOf(config, 'crop_size')),
);

/** @type {Step} At the right and bottom, to `pad_size` or else to the batch's largest sides. */
export function padBatch(config) {
  const box = isSet(config.pad_size) && boxOf(config, 'pad_size');
  return (size, largest) => {
    if (box) requireInside(size, box, 'pad_size');
    return padding(box || largest);
  };
}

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

/** @type {Step} */
export function thumbnail(config) {
  // The Pillow class takes nearest, which is 0, for no choice.
  const resample = config.isPil ? config.resample || BICUBIC : undefined;
  return resizing(thumbnailSize(config), samplingOf(config, resample));
}

/** @type {Step} Before normalizing. torchvision cuts off what sticks out, and NumPy refuses it. */
export function donutPad(config) {
  const box = boxOf(config);
  const centre = centring(box, Math.ceil);
  return (size, largest) => {
    if (config.isPil) requireInside(size, box, 'size');
    return centre(size, largest);
  };
}

/** @type {Step} */
export function dptPad(config) {
  if (config.isPil && !isSet(config.size_divisor)) return false;
  const divisor = countOf(config, 'size_divisor');
  return (size) => padding(toMultiples(size, divisor, Math.ceil), 'center');
}

/** @type {Step} Always to the next multiple. `drawMirrored` fills the margin. */
export function swin2srPad(config) {
  const divisor = countOf(config, 'size_divisor');
  return (size) => {
    const padded = toMultiples(size, divisor, (count) => Math.floor(count) + 1);
    if (!config.isPil && (padded.width > 2 * size.width || padded.height > 2 * size.height)) {
      throw badSize(size, `is too small to mirror to ${spell(padded)}${onBackend(config)}`);
    }
    return padding(padded);
  };
}

/**
 * A switch that is not built.
 * @param {string} key
 * @returns {Step}
 */
export function refuse(key) {
  return (config) => {
    if (flagOf(config, key)) throw unsupported(key, onBackend(config));
    return false;
  };
}

/**
 * @param {Step} torchvision
 * @param {Step} [pil] Without it, the Pillow class lacks the step.
 * @returns {Step}
 */
export function byBackend(torchvision, pil = () => false) {
  return (config) => (config.isPil ? pil : torchvision)(config);
}
