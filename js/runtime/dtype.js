/** Data types, as C describes them. */
import { isInteger, isObject, toInteger, toSize } from '../arguments.js';
import { failure, invalid } from '../errors.js';
import { DLDataTypeCode as CODES, dlw_dtype_facts } from '../generated/core.js';
import { check, INTEGERS, putList, putName, takeInteger, takeName } from './exchange.js';
import { runtime } from './module.js';
import { takeRecord } from './record.js';

/** @import { TypedArray } from '../arguments.js' */

/**
 * @typedef {object} DTypeInfo
 * @property {string} name The canonical name.
 * @property {number} code One of `DLDataTypeCode`.
 * @property {number} bits In one lane.
 * @property {number} lanes
 * @property {number} itemsize The bytes of one element, rounded up.
 */
/** @typedef {string | {code: number, bits: number, lanes?: number}} DTypeLike */
/**
 * @typedef {{BYTES_PER_ELEMENT: number, new (buffer: ArrayBuffer, offset?: number, length?: number): TypedArray}} ArrayClass
 */
/**
 * @typedef {object} DType
 * @property {Readonly<DTypeInfo>} info
 * @property {string} name
 * @property {number} word C's `DLDataType`, as one 32-bit number.
 * @property {boolean} hasValues
 * @property {boolean} isFloat
 * @property {boolean} isInteger
 * @property {boolean} isSigned Of an integer.
 * @property {boolean} isComplex
 * @property {boolean} isBool
 * @property {ArrayClass} ArrayClass What shows its bits. Bytes, where nothing else fits.
 */

export const DLDataTypeCode = /* @__PURE__ */ Object.freeze(CODES);

/** @type {Map<unknown, DType>} By canonical name. */
const known = new Map();

/** @type {Record<number, Record<number, ArrayClass | undefined> | undefined>} By code and bits. */
const ARRAY_CLASSES = {
  [CODES.kDLInt]: { 8: Int8Array, 16: Int16Array, 32: Int32Array, 64: BigInt64Array },
  [CODES.kDLUInt]: { 16: Uint16Array, 32: Uint32Array, 64: BigUint64Array },
  [CODES.kDLFloat]: { 16: Uint16Array, 32: Float32Array, 64: Float64Array },
  [CODES.kDLBfloat]: { 16: Uint16Array },
  [CODES.kDLComplex]: { 32: Uint16Array, 64: Float32Array, 128: Float64Array },
};

/**
 * The dtype that an export described.
 * @returns {DType}
 */
export function takeDType() {
  const name = takeName();
  const facts = takeRecord(dlw_dtype_facts);
  const { code, bits, lanes, itemsize } = facts;
  const dtype = known.get(name) ?? {
    info: Object.freeze({ name, code, bits, lanes, itemsize }),
    name,
    word: facts.word,
    hasValues: facts.has_values === 1,
    isFloat: facts.is_float === 1,
    isInteger: facts.is_integer === 1,
    isSigned: code === CODES.kDLInt,
    isComplex: code === CODES.kDLComplex,
    isBool: code === CODES.kDLBool,
    ArrayClass: ARRAY_CLASSES[code]?.[bits] ?? Uint8Array,
  };
  known.set(name, dtype);
  return dtype;
}

/**
 * @param {unknown} value
 * @returns {DType}
 */
export function toDType(value) {
  const dtype = known.get(value);
  if (dtype) return dtype;
  const { core } = runtime();
  if (typeof value === 'string') {
    putName(value);
    check(core.dtype_parse());
  } else if (isObject(value)) {
    const { code, bits, lanes = 1 } = value;
    putList([code, bits, lanes], 'dtype', 'each of the code, bits and lanes of a dtype', toInteger);
    check(core.dtype_make());
  } else throw invalid('dtype', "a name such as 'float32'", value);
  return takeDType();
}

/**
 * Describes a dtype.
 * @param {DTypeLike} dtype
 * @returns {Readonly<DTypeInfo>}
 */
export function dtypeInfo(dtype) {
  return toDType(dtype).info;
}

/**
 * The bytes that `numel` packed elements take. A bigint gives a bigint, exact up to 2^63 - 1.
 * @template {number | bigint} Count
 * @param {Count} numel
 * @param {DTypeLike} dtype
 * @returns {Count extends bigint ? bigint : number}
 */
export function dataSize(numel, dtype) {
  const { word } = toDType(dtype);
  const { core, scalarBits } = runtime();
  const exact = typeof numel === 'bigint';
  if (!isInteger(numel) || numel < 0) throw invalid('numel', 'a whole number', numel);
  if (exact && numel >= 2n ** 63n) throw failure('DLW_OVERFLOW', `numel ${numel} is past 2^63 - 1`);
  scalarBits[0] = exact ? numel : BigInt(toInteger(numel, 'numel'));
  check(core.data_size(word, exact));
  return /** @type {Count extends bigint ? bigint : number} */ (
    exact ? scalarBits[0] : Number(scalarBits[0])
  );
}

/**
 * @param {unknown} shape
 * @returns {number} How many axes it has.
 */
export function putShape(shape) {
  return putList(shape, 'shape', 'a dimension', toSize);
}

/**
 * Row-major strides, in elements: each is the product of the later dimensions.
 * @param {import('../arguments.js').Integers} shape
 * @returns {number[]}
 */
export function stridesFromShape(shape) {
  const { core, words } = runtime();
  const ndim = putShape(shape);
  check(core.shape_strides(ndim));
  return Array.from({ length: ndim }, (_, i) => takeInteger(words, INTEGERS + 2 * i));
}
