/**
 * The size that each class resizes an image to. Python works these out in floating point, and its
 * rounding errors move a side by a pixel, so the order of the operations is part of each rule.
 */
import { failure } from '../errors.js';
import { boxOf, countOf, factorOf, flagOf, sidesOf } from './config.js';

/** @import { Config, Keys, Size } from './config.js' */

/** @typedef {(config: Config) => (size: Size) => Size} SizeRule */

/** From this size on, ConvNext stretches an image instead of cropping it. */
export const CONVNEXT_STRETCHES_FROM = 384;
const QWEN_MAX_ASPECT_RATIO = 200;
const YOLOS_PATCH = 16;

/**
 * @param {Size} size
 * @param {(side: number, axis: keyof Size) => number} change
 * @returns {Size}
 */
export function mapSides({ width, height }, change) {
  return { width: change(width, 'width'), height: change(height, 'height') };
}

/** @param {Size} size */
export function spell({ width, height }) {
  return `${width}x${height}`;
}

/**
 * @param {Size} size
 * @param {string} reason Why Python refuses it too.
 */
export function badSize(size, reason) {
  return failure('DLW_RANGE', `an image of ${spell(size)} ${reason}`);
}

/**
 * Python's `round`: a half goes to the even side.
 * @param {number} value
 */
function round(value) {
  return value % 2 === 0.5 ? value - 0.5 : Math.round(value);
}

/**
 * @param {Size} size
 * @param {number} multiple
 * @param {(value: number) => number} rounding
 */
export function toMultiples(size, multiple, rounding) {
  return mapSides(size, (side) => rounding(side / multiple) * multiple);
}

/**
 * Gives the short side its length, or less if the long side would pass `longest`.
 * @param {Size} size
 * @param {number} shortest
 * @param {boolean} keepsFitting Whether an image stays as it is, if its short side would.
 */
function fitEdges(size, shortest, longest = Infinity, keepsFitting = true) {
  const isTall = size.width < size.height;
  const [short, long] = isTall ? [size.width, size.height] : [size.height, size.width];
  const exact = (long / short) * shortest > longest ? (longest * short) / long : shortest;
  const [newShort, newLong] = [round(exact), Math.trunc((exact * long) / short)];
  if (keepsFitting && newShort === short) return size;
  return isTall ? { width: newShort, height: newLong } : { width: newLong, height: newShort };
}

/** @param {Config} config */
function edgesOf(config) {
  return sidesOf(config, 'size', 'shortest_edge', 'longest_edge');
}

/** @param {Config} config */
export function shortestOf(config) {
  return sidesOf(config, 'size', 'shortest_edge')[0];
}

/** @type {SizeRule} */
function bothEdges(config) {
  const [shortest, longest] = edgesOf(config);
  return (size) => fitEdges(size, shortest, longest);
}

/** @type {SizeRule} */
function shortestEdge(config) {
  if (/** @type {Keys} */ (config.size).longest_edge) return bothEdges(config);
  const shortest = shortestOf(config);
  return (size) => fitEdges(size, shortest);
}

/** @type {SizeRule} */
function yolosEdges(config) {
  const [shortest, longest] = edgesOf(config);
  return (size) => {
    const fitted = fitEdges(size, shortest, longest, size.width >= size.height);
    return toMultiples(fitted, YOLOS_PATCH, Math.floor);
  };
}

/** @type {SizeRule} */
function withinBox(config) {
  const [maxHeight, maxWidth] = sidesOf(config, 'size', 'max_height', 'max_width');
  return (size) => {
    const scale = Math.min(maxHeight / size.height, maxWidth / size.width);
    return mapSides(size, (side) => Math.trunc(side * scale));
  };
}

/** @type {SizeRule} */
function exactBox(config) {
  const box = boxOf(config);
  return () => box;
}

/**
 * Follows whichever keys `size` has.
 * @param {SizeRule} byEdges For a `shortest_edge`, where classes differ.
 * @returns {SizeRule}
 */
function byKeys(byEdges) {
  return (config) => {
    const size = /** @type {Keys} */ (config.size);
    if ('shortest_edge' in size) return byEdges(config);
    return 'max_height' in size ? withinBox(config) : exactBox(config);
  };
}

export const usualSize = /* @__PURE__ */ byKeys(shortestEdge);
export const detrSize = /* @__PURE__ */ byKeys(bothEdges);
export const yolosSize = /* @__PURE__ */ byKeys(yolosEdges);

