/**
 * Each element with its sign changed.
 * @param {Tensor} tensor
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function neg(tensor: Tensor, options?: ElementwiseOptions): Tensor;
/**
 * The magnitude of each element.
 * @param {Tensor} tensor
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function abs(tensor: Tensor, options?: ElementwiseOptions): Tensor;
/**
 * Rounds down.
 * @param {Tensor} tensor
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function floor(tensor: Tensor, options?: ElementwiseOptions): Tensor;
/**
 * Rounds up.
 * @param {Tensor} tensor
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function ceil(tensor: Tensor, options?: ElementwiseOptions): Tensor;
/**
 * Rounds to the nearest whole number, and halves to the even one.
 * @param {Tensor} tensor
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function round(tensor: Tensor, options?: ElementwiseOptions): Tensor;
/**
 * The square root. Integers give `float32`.
 * @param {Tensor} tensor
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function sqrt(tensor: Tensor, options?: ElementwiseOptions): Tensor;
/**
 * e to the power of each element. Integers give `float32`.
 * @param {Tensor} tensor
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function exp(tensor: Tensor, options?: ElementwiseOptions): Tensor;
/**
 * The natural logarithm. Integers give `float32`.
 * @param {Tensor} tensor
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function log(tensor: Tensor, options?: ElementwiseOptions): Tensor;
/**
 * The hyperbolic tangent. Integers give `float32`.
 * @param {Tensor} tensor
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function tanh(tensor: Tensor, options?: ElementwiseOptions): Tensor;
import type { Tensor } from '../tensor/tensor.js';
import type { ElementwiseOptions } from './result.js';
