/**
 * A caller's value, as C takes it.
 * @param {unknown} value
 * @param {DType} dtype What it will become.
 * @returns {Scalar}
 */
export function toScalar(value: unknown, dtype: DType): Scalar;
/**
 * @param {View} tensor
 * @param {unknown[]} index
 * @returns {Value}
 */
export function getValue(tensor: View, index: unknown[]): Value;
/**
 * @param {View} tensor
 * @param {unknown[]} index
 * @param {unknown} value
 */
export function setValue(tensor: View, index: unknown[], value: unknown): void;
/**
 * @param {View} tensor
 * @param {unknown} value
 */
export function fill(tensor: View, value: unknown): void;
/**
 * A bigint for 64-bit integers, a boolean for `bool`, `[re, im]` for complex, otherwise a number.
 */
export type Value = number | bigint | boolean | [number, number];
import type { DType } from '../runtime/dtype.js';
import type { Scalar } from '../runtime/tensor-types.js';
import type { View } from '../runtime/view.js';
