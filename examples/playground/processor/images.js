/** Finds the images in a processor's `pixel_values`, which may hold them as tiles or as patches. */

/** @import { Tensor } from 'dlpack-wasm' */
/** @import { Config } from './config.js' */

/** @typedef {Record<string, Tensor>} Inputs */

/** These put the whole photo before its tiles. The others put it after them. */
const WHOLE_FIRST = ['Gemma3', 'LlavaNext', 'LlavaOnevision'];

/** @param {Tensor} tensor */
function numbersOf(tensor) {
  return /** @type {number[]} */ (tensor.to('int32').flatten().toArray());
}

/**
 * Qwen2VL's rows go through the image in square blocks of patches. Each holds a patch once for each
 * frame of a video, channel by channel.
 * @param {Inputs} inputs
 * @param {Config} settings
 */
function fromBlocks({ pixel_values, image_grid_thw }, settings) {
  const { patch_size: patch = 14, merge_size: merge = 2, temporal_patch_size = 2 } = settings;
  const [, down, across] = numbersOf(image_grid_thw);
  return pixel_values
    .view([down / merge, across / merge, merge, merge, -1, temporal_patch_size, patch, patch])
    .select(5, 0)
    .permute(4, 0, 2, 5, 1, 3, 6)
    .reshape([-1, down * patch, across * patch]);
}

/**
 * Siglip2's rows go through the image line by line, and hold a patch pixel by pixel.
 * @param {Tensor} rows
 * @param {number[]} grid The number of patches down and across.
 * @param {Config} settings
 */
function fromLines(rows, [down, across], settings) {
  const patch = settings.encoder_patch_size ?? settings.patch_size ?? 16;
  return rows
    .slice([0, down * across])
    .view([down, across, patch, patch, -1])
    .permute(4, 0, 2, 1, 3)
    .reshape([-1, down * patch, across * patch]);
}

/**
 * Gemma4 gives each patch's x and y, and -1 for the unused rows after the last.
 * @param {Tensor} positions
 */
function gridOf(positions) {
  const [x, y] = numbersOf(positions)
    .filter((value) => value >= 0)
    .slice(-2);
  return [y + 1, x + 1];
}

/** @param {Tensor} tensor */
function entriesOf(tensor) {
  return Array.from({ length: tensor.size(0) }, (_, index) => tensor.select(0, index));
}

/**
 * Each image as `[channels, height, width]`. There are none if patches come without their grid.
 * @param {Inputs} inputs Those of one photo.
 * @param {Config} settings
 */
export function imagesOf(inputs, settings) {
  const { pixel_values, image_grid_thw, spatial_shapes, image_position_ids } = inputs;
  if (pixel_values.ndim >= 4) {
    return entriesOf(pixel_values.view([-1, ...pixel_values.shape.slice(-3)]));
  }
  if (image_grid_thw) return [fromBlocks(inputs, settings)];
  const grids = image_position_ids
    ? [gridOf(image_position_ids)]
    : (spatial_shapes ? entriesOf(spatial_shapes) : []).map(numbersOf);
  return grids.map((grid, index) => fromLines(pixel_values.select(0, index), grid, settings));
}

/**
 * For a class that does not say how its tiles lie: the grid that is most like the photo in shape.
 * @param {number} count
 * @param {number} aspect The photo's width over its height.
 */
function likeliestColumns(count, aspect) {
  const misfit = (/** @type {number} */ across) => Math.abs(Math.log(across ** 2 / count / aspect));
  return Array.from({ length: count }, (_, index) => index + 1)
    .filter((across) => count % across === 0)
    .reduce((best, across) => (misfit(across) < misfit(best) ? across : best));
}

/**
 * Which of several images are tiles, how many of those make a row, and which is the whole photo.
 * @param {number} count The number of images.
 * @param {{name: string, inputs: Inputs, photo: {width: number, height: number}}} result
 */
export function tilingOf(count, { name, inputs, photo }) {
  const stated = [inputs.rows ?? inputs.image_rows, inputs.cols ?? inputs.image_cols];
  const [down, across] = stated.flatMap((tensor) => (tensor ? numbersOf(tensor) : []));
  const tileCount = down * across || count - 1;
  const first = WHOLE_FIRST.includes(name) ? 1 : 0;
  return {
    tiles: Array.from({ length: tileCount }, (_, index) => first + index),
    columns: across || likeliestColumns(tileCount, photo.width / photo.height),
    whole: tileCount === count ? undefined : first ? 0 : tileCount,
  };
}
