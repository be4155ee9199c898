/**
 * @param {DType} dtype
 * @returns {ArrayClass}
 */
export function arrayClassOf(dtype: DType): ArrayClass;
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
 * @param {View} view
 * @returns {ArrayBuffer} The elements in row-major order, packed.
 */
export function copyOut(view: View): ArrayBuffer;
/**
 * @param {unknown} source
 * @param {unknown} shape
 * @param {DType} dtype
 */
export function fromBytes(source: unknown, shape: unknown, dtype: DType): View;
/**
 * The view that each live `data` array was made from. It keeps their storage from collection.
 * @type {WeakMap<object, View>}
 */
export const dataViews: WeakMap<object, View>;
export type ArrayClass = {
    BYTES_PER_ELEMENT: number;
    new (buffer: ArrayBuffer, offset?: number, length?: number): TypedArray;
};
import type { DType } from './dtype.js';
import type { View } from './view.js';
import type { TypedArray } from '../arguments.js';
