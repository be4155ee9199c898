/** VitPose: a tile for each person's box. Python works in float32, and its roundings are kept. */
import { isList } from '../arguments.js';
import { failure, invalid, quote } from '../errors.js';
import { boxOf, factorOf, flagOf, isSet } from './config.js';
import { stackOf } from './outputs.js';
import { extend } from './plan.js';
import { mapSides } from './sizes.js';

/** @import { Extra } from './batch.js' */
/** @import { Config, Size } from './config.js' */
/** @import { Output } from './outputs.js' */
/** @import { Tiling } from './tilings.js' */

const { fround } = Math;

/** How much more than a box the model sees, along each axis. */
const MARGIN = 1.25;
/** Boxes are measured in units of this many pixels, whatever `normalize_factor` made them. */
export const UNIT = 200;

/**
 * @param {unknown} box
 * @returns {number[]}
 */
function toBox(box) {
  const numbers = isList(box) && box.length === 4 ? Array.from(box) : [NaN];
  const [, , width, height] = /** @type {number[]} */ (numbers);
  if (numbers.every(Number.isFinite) && Math.min(width, height) >= 0 && width + height > 0) {
    return /** @type {number[]} */ (numbers);
  }
  throw invalid('a box', '[left, top, width, height], with a size', box);
}

/**
 * The boxes of each image.
 * @param {unknown} boxes Those of the only image, or a list of them for each.
 * @param {number} [count] Of images, where that is known.
 */
export function toBoxLists(boxes, count) {
  if (!Array.isArray(boxes)) throw invalid('boxes', 'a list of [left, top, width, height]', boxes);
  const isNested = boxes.length > 0 && isList(boxes[0]) && typeof boxes[0][0] !== 'number';
  const lists = isNested ? boxes : [boxes];
  if (count !== undefined && lists.length !== count) {
    throw failure(
      'DLW_INVALID',
      `boxes needs a list for each of ${count} images, not ${quote(boxes)}`,
    );
  }
  return Array.from(lists, (list) => {
    if (!Array.isArray(list)) throw invalid("an image's boxes", 'a list', list);
    return Array.from(list, toBox);
  });
}

/** @type {Extra} */
export const BOXES = { key: 'boxes', read: toBoxLists };

/** @param {Config} config */
export function inputSizeOf(config) {
  const size = isSet(config.size) && boxOf(config);
  if (size && size.width > 1 && size.height > 1) return size;
  throw failure('DLW_INVALID', 'size needs a height and a width of at least 2');
}

/**
 * The part of the photo that the model sees for a box: the box, grown to the model's shape, and
 * a margin.
 * @param {number[]} box
 * @param {Size} input The model's size.
 * @param {number} factor The config's `normalize_factor`.
 * @returns {{centre: Size, span: Size}}
 */
export function viewOfBox([left, top, width, height], input, factor) {
  const ratio = input.width / input.height;
  const shaped =
    width > ratio * height ? { width, height: width / ratio } : { width: height * ratio, height };
  return {
    centre: { width: fround(left + width / 2), height: fround(top + height / 2) },
    span: mapSides(shaped, (side) => fround(fround(fround(side / factor) * MARGIN) * UNIT)),
  };
}

/** @type {Tiling} */
export function poseTiles(config) {
  if (!flagOf(config, 'do_affine_transform')) return (whole) => ({ tiles: [whole] });
  const input = inputSizeOf(config);
  const factor = factorOf(config, 'normalize_factor');
  return (whole, { extra: boxes }) => {
    if (!boxes) throw failure('DLW_INVALID', 'this class needs the option boxes');
    const tiles = boxes.map((/** @type {number[]} */ box) => {
      const { centre, span } = viewOfBox(box, input, factor);
      /** @param {keyof Size} axis */
      const along = (axis) => {
        const scale = (input[axis] - 1) / span[axis];
        const shift = fround(scale * fround(span[axis] / 2 - centre[axis]));
        return { start: -shift / fround(scale), step: 1 / fround(scale) };
      };
      return extend(whole, {
        resize: input,
        floats: { spacing: 'affine', rounds: true, width: along('width'), height: along('height') },
      });
    });
    return { tiles };
  };
}

/** @type {Output} There may be no boxes at all. */
export function poseStack(config) {
  const size = flagOf(config, 'do_affine_transform') ? inputSizeOf(config) : undefined;
  return (batch) => ({ pixel_values: stackOf(batch, size) });
}
