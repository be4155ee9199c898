/** The elementwise operations on two and three operands. */
import { invalid } from '../errors.js';
import * as c from '../generated/math/binary.js';
import { toDType } from '../runtime/dtype.js';
import { toScalar } from '../tensor/scalars.js';
import { Tensor, viewOf } from '../tensor/tensor.js';
import { intoResult } from './result.js';

/** @import { ElementwiseOptions } from './result.js' */

/**
 * A number counts as a float, a bigint as an integer, and a boolean as a `bool`.
 * @typedef {Tensor | number | bigint | boolean} Operand
 */

/** @param {unknown} value */
function isFloat(value) {
  if (!(value instanceof Tensor)) return typeof value === 'number';
  const { dtype } = viewOf(value, 'an operand');
  return !dtype.isInteger && !dtype.isBool;
}

/**
 * @param {unknown} value
 * @param {string} name
 * @param {unknown[]} others The operands that it meets.
 * @returns {c.dlw_operand}
 */
function toOperand(value, name, ...others) {
  if (value instanceof Tensor) return { tensor: viewOf(value, name) };
  if (typeof value === 'number') return { scalar: value };
  if (typeof value === 'boolean') return { scalar: BigInt(value), is_bool: true };
  if (typeof value !== 'bigint') {
    throw invalid(name, 'a Tensor, a number, a bigint or a boolean', value);
  }
  // C takes integers of up to 64 bits. A longer one can still meet a float.
  return { scalar: toScalar(value, toDType(others.some(isFloat) ? 'float64' : 'int64')) };
}

/**
 * @param {number} operation
 * @param {unknown} first
 * @param {unknown} second
 * @param {ElementwiseOptions | undefined} given
 */
function combine(operation, first, second, given) {
  const a = toOperand(first, 'the first argument', second);
  const b = toOperand(second, 'the second argument', first);
  return intoResult(given, (options) => c.binary({ operation, a, b, options }));
}

/**
 * `a + b`.
 * @param {Operand} a
 * @param {Operand} b
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function add(a, b, options) {
  return combine(c.dlw_binary.add, a, b, options);
}

/**
 * `a - b`.
 * @param {Operand} a
 * @param {Operand} b
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function sub(a, b, options) {
  return combine(c.dlw_binary.sub, a, b, options);
}

/**
 * `a * b`.
 * @param {Operand} a
 * @param {Operand} b
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function mul(a, b, options) {
  return combine(c.dlw_binary.mul, a, b, options);
}

/**
 * `a / b`. Integers give `float32`.
 * @param {Operand} a
 * @param {Operand} b
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function div(a, b, options) {
  return combine(c.dlw_binary.div, a, b, options);
}

/**
 * `a` to the power of `b`. Integers give `float32`.
 * @param {Operand} a
 * @param {Operand} b
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function pow(a, b, options) {
  return combine(c.dlw_binary.pow, a, b, options);
}

/**
 * The lesser of each pair, or NaN if either is.
 * @param {Operand} a
 * @param {Operand} b
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function minimum(a, b, options) {
  return combine(c.dlw_binary.minimum, a, b, options);
}

/**
 * The greater of each pair, or NaN if either is.
 * @param {Operand} a
 * @param {Operand} b
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function maximum(a, b, options) {
  return combine(c.dlw_binary.maximum, a, b, options);
}

/**
 * `a == b`, as `bool`.
 * @param {Operand} a
 * @param {Operand} b
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function eq(a, b, options) {
  return combine(c.dlw_binary.eq, a, b, options);
}

/**
 * `a != b`, as `bool`.
 * @param {Operand} a
 * @param {Operand} b
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function ne(a, b, options) {
  return combine(c.dlw_binary.ne, a, b, options);
}

/**
 * `a < b`, as `bool`.
 * @param {Operand} a
 * @param {Operand} b
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function lt(a, b, options) {
  return combine(c.dlw_binary.lt, a, b, options);
}

/**
 * `a <= b`, as `bool`.
 * @param {Operand} a
 * @param {Operand} b
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function le(a, b, options) {
  return combine(c.dlw_binary.le, a, b, options);
}

/**
 * `a > b`, as `bool`.
 * @param {Operand} a
 * @param {Operand} b
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function gt(a, b, options) {
  return combine(c.dlw_binary.gt, a, b, options);
}

/**
 * `a >= b`, as `bool`.
 * @param {Operand} a
 * @param {Operand} b
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function ge(a, b, options) {
  return combine(c.dlw_binary.ge, a, b, options);
}

/**
 * `a` where the condition holds, and `b` elsewhere.
 * @param {Tensor} condition `bool` or `uint1`.
 * @param {Operand} a
 * @param {Operand} b
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function where(condition, a, b, options) {
  const operands = {
    condition: viewOf(condition, 'the condition'),
    a: toOperand(a, 'the second argument', b),
    b: toOperand(b, 'the third argument', a),
  };
  return intoResult(options, (checked) => c.where({ ...operands, options: checked }));
}

/**
 * Raises each element to `min`, and then lowers it to `max`. One of the two may be `null`.
 * @param {Tensor} tensor
 * @param {Operand | null} [min]
 * @param {Operand | null} [max]
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function clamp(tensor, min = null, max = null, options = undefined) {
  const operands = {
    tensor: viewOf(tensor, 'the first argument'),
    min: min === null ? undefined : toOperand(min, 'min', tensor, max),
    max: max === null ? undefined : toOperand(max, 'max', tensor, min),
  };
  return intoResult(options, (checked) => c.clamp({ ...operands, options: checked }));
}
