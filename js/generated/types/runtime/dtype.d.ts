/**
 * The dtype that an export described.
 * @returns {DType}
 */
export function takeDType(): DType;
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
/**
 * The bytes that `numel` packed elements take. A bigint gives a bigint, exact up to 2^63 - 1.
 * @template {number | bigint} Count
 * @param {Count} numel
 * @param {DTypeLike} dtype
 * @returns {Count extends bigint ? bigint : number}
 */
export function dataSize<Count extends number | bigint>(numel: Count, dtype: DTypeLike): Count extends bigint ? bigint : number;
/**
 * @param {unknown} shape
 * @returns {number} How many axes it has.
 */
export function putShape(shape: unknown): number;
/**
 * Row-major strides, in elements: each is the product of the later dimensions.
 * @param {import('../arguments.js').Integers} shape
 * @returns {number[]}
 */
export function stridesFromShape(shape: import("../arguments.js").Integers): number[];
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
export type DTypeLike = string | {
    code: number;
    bits: number;
    lanes?: number;
};
export type ArrayClass = {
    BYTES_PER_ELEMENT: number;
    new (buffer: ArrayBuffer, offset?: number, length?: number): TypedArray;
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
