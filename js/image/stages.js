/** The options that shape an image, as C reads them: region or warp, resize, crop and pad. */
import {
  isList,
  toChoice,
  toEnum,
  toFlag,
  toIndex,
  toInteger,
  toOptions,
  toSize,
} from '../arguments.js';
import { failure } from '../errors.js';
import { dlw_cut_kind, dlw_fit, dlw_rounding } from '../generated/image/preprocess.js';
import { OPEN } from '../runtime/types.js';
import { orOpen, perChannel, toFinite, toNumbers, toSides } from './numbers.js';

/** @import { Request } from './calls.js' */

/** @typedef {number | ArrayLike<number>} PerChannel One number, or one for each output channel. */
/**
 * A box in the upright source. Its edges are rounded, and what lies outside the image is black.
 * @typedef {{left: number, top: number, width: number, height: number}} Region
 */
/**
 * @typedef {object} Warp OpenCV's `warpAffine`.
 * @property {ArrayLike<number> | ArrayLike<ArrayLike<number>>} matrix From source to output: 6 numbers, or 2 rows.
 * @property {number} width
 * @property {number} height
 * @property {number} [value] The level outside the source.
 */
/**
 * @typedef {({shortest: number, longest?: number} | {longest: number} | {multipleOf: number} |
 *   {width: number, height: number, fit?: 'fill' | 'contain'}) & {multipleOf?: number}} Resize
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
 * @typedef {({width: number, height: number} | {multipleOf: number}) &
 *   {value?: PerChannel, normalized?: boolean, align?: 'center' | 'start'}} Pad
 */

/** @typedef {Request['cut']} Cut */

/** @type {() => Cut} */
export const wholeImage = () => ({ kind: dlw_cut_kind.none, numbers: [], size: [], value: 0 });

/** @param {unknown} region */
function readRegion(region) {
  const keys = /** @type {const} */ (['left', 'top', 'width', 'height']);
  const given = toOptions(region, keys, 'region');
  const numbers = keys.map((key) => toFinite(given[key], `region.${key}`));
  return { ...wholeImage(), kind: dlw_cut_kind.region, numbers };
}

/** @param {unknown} warp */
function readWarp(warp) {
  const keys = /** @type {const} */ (['matrix', 'width', 'height', 'value']);
  const { matrix, width, height, value = 0 } = toOptions(warp, keys, 'warp');
  return {
    kind: dlw_cut_kind.warp,
    numbers:
      isList(matrix) && matrix.length === 2
        ? [0, 1].flatMap((row) => toNumbers(matrix[row], 3, 'a row of warp.matrix', toFinite))
        : toNumbers(matrix, 6, 'warp.matrix', toFinite),
    size: toSides(width, height, 'warp'),
    value: toInteger(value, 'warp.value'),
  };
}

/**
 * @param {unknown} region
 * @param {unknown} warp
 * @returns {Cut | Cut[]} A list for a list.
 */
export function readCuts(region, warp) {
  if (region === undefined && warp === undefined) return wholeImage();
  if (region !== undefined && warp !== undefined) {
    throw failure('DLW_INVALID', 'give region or warp, not both');
  }
  /** @type {[unknown, (value: unknown) => Cut]} */
  const [given, read] = warp === undefined ? [region, readRegion] : [warp, readWarp];
  return Array.isArray(given) ? Array.from(given, read) : read(given);
}

/**
 * @param {unknown[]} values
 */
const anyOf = (...values) => values.some((value) => value !== undefined);

/** @param {unknown} resize */
export function readResize(resize) {
  const { shortest, longest, width, height, fit, multipleOf } = toOptions(
    resize,
    ['shortest', 'longest', 'width', 'height', 'fit', 'multipleOf'],
    'resize',
  );
  const multiple = orOpen(multipleOf, 'resize.multipleOf');
  const hasSides = anyOf(width, height, fit);
  if (!anyOf(shortest, longest)) {
    const needsSides = hasSides || (anyOf(resize) && multiple === OPEN);
    return {
      fit: dlw_fit[toChoice(fit, ['fill', 'contain'], 'resize.fit')],
      size: needsSides ? toSides(width, height, 'resize') : [OPEN, OPEN],
      longest: OPEN,
      multiple,
    };
  }
  if (hasSides) {
    throw failure('DLW_INVALID', 'resize takes shortest and longest, or width, height and fit');
  }
  const limit = orOpen(longest, 'resize.longest');
  if (shortest === undefined) {
    return { fit: dlw_fit.contain, size: [limit, limit], longest: OPEN, multiple };
  }
  const side = toSize(shortest, 'resize.shortest');
  return { fit: dlw_fit.shortest, size: [side, side], longest: limit, multiple };
}

/**
 * @param {unknown} crop
 * @param {number} channels
 */
export function readCrop(crop, channels) {
  const { width, height, left, top, rounding, value } = toOptions(
    crop,
    ['width', 'height', 'left', 'top', 'rounding', 'value'],
    'crop',
  );
  return {
    size: crop === undefined ? [OPEN, OPEN] : toSides(width, height, 'crop'),
    start: [orOpen(left, 'crop.left', toIndex), orOpen(top, 'crop.top', toIndex)],
    rounding: toEnum(rounding, dlw_rounding, 'crop.rounding'),
    has_value: value !== undefined,
    value: value === undefined ? [] : perChannel(value, channels, 'crop.value'),
  };
}

/**
 * @param {unknown} pad
 * @param {number} channels
 * @param {boolean} holdsFloats
 */
export function readPad(pad, channels, holdsFloats) {
  const {
    width,
    height,
    multipleOf,
    value = 0,
    normalized,
    align,
  } = toOptions(pad, ['width', 'height', 'multipleOf', 'value', 'normalized', 'align'], 'pad');
  if (anyOf(multipleOf) && anyOf(width, height)) {
    throw failure('DLW_INVALID', 'pad takes multipleOf, or width and height');
  }
  const isNormalized = toFlag(normalized, 'pad.normalized');
  return {
    size: pad === undefined || anyOf(multipleOf) ? [OPEN, OPEN] : toSides(width, height, 'pad'),
    multiple: orOpen(multipleOf, 'pad.multipleOf'),
    start: toChoice(align, ['center', 'start'], 'pad.align') === 'start' ? 0 : OPEN,
    is_normalized: isNormalized,
    value: perChannel(
      value,
      channels,
      'pad.value',
      isNormalized && holdsFloats ? toFinite : toInteger,
    ),
  };
}
