/** A new tensor from a scalar, nested arrays or a typed array, by value. */
import { isList, isTypedArray, toBytes } from '../arguments.js';
import { failure, kindOf, quote } from '../errors.js';
import { write } from '../generated/core/data.js';
import { DLW_MAX_NDIM, DLW_PIECE_BYTES, dlw_scalar_kind } from '../generated/core/exchange.js';
import { require_values } from '../generated/core/metadata.js';
import { createEmpty } from '../runtime/create.js';
import { toDType } from '../runtime/dtype.js';
import { writeBytes } from '../runtime/live-arrays.js';
import { measure, measureShape } from '../runtime/measures.js';
import { build } from '../runtime/ownership.js';
import { kindOfScalar } from '../runtime/tensor-types.js';
import { toScalar } from './scalars.js';

/** @import { TypedArray } from '../arguments.js' */
/** @import { DType } from '../runtime/dtype.js' */
/** @import { View } from '../runtime/view.js' */

/** @type {Record<number, string>} */
const KIND_DTYPES = {
  [dlw_scalar_kind.float]: 'float64',
  [dlw_scalar_kind.int]: 'int64',
  [dlw_scalar_kind.uint]: 'uint64',
  [dlw_scalar_kind.complex]: 'complex128',
};

/** More than any shape with a complex pair, so that an array that holds itself ends. */
const MAX_DEPTH = DLW_MAX_NDIM + 2;

/**
 * @param {number[]} shape
 * @param {DType} dtype
 * @param {number} count The values that there are for it.
 */
function allocate(shape, dtype, count) {
  require_values({ dtype });
  const wanted = measureShape(shape, dtype);
  if (wanted.numel === count) return createEmpty(shape, dtype);
  throw failure('DLW_INVALID', `shape ${quote(shape)} takes ${wanted.numel} values, not ${count}`);
}

/**
 * @param {TypedArray} array
 * @param {DType} dtype
 */
function refuseIfAmbiguous(array, dtype) {
  const kind = kindOf(array);
  const { bits } = dtype.info;
  const couldBeBits =
    kind === 'Uint16Array'
      ? dtype.isFloat && bits === 16
      : kind === 'Uint8Array' && (bits < 8 || (dtype.isFloat && bits === 8));
  if (!couldBeBits) return;
  throw failure(
    'DLW_INVALID',
    `a ${kind} could hold the bits or the values of ${dtype.name}: for bits, use ` +
      `Tensor.fromBytes(array, shape, '${dtype.name}'); for values, Tensor.from(array).to('${dtype.name}')`,
  );
}

/**
 * Checks and casts values into a view's elements from number `first` on.
 * @param {View} tensor
 * @param {number} first
 * @param {Uint8Array} values
 * @param {DType} dtype Of the values.
 * @returns {number} How many there were.
 */
function writeRun(tensor, first, values, dtype) {
  const count = values.length / dtype.info.itemsize;
  write({ tensor, first, values, dtype, count });
  return count;
}

/** @param {TypedArray} array */
export function dtypeOfArray(array) {
  return toDType(
    kindOf(array)
      .replace(/Big|Clamped|Array/g, '')
      .toLowerCase(),
  );
}

/**
 * @param {TypedArray} array
 * @param {number[] | undefined} shape
 * @param {DType | undefined} wanted
 */
function fromTypedArray(array, shape, wanted) {
  const source = dtypeOfArray(array);
  const dtype = wanted ?? source;
  refuseIfAmbiguous(array, dtype);
  const bytes = toBytes(array, 'values');
  const size = source.info.itemsize;
  const count = bytes.length / size;
  return build(allocate(shape ?? [count], dtype, count), (view) => {
    if (dtype === source) return writeBytes(view, bytes);
    for (let done = 0; done < bytes.length; done += DLW_PIECE_BYTES) {
      writeRun(view, done / size, bytes.subarray(done, done + DLW_PIECE_BYTES), source);
    }
  });
}

/**
 * Visits the innermost arrays in order, and refuses ragged ones.
 * @param {unknown} node
 * @param {number[]} shape At least one axis.
 * @param {(row: ArrayLike<unknown>, length: number) => void} visit
 */
function eachRow(node, shape, visit, depth = 0) {
  if (!isList(node) || node.length !== shape[depth]) {
    throw failure(
      'DLW_INVALID',
      `the values are ragged: at depth ${depth}, ${quote(node)} is no array of ${shape[depth]}`,
    );
  }
  if (depth === shape.length - 1) return visit(node, shape[depth]);
  for (let i = 0; i < shape[depth]; i++) eachRow(node[i], shape, visit, depth + 1);
}

/**
 * @param {unknown[]} values
 * @param {number[]} shape
 */
function inferDType(values, shape) {
  const types = new Set();
  let last = '';
  eachRow(values, shape, (row, length) => {
    for (let i = 0; i < length && last !== 'undefined'; i++) {
      const type = typeof row[i];
      if (type !== last) types.add((last = type));
    }
  });
  if (types.has('bigint')) return toDType('int64');
  return toDType(types.size === 1 && types.has('boolean') ? 'bool' : 'float32');
}

/**
 * Hands values to C in runs of one kind.
 * @param {View} view
 * @param {unknown[]} values
 * @param {number[]} shape
 */
function writeValues(view, values, shape) {
  const floats = new Float64Array(Math.min(2 * measure(view).numel, DLW_PIECE_BYTES / 8));
  const integers = new BigInt64Array(floats.buffer);
  /** @type {number} */
  let kind = dlw_scalar_kind.float;
  let first = 0;
  let slots = 0;
  const flush = () => {
    first += writeRun(
      view,
      first,
      new Uint8Array(floats.buffer, 0, 8 * slots),
      toDType(KIND_DTYPES[kind]),
    );
    slots = 0;
  };
  eachRow(values, shape, (row, length) => {
    for (let i = 0; i < length; i++) {
      const scalar = toScalar(row[i], view.dtype);
      const next = kindOfScalar(scalar);
      if (next !== kind || slots === floats.length) flush();
      kind = next;
      if (typeof scalar === 'number') floats[slots++] = scalar;
      else if (typeof scalar === 'bigint') integers[slots++] = scalar;
      else for (const part of scalar) floats[slots++] = part;
    }
  });
  flush();
}

/**
 * @param {unknown} values
 * @param {number[] | undefined} shape
 * @param {DType | undefined} wanted
 */
export function fromValues(values, shape, wanted) {
  if (isTypedArray(values)) return fromTypedArray(values, shape, wanted);
  // One more level around the values lets a scalar be a row.
  const wrapped = [values];
  /** @type {number[]} */
  const nesting = [];
  for (
    let node = /** @type {unknown} */ (wrapped);
    isList(node) && nesting.length <= MAX_DEPTH;
    node = node[0]
  ) {
    nesting.push(node.length);
  }
  if (wanted?.isComplex && nesting.at(-1) === 2) {
    const areReals =
      shape !== undefined &&
      measureShape(shape, wanted).numel === measureShape(nesting.slice(1), wanted).numel;
    if (!areReals) nesting.pop();
  }
  const count = measureShape(nesting.slice(1), toDType('bool')).numel;
  const dtype = wanted ?? inferDType(wrapped, nesting);
  return build(allocate(shape ?? nesting.slice(1), dtype, count), (view) =>
    writeValues(view, wrapped, nesting),
  );
}
