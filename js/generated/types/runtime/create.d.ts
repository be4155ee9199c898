/** @import { Device } from './device.js' */
/** @import { DType } from './dtype.js' */
/** @import { View } from './view.js' */
/**
 * A caller's shape and strides, as C takes them.
 * @param {unknown} sizes
 * @param {unknown} [steps] `undefined` for row-major.
 */
export function toLayout(sizes: unknown, steps?: unknown): {
    shape: number[];
    strides: number[] | undefined;
    ndim: number;
};
/**
 * @param {unknown} sizes
 * @param {DType} dtype
 * @param {unknown} [steps]
 */
export function createEmpty(sizes: unknown, dtype: DType, steps?: unknown): View;
/**
 * @param {unknown} sizes
 * @param {DType} dtype
 */
export function createZeros(sizes: unknown, dtype: DType): View;
/**
 * @param {unknown} sizes
 * @param {DType} dtype
 * @param {unknown} [steps]
 * @param {Device} [onDevice]
 */
export function createMeta(sizes: unknown, dtype: DType, steps?: unknown, onDevice?: Device): View;
/**
 * A row-major copy.
 * @param {View} tensor
 * @param {DType} dtype
 * @param {boolean} [saturate]
 */
export function cast(tensor: View, dtype: DType, saturate?: boolean): View;
import type { DType } from './dtype.js';
import type { View } from './view.js';
import type { Device } from './device.js';
