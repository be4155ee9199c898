/**
 * The size that each class resizes an image to. Python works these out in floating point, and its
 * rounding errors move a side by a pixel, so the order of the operations is part of each rule.
 */
import { failure, invalid } from '../errors.js';
import { boxOf, countOf, factorOf, flagOf, isSet, sidesOf, toCount } from './config.js';

/** @import { Config, Keys, Size } from './config.js' */

/** @typedef {(config: Config) => (size: Size) => Size} SizeRule */

/** From this size on, ConvNext stretches an image instead of cropping it. */
export const CONVNEXT_STRETCHES_FROM = 384;
const IDEFICS_LONGEST = 4096;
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
 * @param {Size} a
 * @param {Size} b
 */
export function isSameSize(a, b) {
  return a.width === b.width && a.height === b.height;
}

/** @param {Size} size */
export function areaOf({ width, height }) {
  return width * height;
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
export function round(value) {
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
export function keysOf(config) {
  return /** @type {Keys} */ (config.size ?? {});
}

/** @param {Config} config */
export function edgesOf(config) {
  return sidesOf(config, 'size', 'shortest_edge', 'longest_edge');
}

/** @param {Config} config */
export function shortestOf(config) {
  return sidesOf(config, 'size', 'shortest_edge')[0];
}

/**
 * @param {Config} config Whose `size` has two sides, or an edge that stands for both.
 * @returns {Size}
 */
export function boxOrSquareOf(config, edge = 'shortest_edge') {
  if (!(edge in keysOf(config))) return boxOf(config);
  const [side] = sidesOf(config, 'size', edge);
  return { width: side, height: side };
}

/** @type {SizeRule} */
function bothEdges(config) {
  const [shortest, longest] = edgesOf(config);
  return (size) => fitEdges(size, shortest, longest);
}

/** @type {SizeRule} */
function shortestEdge(config) {
  if (keysOf(config).longest_edge) return bothEdges(config);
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
export function exactBox(config) {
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
    const size = keysOf(config);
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
    if (size.width === size.height || isSameSize(clipped, size)) return clipped;
    const long = size.width > size.height ? 'width' : 'height';
    return mapSides(size, (side) => Math.trunc((side * clipped[long]) / size[long]));
  };
}

/**
 * To keep the aspect ratio, both sides take the scale that is nearer to 1.
 * @param {Config} config
 * @returns {ReturnType<SizeRule>}
 */
export function dptSize(config, multiple = countOf(config, 'ensure_multiple_of')) {
  const box = boxOf(config);
  const keepsRatio = flagOf(config, 'keep_aspect_ratio');
  return (size) => {
    const scales = mapSides(size, (side, axis) => box[axis] / side);
    const nearer = Math.abs(1 - scales.width) < Math.abs(1 - scales.height) ? 'width' : 'height';
    const scaled = mapSides(size, (side, axis) => scales[keepsRatio ? nearer : axis] * side);
    return toMultiples(scaled, multiple, round);
  };
}

/** @type {SizeRule} As DPT's, but the multiple may be a fraction, as it is by default. */
export function zoeDepthSize(config) {
  const fit = dptSize(config, factorOf(config, 'ensure_multiple_of'));
  return (size) => mapSides(fit(size), Math.trunc);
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

/** @type {SizeRule} A margin of 32 pixels in 256 is left for the crop. */
export function levitSize(config) {
  if (!('shortest_edge' in keysOf(config))) return exactBox(config);
  const shortest = Math.trunc((256 / 224) * shortestOf(config));
  return (size) => fitEdges(size, shortest);
}

/** @type {SizeRule} Larger by `crop_pct`. A square `size` stands for the short side. */
export function poolFormerSize(config) {
  if (!isSet(config.crop_pct)) return usualSize(config);
  const share = factorOf(config, 'crop_pct');
  const box = boxOrSquareOf(config);
  const larger = mapSides(box, (side) => Math.trunc(side / share));
  return (size) => (box.width === box.height ? fitEdges(size, larger.width) : larger);
}

/** @type {SizeRule} The long side fits a square, and neither side is under `min_size`. */
export function janusSize(config) {
  const box = boxOf(config);
  if (box.width !== box.height) throw invalid('size', 'a square in this class', spell(box));
  const least = countOf(config, 'min_size', 0);
  return (size) => {
    const scale = box.width / Math.max(size.width, size.height);
    return mapSides(size, (side) => Math.max(round(side * scale), least));
  };
}

/**
 * Gives the long side a length, and the other its share of that, rounded down.
 * @param {Size} size
 * @param {number} length
 * @param {(side: number) => number} adjust For the other side.
 * @returns {Size}
 */
export function fitLongSide({ width, height }, length, adjust) {
  const ratio = width / height;
  if (width >= height) return { width: length, height: adjust(Math.trunc(length / ratio)) };
  return { width: adjust(Math.trunc(length * ratio)), height: length };
}

/** @type {SizeRule} The short side is made even. */
export function ideficsSize(config) {
  if (!isSet(keysOf(config).longest_edge)) return exactBox(config);
  const [longest] = sidesOf(config, 'size', 'longest_edge');
  return (size) => {
    const fitted = fitLongSide(size, longest, (side) => side + (side % 2) || 1);
    if (Math.max(fitted.width, fitted.height) <= IDEFICS_LONGEST) return fitted;
    return fitLongSide(fitted, IDEFICS_LONGEST, (side) => side || 1);
  };
}

/**
 * @param {Config} config
 * @returns {Size}
 */
export function ideficsTileOf({ max_image_size: size }) {
  const side = toCount(Object(size).longest_edge, 'max_image_size.longest_edge');
  return { width: side, height: side };
}

/** @type {SizeRule} */
export function ideficsTileSize(config) {
  const tile = ideficsTileOf(config);
  return () => tile;
}
