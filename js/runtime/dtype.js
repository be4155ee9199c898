/** Data types, as C describes them. */
import { isInteger, isObject, toInteger, toSize } from '../arguments.js';
import { failure, invalid } from '../errors.js';
import { check, INTEGERS, putList, putText, takeInteger, takeText } from './exchange.js';
import { runtime } from './module.js';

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
 * @typedef {object} DType
 * @property {Readonly<DTypeInfo>} info
 * @property {string} name
 * @property {number} word C's `DLDataType`, as one 32-bit number.
 * @property {boolean} hasValues
 * @property {boolean} isFloat
 * @property {boolean} isInteger
 * @property {boolean} isComplex
 */

export const DLDataTypeCode = /* @__PURE__ */ Object.freeze({
  kDLInt: 0,
  kDLUInt: 1,
  kDLFloat: 2,
  kDLOpaqueHandle: 3,
  kDLBfloat: 4,
  kDLComplex: 5,
  kDLBool: 6,
  kDLFloat8_e3m4: 7,
  kDLFloat8_e4m3: 8,
  kDLFloat8_e4m3b11fnuz: 9,
  kDLFloat8_e4m3fn: 10,
  kDLFloat8_e4m3fnuz: 11,
  kDLFloat8_e5m2: 12,
  kDLFloat8_e5m2fnuz: 13,
  kDLFloat8_e8m0fnu: 14,
  kDLFloat6_e2m3fn: 15,
  kDLFloat6_e3m2fn: 16,
  kDLFloat4_e2m1fn: 17,
});

/** @type {Map<unknown, DType>} By canonical name. */
const known = new Map();

/** @param {number} status */
function takeDType(status) {
  check(status);
  const name = takeText();
  const [code, bits, lanes, itemsize, hasValues, isFloat] = runtime().numbers;
  const dtype = known.get(name) ?? {
    info: Object.freeze({ name, code, bits, lanes, itemsize }),
    name,
    word: code | (bits << 8) | (lanes << 16),
    hasValues: hasValues === 1,
    isFloat: isFloat === 1,
    isInteger: name.includes('int'),
    isComplex: name.startsWith('complex'),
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
    putText(value);
    return takeDType(core.dtype_parse());
  }
  if (!isObject(value)) throw invalid('dtype', "a name such as 'float32'", value);
  const { code, bits, lanes = 1 } = value;
  putList([code, bits, lanes], 'dtype', 'each of the code, bits and lanes of a dtype', toInteger);
  return takeDType(core.dtype_make());
}

/** @param {number} word */
export function dtypeOfWord(word) {
  return toDType({ code: word & 255, bits: (word >>> 8) & 255, lanes: word >>> 16 });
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
