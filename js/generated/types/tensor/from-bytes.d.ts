/** @import { DType } from '../runtime/dtype.js' */
/** @import { View } from '../runtime/view.js' */
/**
 * @param {Uint8Array} bytes
 * @param {View} layout What they are to be.
 */
export function requireLength(bytes: Uint8Array, layout: View): void;
/**
 * @param {unknown} source
 * @param {unknown} shape
 * @param {DType} dtype
 */
export function fromBytes(source: unknown, shape: unknown, dtype: DType): View;
import type { View } from '../runtime/view.js';
import type { DType } from '../runtime/dtype.js';
