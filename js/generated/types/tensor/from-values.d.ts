/** @param {TypedArray} array */
export function dtypeOfArray(array: TypedArray): DType;
/**
 * @param {unknown} values
 * @param {number[] | undefined} shape
 * @param {DType | undefined} wanted
 */
export function fromValues(values: unknown, shape: number[] | undefined, wanted: DType | undefined): View;
import type { TypedArray } from '../arguments.js';
import type { DType } from '../runtime/dtype.js';
import type { View } from '../runtime/view.js';
