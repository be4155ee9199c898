/** Between views and typed arrays of their raw bytes. */
import { isTypedArray, toBytes } from '../arguments.js';
import { failure, kindOf, quote } from '../errors.js';
import { check, putIntegers } from './exchange.js';
import { copyIn, lend, runtime } from './module.js';
import { sliceView } from './slices.js';
import { expose, memoryStats } from './storage.js';
import {
  build,
  cast,
  consume,
  create,
  EMPTY,
  measure,
  measureShape,
  requireData,
  requireLive,
  shapeOf,
  subject,
  takeOwner,
  takeView,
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

/** A piece of this size is still in the cache when it is copied out. */
const PIECE_BYTES = 2 ** 18;

/**
 * @param {View} view
 * @param {DType} dtype
 * @param {Uint8Array} bytes
 */
function castInPieces(view, dtype, bytes) {
  const source = measure(view).contiguous
    ? takeView(subject(view).view(putIntegers([-1])), view)
    : view;
  const [rows] = source.dims;
  // Any 8 rows fill whole bytes. A shared array may be the tensor's own, and gets one piece.
  const isShared = kindOf(bytes.buffer) !== 'ArrayBuffer';
  const step = isShared ? rows : 8 * Math.ceil((rows * PIECE_BYTES) / 8 / (bytes.length + 1));
  let done = 0;
  let row = 0;
  do {
    consume(cast(sliceView(source, [[row, (row += step)]]), dtype), (piece) => {
      const part = liveArray(piece, Uint8Array);
      bytes.set(/** @type {Uint8Array} */ (part), done);
      done += part.length;
    });
  } while (row < rows);
}

/**
 * @param {View} view
 * @param {DType} dtype
 * @param {unknown} [out]
 * @returns {TypedArray<ArrayBuffer>}
 */
export function toTypedArray(view, dtype, out) {
  requireData(view, false);
  const { ArrayClass } = dtype;
  const { nbytes } = dtype === view.dtype ? measure(view) : measureShape(shapeOf(view), dtype);
  const length = nbytes / ArrayClass.BYTES_PER_ELEMENT;
  const result = out === undefined ? new ArrayClass(allocateBytes(nbytes).buffer) : out;
  if (!isTypedArray(result) || kindOf(result) !== ArrayClass.name || result.length !== length) {
    const given = `${quote(out)}${isTypedArray(out) ? ` of ${out.length}` : ''}`;
    throw failure('DLW_INVALID', `out must be a ${ArrayClass.name} of ${length}, not ${given}`);
  }
  const bytes = toBytes(result, 'out');
  if (dtype === view.dtype && subject(view).is_byte_run()) withBytes(view, (run) => bytes.set(run));
  else castInPieces(view, dtype, bytes);
  return /** @type {TypedArray<ArrayBuffer>} */ (result);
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
