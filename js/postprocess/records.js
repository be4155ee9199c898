/** Reads the lists that C gives as tensors. Each function disposes of the tensors that it is given. */
import { consume } from '../runtime/ownership.js';
import { shapeOf } from '../runtime/view.js';
import { toTypedArray } from '../tensor/to-bytes.js';

/** @import { View } from '../runtime/view.js' */

/** @typedef {[x: number, y: number]} Point */
/** @typedef {[topLeft: Point, topRight: Point, bottomRight: Point, bottomLeft: Point]} Corners */

/**
 * @typedef {object} Detection
 * @property {[x1: number, y1: number, x2: number, y2: number]} box
 * @property {number} score
 * @property {number} label The box's best class.
 * @property {number} index Its place among all the model's boxes.
 */

/**
 * @template Item
 * @param {View} records float64, with a struct in each row.
 * @param {(fields: Float64Array, at: number) => Item} read Of the row that starts at `fields[at]`.
 * @returns {Item[]}
 */
export function takeRecords(records, read) {
  return consume(records, () => {
    const [length, columns] = shapeOf(records);
    const fields = /** @type {Float64Array} */ (toTypedArray(records, records.dtype));
    return Array.from({ length }, (_, i) => read(fields, i * columns));
  });
}

/**
 * @template Item
 * @param {View} offsets Where each of some lists starts, and then where the last ends.
 * @param {(start: number, end: number, index: number) => Item} read
 * @returns {Item[]}
 */
export function takeRanges(offsets, read) {
  const bounds = consume(offsets, () => toTypedArray(offsets, offsets.dtype));
  return Array.from({ length: bounds.length - 1 }, (_, i) =>
    read(Number(bounds[i]), Number(bounds[i + 1]), i),
  );
}

/**
 * @param {ArrayLike<number>} fields
 * @param {number} at Where the first corner's x is.
 */
export function cornersAt(fields, at) {
  return /** @type {Corners} */ ([0, 2, 4, 6].map((i) => [fields[at + i], fields[at + i + 1]]));
}

/**
 * @param {Float64Array} fields
 * @param {number} at
 * @returns {Detection}
 */
export function readDetection(fields, at) {
  return {
    box: [fields[at], fields[at + 1], fields[at + 2], fields[at + 3]],
    score: fields[at + 4],
    label: fields[at + 5],
    index: fields[at + 6],
  };
}
