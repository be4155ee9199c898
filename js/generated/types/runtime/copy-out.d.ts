/**
 * @param {View} view
 * @param {DType} dtype
 * @param {unknown} [out]
 * @returns {TypedArray<ArrayBuffer>}
 */
export function toTypedArray(view: View, dtype: DType, out?: unknown): TypedArray<ArrayBuffer>;
import type { View } from './view.js';
import type { DType } from './dtype.js';
import type { TypedArray } from '../arguments.js';
