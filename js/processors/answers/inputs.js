/** Reads the arguments that the postProcess functions share. */
import { isObject } from '../../arguments.js';
import { failure, invalid, quote } from '../../errors.js';
import { placement } from '../../image/preprocess.js';
import { toNumber, toSides } from '../../postprocess/options.js';
import { scope } from '../../tensor/scope.js';
import { viewOf } from '../../tensor/tensor.js';
import { unsupported } from '../config.js';
import { settingsOf } from '../registry.js';

/** @import { ImageSize } from '../../image/pixels.js' */
/** @import { Tensor } from '../../tensor/tensor.js' */
/** @import { Size } from '../config.js' */

/** @typedef {Readonly<Record<string, Tensor>>} ModelOutputs By Python's names. */
/**
 * @typedef {object} SizesOption
 * @property {readonly ImageSize[]} [sizes] Of each photo. Without it, nothing is resized.
 */

/** @type {Record<string, number>} The axes that cannot be empty. The 1 is for "no object". */
const LEAST_LENGTHS = { classes: 1, 'classes + 1': 2, height: 1, width: 1 };

/**
 * A processor's row in a function's table, and its config.
 * @template Row
 * @param {unknown} processor
 * @param {Record<string, Row>} table By class, without `ImageProcessor`.
 * @param {string} caller
 */
export function rowOf(processor, table, caller) {
  const { type, config } = settingsOf(processor);
  const name = type.replace('ImageProcessor', '');
  if (Object.hasOwn(table, name)) return { row: table[name], config };
  throw unsupported(type, ` by ${caller}, which takes ${Object.keys(table).join(', ')}`);
}

/**
 * Gives a function that takes a tensor from `outputs` by its name and its axes. An axis is a length,
 * or a word, which must have one length wherever it stands.
 * @param {unknown} outputs
 * @param {string} [owner] What the caller calls `outputs`.
 */
export function readerOf(outputs, owner = 'outputs') {
  if (!isObject(outputs)) throw invalid(owner, 'an object of Tensors', outputs);
  const tensors = /** @type {ModelOutputs} */ (outputs);
  /** @type {Map<string | number, number>} Of the axes so far. */
  const lengths = new Map();
  /** @type {(key: string, axes: (string | number)[]) => Tensor} */
  return (key, axes) => {
    const tensor = tensors[key];
    if (tensor === undefined) {
      const keys = quote(Object.keys(tensors));
      throw failure('DLW_INVALID', `${owner} needs ${key} for this class, but has ${keys}`);
    }
    const name = `${owner}.${key}`;
    viewOf(tensor, name);
    const { shape } = tensor;
    const wanted = axes.map((axis) => lengths.get(axis) ?? axis);
    const fits = wanted.every((axis, i) =>
      typeof axis === 'string' ? shape[i] >= (LEAST_LENGTHS[axis] ?? 0) : shape[i] === axis,
    );
    if (!fits || shape.length !== axes.length) {
      throw invalid(`the shape of ${name}`, `[${wanted.join(', ')}]`, shape);
    }
    axes.forEach((axis, i) => lengths.set(axis, shape[i]));
    return tensor;
  };
}
/** @typedef {ReturnType<typeof readerOf>} Reader */

/**
 * The size of a tensor's last two axes.
 * @param {Tensor} maps
 * @returns {Size}
 */
export function sidesOfMaps(maps) {
  return { width: maps.size(-1), height: maps.size(-2) };
}

/**
 * A threshold, as PyTorch compares it with float32 scores.
 * @param {unknown} value
 * @param {string} name
 */
export function toThreshold(value, name) {
  return Math.fround(toNumber(value, name));
}

/**
 * @param {unknown} sizes
 * @param {number} count Of images.
 * @returns {Size[]} Upright.
 */
function toSizes(sizes, count) {
  if (!Array.isArray(sizes)) throw invalid('sizes', 'a list of {width, height}', sizes);
  if (sizes.length !== count) {
    throw failure('DLW_INVALID', `sizes has ${sizes.length} items, but the batch has ${count}`);
  }
  return Array.from(sizes, (size, i) => {
    toSides(size, `sizes[${i}]`);
    const { width, height } = placement(size); // a video's frame may lie on its side
    return { width, height };
  });
}

/**
 * The answer for each image of a batch. Only the tensors in those outlive the call.
 * @template Item
 * @param {Tensor} batch Any output.
 * @param {unknown} sizes The option.
 * @param {(image: number, size: Size | undefined) => Item} answer
 * @returns {Item[]}
 */
export function eachImage(batch, sizes, answer) {
  const length = batch.size(0);
  const targets = sizes === undefined ? [] : toSizes(sizes, length);
  return scope(() => Array.from({ length }, (_, i) => scope(() => answer(i, targets[i]))));
}
