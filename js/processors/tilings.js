/** How the vision-language classes cut an image into tiles. The class's steps then run on each. */
import { isList } from '../arguments.js';
import { invalid } from '../errors.js';
import { boxOf, countOf, factorOf, flagOf, isSet, toCount } from './config.js';
import { findPrint } from './drawing/margins.js';
import { inBytes } from './methods.js';
import { lfmLimitsOf, lfmSize } from './patch-sizes.js';
import { extend, shared } from './plan.js';
import * as sizes from './sizes.js';
import { resizing } from './steps.js';

/** @import { Config, Part, Size } from './config.js' */
/** @import { Box, Cut, Tile } from './plan.js' */

/** @typedef {Part<Cut>} Tiling */

const { areaOf, badSize, mapSides } = sizes;

/** Of one image. The models take a few dozen. */
const MAX_TILES = 4096;

/**
 * @param {Config} config
 * @returns {(tile: Tile, size: Size) => Tile}
 */
function resizerOf(config) {
  const sampling = inBytes(config);
  return (tile, size) => extend(tile, resizing(tile.size, size, sampling));
}

/**
 * The boxes that cover an area, row by row. Those at its end may be smaller.
 * @param {Size} area
 * @param {Size} box
 * @returns {Box[]}
 */
function boxesOver(area, box) {
  const grid = mapSides(area, (side, axis) => Math.ceil(side / box[axis]));
  if (areaOf(grid) > MAX_TILES) {
    throw badSize(area, `would make ${areaOf(grid)} tiles, and the limit is ${MAX_TILES}`);
  }
  return Array.from({ length: areaOf(grid) }, (_, index) => {
    const left = (index % grid.width) * box.width;
    const top = Math.floor(index / grid.width) * box.height;
    const width = Math.min(box.width, area.width - left);
    return { left, top, width, height: Math.min(box.height, area.height - top) };
  });
}

/**
 * Cuts up a black canvas that has the picture in its middle.
 * @param {Tile} picture
 * @param {Size} box
 * @param {Size} canvas
 */
function cutUp(picture, box, canvas = picture.size) {
  const margin = mapSides(canvas, (side, axis) => Math.floor((side - picture.size[axis]) / 2));
  return boxesOver(canvas, box).map(({ left, top, ...size }) => {
    const crop = { ...size, left: left - margin.width, top: top - margin.height, value: 0 };
    return extend(picture, { crop });
  });
}

/**
 * Reads the range of the number of tiles, and gives the way to choose a grid: the one nearest in
 * shape to the image, and among equals the largest that it fills by more than half.
 * @param {Config} config
 * @param {string} leastKey
 * @param {string} mostKey
 * @param {Size} box A tile's size.
 * @returns {(size: Size) => Size}
 */
function gridChooser(config, leastKey, mostKey, box) {
  const [least, most] = [countOf(config, leastKey, 0), countOf(config, mostKey)];
  if (most > MAX_TILES) throw invalid(mostKey, `at most ${MAX_TILES}`, most);
  /** @type {Size[]} */
  const grids = [];
  for (let width = 1; width <= most; width++) {
    for (let height = 1; width * height <= most; height++) {
      if (width * height >= least) grids.push({ width, height });
    }
  }
  grids.sort((a, b) => areaOf(a) - areaOf(b));
  return (size) => {
    let best = { grid: { width: 1, height: 1 }, gap: Infinity };
    for (const grid of grids) {
      const gap = Math.abs(size.width / size.height - grid.width / grid.height);
      const isFilled = areaOf(size) > (areaOf(box) * areaOf(grid)) / 2;
      if (gap < best.gap || (gap === best.gap && isFilled)) best = { grid, gap };
    }
    return best.grid;
  };
}

/**
 * @param {Size} grid
 * @param {Size} box
 */
function spanOf(grid, box) {
  return mapSides(grid, (count, axis) => count * box[axis]);
}

/** @type {Tiling} The image stretched over a grid, and then all of it as one more tile. */
export function gotOcrTiles(config) {
  if (config.isPil && countOf(config, 'max_patches') === 1) return false;
  const box = boxOf(config);
  const chooseGrid = gridChooser(config, 'min_patches', 'max_patches', box);
  const resize = resizerOf(config);
  return (whole) => {
    const tiles = cutUp(resize(whole, spanOf(chooseGrid(whole.size), box)), box);
    return { tiles: tiles.length > 1 ? [...tiles, resize(whole, box)] : tiles };
  };
}

/** @param {Config} config */
export function lfmSplits(config) {
  if (!flagOf(config, 'do_image_splitting')) return false;
  const [least, most] = [countOf(config, 'min_tiles'), countOf(config, 'max_tiles')];
  if (least > most) throw invalid('min_tiles', `at most max_tiles, ${most}`, least);
  return most > 1;
}

