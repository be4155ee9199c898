/** The options of `preprocess`, checked for their JS types and listed as C reads them. */
import { isList, toChoice, toEnum, toIndex, toInteger, toOptions, toSize } from '../arguments.js';
import { failure, invalid, quote } from '../errors.js';
import { dlw_color, dlw_filter, dlw_fit } from '../generated/image.js';
import { toDType } from '../runtime/dtype.js';
import { OPEN } from '../runtime/exchange.js';
import { viewOf } from '../tensor/tensor.js';

/** @import { Tensor } from '../tensor/tensor.js' */

/** @typedef {number | ArrayLike<number>} PerChannel One number, or one for each output channel. */
/**
 * @typedef {object} Encoding How pixels become a tensor's elements: `(x * scale - mean) / std`.
 * @property {'RGB' | 'BGR' | 'L'} [color]
 * @property {'NCHW' | 'NHWC' | 'CHW' | 'HWC'} [layout]
 * @property {number} [scale] 1/255 by default.
 * @property {PerChannel} [mean]
 * @property {PerChannel} [std]
 */
/**
 * @typedef {object} Steps
 * @property {{shortest: number} | {width: number, height: number, fit?: 'fill' | 'contain'}} [resize]
 * @property {'nearest' | 'box' | 'bilinear' | 'bicubic' | 'lanczos'} [filter]
 * @property {{width: number, height: number, left?: number, top?: number}} [crop] Centred by default.
 * @property {{width: number, height: number, value?: PerChannel, align?: 'center' | 'start'}} [pad]
 * @property {string} [dtype] Any float dtype, `uint8` or `int32`.
 * @property {Tensor} [out] A writable view to fill and return.
 */
/** @typedef {Encoding & Steps} PreprocessOptions */

export const ENCODING_KEYS = /** @type {const} */ (['color', 'layout', 'scale', 'mean', 'std']);
const KEYS = /** @type {const} */ ([
  'resize',
  'filter',
  'crop',
  'pad',
  'dtype',
  'out',
  'color',
  'layout',
  'scale',
  'mean',
  'std',
]);

/** The first is the default. */
const COLORS = /** @type {const} */ (['RGB', 'BGR', 'L']);

/**
 * @param {unknown} value
 * @param {string} name
 */
function toFinite(value, name) {
  if (Number.isFinite(value)) return /** @type {number} */ (value);
  throw invalid(name, 'a finite number', value);
}

/**
 * @param {unknown} value
 * @param {number} channels
 * @param {string} name
 * @param {(value: unknown, name: string) => number} convert
 * @returns {number[]} Always three.
 */
function perChannel(value, channels, name, convert) {
  const list = isList(value) ? value : [value];
  if (isList(value) && list.length !== channels) {
    throw failure(
      'DLW_INVALID',
      `${name} has ${list.length} numbers, but the output has ${channels} channels: give one number, or one for each`,
    );
  }
  return [0, 1, 2].map((channel) => convert(list[channel % list.length], name));
}

/**
 * @param {{width?: unknown, height?: unknown}} size
 * @param {string} name
 */
export function toSides({ width, height }, name) {
  return [toSize(width, `${name}.width`), toSize(height, `${name}.height`)];
}

/** @param {unknown} resize */
function listResize(resize) {
  if (resize === undefined) return { fit: dlw_fit.fill, resize: [OPEN, OPEN] };
  const given = toOptions(resize, ['shortest', 'width', 'height', 'fit'], 'resize');
  if (given.shortest === undefined) {
    const fit = dlw_fit[toChoice(given.fit, ['fill', 'contain'], 'resize.fit')];
    return { fit, resize: toSides(given, 'resize') };
  }
  toOptions(resize, ['shortest'], 'resize, beside shortest');
  const shortest = toSize(given.shortest, 'resize.shortest');
  return { fit: dlw_fit.shortest, resize: [shortest, shortest] };
}

/** @param {unknown} crop */
function listCrop(crop) {
  if (crop === undefined) return { crop: [OPEN, OPEN], crop_start: [OPEN, OPEN] };
  const given = toOptions(crop, ['width', 'height', 'left', 'top'], 'crop');
  /** @param {'left' | 'top'} key */
  const start = (key) => (given[key] === undefined ? OPEN : toIndex(given[key], `crop.${key}`));
  return { crop: toSides(given, 'crop'), crop_start: [start('left'), start('top')] };
}

/**
 * @param {unknown} pad
 * @param {number} channels
 */
function listPad(pad, channels) {
  if (pad === undefined) return { pad: [OPEN, OPEN], pad_start: [OPEN, OPEN], pad_value: [] };
  const given = toOptions(pad, ['width', 'height', 'value', 'align'], 'pad');
  const { value = 0 } = given;
  const start = toChoice(given.align, ['center', 'start'], 'pad.align') === 'start' ? 0 : OPEN;
  return {
    pad: toSides(given, 'pad'),
    pad_start: [start, start],
    pad_value: perChannel(value, channels, 'pad.value', toInteger),
  };
}

/** @param {{dtype?: unknown, out?: unknown}} given */
function outputDType({ dtype, out }) {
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

/** @param {unknown} layout */
export function toLayout(layout) {
  return toChoice(layout, ['NCHW', 'NHWC', 'CHW', 'HWC'], 'layout');
}

/** @param {unknown} options */
export function readOptions(options) {
  const given = toOptions(options, KEYS);
  const color = toChoice(given.color, COLORS, 'color');
  const channels = color === 'L' ? 1 : 3;
  const dtype = outputDType(given);
  if (
    dtype.isInteger &&
    [given.scale, given.mean, given.std].some((value) => value !== undefined)
  ) {
    throw failure(
      'DLW_INVALID',
      `${dtype.name} stores pixels unchanged: leave out scale, mean and std, or use a float dtype`,
    );
  }
  const { scale = dtype.isInteger ? 1 : 1 / 255, mean = 0, std = 1 } = given;
  const fields = {
    color: { RGB: dlw_color.rgb, BGR: dlw_color.bgr, L: dlw_color.grey }[color],
    filter: toEnum(given.filter, dlw_filter, 'filter'),
    ...listResize(given.resize),
    ...listCrop(given.crop),
    ...listPad(given.pad, channels),
    normalization: {
      scale: toFinite(scale, 'scale'),
      mean: perChannel(mean, channels, 'mean', toFinite),
      std: perChannel(std, channels, 'std', toFinite),
    },
  };
  return {
    fields,
    channels,
    dtype,
    layout: toLayout(given.layout),
    out: /** @type {Tensor | undefined} */ (given.out),
  };
}
