/** @param {number} word One that C gave. */
export function dtypeOfWord(word: number): DType;
/**
 * @param {unknown} value
 * @returns {DType}
 */
export function toDType(value: unknown): DType;
/**
 * Describes a dtype.
 * @param {DTypeLike} dtype
 * @returns {Readonly<DTypeInfo>}
 */
export function dtypeInfo(dtype: DTypeLike): Readonly<DTypeInfo>;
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
export const DLDataTypeCode: Readonly<{
    readonly kDLInt: 0;
    readonly kDLUInt: 1;
    readonly kDLFloat: 2;
    readonly kDLOpaqueHandle: 3;
    readonly kDLBfloat: 4;
    readonly kDLComplex: 5;
    readonly kDLBool: 6;
    readonly kDLFloat8_e3m4: 7;
    readonly kDLFloat8_e4m3: 8;
    readonly kDLFloat8_e4m3b11fnuz: 9;
    readonly kDLFloat8_e4m3fn: 10;
    readonly kDLFloat8_e4m3fnuz: 11;
    readonly kDLFloat8_e5m2: 12;
    readonly kDLFloat8_e5m2fnuz: 13;
    readonly kDLFloat8_e8m0fnu: 14;
    readonly kDLFloat6_e2m3fn: 15;
    readonly kDLFloat6_e3m2fn: 16;
    readonly kDLFloat4_e2m1fn: 17;
}>;
export type DTypeInfo = {
    /**
     * The canonical name.
     */
    name: string;
    /**
     * One of `DLDataTypeCode`.
     */
    code: number;
    /**
     * In one lane.
     */
    bits: number;
    lanes: number;
    /**
     * The bytes of one element, rounded up.
     */
    itemsize: number;
};
/**
 * The names that editors complete. Any other string passes too.
 */
export type DTypeName = "bool" | `${"int" | "uint"}${1 | 2 | 4 | 8 | 16 | 32 | 64}` | `float${16 | 32 | 64}` | "bfloat16" | `complex${64 | 128}` | `float6_${"e2m3fn" | "e3m2fn"}` | "float4_e2m1fn" | `float8_${"e3m4" | "e4m3" | "e4m3b11fnuz" | "e4m3fn" | "e4m3fnuz" | "e5m2" | "e5m2fnuz" | "e8m0fnu"}`;
export type DTypeLike = DTypeName | (string & {}) | {
    code: number;
    bits: number;
    lanes?: number;
};
/**
 * The class of `data` for a dtype. It is narrow where the dtype is a known name.
 */
export type ArrayOf<Name, Buffer extends ArrayBufferLike = ArrayBufferLike> = Name extends "int8" ? Int8Array<Buffer> : Name extends "int16" ? Int16Array<Buffer> : Name extends "int32" ? Int32Array<Buffer> : Name extends "int64" ? BigInt64Array<Buffer> : Name extends "uint16" | "float16" | "bfloat16" | "f16" | "bf16" ? Uint16Array<Buffer> : Name extends "uint32" ? Uint32Array<Buffer> : Name extends "uint64" ? BigUint64Array<Buffer> : Name extends "float32" | "f32" | "complex64" ? Float32Array<Buffer> : Name extends "float64" | "f64" | "complex128" ? Float64Array<Buffer> : Name extends DTypeName ? Uint8Array<Buffer> : TypedArray<Buffer>;
export type ArrayClass = {
    BYTES_PER_ELEMENT: number;
    new (buffer: ArrayBuffer, offset?: number, length?: number): TypedArray<ArrayBuffer>;
};
export type DType = {
    info: Readonly<DTypeInfo>;
    name: string;
    /**
     * C's `DLDataType`, as one 32-bit number.
     */
    word: number;
    hasValues: boolean;
    isFloat: boolean;
    isInteger: boolean;
    /**
     * Of an integer.
     */
    isSigned: boolean;
    isComplex: boolean;
    isBool: boolean;
    /**
     * What shows its bits. Bytes, where nothing else fits.
     */
    ArrayClass: ArrayClass;
};
import type { TypedArray } from '../arguments.js';
