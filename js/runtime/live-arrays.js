/** Typed arrays over a view's own bytes in linear memory. */
import { failure } from '../errors.js';
import { address_of } from '../generated/core/metadata.js';
import { cast } from './create.js';
import { copyIn } from './linear-memory.js';
import { isByteRun, measure } from './measures.js';
import { runtime } from './module.js';
import { consume } from './ownership.js';
import { expose } from './storage.js';
import { requireLive } from './view.js';

/** @import { TypedArray } from '../arguments.js' */
/** @import { ArrayClass } from './dtype.js' */
/** @import { View } from './view.js' */

/**
 * The view behind each live `data` array, and behind each runtime's tensor that is lent one. It keeps
 * their storage from collection.
 * @type {WeakMap<object, View>}
 */
export const dataViews = new WeakMap();

/**
 * @param {View} view
 * @param {boolean} ownBytes Whether the view must be a run of bytes that no other element shares.
 */
export function addressOf(view, ownBytes) {
  return address_of({ tensor: view, own_bytes: ownBytes }).address;
}

/**
 * @param {View} view
 * @param {ArrayClass} [Class]
 * @returns {TypedArray} Over linear memory.
 */
export function liveArray(view, Class = view.dtype.ArrayClass) {
  const address = addressOf(view, true);
  const size = Class.BYTES_PER_ELEMENT;
  if (address % size !== 0) {
    throw failure(
      'DLW_LAYOUT',
      `address ${address} is not aligned for ${view.dtype.name}: clone it`,
    );
  }
  return new Class(runtime().memory.buffer, address, measure(view).nbytes / size);
}

/**
 * The array that `data` gives.
 * @param {View} view
 */
export function dataOf(view) {
  requireLive(view);
  const measures = measure(view);
  if (measures.data === undefined) {
    dataViews.set((measures.data = liveArray(view)), view);
    expose(view.storage);
  }
  return measures.data;
}

/**
 * Lends `read` the elements in row-major order, packed. They are copied only if they must be.
 * @template Result
 * @param {View} view
 * @param {(bytes: Uint8Array) => Result} read
 */
export function withBytes(view, read) {
  /** @param {View} source */
  const lendBytes = (source) => read(/** @type {Uint8Array} */ (liveArray(source, Uint8Array)));
  return isByteRun(view) ? lendBytes(view) : consume(cast(view, view.dtype), lendBytes);
}

/**
 * @param {View} view A run of bytes.
 * @param {Uint8Array} bytes As many as it has.
 */
export function writeBytes(view, bytes) {
  copyIn(bytes, addressOf(view, true));
}
