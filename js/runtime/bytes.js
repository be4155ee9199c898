/** A view's raw bytes, as typed arrays. */
import { toBytes } from '../arguments.js';
import { failure } from '../errors.js';
import { check } from './exchange.js';
import { copyIn, lend, runtime } from './module.js';
import { expose, memoryStats } from './storage.js';
import {
  build,
  cast,
  consume,
  create,
  EMPTY,
  measure,
  measureShape,
  requireLive,
  subject,
  takeOwner,
} from './view.js';

/** @import { TypedArray } from '../arguments.js' */
/** @import { ArrayClass, DType } from './dtype.js' */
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
  check(subject(view).address(ownBytes));
  return runtime().numbers[0];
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
 * The bytes that a view of whole bytes reaches, counted from position 0. It serves meta tensors of any size.
 * @param {View} view
 * @returns {{first: number, end: number}} With no elements, the two are equal.
 */
export function byteSpan(view) {
  check(subject(view).byte_span());
  const [first, end] = runtime().numbers;
  return { first, end };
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
  return subject(view).is_byte_run() ? lendBytes(view) : consume(cast(view, view.dtype), lendBytes);
}

/**
 * Outside linear memory.
 * @param {number} nbytes
 */
export function allocateBytes(nbytes) {
  try {
    return new Uint8Array(nbytes);
  } catch (cause) {
    const { liveBytes } = memoryStats();
    throw failure(
      'DLW_NO_MEMORY',
      `cannot allocate ${nbytes} bytes for an ArrayBuffer (liveBytes ${liveBytes})`,
      { cause },
    );
  }
}

/**
 * @param {View} view
 * @returns {ArrayBuffer}
 */
export function copyOut(view) {
  return withBytes(view, (bytes) => {
    const copy = allocateBytes(bytes.length);
    copy.set(bytes);
    return copy.buffer;
  });
}

/**
 * A row-major copy of the elements that a meta view picks from `bytes`.
 * @param {View} layout
 * @param {Uint8Array} bytes
 */
export function gather(layout, bytes) {
  return takeOwner(
    lend(bytes, () => subject(layout).gather(bytes.length)),
    layout.dtype,
  );
}

/**
 * @param {unknown} source
 * @param {unknown} shape
 * @param {DType} dtype
 */
export function fromBytes(source, shape, dtype) {
  const wanted = measureShape(shape, dtype);
  const bytes = toBytes(source, 'bytes');
  if (wanted.nbytes !== bytes.length) {
    const label = `${dtype.name}[${wanted.shape.join(', ')}]`;
    throw failure('DLW_INVALID', `${label} takes ${wanted.nbytes} bytes, not ${bytes.length}`);
  }
  return build(create(EMPTY, wanted.shape, dtype), (view) => copyIn(bytes, addressOf(view, true)));
}
