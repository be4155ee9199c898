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
export const FLOAT: 0;
export const INT: 1;
export const UINT: 2;
export const COMPLEX: 3;
/** @type {Record<number, string>} */
export const KIND_DTYPES: Record<number, string>;
/**
 * A bigint for 64-bit integers, a boolean for `bool`, `[re, im]` for complex, otherwise a number.
 */
export type Value = number | bigint | boolean | [number, number];
import type { DType } from './dtype.js';
