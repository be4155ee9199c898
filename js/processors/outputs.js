/** The tensors that each class returns for a batch. */
import { failure } from '../errors.js';
import { scope } from '../tensor/scope.js';
import { Tensor } from '../tensor/tensor.js';
import { countOf } from './config.js';
import { badSize, mapSides, spell } from './sizes.js';

/** @import { Part, Size } from './config.js' */
/** @import { Plan } from './plan.js' */

/**
 * @typedef {object} Batch
 * @property {Plan[]} plans
 * @property {string} dtype Of `pixel_values`.
 * @property {(index: number, out: Tensor) => void} draw Writes an image as `[3, height, width]`.
 */
/** @typedef {Part<(batch: Batch) => Record<string, Tensor>>} Output */

/** @param {number[] | number[][]} values */
function integers(values) {
  return Tensor.from(values, 'int64');
}

/** @param {Size[]} sizes */
function sizeRows(sizes) {
  return integers(sizes.map(({ width, height }) => [height, width]));
}

/** @param {string[]} results What each image becomes, in words. */
function requireAlike(results) {
  const odd = results.findIndex((result) => result !== results[0]);
  if (odd < 0) return;
  throw failure(
    'DLW_INVALID',
    `image 0 becomes ${results[0]}, but image ${odd} ${results[odd]}: this config cannot stack them, so process them one by one`,
  );
}

/**
 * @param {Size} size
 * @param {number} patch
 * @param {number} multiple What each side must be made of.
 * @returns {Size} In patches.
 */
function gridOf(size, patch, multiple = patch) {
  if (size.width % multiple || size.height % multiple) {
    throw badSize(size, `needs do_resize, or sides that are multiples of ${multiple}`);
  }
  return mapSides(size, (side) => side / patch);
}

/** @type {Output} */
export function stacked() {
  return ({ plans, dtype, draw }) => {
    requireAlike(plans.map(({ size }) => spell(size)));
    const { width, height } = plans[0].size;
    const values = Tensor.empty([plans.length, 3, height, width], dtype);
    plans.forEach((_, index) => draw(index, values.select(0, index)));
    return { pixel_values: values };
  };
}

/** @type {Output} 1 on the image, and 0 on its padding. */
export function pixelMask() {
  return ({ plans }) => {
    const { width, height } = plans[0].size;
    const mask = Tensor.empty([plans.length, height, width], 'int64');
    plans.forEach(({ resized }, index) => {
      mask.slice(index, [0, resized.height], [0, resized.width]).fill(1);
      mask.slice(index, [0, resized.height], [resized.width, width]).fill(0);
      mask.slice(index, [resized.height, height]).fill(0);
    });
    return { pixel_mask: mask };
  };
}

/** @type {Output} */
export function originalSizes() {
  return ({ plans }) => ({ original_sizes: sizeRows(plans.map((plan) => plan.source)) });
}

/** @type {Output} */
export function reshapedSizes() {
  return ({ plans }) => ({ reshaped_input_sizes: sizeRows(plans.map((plan) => plan.resized)) });
}

/** @type {Output} */
export function noCrops() {
  return ({ plans }) => ({ num_crops: integers(plans.map(() => 0)) });
}

/**
 * @type {Output} A row for each patch of each image, in square blocks of patches that the model
 * merges. A row holds each channel in turn, repeated as if for the frames of a video.
 */
export function qwenPatches(config) {
  const patch = countOf(config, 'patch_size');
  const merge = countOf(config, 'merge_size');
  const frames = countOf(config, 'temporal_patch_size');
  return ({ plans, dtype, draw }) => {
    const grids = plans.map(({ size }) => gridOf(size, patch, patch * merge));
    const total = grids.reduce((sum, { width, height }) => sum + width * height, 0);
    const values = Tensor.empty([total, 3 * frames * patch * patch], dtype);
    let row = 0;
    grids.forEach(({ width, height }, index) =>
      scope(() => {
        const image = Tensor.empty([3, height * patch, width * patch], dtype);
        draw(index, image);
        const [down, across] = [height / merge, width / merge];
        const patches = image
          .view([3, 1, down, merge, patch, across, merge, patch])
          .permute(2, 5, 3, 6, 0, 1, 4, 7);
        values
          .slice([row, (row += width * height)])
          .view([down, across, merge, merge, 3, frames, patch, patch])
          .copyFrom(patches);
      }),
    );
    const thw = integers(grids.map(({ width, height }) => [1, height, width]));
    return { pixel_values: values, image_grid_thw: thw };
  };
}

/** @type {Output} For each image a row per patch, pixel by pixel, and then rows of zeros. */
export function siglip2Patches(config) {
  const patch = countOf(config, 'patch_size');
  const maxPatches = countOf(config, 'max_num_patches');
  return ({ plans, dtype, draw }) => {
    const grids = plans.map(({ size }) => gridOf(size, patch));
    const rows = grids.map(({ width, height }) => Math.max(width * height, maxPatches));
    requireAlike(rows.map((count) => `${count} patches`));
    const values = Tensor.zeros([plans.length, rows[0], patch * patch * 3], dtype);
    const mask = Tensor.zeros([plans.length, maxPatches], 'int32');
    grids.forEach(({ width, height }, index) =>
      scope(() => {
        const image = Tensor.empty([height * patch, width * patch, 3], dtype);
        draw(index, image.permute(2, 0, 1));
        const patches = image.view([height, patch, width, patch * 3]).transpose(1, 2);
        const target = values.slice(index, [0, width * height]);
        target.view(patches.shape).copyFrom(patches);
        mask.slice(index, [0, width * height]).fill(1);
      }),
    );
    return { pixel_values: values, pixel_attention_mask: mask, spatial_shapes: sizeRows(grids) };
  };
}
