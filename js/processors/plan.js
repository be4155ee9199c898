/**
 * Works out what happens to each image, before any pixel is touched. An image becomes a list of
 * tiles, and each tile is as few calls of `preprocess` as will do: for most classes, one of each.
 */
import { placement } from '../image/preprocess.js';
import { mapSides } from './sizes.js';

/** @import { PreprocessOptions } from '../image/options.js' */
/** @import { ImageSize, Pixels } from '../image/pixels.js' */
/** @import { Size } from './config.js' */
/** @import { FloatSampling } from './drawing/floats.js' */

/** @typedef {Size & {left: number, top: number}} Box */
/**
 * What `preprocess` does in one call.
 * @typedef {Pick<PreprocessOptions, 'filter' | 'resampler'> & {
 *   region?: Box & {border?: 'reflect'}, resize?: Size,
 *   crop?: Box & {value?: number | number[]}, pad?: Size
 * }} Geometry
 */
/**
 * @typedef {object} Specials What a few classes do, and `preprocess` does not.
 * @property {Size} [turn] The size after a clockwise quarter turn, which comes first.
 * @property {number | number[]} [fill] The colour of `region` outside the image, in place of black.
 * @property {FloatSampling} [floats] How `resize` goes, with no rounding to bytes.
 * @property {boolean} [reduces] `resize` has Pillow's `reducing_gap` of 2.
 * @property {boolean} [mirrors] `pad` holds the image's mirror image.
 */
/** @typedef {Geometry & Specials} Pass */
/**
 * @typedef {object} Tile A picture that is made of an image. It is never changed.
 * @property {number} image Its place in the batch.
 * @property {Pass[]} passes Tiles may share their first ones, which then run once.
 * @property {Size} resized Before any crop or padding.
 * @property {Size} size At the end.
 */
/**
 * @typedef {object} Input An image of a batch.
 * @property {Pixels} pixels
 * @property {boolean} isGrey Whether it is processed as one channel.
 * @property {any} [extra] Its share of the option that its class takes, such as `boxes`.
 */
/** @typedef {{tiles: Tile[], grid?: Size}} Tiles `grid` counts those that lie side by side. */
/** @typedef {Tiles & {source: Size}} Plan What happens to one image. */
/** @typedef {(whole: Tile, input: Input) => Tiles} Cut */
/**
 * Gives a pass of one stage for a tile of `size`, or nothing if the tile stays as it is.
 * @typedef {(size: Size, largestInBatch: Size) => Pass | false} Move
 */

/** In the order that a pass applies them. */
const STAGES = /** @type {const} */ (['turn', 'region', 'resize', 'crop', 'pad']);

/**
 * A tile with one more stage, which joins the last pass if it can.
 * @param {Tile} tile
 * @param {Pass | false} addition
 * @returns {Tile}
 */
export function extend(tile, addition) {
  if (!addition) return tile;
  const index = STAGES.findIndex((stage) => addition[stage]);
  const last = tile.passes[tile.passes.length - 1];
  const isLate = STAGES.slice(index).some((stage) => last[stage]);
  const { width, height } = /** @type {Size} */ (addition[STAGES[index]]);
  return {
    image: tile.image,
    passes: isLate
      ? [...tile.passes, { ...addition }]
      : [...tile.passes.slice(0, -1), { ...last, ...addition }],
    resized: addition.resize ?? tile.resized,
    size: { width, height },
  };
}

/**
 * The same picture, which is drawn just once for all the tiles that are made of it.
 * @param {Tile} tile
 * @returns {Tile}
 */
export function shared(tile) {
  return { ...tile, passes: [...tile.passes, {}] };
}

/**
 * @param {Size} source Upright.
 * @param {number} image
 * @returns {Tile}
 */
export function wholeTile({ width, height }, image) {
  const size = { width, height };
  return { image, passes: [{}], resized: size, size };
}

/**
 * @param {Tile[]} wholes A tile for each image.
 * @param {Move[]} moves For every tile.
 * @param {(whole: Tile) => Tiles} [cut]
 * @returns {Plan[]}
 */
export function planBatch(wholes, moves, cut = (whole) => ({ tiles: [whole] })) {
  const plans = wholes.map((whole) => ({ source: whole.size, ...cut(whole) }));
  for (const move of moves) {
    let largest = { width: 0, height: 0 };
    for (const { size } of plans.flatMap((plan) => plan.tiles)) {
      largest = mapSides(largest, (side, axis) => Math.max(side, size[axis]));
    }
    for (const plan of plans) {
      plan.tiles = plan.tiles.map((tile) => extend(tile, move(tile.size, largest)));
    }
  }
  return plans;
}

/**
 * Where an image ends up after all its passes.
 * @param {ImageSize} size
 * @param {Move[]} moves None of them turns.
 */
export function placeAfter(size, moves) {
  const upright = placement(size);
  const [{ passes }] = planBatch([wholeTile(upright, 0)], moves)[0].tiles;
  return passes.reduce((before, { region, resize, crop, pad }) => {
    const { width, height } = before;
    const after = placement({ width, height }, { region, resize, crop, pad });
    return {
      ...after,
      scaleX: before.scaleX * after.scaleX,
      scaleY: before.scaleY * after.scaleY,
      offsetX: before.offsetX * after.scaleX + after.offsetX,
      offsetY: before.offsetY * after.scaleY + after.offsetY,
    };
  }, upright);
}
