/**
 * Writes a value into the slots that `floats` and `bits` both cover, from `at` on.
 * @param {unknown} value
 * @param {DType} dtype What it will become.
 * @param {Float64Array} floats
 * @param {BigUint64Array} bits
 * @param {number} at
 * @returns {number} Its kind.
 */
export function encodeValue(value: unknown, dtype: DType, floats: Float64Array, bits: BigUint64Array, at: number): number;
/**
 * @param {unknown} value
 * @param {DType} dtype
 */
export function putScalar(value: unknown, dtype: DType): void;
/**
 * @param {DType} dtype What it was read from.
 * @returns {Value}
 */
export function takeScalar(dtype: DType): Value;
/** @import { DType } from './dtype.js' */
/**
 * A bigint for 64-bit integers, a boolean for `bool`, `[re, im]` for complex, otherwise a number.
 * @typedef {number | bigint | boolean | [number, number]} Value
 */
/** C's `dlw_scalar_kind`, and the dtype of each. */
export const FLOAT: 0;
export const COMPLEX: 3;
export const KIND_DTYPES: string[];
/**
 * A bigint for 64-bit integers, a boolean for `bool`, `[re, im]` for complex, otherwise a number.
 */
export type Value = number | bigint | boolean | [number, number];
import type { DType } from './dtype.js';