/** @type {Tiling} As GotOcr2's, but only of a large image. The whole of it keeps its shape. */
export function lfmTiles(config) {
  if (!lfmSplits(config)) return false;
  const side = countOf(config, 'tile_size');
  const box = { width: side, height: side };
  const chooseGrid = gridChooser(config, 'min_tiles', 'max_tiles', box);
  const { block, maxArea } = lfmLimitsOf(config);
  const tolerated = maxArea * factorOf(config, 'max_pixels_tolerance');
  const patch = countOf(config, 'encoder_patch_size');
  const hasThumbnail = flagOf(config, 'use_thumbnail');
  const [fit, resize] = [lfmSize(config), resizerOf(config)];
  return (whole) => {
    const thumbnail = resize(whole, fit(whole.size));
    const nearest = sizes.toMultiples(whole.size, block, sizes.round);
    if (areaOf(mapSides(nearest, (length) => Math.max(length, patch))) <= tolerated) {
      return { tiles: [thumbnail] };
    }
    const grid = chooseGrid(whole.size);
    const tiles = cutUp(resize(whole, spanOf(grid, box)), box);
    return { grid, tiles: hasThumbnail && tiles.length > 1 ? [...tiles, thumbnail] : tiles };
  };
}

/** @type {Tiling} Resized, stretched to whole tiles and cut up; and then all of that as one more. */
export function ideficsTiles(config) {
  const fit = flagOf(config, 'do_resize') && sizes.ideficsSize(config);
  const box = sizes.ideficsTileOf(config);
  const resize = resizerOf(config);
  /** @param {number} side */
  const toTiles = (side) => Math.ceil(side / box.width) * box.width;
  return (whole) => {
    const fitted = fit ? resize(whole, fit(whole.size)) : whole;
    const { width, height } = fitted.size;
    const span = sizes.fitLongSide(fitted.size, toTiles(Math.max(width, height)), toTiles);
    const stretched = resize(fitted, span);
    if (sizes.isSameSize(span, box)) return { tiles: [stretched] };
    const canvas = shared(stretched);
    const grid = mapSides(span, (side) => side / box.width);
    return { grid, tiles: [...cutUp(canvas, box), resize(canvas, box)] };
  };
}

/**
 * @param {Config} config
 * @returns {Size[]}
 */
function pinpointsOf({ image_grid_pinpoints: list }) {
  const name = 'image_grid_pinpoints';
  if (!Array.isArray(list) || list.length === 0) throw invalid(name, 'a list of sizes', list);
  return Array.from(list, (pair) => {
    if (!isList(pair) || pair.length !== 2) {
      throw invalid(`an item of ${name}`, '[height, width]', pair);
    }
    const [height, width] = Array.from(pair, (side) => toCount(side, `a side in ${name}`));
    return { width, height };
  });
}

/**
 * The canvas that keeps the most of an image's pixels, and among equals the smallest.
 * @param {Size} size
 * @param {Size[]} canvases
 */
function bestCanvas(size, canvases) {
  /** @param {Size} canvas */
  const keptBy = (canvas) => {
    const scale = Math.min(canvas.width / size.width, canvas.height / size.height);
    return Math.min(areaOf(mapSides(size, (side) => Math.trunc(side * scale))), areaOf(size));
  };
  return canvases.reduce((best, canvas) => {
    const gain = keptBy(canvas) - keptBy(best);
    return gain > 0 || (gain === 0 && areaOf(canvas) < areaOf(best)) ? canvas : best;
  });
}

/** @type {Tiling} The whole image first, and then the tiles of the best canvas, which it is fitted into. */
export function llavaNextTiles(config) {
  const canvases = pinpointsOf(config);
  const overview = sizes.boxOrSquareOf(config);
  const side = (isSet(config.crop_size) ? boxOf(config, 'crop_size') : overview).height;
  const resize = resizerOf(config);
  return (whole) => {
    const canvas = bestCanvas(whole.size, canvases);
    const scales = mapSides(canvas, (length, axis) => length / whole.size[axis]);
    const filled = scales.width < scales.height ? 'width' : 'height';
    const fitted = mapSides(canvas, (length, axis) => {
      if (axis === filled) return length;
      return Math.min(Math.ceil(whole.size[axis] * scales[filled]), length);
    });
    const tiles = cutUp(resize(whole, fitted), { width: side, height: side }, canvas);
    return { tiles: [resize(whole, overview), ...tiles] };
  };
}

/** @type {Tiling} The whole image first, and then, if it is long enough, a row of squarish parts. */
export function panAndScan(config) {
  const leastSide = countOf(config, 'pan_and_scan_min_crop_size');
  const most = countOf(config, 'pan_and_scan_max_num_crops');
  const leastRatio = factorOf(config, 'pan_and_scan_min_ratio_to_activate');
  return (whole) => {
    const { size } = whole;
    const long = size.width >= size.height ? 'width' : 'height';
    const ratio = size[long] / Math.min(size.width, size.height);
    const wanted = Math.min(Math.floor(size[long] / leastSide), Math.floor(ratio + 0.5));
    const count = Math.min(Math.max(wanted, 2), most);
    const box = { ...size, [long]: Math.ceil(size[long] / count) };
    if (ratio < leastRatio || Math.min(box.width, box.height) < leastSide) {
      return { tiles: [whole] };
    }
    const regions = boxesOver(size, box);
    if (regions.length < count) throw badSize(size, `is too small for ${count} equal crops`);
    return { tiles: [whole, ...regions.map((region) => extend(whole, { region }))] };
  };
}

/** @type {Tiling} One tile: a page without its margins. */
export function cropMargins({ isPil }) {
  return (whole, { pixels, isGrey }) => {
    const region = findPrint(pixels, whole.size, { isPil, isGrey });
    return { tiles: [extend(whole, region && { region })] };
  };
}
