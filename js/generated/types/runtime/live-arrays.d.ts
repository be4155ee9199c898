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
 * @param {View} view A run of bytes.
 * @param {Uint8Array} bytes As many as it has.
 */
export function writeBytes(view: View, bytes: Uint8Array): void;
/** @import { TypedArray } from '../arguments.js' */
/** @import { ArrayClass } from './dtype.js' */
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
