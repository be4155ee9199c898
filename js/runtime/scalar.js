/** Single values, between JS and C's `dlw_scalar`. */
import { failure, invalid } from '../errors.js';
import { dlw_scalar_kind } from '../generated/core.js';
import { runtime } from './module.js';

/** @import { DType } from './dtype.js' */

/**
 * A bigint for 64-bit integers, a boolean for `bool`, `[re, im]` for complex, otherwise a number.
 * @typedef {number | bigint | boolean | [number, number]} Value
 */

export const { float: FLOAT, int: INT, uint: UINT, complex: COMPLEX } = dlw_scalar_kind;

/** @type {Record<number, string>} */
export const KIND_DTYPES = {
  [FLOAT]: 'float64',
  [INT]: 'int64',
  [UINT]: 'uint64',
  [COMPLEX]: 'complex128',
};

/**
 * A bigint of more than 64 bits, as a number that `dtype` rounds in the same way.
 * @param {bigint} value
 * @param {DType} dtype
 */
function toNumber(value, dtype) {
  if (dtype.isInteger) throw failure('DLW_RANGE', `${value} is no value of ${dtype.name}`);
  const nearest = Number(value);
  const side = value > nearest ? 1 : value < nearest ? -1 : 0;
  return runtime().core.approximate_real(nearest, side, dtype.word);
}

/**
 * Writes a value into the slots that `floats` and `bits` both cover, from `at` on.
 * @param {unknown} value
 * @param {DType} dtype What it will become.
 * @param {Float64Array} floats
 * @param {BigUint64Array} bits
 * @param {number} at
 * @returns {number} Its kind.
 */
export function encodeValue(value, dtype, floats, bits, at) {
  if (typeof value === 'number' || typeof value === 'boolean') {
    floats[at] = +value;
    return FLOAT;
  }
  if (typeof value === 'bigint') {
    bits[at] = value;
    if (BigInt.asIntN(64, value) === value) return INT;
    if (bits[at] === value) return UINT;
    floats[at] = toNumber(value, dtype);
    return FLOAT;
  }
  const isPair = dtype.isComplex && Array.isArray(value) && value.length === 2;
  const parts = isPair ? [value[0], value[1]] : [];
  if (typeof parts[0] !== 'number' || typeof parts[1] !== 'number') {
    const expected = dtype.isComplex ? 'a number or [re, im]' : 'a number, a bigint or a boolean';
    throw invalid(`a value of ${dtype.name}`, expected, value);
  }
  floats.set(parts, at);
  return COMPLEX;
}

/**
 * @param {unknown} value
 * @param {DType} dtype
 */
export function putScalar(value, dtype) {
  const { scalarKind, scalarFloats, scalarBits } = runtime();
  scalarKind[0] = encodeValue(value, dtype, scalarFloats, scalarBits, 0);
}

/**
 * @param {DType} dtype What it was read from.
 * @returns {Value}
 */
export function takeScalar(dtype) {
  const { scalarKind, scalarFloats, scalarBits } = runtime();
  const kind = scalarKind[0];
  if (kind === FLOAT) return dtype.isBool ? scalarFloats[0] !== 0 : scalarFloats[0];
  if (kind === COMPLEX) return [scalarFloats[0], scalarFloats[1]];
  return kind === INT ? BigInt.asIntN(64, scalarBits[0]) : scalarBits[0];
}
