/** @import { TypedArray } from '../arguments.js' */
/** @import { DType } from '../runtime/dtype.js' */
/** @import { View } from '../runtime/view.js' */
/**
 * Outside linear memory.
 * @param {number} nbytes
 */
export function allocateBytes(nbytes: number): Uint8Array<ArrayBuffer>;
/**
 * @param {View} view
 * @param {DType} dtype
 * @param {unknown} [out]
 * @returns {TypedArray<ArrayBuffer>}
 */
export function toTypedArray(view: View, dtype: DType, out?: unknown): TypedArray<ArrayBuffer>;
import type { View } from '../runtime/view.js';
import type { DType } from '../runtime/dtype.js';
import type { TypedArray } from '../arguments.js';
