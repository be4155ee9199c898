/** The options that take a part of the source, as C reads them: regions and warps. */
import { isList, toEnum, toFinite, toInteger, toOptions } from '../arguments.js';
import { failure, invalid } from '../errors.js';
import {
  dlw_image_border,
  dlw_image_filter,
  dlw_warp_kind,
} from '../generated/image/preprocess.js';
import { toNumbers, toOptional, toOptionalSides, toSides } from './numbers.js';

/** @import * as c from '../generated/image/preprocess.js' */

/** @typedef {'constant' | 'edge' | 'reflect'} Border What lies outside an image, as in `numpy.pad`. */
/**
 * A box in the upright source. Its edges are rounded, and a constant border is black.
 * @typedef {{left: number, top: number, width: number, height: number, border?: Border}} Region
 */
/**
 * @typedef {object} MatrixWarp OpenCV's `warpAffine` or `warpPerspective`.
 * @property {ArrayLike<number> | ArrayLike<ArrayLike<number>>} matrix From source to output: 6 or 9
 *   numbers, or 2 or 3 rows.
 * @property {number} width
 * @property {number} height
 */
/**
 * @typedef {object} CornersWarp Straightens a part of the source with four corners.
 * @property {ArrayLike<ArrayLike<number>>} corners Each `[x, y]`, clockwise from the top left.
 * @property {number} [width] By default the longer of two opposite edges.
 * @property {number} [height]
 */
/**
 * @typedef {object} WarpSampling
 * @property {'bilinear' | 'nearest' | 'bicubic'} [filter]
 * @property {Border} [border]
 * @property {number} [value] The level of a constant border.
 */
/** @typedef {(MatrixWarp | CornersWarp) & WarpSampling} Warp */

/**
 * @param {unknown} region
 * @returns {c.dlw_image_region}
 */
function readRegion(region) {
  const given = toOptions(region, ['left', 'top', 'width', 'height', 'border'], 'region');
  return {
    left: toFinite(given.left, 'region.left'),
    top: toFinite(given.top, 'region.top'),
    width: toFinite(given.width, 'region.width'),
    height: toFinite(given.height, 'region.height'),
    border: toEnum(given.border, dlw_image_border, 'region.border'),
  };
}

/**
 * @param {ArrayLike<unknown>} rows
 * @param {number} length Of each.
 * @param {string} name
 */
function flatten(rows, length, name) {
  return Array.from(rows, (row) => toNumbers(row, length, name, toFinite)).flat();
}

/** @param {unknown} matrix */
function readMatrix(matrix) {
  if (!isList(matrix) || ![2, 3, 6, 9].includes(matrix.length)) {
    throw invalid('warp.matrix', '6 or 9 numbers, or 2 or 3 rows', matrix);
  }
  const numbers =
    matrix.length > 3
      ? toNumbers(matrix, matrix.length, 'warp.matrix', toFinite)
      : flatten(matrix, 3, 'a row of warp.matrix');
  return { kind: dlw_warp_kind[numbers.length === 6 ? 'affine' : 'perspective'], matrix: numbers };
}

/** @param {unknown} corners */
function readCorners(corners) {
  if (!isList(corners) || corners.length !== 4) {
    throw invalid('warp.corners', 'four [x, y]', corners);
  }
  return { kind: dlw_warp_kind.corners, corners: flatten(corners, 2, 'each of warp.corners') };
}

/**
 * @param {unknown} warp
 * @returns {c.dlw_image_warp}
 */
function readWarp(warp) {
  const given = toOptions(
    warp,
    ['matrix', 'corners', 'width', 'height', 'filter', 'border', 'value'],
    'warp',
  );
  const { matrix, corners, filter, value } = given;
  if (matrix !== undefined && corners !== undefined) {
    throw failure('DLW_INVALID', 'give warp.matrix or warp.corners, not both');
  }
  const mapping =
    corners === undefined
      ? { ...readMatrix(matrix), ...toSides(given, 'warp') }
      : { ...readCorners(corners), ...toOptionalSides(given, 'warp') };
  const { bilinear, nearest, bicubic } = dlw_image_filter;
  return {
    ...mapping,
    filter: toEnum(filter, { bilinear, nearest, bicubic }, 'warp.filter'),
    has_filter: filter !== undefined,
    border: toEnum(given.border, dlw_image_border, 'warp.border'),
    value: toOptional(value, 'warp.value', toInteger),
    has_value: value !== undefined,
  };
}

/**
 * @template Cut
 * @param {unknown} given
 * @param {(given: unknown) => Cut} read
 * @returns {{one?: Cut, list?: Cut[]}}
 */
function readOneOrList(given, read) {
  if (given === undefined) return {};
  return Array.isArray(given) ? { list: Array.from(given, read) } : { one: read(given) };
}

/** @param {{region?: unknown, warp?: unknown}} given */
export function readCuts({ region, warp }) {
  const { one: oneRegion, list: regions } = readOneOrList(region, readRegion);
  const { one: oneWarp, list: warps } = readOneOrList(warp, readWarp);
  return { region: oneRegion, warp: oneWarp, regions, warps };
}