/** @type {SizeRule} As Detr's, and then up to multiples. */
export function mask2FormerSize(config) {
  const fit = detrSize(config);
  const divisor = countOf(config, 'size_divisor', 0) || 1;
  return (size) => toMultiples(fit(size), divisor, Math.ceil);
}

/** @type {SizeRule} Larger than asked for, to leave a margin for the crop. */
export function convNextSize(config) {
  const side = shortestOf(config);
  if (side >= CONVNEXT_STRETCHES_FROM) return () => ({ width: side, height: side });
  const shortest = Math.trunc(side / factorOf(config, 'crop_pct'));
  return (size) => fitEdges(size, shortest);
}

/** @type {SizeRule} */
export function donutSize(config) {
  const { width, height } = boxOf(config);
  return (size) => fitEdges(size, Math.min(width, height));
}

/** @type {SizeRule} The long side shrinks to the box's, and the other follows it. */
export function thumbnailSize(config) {
  const box = boxOf(config);
  return (size) => {
    const clipped = mapSides(size, (side, axis) => Math.min(side, box[axis]));
    if (size.width === size.height || spell(clipped) === spell(size)) return clipped;
    const long = size.width > size.height ? 'width' : 'height';
    return mapSides(size, (side) => Math.trunc((side * clipped[long]) / size[long]));
  };
}

/** @type {SizeRule} To keep the aspect ratio, both sides take the scale that is nearer to 1. */
export function dptSize(config) {
  const box = boxOf(config);
  const multiple = countOf(config, 'ensure_multiple_of');
  const keepsRatio = flagOf(config, 'keep_aspect_ratio');
  return (size) => {
    const scales = mapSides(size, (side, axis) => box[axis] / side);
    const nearer = Math.abs(1 - scales.width) < Math.abs(1 - scales.height) ? 'width' : 'height';
    const scaled = mapSides(size, (side, axis) => scales[keepsRatio ? nearer : axis] * side);
    return toMultiples(scaled, multiple, round);
  };
}

/** @type {SizeRule} */
export function glpnSize(config) {
  const divisor = countOf(config, 'size_divisor');
  return (size) => toMultiples(size, divisor, Math.floor);
}

/** @type {SizeRule} */
export function samSize(config) {
  const [longest] = sidesOf(config, 'size', 'longest_edge');
  return (size) => {
    const scale = longest / Math.max(size.width, size.height);
    return mapSides(size, (side) => Math.trunc(side * scale + 0.5));
  };
}

/** @type {SizeRule} Whole blocks of patches. Here the two edges of `size` are limits on the area. */
export function qwenSize(config) {
  const [minArea, maxArea] = edgesOf(config);
  const block = countOf(config, 'patch_size') * countOf(config, 'merge_size');
  return (size) => {
    const { width, height } = size;
    if (Math.max(width / height, height / width) > QWEN_MAX_ASPECT_RATIO) {
      throw badSize(size, `has an aspect ratio above ${QWEN_MAX_ASPECT_RATIO}`);
    }
    const nearest = toMultiples(size, block, round);
    const area = nearest.width * nearest.height;
    if (area > maxArea) {
      const excess = Math.sqrt((width * height) / maxArea);
      return mapSides(size, (side) => Math.max(Math.floor(side / excess / block), 1) * block);
    }
    if (area >= minArea) return nearest;
    const lack = Math.sqrt(minArea / (width * height));
    return mapSides(size, (side) => Math.ceil((side * lack) / block) * block);
  };
}

/** @type {SizeRule} The greatest scale that the patches allow, as Python's bisection finds it. */
export function siglip2Size(config) {
  const patch = countOf(config, 'patch_size');
  const maxPatches = countOf(config, 'max_num_patches');
  const tolerance = 1e-5;
  return (size) => {
    /** @param {number} scale */
    const gridAt = (scale) => mapSides(size, (side) => Math.ceil((side * scale) / patch));
    let [fitting, excessive] = [tolerance / 10, 100];
    while (excessive - fitting >= tolerance) {
      const middle = (fitting + excessive) / 2;
      const { width, height } = gridAt(middle);
      if (width * height > maxPatches) excessive = middle;
      else fitting = middle;
    }
    return mapSides(gridAt(fitting), (patches) => patches * patch);
  };
}
