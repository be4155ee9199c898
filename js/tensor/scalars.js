/** Single values: reading, writing and filling. */
import { toIndex, toIntegers } from '../arguments.js';
import { failure, invalid } from '../errors.js';
import * as c from '../generated/core/data.js';

/** @import { DType } from '../runtime/dtype.js' */
/** @import { Scalar } from '../runtime/tensor-types.js' */
/** @import { View } from '../runtime/view.js' */

/**
 * A bigint for 64-bit integers, a boolean for `bool`, `[re, im]` for complex, otherwise a number.
 * @typedef {number | bigint | boolean | [number, number]} Value
 */

/**
 * A bigint of more than 64 bits, as a number that `dtype` rounds in the same way.
 * @param {bigint} value
 * @param {DType} dtype
 */
function toNumber(value, dtype) {
  if (dtype.isInteger) throw failure('DLW_RANGE', `${value} is no value of ${dtype.name}`);
  const nearest = Number(value);
  const side = value > nearest ? 1 : value < nearest ? -1 : 0;
  return c.approximate_real({ nearest, side, dtype }).value;
}

/**
 * A caller's value, as C takes it.
 * @param {unknown} value
 * @param {DType} dtype What it will become.
 * @returns {Scalar}
 */
export function toScalar(value, dtype) {
  if (typeof value === 'number' || typeof value === 'boolean') return +value;
  if (typeof value === 'bigint') {
    const fits = BigInt.asIntN(64, value) === value || BigInt.asUintN(64, value) === value;
    return fits ? value : toNumber(value, dtype);
  }
  const [re, im] = dtype.isComplex && Array.isArray(value) && value.length === 2 ? value : [];
  if (typeof re === 'number' && typeof im === 'number') return [re, im];
  const expected = dtype.isComplex ? 'a number or [re, im]' : 'a number, a bigint or a boolean';
  throw invalid(`a value of ${dtype.name}`, expected, value);
}

/** @param {unknown[]} index */
function toPosition(index) {
  return toIntegers(index, 'index', 'an index', toIndex);
}

/**
 * @param {View} tensor
 * @param {unknown[]} index
 * @returns {Value}
 */
export function getValue(tensor, index) {
  const { value } = c.get({ tensor, index: toPosition(index), count: index.length });
  return tensor.dtype.isBool ? value !== 0 : value;
}

/**
 * @param {View} tensor
 * @param {unknown[]} index
 * @param {unknown} value
 */
export function setValue(tensor, index, value) {
  c.set({
    value: toScalar(value, tensor.dtype),
    tensor,
    index: toPosition(index),
    count: index.length,
  });
}

/**
 * @param {View} tensor
 * @param {unknown} value
 */
export function fill(tensor, value) {
  c.fill({ tensor, value: toScalar(value, tensor.dtype) });
}
