/** The functions of the side module `operations`: joining, padding, picking and comparing tensors. */
import {
  isObject,
  isTypedArray,
  refuseExtra,
  toChoice,
  toIndex,
  toIntegers,
  toList,
  toOptions,
  toSize,
} from '../arguments.js';
import { failure, invalid } from '../errors.js';
import * as c from '../generated/operations/operations.js';
import { toDType } from '../runtime/dtype.js';
import { consume } from '../runtime/ownership.js';
import { fromValues } from './from-values.js';
import { toScalar } from './scalars.js';
import { Tensor, viewOf, wrap } from './tensor.js';

/** @import { Integer, Integers } from '../arguments.js' */
/** @import { View } from '../runtime/view.js' */
/** @import { Value } from './scalars.js' */

/**
 * @param {typeof c.concat} call
 * @param {unknown} list
 * @param {unknown} axis
 */
function join(call, list, axis) {
  const tensors = Array.from(toList(list, 'tensors'), (tensor) => viewOf(tensor, 'each item'));
  return wrap(call({ tensors, count: tensors.length, axis: toIndex(axis, 'axis') }).out);
}

/**
 * Joins tensors of one dtype along an axis that they have.
 * @param {readonly Tensor[]} tensors
 * @param {Integer} [axis]
 * @param {never[]} extra
 * @returns {Tensor}
 */
export function concat(tensors, axis = 0, ...extra) {
  refuseExtra(extra);
  return join(c.concat, tensors, axis);
}

/**
 * Joins tensors of one dtype and shape along a new axis.
 * @param {readonly Tensor[]} tensors
 * @param {Integer} [axis]
 * @param {never[]} extra
 * @returns {Tensor}
 */
export function stack(tensors, axis = 0, ...extra) {
  refuseExtra(extra);
  return join(c.stack, tensors, axis);
}

/**
 * @typedef {object} PadOptions
 * @property {'constant' | 'edge' | 'reflect' | 'symmetric' | 'wrap'} [mode] As in `numpy.pad`.
 * @property {Value} [value] For the default mode, `'constant'`: 0.
 */

/**
 * A copy with a border, as `numpy.pad`.
 * @param {Tensor} tensor
 * @param {readonly Integers[]} widths `[before, after]` for every axis.
 * @param {PadOptions | Value} [options] Or just the value.
 * @param {never[]} extra
 * @returns {Tensor}
 */
export function pad(tensor, widths, options, ...extra) {
  refuseExtra(extra);
  const view = viewOf(tensor, 'the first argument');
  const pairs = Array.from(toList(widths, 'widths'), (item) => {
    const pair = toIntegers(item, 'each item of widths', 'a width', toSize);
    if (pair.length === 2) return pair;
    throw invalid('each item of widths', '[before, after]', item);
  });
  const given = toOptions(isObject(options) ? options : { value: options }, ['mode', 'value']);
  const mode = toChoice(given.mode, ['constant', 'edge', 'reflect', 'symmetric', 'wrap'], 'mode');
  const border = { tensor: view, widths: pairs.flat(), count: pairs.length };
  if (mode === 'constant') {
    const { value = 0 } = given;
    const scalar = Object.is(value, 0) ? undefined : [toScalar(value, view.dtype)];
    return wrap(c.pad({ ...border, value: scalar }).out);
  }
  if ('value' in given) {
    throw failure('DLW_INVALID', `mode '${mode}' takes no value: only 'constant' does`);
  }
  return wrap(c.extend({ ...border, mode: c.dlw_pad_mode[mode] }).out);
}

/**
 * A view of sliding windows, as in PyTorch: `axis` counts the windows, and a new last axis runs
 * through each. It is read-only if they overlap.
 * @param {Tensor} tensor
 * @param {Integer} axis
 * @param {Integer} size Of a window.
 * @param {Integer} step From the start of one to that of the next.
 * @param {never[]} extra
 * @returns {Tensor}
 */
export function unfold(tensor, axis, size, step, ...extra) {
  refuseExtra(extra);
  const { view } = c.unfold({
    tensor: viewOf(tensor, 'the first argument'),
    axis: toIndex(axis, 'axis'),
    size: toIndex(size, 'size'),
    step: toSize(step, 'step'),
  });
  return wrap(view);
}

/**
 * @param {unknown} list
 * @returns {View} An owner.
 */
function toIndices(list) {
  if (isTypedArray(list)) return fromValues(list, undefined, undefined);
  if (!Array.isArray(list)) throw invalid('indices', 'an array, a typed array or a Tensor', list);
  // Float64Array.from() would read all of a vast, sparse list before it checked the first item.
  const numbers = Array.from(list, (index) => toIndex(index, 'an index'));
  return fromValues(new Float64Array(numbers), undefined, toDType('int64'));
}

/**
 * A copy of the given positions along an axis, as `numpy.take`. The shape of `indices` stands in
 * place of that axis.
 * @param {Tensor} tensor
 * @param {Integers | Tensor} indices Negative ones count from the end.
 * @param {Integer} [axis]
 * @param {never[]} extra
 * @returns {Tensor}
 */
export function take(tensor, indices, axis = 0, ...extra) {
  refuseExtra(extra);
  const view = viewOf(tensor, 'the first argument');
  const along = toIndex(axis, 'axis');
  /** @param {View} positions */
  const pick = (positions) => wrap(c.take({ tensor: view, indices: positions, axis: along }).out);
  return indices instanceof Tensor
    ? pick(viewOf(indices, 'indices'))
    : consume(toIndices(indices), pick);
}

/**
 * @typedef {object} AllCloseOptions
 * @property {number} [rtol] The tolerance relative to `b`, 1e-5 by default.
 * @property {number} [atol] The absolute tolerance, 1e-8 by default.
 */

/**
 * @param {unknown} a
 * @param {unknown} b
 */
function pairOf(a, b) {
  return { a: viewOf(a, 'the first argument'), b: viewOf(b, 'the second argument') };
}

/**
 * Whether the shapes, dtypes and values are the same. NaN equals NaN, and 0 equals -0. A dtype that
 * has only bits compares those.
 * @param {Tensor} a
 * @param {Tensor} b
 * @param {never[]} extra
 * @returns {boolean}
 */
export function equals(a, b, ...extra) {
  refuseExtra(extra);
  return c.equals(pairOf(a, b)).answer;
}

/**
 * Whether the shapes are the same, and `|a - b| <= atol + rtol * |b|` everywhere, as in
 * `numpy.allclose`. The dtypes are real, and may differ. NaN is close to nothing.
 * @param {Tensor} a
 * @param {Tensor} b
 * @param {AllCloseOptions} [options]
 * @param {never[]} extra
 * @returns {boolean}
 */
export function allClose(a, b, options, ...extra) {
  refuseExtra(extra);
  const { rtol = 1e-5, atol = 1e-8 } = toOptions(options, ['rtol', 'atol']);
  if (typeof rtol !== 'number') throw invalid('rtol', 'a number', rtol);
  if (typeof atol !== 'number') throw invalid('atol', 'a number', atol);
  return c.all_close({ ...pairOf(a, b), rtol, atol }).answer;
}
