/**
 * @param {number} address
 * @param {number | bigint} [value] A number is written without the cost of a BigInt.
 */
export function writeInt64(address: number, value?: number | bigint): void;
/** @param {number} address */
export function readInt64(address: number): number;
/**
 * @param {number} nbytes
 * @returns {Type} `char[nbytes]`.
 */
export function text(nbytes: number): Type;
/**
 * An array is flat, whatever its dimensions in C, and the rest of one that is too short is zeros.
 * @param {Type} item
 * @param {number} length
 * @returns {Type}
 */
export function array(item: Type, length: number): Type;
/**
 * @param {number} nbytes
 * @param {Record<string, [offset: number, type: Type]>} layout
 * @returns {Type}
 */
export function struct(nbytes: number, layout: Record<string, [offset: number, type: Type]>): Type;
/**
 * An argument that is copied into the frame, whose address C gets.
 * @param {Type} type
 */
export function copied(type: Type): {
    pass(value: unknown, frame: Frame): number;
};
/**
 * `const T*`, as a field or as an argument.
 * @param {Type} item
 * @returns {Type & import('./call.js').Parameter}
 */
export function pointer(item: Type): Type & import("./call.js").Parameter;
/** @import { Frame } from './frame.js' */
/**
 * @typedef {object} Type
 * @property {number} nbytes
 * @property {(address: number, value: any, frame: Frame) => void} write `undefined` writes zeros.
 * @property {(address: number, frame: Frame) => any} read
 * @property {new (...args: any[]) => ArrayBufferView} [ArrayClass] Its items have the same bytes.
 */
/** C's DLW_OPEN. */
export const OPEN: number;
/** @type {Type} */
export const BOOL: Type;
/** @type {Type} */
export const UINT8: Type;
/** @type {Type} */
export const INT32: Type;
/** @type {Type} */
export const UINT32: Type;
/** @type {Type} */
export const INT64: Type;
/** @type {Type} */
export const FLOAT32: Type;
/** @type {Type} */
export const FLOAT64: Type;
/** @type {Type} */
export const LOAN: Type;
export type Type = {
    nbytes: number;
    /**
     * `undefined` writes zeros.
     */
    write: (address: number, value: any, frame: Frame) => void;
    read: (address: number, frame: Frame) => any;
    /**
     * Its items have the same bytes.
     */
    ArrayClass?: (new (...args: any[]) => ArrayBufferView) | undefined;
};
import type { Frame } from './frame.js';
