/** The size rules of the classes whose models cut an image into patches, and count those. */
import { invalid } from '../errors.js';
import { boxOf, countOf, toSizeKeys } from './config.js';
import { areaOf, badSize, boxOrSquareOf, edgesOf, mapSides, round, toMultiples } from './sizes.js';

/** @import { Config, Size } from './config.js' */
/** @import { SizeRule } from './sizes.js' */

/**
 * @typedef {object} AreaLimits
 * @property {number} block What each side is a multiple of.
 * @property {number} minArea
 * @property {number} maxArea
 * @property {number} [frames] How many times the area counts.
 * @property {number} [roundedFrames] In place of `frames`, to tell whether the area is allowed.
 */

const MAX_ASPECT_RATIO = 200;
const GEMMA4_TOKENS = [70, 140, 280, 560, 1120];

/** @param {Size} size */
function requireUsualRatio(size) {
  const { width, height } = size;
  if (Math.max(width / height, height / width) > MAX_ASPECT_RATIO) {
    throw badSize(size, `has an aspect ratio above ${MAX_ASPECT_RATIO}`);
  }
}

/**
 * Python's `smart_resize`: whole blocks, and about the same shape, with an area between two limits.
 * @param {Size} size
 * @param {AreaLimits} limits
 * @param {Size} nearest The result, if its area is allowed.
 */
function fitArea(size, limits, nearest = toMultiples(size, limits.block, round)) {
  const { block, minArea, maxArea, frames = 1, roundedFrames = frames } = limits;
  const area = roundedFrames * areaOf(nearest);
  if (area > maxArea) {
    const excess = Math.sqrt((frames * areaOf(size)) / maxArea);
    return mapSides(size, (side) => Math.max(Math.floor(side / excess / block), 1) * block);
  }
  if (area >= minArea) return nearest;
  const lack = Math.sqrt(minArea / (frames * areaOf(size)));
  return mapSides(size, (side) => Math.ceil((side * lack) / block) * block);
}

/**
 * @param {Config} config Here the two edges of `size` are limits on the area.
 * @returns {AreaLimits}
 */
export function qwenLimitsOf(config) {
  const [minArea, maxArea] = edgesOf(config);
  return { block: countOf(config, 'patch_size') * countOf(config, 'merge_size'), minArea, maxArea };
}

/**
 * @param {Size} size
 * @param {AreaLimits} limits
 */
export function qwenFit(size, limits) {
  requireUsualRatio(size);
  return fitArea(size, limits);
}

/**
 * As Qwen's, once each side has a block.
 * @param {Size} size
 * @param {AreaLimits} limits
 */
export function glmFit(size, limits) {
  const growth = Math.max(limits.block / size.width, limits.block / size.height, 1);
  const grown = mapSides(size, (side) => Math.trunc(side * growth));
  return qwenFit(grown, limits);
}

/** @type {SizeRule} */
export function qwenSize(config) {
  const limits = qwenLimitsOf(config);
  return (size) => qwenFit(size, limits);
}

/** @type {SizeRule} An image counts as several frames. */
export function glmSize(config) {
  const limits = { ...qwenLimitsOf(config), frames: countOf(config, 'temporal_patch_size') };
  return (size) => glmFit(size, limits);
}

/**
 * @param {Config} config Whose limits are in tokens, each of which is a block.
 * @returns {AreaLimits}
 */
export function lfmLimitsOf(config) {
  const block = countOf(config, 'encoder_patch_size') * countOf(config, 'downsample_factor');
  return {
    block,
    minArea: countOf(config, 'min_image_tokens', 0) * block ** 2,
    maxArea: countOf(config, 'max_image_tokens') * block ** 2,
  };
}

/** @type {SizeRule} */
export function lfmSize(config) {
  const limits = lfmLimitsOf(config);
  return (size) => {
    const nearest = toMultiples(size, limits.block, (blocks) => Math.max(round(blocks), 1));
    return fitArea(size, limits, nearest);
  };
}

/** @param {Config} config */
export function gemma4TokensOf(config) {
  const tokens = countOf(config, 'max_soft_tokens');
  if (GEMMA4_TOKENS.includes(tokens)) return tokens;
  throw invalid('max_soft_tokens', `one of ${GEMMA4_TOKENS.join(', ')}`, tokens);
}

/** @type {SizeRule} The most blocks that the tokens allow. A thin image is one block thick. */
export function gemma4Size(config) {
  const tokens = gemma4TokensOf(config);
  const block = countOf(config, 'patch_size') * countOf(config, 'pooling_kernel_size');
  return (size) => {
    const scale = Math.sqrt((tokens * block ** 2) / areaOf(size));
    const blocks = mapSides(size, (side) => Math.floor((scale * side) / block));
    if (areaOf(blocks) > 0) return mapSides(blocks, (count) => count * block);
    const thickness = Math.min(size.width, size.height);
    return mapSides(size, (side) => Math.min(Math.floor(side / thickness), tokens) * block);
  };
}

/** @type {SizeRule} It shrinks to fit `size`, and then grows to whole patches. */
export function pixtralSize(config) {
  const box = boxOrSquareOf(config, 'longest_edge');
  const patch_size = toSizeKeys(config.patch_size, 'patch_size') ?? {};
  const patch = boxOf({ ...config, patch_size }, 'patch_size');
  return (size) => {
    const excess = Math.max(size.width / box.width, size.height / box.height, 1);
    return mapSides(size, (side, axis) => {
      return Math.ceil(Math.floor(side / excess) / patch[axis]) * patch[axis];
    });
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
      if (areaOf(gridAt(middle)) > maxPatches) excessive = middle;
      else fitting = middle;
    }
    return mapSides(gridAt(fitting), (patches) => patches * patch);
  };
}
