/** The results of the classes that lay out each patch, a small square of the image, as a row. */
import { scope } from '../tensor/scope.js';
import { Tensor } from '../tensor/tensor.js';
import { countOf, flagOf } from './config.js';
import { integers, requireAlike, sizeRows } from './outputs.js';
import { gemma4TokensOf } from './patch-sizes.js';
import { extend } from './plan.js';
import { areaOf, badSize, mapSides } from './sizes.js';

/** @import { Batch } from './batch.js' */
/** @import { Size } from './config.js' */
/** @import { Output } from './outputs.js' */
/** @import { Tile } from './plan.js' */

/** A larger tile is drawn in strips, so that it is not held whole beside its patches. */
const STRIP_PIXELS = 2 ** 20;

/**
 * @param {Size} size
 * @param {number} patch
 * @param {number} multiple What each side must be made of.
 * @returns {Size} In patches.
 */
export function gridOf(size, patch, multiple = patch) {
  if (size.width % multiple || size.height % multiple) {
    throw badSize(size, `needs do_resize, or sides that are multiples of ${multiple}`);
  }
  return mapSides(size, (side) => side / patch);
}

/**
 * Calls `use` in a scope of its own for each strip of a tile.
 * @param {Tile} tile
 * @param {number} block What the height of the tile, and of each strip, is a multiple of.
 * @param {(strip: Tile, blocks: [number, number]) => void} use `blocks` is its range of rows of those.
 */
function eachStrip(tile, block, use) {
  const { width, height } = tile.size;
  const count = height / block;
  const step = Math.ceil(count / Math.ceil((width * height) / STRIP_PIXELS));
  for (let first = 0; first < count; first += step) {
    const end = Math.min(first + step, count);
    const crop = { left: 0, top: first * block, width, height: (end - first) * block };
    scope(() => use(extend(tile, step < count && { crop }), [first, end]));
  }
}

/**
 * Draws a tile as Qwen's patches. It stands for each of the frames that `blocks` has.
 * @param {Batch} batch
 * @param {Tile} tile
 * @param {Tensor} blocks `[down, across, merge, merge, channels, frames, patch, patch]`.
 */
export function drawMerged({ channels, dtype, draw }, tile, blocks) {
  const [, across, merge, , , , patch] = blocks.shape;
  eachStrip(tile, patch * merge, (strip, range) => {
    const image = Tensor.empty([channels, strip.size.height, strip.size.width], dtype);
    draw(strip, image);
    const patches = image.view([channels, 1, -1, merge, patch, across, merge, patch]);
    blocks.slice(range).copyFrom(patches.permute(2, 5, 3, 6, 0, 1, 4, 7));
  });
}

/**
 * @type {Output} A row for each patch of each image, in square blocks of patches that the model
 * merges. A row holds each channel in turn, repeated as if for the frames of a video.
 */
export function qwenPatches(config) {
  const patch = countOf(config, 'patch_size');
  const merge = countOf(config, 'merge_size');
  const frames = countOf(config, 'temporal_patch_size');
  return (batch) => {
    const { tiles, channels, dtype } = batch;
    const grids = tiles.map(({ size }) => gridOf(size, patch, patch * merge));
    const total = grids.reduce((sum, grid) => sum + areaOf(grid), 0);
    const values = Tensor.empty([total, channels * frames * patch * patch], dtype);
    let row = 0;
    tiles.forEach((tile, index) => {
      const across = grids[index].width / merge;
      const blocks = values
        .slice([row, row + areaOf(grids[index])])
        .view([-1, across, merge, merge, channels, frames, patch, patch]);
      row += areaOf(grids[index]);
      drawMerged(batch, tile, blocks);
    });
    const thw = integers(grids.map(({ width, height }) => [1, height, width]));
    return { pixel_values: values, image_grid_thw: thw };
  };
}

/**
 * For each tile a row per patch, pixel by pixel, and then rows of zeros.
 * @param {Batch} batch
 * @param {number} patch
 * @param {number} leastRows
 */
function patchRows({ tiles, channels, dtype, draw }, patch, leastRows) {
  const grids = tiles.map(({ size }) => gridOf(size, patch));
  const rows = grids.map((grid) => Math.max(areaOf(grid), leastRows));
  const results = rows.map((count) => `${count} patches`);
  requireAlike(tiles, results);
  const values = Tensor.empty([tiles.length, rows[0], patch * patch * channels], dtype);
  tiles.forEach((tile, index) => {
    const { width, height } = grids[index];
    const lines = values.slice(index, [0, width * height]).view([height, width, patch, -1]);
    eachStrip(tile, patch, (strip, range) => {
      const image = Tensor.empty([strip.size.height, strip.size.width, channels], dtype);
      draw(strip, image.permute(2, 0, 1));
      lines.slice(range).copyFrom(image.view([-1, patch, width, patch * channels]).transpose(1, 2));
    });
    values.slice(index, [width * height, rows[0]]).fill(0);
  });
  return { values, grids };
}

/**
 * @param {Batch} batch
 * @param {number} patch
 * @param {number} maxPatches
 */
function maskedPatchRows(batch, patch, maxPatches) {
  const { values, grids } = patchRows(batch, patch, maxPatches);
  const mask = Tensor.zeros([grids.length, maxPatches], 'int32');
  grids.forEach((grid, index) => mask.slice(index, [0, areaOf(grid)]).fill(1));
  return { pixel_values: values, pixel_attention_mask: mask, spatial_shapes: sizeRows(grids) };
}

/** @type {Output} */
export function siglip2Patches(config) {
  const patch = countOf(config, 'patch_size');
  const maxPatches = countOf(config, 'max_num_patches');
  return (batch) => maskedPatchRows(batch, patch, maxPatches);
}

/** @type {Output} As Siglip2's, with room for a tile or a thumbnail. */
export function lfmPatches(config) {
  const patch = countOf(config, 'encoder_patch_size');
  if (!flagOf(config, 'do_pad')) {
    return (batch) => ({ pixel_values: patchRows(batch, patch, 0).values });
  }
  const tile = flagOf(config, 'do_image_splitting') ? countOf(config, 'tile_size') : 0;
  const maxPatches = Math.max(
    countOf(config, 'max_image_tokens') * countOf(config, 'downsample_factor') ** 2,
    Math.floor(tile / patch) ** 2,
  );
  return (batch) => maskedPatchRows(batch, patch, maxPatches);
}

/** @param {number} length */
function countTo(length) {
  return integers(Array.from({ length }, (_, index) => index));
}

/** @type {Output} Each row comes with its patch's x and y, which are -1 for an unused one. */
export function gemma4Patches(config) {
  const patch = countOf(config, 'patch_size');
  const pooled = countOf(config, 'pooling_kernel_size') ** 2;
  const maxPatches = gemma4TokensOf(config) * pooled;
  return (batch) => {
    const { values, grids } = patchRows(batch, patch, maxPatches);
    const positions = Tensor.empty([grids.length, values.shape[1], 2], 'int64').fill(-1);
    grids.forEach(({ width, height }, index) => {
      const used = positions.slice(index, [0, width * height]).view([height, width, 2]);
      used.select(2, 0).copyFrom(countTo(width));
      used.select(2, 1).copyFrom(countTo(height).unsqueeze(1));
    });
    return {
      pixel_values: values,
      image_position_ids: positions,
      num_soft_tokens_per_image: integers(grids.map((grid) => Math.floor(areaOf(grid) / pooled))),
    };
  };
}
