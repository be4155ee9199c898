/** The tensors that each class returns for a batch, but for those of patches.js. */
import { failure } from '../errors.js';
import { Tensor } from '../tensor/tensor.js';
import { flagOf } from './config.js';
import { lfmSize } from './patch-sizes.js';
import { spell } from './sizes.js';

/** @import { Batch } from './batch.js' */
/** @import { Part, Size } from './config.js' */
/** @import { Plan, Tile } from './plan.js' */

/** @typedef {Part<(batch: Batch) => Record<string, Tensor>>} Output */

/** @param {number[] | number[][]} values */
export function integers(values) {
  return Tensor.from(values, 'int64');
}

/** @param {Size[]} sizes */
export function sizeRows(sizes) {
  return integers(sizes.map(({ width, height }) => [height, width]));
}

/**
 * @param {{image: number}[]} items Tiles, or the like.
 * @param {string[]} results What each becomes, in words.
 */
export function requireAlike(items, results) {
  const odd = results.findIndex((result) => result !== results[0]);
  if (odd < 0) return;
  const [first, other] = [items[0].image, items[odd].image];
  throw failure(
    'DLW_INVALID',
    first === other
      ? `image ${first} has tiles of ${results[0]} and of ${results[odd]}: this config cannot stack them`
      : `image ${first} becomes ${results[0]}, but image ${other} ${results[odd]}: this config cannot stack them, so process them one by one`,
  );
}

/** @param {Tile[]} tiles */
export function commonSize(tiles) {
  requireAlike(
    tiles,
    tiles.map(({ size }) => spell(size)),
  );
  return tiles[0].size;
}

/**
 * Every tile of every image, as `[tiles, channels, height, width]`.
 * @param {Batch} batch
 * @param {Size} size
 */
export function stackOf({ tiles, channels, dtype, draw }, size = commonSize(tiles)) {
  const values = Tensor.empty([tiles.length, channels, size.height, size.width], dtype);
  tiles.forEach((tile, index) => draw(tile, values.select(0, index)));
  return values;
}

/** @type {Output} */
export function stacked() {
  return (batch) => ({ pixel_values: stackOf(batch) });
}

/** @type {Output} `[images, tiles, ...]`. With `do_pad`, tiles of zeros even out the images. */
export function stackedByImage(config) {
  const pads = flagOf(config, 'do_pad');
  return ({ plans, tiles, channels, dtype, draw }) => {
    const counts = plans.map((plan) => plan.tiles.length);
    if (!pads) {
      const firsts = plans.map((plan) => plan.tiles[0]);
      const results = counts.map((count) => `${count} tiles`);
      requireAlike(firsts, results);
    }
    const most = counts.reduce((a, b) => Math.max(a, b));
    const { width, height } = commonSize(tiles);
    const values = Tensor.empty([plans.length, most, channels, height, width], dtype);
    plans.forEach((plan, image) => {
      plan.tiles.forEach((tile, index) => draw(tile, values.slice(image, index)));
      values.slice(image, [counts[image], most]).fill(0);
    });
    return { pixel_values: values };
  };
}

/** @type {Output} All the images are one sample. Its tiles have one size, so none is masked. */
export function ideficsSample(config) {
  const hasMask = flagOf(config, 'do_pad');
  return (batch) => {
    const values = stackOf(batch);
    const [count, , height, width] = values.shape;
    const grids = batch.plans.map(({ grid }) => grid ?? { width: 0, height: 0 });
    const mask = () => Tensor.empty([1, count, height, width], config.isPil ? 'int64' : 'float32');
    return {
      pixel_values: values.unsqueeze(0),
      ...(hasMask && { pixel_attention_mask: mask().fill(1) }),
      rows: integers([grids.map((grid) => grid.height)]),
      cols: integers([grids.map((grid) => grid.width)]),
    };
  };
}

/** @type {Output} 1 on the image, and 0 on its padding. */
export function pixelMask() {
  return ({ tiles }) => {
    const { width, height } = tiles[0].size;
    const mask = Tensor.empty([tiles.length, height, width], 'int64');
    tiles.forEach(({ resized }, index) => {
      mask.slice(index, [0, resized.height], [0, resized.width]).fill(1);
      mask.slice(index, [0, resized.height], [resized.width, width]).fill(0);
      mask.slice(index, [resized.height, height]).fill(0);
    });
    return { pixel_mask: mask };
  };
}

/**
 * @param {string} name
 * @returns {Output}
 */
export function sourceSizes(name) {
  return () =>
    ({ plans }) => ({ [name]: sizeRows(plans.map((plan) => plan.source)) });
}

/**
 * @param {string} name
 * @returns {Output}
 */
export function resizedSizes(name) {
  return () =>
    ({ tiles }) => ({ [name]: sizeRows(tiles.map((tile) => tile.resized)) });
}

/**
 * A number for each image.
 * @param {string} name
 * @param {(plan: Plan) => number} count
 * @returns {Output}
 */
export function counted(name, count) {
  return () =>
    ({ plans }) => ({ [name]: integers(plans.map(count)) });
}

/** @type {Output} `image_sizes` is the thumbnail's, even where there is none. */
export function lfmGrids(config) {
  const fit = lfmSize(config);
  return ({ plans }) => ({
    image_rows: integers(plans.map(({ grid }) => grid?.height ?? 1)),
    image_cols: integers(plans.map(({ grid }) => grid?.width ?? 1)),
    image_sizes: sizeRows(plans.map(({ source }) => fit(source))),
  });
}
