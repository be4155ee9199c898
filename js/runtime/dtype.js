/** Data types, as C describes them. */
import { isObject, toInteger } from '../arguments.js';
import { invalid } from '../errors.js';
import {
  DLDataTypeCode as CODES,
  dtype_make,
  dtype_of_word,
  dtype_parse,
} from '../generated/core/names.js';

/** @import { TypedArray } from '../arguments.js' */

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

/** @type {Map<unknown, DType>} By canonical name, and by word. */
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
 * @param {ReturnType<typeof dtype_parse>} described
 * @returns {DType}
 */
function intern({ facts }) {
  const { code, bits, lanes, itemsize, word } = facts;
  const name = facts.name.text;
  const dtype = known.get(word) ?? {
    info: Object.freeze({ name, code, bits, lanes, itemsize }),
    name,
    word,
    hasValues: facts.has_values,
    isFloat: facts.is_float,
    isInteger: facts.is_integer,
    isSigned: code === CODES.kDLInt,
    isComplex: code === CODES.kDLComplex,
    isBool: code === CODES.kDLBool,
    ArrayClass: ARRAY_CLASSES[code]?.[bits] ?? Uint8Array,
  };
  known.set(name, dtype).set(word, dtype);
  return dtype;
}

/** @param {number} word One that C gave. */
export function dtypeOfWord(word) {
  return known.get(word) ?? intern(dtype_of_word({ word }));
}

/**
 * @param {unknown} value
 * @returns {DType}
 */
export function toDType(value) {
  if (typeof value === 'string') return known.get(value) ?? intern(dtype_parse({ name: value }));
  if (!isObject(value)) throw invalid('dtype', "a name such as 'float32'", value);
  const { code, bits, lanes = 1 } = value;
  const name = 'each of the code, bits and lanes of a dtype';
  return intern(
    dtype_make({
      code: toInteger(code, name),
      bits: toInteger(bits, name),
      lanes: toInteger(lanes, name),
    }),
  );
}

/**
 * Describes a dtype.
 * @param {DTypeLike} dtype
 * @returns {Readonly<DTypeInfo>}
 */
export function dtypeInfo(dtype) {
  return toDType(dtype).info;
}
