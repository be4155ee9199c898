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
import type { TypedArray } from '../arguments.js';
import type { DType } from './dtype.js';
import type { View } from './view.js';
