/** @typedef {number | bigint} Integer */
/** @typedef {ArrayLike<Integer>} Integers An array or a typed array. */
/**
 * @template {ArrayBufferLike} [Buffer=ArrayBufferLike]
 * @typedef {Int8Array<Buffer> | Uint8Array<Buffer> | Int16Array<Buffer> | Uint16Array<Buffer> |
 *   Int32Array<Buffer> | Uint32Array<Buffer> | BigInt64Array<Buffer> | BigUint64Array<Buffer> |
 *   Float32Array<Buffer> | Float64Array<Buffer>} TypedArray
 */
/**
 * @param {unknown} value
 * @returns {value is Integer}
 */
export function isInteger(value: unknown): value is Integer;
/**
 * @param {unknown} value
 * @param {string} name What the caller calls it.
 * @param {'DLW_OVERFLOW' | 'DLW_RANGE'} [code] For an integer that a number cannot hold exactly.
 * @returns {number}
 */
export function toInteger(value: unknown, name: string, code?: "DLW_OVERFLOW" | "DLW_RANGE"): number;
/**
 * An axis or an index.
 * @param {unknown} value
 * @param {string} name
 */
export function toIndex(value: unknown, name: string): number;
/**
 * A size. A negative one is invalid, however large it is.
 * @param {unknown} value
 * @param {string} name
 */
export function toSize(value: unknown, name: string): number;
/**
 * @param {unknown} value
 * @param {string} name
 */
export function toFinite(value: unknown, name: string): number;
/**
 * @param {unknown} value
 * @param {string} name
 * @returns {boolean} `false` if it is absent.
 */
export function toFlag(value: unknown, name: string): boolean;
/**
 * Not an array, a Map, a buffer or the like.
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
export function isObject(value: unknown): value is Record<string, unknown>;
/**
 * @param {unknown} value
 * @returns {value is TypedArray}
 */
export function isTypedArray(value: unknown): value is TypedArray;
/**
 * @param {unknown} value
 * @returns {value is ArrayLike<unknown>}
 */
export function isList(value: unknown): value is ArrayLike<unknown>;
/**
 * @param {unknown} value
 * @param {string} name
 * @returns {ArrayLike<unknown>}
 */
export function toList(value: unknown, name: string): ArrayLike<unknown>;
/**
 * A short list, such as a shape, as plain numbers. Each item is read once.
 * @param {unknown} value
 * @param {string} name What the caller calls the list.
 * @param {string} itemName
 * @param {(item: unknown, name: string) => number} convert
 * @param {'DLW_INVALID' | 'DLW_OVERFLOW'} [code] For a list that is not short.
 * @returns {number[]}
 */
export function toIntegers(value: unknown, name: string, itemName: string, convert: (item: unknown, name: string) => number, code?: "DLW_INVALID" | "DLW_OVERFLOW"): number[];
/** @param {unknown} shape */
export function toShape(shape: unknown): number[];
/**
 * @param {unknown} value
 * @returns {value is ArrayBufferLike | ArrayBufferView}
 */
export function isBytes(value: unknown): value is ArrayBufferLike | ArrayBufferView;
/**
 * The bytes of a buffer, or just those that a view covers. Nothing is copied.
 * @param {unknown} value
 * @param {string} name
 * @returns {Uint8Array}
 */
export function toBytes(value: unknown, name: string): Uint8Array;
/**
 * A plain copy, for which each value is read once.
 * @template {string} Key
 * @param {unknown} value An object, or `undefined`.
 * @param {readonly Key[]} keys The keys that it may have.
 * @param {string} [name]
 * @returns {Partial<Record<Key, unknown>>}
 */
export function toOptions<Key extends string>(value: unknown, keys: readonly Key[], name?: string): Partial<Record<Key, unknown>>;
/**
 * Refuses what follows a function's last parameter, such as NumPy's `order`, which it would drop.
 * @param {unknown[]} extra
 */
export function refuseExtra(extra: unknown[]): void;
/**
 * @template {string} Choice
 * @param {unknown} value
 * @param {readonly Choice[]} choices The first is the default.
 * @param {string} name
 * @returns {Choice}
 */
export function toChoice<Choice extends string>(value: unknown, choices: readonly Choice[], name: string): Choice;
/**
 * @param {unknown} value
 * @param {Readonly<Record<string, number>>} numbers A generated enum. Its first name is the default.
 * @param {string} name
 */
export function toEnum(value: unknown, numbers: Readonly<Record<string, number>>, name: string): number;
export type Integer = number | bigint;
/**
 * An array or a typed array.
 */
export type Integers = ArrayLike<Integer>;
export type TypedArray<Buffer extends ArrayBufferLike = ArrayBufferLike> = Int8Array<Buffer> | Uint8Array<Buffer> | Int16Array<Buffer> | Uint16Array<Buffer> | Int32Array<Buffer> | Uint32Array<Buffer> | BigInt64Array<Buffer> | BigUint64Array<Buffer> | Float32Array<Buffer> | Float64Array<Buffer>;
