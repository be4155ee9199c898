/** Which part of a tensor a heat map shows, and how that is laid out in rows and columns. */

/**
 * @typedef {object} Corner
 * @property {number[]} sizes How much of each axis.
 * @property {number} rows
 * @property {number} columns
 * @property {boolean} [isPicture] Its cells should be square.
 */

const MAX_ROWS = 64;
const MAX_COLUMNS = 256;
/** A map with fewer columns is a sliver. */
const FEW_COLUMNS = 16;
const MAX_CHANNELS = 4;

/**
 * The first channel of what looks like a picture, `[height, width, channels]`.
 * @param {readonly number[]} shape
 * @returns {Corner | undefined}
 */
function pictureIn(shape) {
  const [height, width, channels] = shape.slice(-3);
  const before = shape.slice(0, -3);
  const isPicture = channels <= MAX_CHANNELS && Math.min(height, width) >= FEW_COLUMNS;
  if (!isPicture) return undefined;
  const [rows, columns] = [height, width].map((size) => Math.min(size, MAX_COLUMNS));
  return { sizes: [...before.map(() => 1), rows, columns, 1], rows, columns, isPicture };
}

/**
 * The columns are the last axis and those before it that fit whole, or in part while there are few
 * columns. The rows are as much of the rest as fits, which includes the first axis longer than 1.
 * @param {readonly number[]} shape
 * @returns {Corner}
 */
function matrixIn(shape) {
  const firstLong = shape.findIndex((size) => size > 1);
  const sizes = [...shape];
  let rows = 1;
  let columns = 1;
  let isColumn = true;
  for (let axis = shape.length - 1; axis >= 0; axis--) {
    const fits = columns < FEW_COLUMNS || columns * shape[axis] <= MAX_COLUMNS;
    if (axis < shape.length - 1) isColumn &&= axis > firstLong && fits;
    const room = isColumn ? MAX_COLUMNS / columns : MAX_ROWS / rows;
    sizes[axis] = Math.min(shape[axis], Math.floor(room));
    if (isColumn) columns *= sizes[axis];
    else rows *= sizes[axis];
  }
  return { sizes, rows, columns };
}

/** @param {readonly number[]} shape With no axis of length 0. */
export function cornerOf(shape) {
  return pictureIn(shape) ?? matrixIn(shape);
}
