/** Running sums, indices and ranges. */
import { isObject, refuseExtra, toIndex, toOptions } from '../arguments.js';
import { invalid } from '../errors.js';
import * as c from '../generated/math/sequences.js';
import { toDType } from '../runtime/dtype.js';
import { toScalar } from '../tensor/scalars.js';
import { viewOf, wrap } from '../tensor/tensor.js';

/** @import { Integer } from '../arguments.js' */
/** @import { DTypeLike } from '../runtime/dtype.js' */
/** @import { Tensor } from '../tensor/tensor.js' */

/**
 * The running sums along an axis. Integers give `int64`.
 * @param {Tensor} tensor
 * @param {Integer} [axis]
 * @param {never[]} extra
 * @returns {Tensor}
 */
export function cumsum(tensor, axis = -1, ...extra) {
  refuseExtra(extra);
  const view = viewOf(tensor, 'the first argument');
  return wrap(c.cumsum({ tensor: view, axis: toIndex(axis, 'axis') }).out);
}

/**
 * Where the elements that are not 0 lie, in row-major order.
 * @param {Tensor} tensor
 * @param {never[]} extra
 * @returns {Tensor} `int32`, with a row of indices for each.
 */
export function nonzero(tensor, ...extra) {
  refuseExtra(extra);
  return wrap(c.nonzero({ tensor: viewOf(tensor, 'the first argument') }).out);
}

/**
 * @typedef {object} ArangeOptions
 * @property {DTypeLike} [dtype] By default `float32`, or `int64` if an argument is a bigint.
 */

/**
 * @param {unknown} value
 * @param {string} name
 */
function toBound(value, name) {
  if (typeof value === 'number') return value;
  if (typeof value === 'bigint') return toScalar(value, toDType('int64'));
  throw invalid(name, 'a number or a bigint', value);
}

/**
 * The numbers from `start` up to, not including, `stop`. One number alone is `stop`, and the
 * options may follow any of the three.
 * @param {number | bigint} start
 * @param {number | bigint | ArangeOptions} [stop]
 * @param {number | bigint | ArangeOptions} [step]
 * @param {ArangeOptions} [options]
 * @returns {Tensor}
 */
export function arange(start, stop, step, options) {
  if (isObject(stop) && step === undefined && options === undefined) [stop, options] = [step, stop];
  if (isObject(step) && options === undefined) [step, options] = [undefined, step];
  const { dtype } = /** @type {ArangeOptions} */ (toOptions(options, ['dtype']));
  const { out } = c.arange({
    start: stop === undefined ? undefined : toBound(start, 'start'),
    stop: toBound(stop === undefined ? start : stop, 'stop'),
    step: step === undefined ? undefined : toBound(step, 'step'),
    options: { dtype: dtype === undefined ? undefined : toDType(dtype) },
  });
  return wrap(out);
}
