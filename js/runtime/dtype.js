/** Data types, as C describes them. */
import { isInteger, isObject, refuseExtra, toInteger, toShape } from '../arguments.js';
import { failure, invalid } from '../errors.js';
import { DLDataTypeCode as CODES, dlw_dtype_facts } from '../generated/core.js';
import { check, INTEGERS, putIntegers, putName, takeInteger, takeName } from './exchange.js';
import { runtime } from './module.js';
import { takeRecord } from './record.js';

/** @import { Integers, TypedArray } from '../arguments.js' */

/**
 * @typedef {object} DTypeInfo
 * @property {string} name The canonical name.
 * @property {number} code One of `DLDataTypeCode`.
 * @property {number} bits In one lane.
 * @property {number} lanes
 * @property {number} itemsize The bytes of one element, rounded up.
 */
/**
 * The names that editors complete. Any other string passes too.
 * @typedef {'bool' | `${'int' | 'uint'}${1 | 2 | 4 | 8 | 16 | 32 | 64}` | `float${16 | 32 | 64}` |
 *   'bfloat16' | `complex${64 | 128}` | `float6_${'e2m3fn' | 'e3m2fn'}` | 'float4_e2m1fn' |
 *   `float8_${'e3m4' | 'e4m3' | 'e4m3b11fnuz' | 'e4m3fn' | 'e4m3fnuz' | 'e5m2' | 'e5m2fnuz' | 'e8m0fnu'}`
 * } DTypeName
 */
/** @typedef {DTypeName | (string & {}) | {code: number, bits: number, lanes?: number}} DTypeLike */
/**
 * The class of `data` for a dtype. It is narrow where the dtype is a known name.
 * @template Name
 * @template {ArrayBufferLike} [Buffer=ArrayBufferLike]
 * @typedef {Name extends 'int8' ? Int8Array<Buffer> :
 *   Name extends 'int16' ? Int16Array<Buffer> :
 *   Name extends 'int32' ? Int32Array<Buffer> :
 *   Name extends 'int64' ? BigInt64Array<Buffer> :
 *   Name extends 'uint16' | 'float16' | 'bfloat16' | 'f16' | 'bf16' ? Uint16Array<Buffer> :
 *   Name extends 'uint32' ? Uint32Array<Buffer> :
 *   Name extends 'uint64' ? BigUint64Array<Buffer> :
 *   Name extends 'float32' | 'f32' | 'complex64' ? Float32Array<Buffer> :
 *   Name extends 'float64' | 'f64' | 'complex128' ? Float64Array<Buffer> :
 *   Name extends DTypeName ? Uint8Array<Buffer> : TypedArray<Buffer>} ArrayOf
 */
/**
 * @typedef {{BYTES_PER_ELEMENT: number, new (buffer: ArrayBuffer, offset?: number, length?: number): TypedArray<ArrayBuffer>}} ArrayClass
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
    const name = 'each of the code, bits and lanes of a dtype';
    putIntegers([code, bits, lanes].map((field) => toInteger(field, name)));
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
 * Row-major strides, in elements: each is the product of the later dimensions.
 * @param {Integers} shape
 * @param {unknown[]} extra An order, such as NumPy's `'F'`, is refused. What `map` passes is not.
 * @returns {number[]}
 */
export function stridesFromShape(shape, ...extra) {
  if (typeof extra[0] !== 'number') refuseExtra(extra);
  const { core, words } = runtime();
  const ndim = putIntegers(toShape(shape));
  check(core.shape_strides(ndim));
  return Array.from({ length: ndim }, (_, i) => takeInteger(words, INTEGERS + 2 * i));
}
