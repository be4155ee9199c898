/**
 * @param {View} view
 * @param {boolean} ownBytes Whether the view must be a run of bytes that no other element shares.
 */
export function addressOf(view: View, ownBytes: boolean): number;
/**
 * @param {View} view
 * @param {ArrayClass} [Class]
 * @returns {TypedArray} Over linear memory.
 */
export function liveArray(view: View, Class?: ArrayClass): TypedArray;
/**
 * The bytes that a view of whole bytes reaches, counted from position 0. It serves meta tensors of any size.
 * @param {View} view
 * @returns {{first: number, end: number}} With no elements, the two are equal.
 */
export function byteSpan(view: View): {
    first: number;
    end: number;
};
/**
 * The array that `data` gives.
 * @param {View} view
 */
export function dataOf(view: View): TypedArray;
/**
 * Lends `read` the elements in row-major order, packed. They are copied only if they must be.
 * @template Result
 * @param {View} view
 * @param {(bytes: Uint8Array) => Result} read
 */
export function withBytes<Result>(view: View, read: (bytes: Uint8Array) => Result): Result;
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
/**
 * A row-major copy of the elements that a meta view picks from `bytes`.
 * @param {View} layout
 * @param {Uint8Array} bytes
 */
export function gather(layout: View, bytes: Uint8Array): View;
/**
 * @param {unknown} source
 * @param {unknown} shape
 * @param {DType} dtype
 */
export function fromBytes(source: unknown, shape: unknown, dtype: DType): View;
/** @import { TypedArray } from '../arguments.js' */
/** @import { ArrayClass, DType } from './dtype.js' */
/** @import { View } from './view.js' */
/**
 * The view behind each live `data` array, and behind each runtime's tensor that is lent one. It keeps
 * their storage from collection.
 * @type {WeakMap<object, View>}
 */
export const dataViews: WeakMap<object, View>;
import type { View } from './view.js';
import type { ArrayClass } from './dtype.js';
import type { TypedArray } from '../arguments.js';
import type { DType } from './dtype.js';
