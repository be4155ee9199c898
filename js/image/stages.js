/** The options that size an image, as C reads them: resize, crop and pad. */
import { toEnum, toFinite, toFlag, toIndex, toInteger, toOptions } from '../arguments.js';
import { failure } from '../errors.js';
import {
  dlw_crop_rounding,
  dlw_image_border,
  dlw_image_fit,
  dlw_pad_align,
} from '../generated/image/preprocess.js';
import { perChannel, toOptional, toOptionalSides, toOptionalSize, toSides } from './numbers.js';

/** @import * as c from '../generated/image/preprocess.js' */
/** @import { Border } from './cuts.js' */
/** @import { Convert } from './numbers.js' */

/** @typedef {number | ArrayLike<number>} PerChannel One number, or one for each output channel. */
/**
 * @typedef {({shortest: number, longest?: number} | {longest: number} | {multipleOf: number} |
 *   {width: number} | {height: number} | {width: number, height: number, fit?: 'fill' | 'contain'})
 *   & {multipleOf?: number}} Resize
 */
/**
 * @typedef {object} Crop
 * @property {number} width
 * @property {number} height
 * @property {number} [left] Centred by default.
 * @property {number} [top]
 * @property {'floor' | 'torchvision'} [rounding] Of half the margin.
 * @property {PerChannel} [value] The level outside the image. With it, the crop may reach there.
 */
/**
 * @typedef {object} Pad
 * @property {number} [width] By default the batch's largest, raised to `multipleOf`.
 * @property {number} [height]
 * @property {number} [multipleOf]
 * @property {'center' | 'start'} [align]
 * @property {Border} [border]
 * @property {PerChannel} [value] The level of a constant border.
 * @property {boolean} [normalized] `value` is written as it is.
 */

/**
 * @param {unknown} resize
 * @returns {c.dlw_image_resize | undefined}
 */
export function readResize(resize) {
  if (resize === undefined) return undefined;
  const given = toOptions(
    resize,
    ['shortest', 'longest', 'width', 'height', 'fit', 'multipleOf'],
    'resize',
  );
  const { shortest, longest, width, height, fit, multipleOf } = given;
  const hasSize = (shortest ?? longest ?? multipleOf) !== undefined && fit === undefined;
  if (!hasSize && width === undefined && height === undefined) {
    throw failure(
      'DLW_INVALID',
      'give resize.width or resize.height, or with no fit, shortest, longest or multipleOf',
    );
  }
  if (shortest === 0) toSides({ width: shortest, height: shortest }, 'resize');
  return {
    ...toOptionalSides(given, 'resize'),
    fit: toEnum(fit, dlw_image_fit, 'resize.fit'),
    shortest: toOptionalSize(shortest, 'resize.shortest'),
    longest: toOptionalSize(longest, 'resize.longest'),
    multiple_of: toOptionalSize(multipleOf, 'resize.multipleOf'),
  };
}

/**
 * @param {unknown} crop
 * @param {number} channels
 * @returns {c.dlw_image_crop | undefined}
 */
export function readCrop(crop, channels) {
  if (crop === undefined) return undefined;
  const given = toOptions(crop, ['width', 'height', 'left', 'top', 'rounding', 'value'], 'crop');
  const { left, top, rounding, value } = given;
  return {
    ...toSides(given, 'crop'),
    left: toOptional(left, 'crop.left', toIndex),
    has_left: left !== undefined,
    top: toOptional(top, 'crop.top', toIndex),
    has_top: top !== undefined,
    rounding: toEnum(rounding, dlw_crop_rounding, 'crop.rounding'),
    value: perChannel(value, channels, 'crop.value'),
    has_value: value !== undefined,
  };
}

/** @type {Convert} A level, or with `normalized` any number. */
function toPadValue(value, name) {
  return typeof value === 'bigint' ? toInteger(value, name) : toFinite(value, name);
}

/**
 * @param {unknown} pad
 * @param {number} channels
 * @returns {c.dlw_image_pad | undefined}
 */
export function readPad(pad, channels) {
  if (pad === undefined) return undefined;
  const given = toOptions(
    pad,
    ['width', 'height', 'multipleOf', 'align', 'border', 'value', 'normalized'],
    'pad',
  );
  return {
    ...toOptionalSides(given, 'pad'),
    multiple_of: toOptionalSize(given.multipleOf, 'pad.multipleOf'),
    to_largest: true,
    align: toEnum(given.align, dlw_pad_align, 'pad.align'),
    border: toEnum(given.border, dlw_image_border, 'pad.border'),
    value: perChannel(given.value, channels, 'pad.value', toPadValue),
    has_value: given.value !== undefined,
    normalized: toFlag(given.normalized, 'pad.normalized'),
  };
}
