/** Values between JS and C: single ones, and whole tensors from and to arrays. */
import { isList, isTypedArray, toBytes } from '../arguments.js';
import { failure, invalid, kindOf, quote } from '../errors.js';
import { DLW_MAX_NDIM, dlw_scalar_kind, DLW_STAGE_BYTES } from '../generated/core.js';
import { addressOf, liveArray } from './bytes.js';
import { toDType } from './dtype.js';
import { check } from './exchange.js';
import { copyIn, runtime } from './module.js';
import {
  build,
  cast,
  consume,
  create,
  EMPTY,
  measure,
  measureShape,
  requireData,
  shapeOf,
  subject,
} from './view.js';

/** @import { TypedArray } from '../arguments.js' */
/** @import { DType } from './dtype.js' */
/** @import { View } from './view.js' */

/**
 * A bigint for 64-bit integers, a boolean for `bool`, `[re, im]` for complex, otherwise a number.
 * @typedef {number | bigint | boolean | [number, number]} Value
 */

const { float: FLOAT, int: INT, uint: UINT, complex: COMPLEX } = dlw_scalar_kind;

/** @type {Record<number, string>} */
const KIND_DTYPES = {
  [FLOAT]: 'float64',
  [INT]: 'int64',
  [UINT]: 'uint64',
  [COMPLEX]: 'complex128',
};

/**
 * A bigint of more than 64 bits, as a number that `dtype` rounds in the same way.
 * @param {bigint} value
 * @param {DType} dtype
 */
function toNumber(value, dtype) {
  if (dtype.isInteger) throw failure('DLW_RANGE', `${value} is no value of ${dtype.name}`);
  const nearest = Number(value);
  const side = value > nearest ? 1 : value < nearest ? -1 : 0;
  return runtime().core.approximate_real(nearest, side, dtype.word);
}

/**
 * Writes a value into the slots that `floats` and `bits` both cover, from `at` on.
 * @param {unknown} value
 * @param {DType} dtype What it will become.
 * @param {Float64Array} floats
 * @param {BigUint64Array} bits
 * @param {number} at
 * @returns {number} Its kind.
 */
function encodeValue(value, dtype, floats, bits, at) {
  if (typeof value === 'number' || typeof value === 'boolean') {
    floats[at] = +value;
    return FLOAT;
  }
  if (typeof value === 'bigint') {
    bits[at] = value;
    if (BigInt.asIntN(64, value) === value) return INT;
    if (bits[at] === value) return UINT;
    floats[at] = toNumber(value, dtype);
    return FLOAT;
  }
  const isPair = dtype.isComplex && Array.isArray(value) && value.length === 2;
  const parts = isPair ? [value[0], value[1]] : [];
  if (typeof parts[0] !== 'number' || typeof parts[1] !== 'number') {
    const expected = dtype.isComplex ? 'a number or [re, im]' : 'a number, a bigint or a boolean';
    throw invalid(`a value of ${dtype.name}`, expected, value);
  }
  floats.set(parts, at);
  return COMPLEX;
}

/**
 * @param {unknown} value
 * @param {DType} dtype
 */
export function putScalar(value, dtype) {
  const { scalarKind, scalarFloats, scalarBits } = runtime();
  scalarKind[0] = encodeValue(value, dtype, scalarFloats, scalarBits, 0);
}

/**
 * @param {DType} dtype What it was read from.
 * @returns {Value}
 */
export function takeScalar(dtype) {
  const { scalarKind, scalarFloats, scalarBits } = runtime();
  const kind = scalarKind[0];
  if (kind === FLOAT) return dtype.isBool ? scalarFloats[0] !== 0 : scalarFloats[0];
  if (kind === COMPLEX) return [scalarFloats[0], scalarFloats[1]];
  return kind === INT ? BigInt.asIntN(64, scalarBits[0]) : scalarBits[0];
}

const MAX_ARRAY_ITEMS = 2 ** 24;
/** More than any shape with a complex pair, so that an array that holds itself ends. */
const MAX_DEPTH = DLW_MAX_NDIM + 2;

/**
 * @param {number[]} shape
 * @param {DType} dtype
 * @param {number} count The values that there are for it.
 */
function allocate(shape, dtype, count) {
  check(runtime().core.require_values(dtype.word));
  const wanted = measureShape(shape, dtype);
  if (wanted.numel === count) return create(EMPTY, shape, dtype);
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
    if (dtype === source) return copyIn(bytes, addressOf(view, true));
    for (let done = 0; done < bytes.length; done += DLW_STAGE_BYTES) {
      const part = bytes.subarray(done, done + DLW_STAGE_BYTES);
      copyIn(part, runtime().stage);
      check(subject(view).write_staged(done / size, source.word, part.length / size));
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
 * Hands values to C in runs of one kind. A run waits outside the stage until it is whole, since a
 * getter may use the stage meanwhile.
 * @param {View} view
 * @param {unknown[]} values
 * @param {number[]} shape
 */
function writeValues(view, values, shape) {
  const floats = new Float64Array(Math.min(2 * measure(view).numel + 6, DLW_STAGE_BYTES / 8));
  const bits = new BigUint64Array(floats.buffer);
  /** @type {number} */
  let kind = FLOAT;
  let written = 0;
  let slots = 0;
  const flush = () => {
    const count = kind === COMPLEX ? slots / 2 : slots;
    const { word } = toDType(KIND_DTYPES[kind]);
    copyIn(new Uint8Array(floats.buffer, 0, 8 * slots), runtime().stage);
    check(subject(view).write_staged(written, word, count));
    written += count;
    bits.copyWithin(0, slots, slots + 2); // the value that ended the run
    slots = 0;
  };
  eachRow(values, shape, (row, length) => {
    for (let i = 0; i < length; i++) {
      const next = encodeValue(row[i], view.dtype, floats, bits, slots);
      if (next !== kind || slots >= floats.length - 4) flush();
      kind = next;
      slots += kind === COMPLEX ? 2 : 1;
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

/**
 * @param {View} view
 * @returns {unknown}
 */
export function toValues(view) {
  const { dtype } = view;
  const shape = shapeOf(view);
  requireData(view, false);
  check(runtime().core.require_values(dtype.word));
  let level = 1;
  const items = shape.reduce((sum, size) => sum + (level *= size), 1);
  if (items > MAX_ARRAY_ITEMS) {
    throw failure(
      'DLW_OVERFLOW',
      `shape ${quote(shape)} makes more than 2^24 values and arrays: use toTypedArray(), or a slice`,
    );
  }
  const keeps = dtype.isComplex || dtype.info.bits === 64 || dtype.isBool;
  return consume(cast(view, keeps ? dtype : toDType('float64')), (copy) => {
    const data = liveArray(copy);
    let at = 0;
    /** @type {(depth: number) => unknown} */
    const nest = (depth) => {
      if (depth === shape.length) {
        if (dtype.isComplex) return [data[at++], data[at++]];
        return dtype.isBool ? data[at++] !== 0 : data[at++];
      }
      const items = [];
      for (let i = 0; i < shape[depth]; i++) items.push(nest(depth + 1));
      return items;
    };
    return nest(0);
  });
}
