/** Copies a view's elements out of linear memory. */
import { isTypedArray, toBytes } from '../arguments.js';
import { failure, kindOf, quote } from '../errors.js';
import { view_as } from '../generated/core/views.js';
import { cast } from '../runtime/create.js';
import { liveArray, withBytes } from '../runtime/live-arrays.js';
import { isByteRun, measure, measureShape, requireData } from '../runtime/measures.js';
import { consume } from '../runtime/ownership.js';
import { memoryStats } from '../runtime/storage.js';
import { shapeOf } from '../runtime/view.js';
import { sliceView } from './slices.js';

/** @import { TypedArray } from '../arguments.js' */
/** @import { DType } from '../runtime/dtype.js' */
/** @import { View } from '../runtime/view.js' */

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
    ? view_as({ tensor: view, shape: [-1], ndim: 1 }).view
    : view;
  const [rows] = source.dims;
  // Any 8 rows fill whole bytes. A shared array may be the tensor's own, and gets one piece.
  const isShared = kindOf(bytes.buffer) !== 'ArrayBuffer';
  const step = isShared ? rows : 8 * Math.ceil((rows * PIECE_BYTES) / 8 / (bytes.length + 1));
  let done = 0;
  let row = 0;
  do {
    consume(cast(sliceView(source, [[row, row + step]]), dtype), (piece) => {
      const part = liveArray(piece, Uint8Array);
      bytes.set(/** @type {Uint8Array} */ (part), done);
      done += part.length;
    });
    row += step;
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
  if (dtype === view.dtype && isByteRun(view)) withBytes(view, (run) => bytes.set(run));
  else castInPieces(view, dtype, bytes);
  return /** @type {TypedArray<ArrayBuffer>} */ (result);
}
