/** The elementwise operations on one operand. */
import * as c from '../generated/math/unary.js';
import { viewOf } from '../tensor/tensor.js';
import { intoResult } from './result.js';

/** @import { Tensor } from '../tensor/tensor.js' */
/** @import { ElementwiseOptions } from './result.js' */

/**
 * @param {number} operation
 * @param {Tensor} tensor
 * @param {ElementwiseOptions | undefined} given
 */
function map(operation, tensor, given) {
  const view = viewOf(tensor, 'the first argument');
  return intoResult(given, (options) => c.unary({ operation, tensor: view, options }));
}

/**
 * Each element with its sign changed.
 * @param {Tensor} tensor
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function neg(tensor, options) {
  return map(c.dlw_unary.neg, tensor, options);
}

/**
 * The magnitude of each element.
 * @param {Tensor} tensor
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function abs(tensor, options) {
  return map(c.dlw_unary.abs, tensor, options);
}

/**
 * Rounds down.
 * @param {Tensor} tensor
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function floor(tensor, options) {
  return map(c.dlw_unary.floor, tensor, options);
}

/**
 * Rounds up.
 * @param {Tensor} tensor
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function ceil(tensor, options) {
  return map(c.dlw_unary.ceil, tensor, options);
}

/**
 * Rounds to the nearest whole number, and halves to the even one.
 * @param {Tensor} tensor
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function round(tensor, options) {
  return map(c.dlw_unary.round, tensor, options);
}

/**
 * The square root. Integers give `float32`.
 * @param {Tensor} tensor
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function sqrt(tensor, options) {
  return map(c.dlw_unary.sqrt, tensor, options);
}

/**
 * e to the power of each element. Integers give `float32`.
 * @param {Tensor} tensor
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function exp(tensor, options) {
  return map(c.dlw_unary.exp, tensor, options);
}

/**
 * The natural logarithm. Integers give `float32`.
 * @param {Tensor} tensor
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function log(tensor, options) {
  return map(c.dlw_unary.log, tensor, options);
}

/**
 * The hyperbolic tangent. Integers give `float32`.
 * @param {Tensor} tensor
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function tanh(tensor, options) {
  return map(c.dlw_unary.tanh, tensor, options);
}
