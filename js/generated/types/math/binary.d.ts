/**
 * `a + b`.
 * @param {Operand} a
 * @param {Operand} b
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function add(a: Operand, b: Operand, options?: ElementwiseOptions): Tensor;
/**
 * `a - b`.
 * @param {Operand} a
 * @param {Operand} b
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function sub(a: Operand, b: Operand, options?: ElementwiseOptions): Tensor;
/**
 * `a * b`.
 * @param {Operand} a
 * @param {Operand} b
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function mul(a: Operand, b: Operand, options?: ElementwiseOptions): Tensor;
/**
 * `a / b`. Integers give `float32`.
 * @param {Operand} a
 * @param {Operand} b
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function div(a: Operand, b: Operand, options?: ElementwiseOptions): Tensor;
/**
 * `a` to the power of `b`. Integers give `float32`.
 * @param {Operand} a
 * @param {Operand} b
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function pow(a: Operand, b: Operand, options?: ElementwiseOptions): Tensor;
/**
 * The lesser of each pair, or NaN if either is.
 * @param {Operand} a
 * @param {Operand} b
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function minimum(a: Operand, b: Operand, options?: ElementwiseOptions): Tensor;
/**
 * The greater of each pair, or NaN if either is.
 * @param {Operand} a
 * @param {Operand} b
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function maximum(a: Operand, b: Operand, options?: ElementwiseOptions): Tensor;
/**
 * `a == b`, as `bool`.
 * @param {Operand} a
 * @param {Operand} b
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function eq(a: Operand, b: Operand, options?: ElementwiseOptions): Tensor;
/**
 * `a != b`, as `bool`.
 * @param {Operand} a
 * @param {Operand} b
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function ne(a: Operand, b: Operand, options?: ElementwiseOptions): Tensor;
/**
 * `a < b`, as `bool`.
 * @param {Operand} a
 * @param {Operand} b
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function lt(a: Operand, b: Operand, options?: ElementwiseOptions): Tensor;
/**
 * `a <= b`, as `bool`.
 * @param {Operand} a
 * @param {Operand} b
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function le(a: Operand, b: Operand, options?: ElementwiseOptions): Tensor;
/**
 * `a > b`, as `bool`.
 * @param {Operand} a
 * @param {Operand} b
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function gt(a: Operand, b: Operand, options?: ElementwiseOptions): Tensor;
/**
 * `a >= b`, as `bool`.
 * @param {Operand} a
 * @param {Operand} b
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function ge(a: Operand, b: Operand, options?: ElementwiseOptions): Tensor;
/**
 * `a` where the condition holds, and `b` elsewhere.
 * @param {Tensor} condition `bool` or `uint1`.
 * @param {Operand} a
 * @param {Operand} b
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function where(condition: Tensor, a: Operand, b: Operand, options?: ElementwiseOptions): Tensor;
/**
 * Raises each element to `min`, and then lowers it to `max`. One of the two may be `null`.
 * @param {Tensor} tensor
 * @param {Operand | null} [min]
 * @param {Operand | null} [max]
 * @param {ElementwiseOptions} [options]
 * @returns {Tensor}
 */
export function clamp(tensor: Tensor, min?: Operand | null, max?: Operand | null, options?: ElementwiseOptions): Tensor;
/**
 * A number counts as a float, a bigint as an integer, and a boolean as a `bool`.
 */
export type Operand = Tensor | number | bigint | boolean;
import type { ElementwiseOptions } from './result.js';
import { Tensor } from '../tensor/tensor.js';
