/**
 * Works after disposal too.
 * @param {View} view
 * @returns {Measures}
 */
export function measure(view: View): Measures;
/**
 * Checks and measures a shape, and allocates nothing. The result has a plain copy of it.
 * @param {unknown} shape
 * @param {DType} dtype
 */
export function measureShape(shape: unknown, dtype: DType): {
    shape: number[];
    numel: number;
    nbytes: number;
    contiguous: boolean;
    strides: readonly number[] | undefined;
    data: import("../arguments.js").TypedArray | undefined;
};
/**
 * @param {View} tensor
 * @param {boolean} writable
 */
export function requireData(tensor: View, writable: boolean): void;
/** @param {View} tensor */
export function isByteRun(tensor: View): boolean;
/**
 * The bytes that `numel` packed elements take. A bigint gives a bigint, exact up to 2^63 - 1.
 * @template {number | bigint} Count
 * @param {Count} numel
 * @param {DTypeLike} dtype
 * @returns {Count extends bigint ? bigint : number}
 */
export function dataSize<Count extends number | bigint>(numel: Count, dtype: DTypeLike): Count extends bigint ? bigint : number;
/**
 * Row-major strides, in elements: each is the product of the later dimensions.
 * @param {Integers} shape
 * @param {unknown[]} extra An order, such as NumPy's `'F'`, is refused. What `map` passes is not.
 * @returns {number[]}
 */
export function stridesFromShape(shape: Integers, ...extra: unknown[]): number[];
import { View } from './view.js';
import type { Measures } from './view.js';
import type { DType } from './dtype.js';
import type { DTypeLike } from './dtype.js';
import type { Integers } from '../arguments.js';
