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
/** @param {TypedArray} array */
export function dtypeOfArray(array: TypedArray): DType;
/**
 * @param {unknown} values
 * @param {number[] | undefined} shape
 * @param {DType | undefined} wanted
 */
export function fromValues(values: unknown, shape: number[] | undefined, wanted: DType | undefined): View;
/**
 * @param {View} view
 * @returns {unknown}
 */
export function toValues(view: View): unknown;
/**
 * A bigint for 64-bit integers, a boolean for `bool`, `[re, im]` for complex, otherwise a number.
 */
export type Value = number | bigint | boolean | [number, number];
import type { DType } from './dtype.js';
import type { TypedArray } from '../arguments.js';
import type { View } from './view.js';
