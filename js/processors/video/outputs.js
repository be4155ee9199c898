/** The tensors that video classes return. Each tile of the batch is a frame, and all are one size. */
import { Tensor } from '../../tensor/tensor.js';
import { countOf } from '../config.js';
import { integers, stackOf } from '../outputs.js';
import { drawMerged, gridOf } from '../patches.js';
import { areaOf } from '../sizes.js';

/** @import { Output } from '../outputs.js' */

/**
 * @param {string} name
 * @returns {Output} `[1, frames, channels, height, width]`.
 */
export function clip(name) {
  return () => (batch) => ({ [name]: stackOf(batch).unsqueeze(0) });
}

/** @type {Output} One clip has no padding to mask. */
export function clipMask() {
  return ({ tiles }) => {
    const { width, height } = tiles[0].size;
    const mask = Tensor.empty([1, tiles.length, height, width], 'int64');
    return { pixel_attention_mask: mask.fill(1) };
  };
}

/**
 * @type {Output} Qwen's rows for an image, once for each group of the frames that share a patch.
 * The last frame fills up the last group.
 */
export function clipPatches(config) {
  const patch = countOf(config, 'patch_size');
  const merge = countOf(config, 'merge_size');
  const group = countOf(config, 'temporal_patch_size');
  return (batch) => {
    const { tiles, channels, dtype } = batch;
    const grid = gridOf(tiles[0].size, patch, patch * merge);
    const groups = Math.ceil(tiles.length / group);
    const values = Tensor.empty([groups * areaOf(grid), channels * group * patch * patch], dtype);
    const across = grid.width / merge;
    const blocks = values.view([groups, -1, across, merge, merge, channels, group, patch, patch]);
    tiles.forEach((tile, index) => {
      const slot = index % group;
      const slots = [slot, index === tiles.length - 1 ? group : slot + 1];
      const own = blocks.select(0, Math.floor(index / group));
      drawMerged(batch, tile, own.slice(null, null, null, null, null, slots));
    });
    const thw = integers([[groups, grid.height, grid.width]]);
    return { pixel_values_videos: values, video_grid_thw: thw };
  };
}
