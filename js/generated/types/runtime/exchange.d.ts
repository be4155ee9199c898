/**
 * Writes an `int64_t`, without the cost of a BigInt.
 * @param {Int32Array} words
 * @param {number} at
 * @param {number} value
 */
export function putInteger(words: Int32Array, at: number, value: number): void;
/**
 * @param {Int32Array} words
 * @param {number} at
 */
export function takeInteger(words: Int32Array, at: number): number;
/**
 * Passes a name. One that is too long to be valid is cut short.
 * @param {string} name
 */
export function putName(name: string): void;
export function takeName(): string;
/** @param {number} status What an export returned. */
export function check(status: number): void;
/**
 * Passes a list of integers. C refuses one that is too long by its length alone.
 * @param {readonly number[]} list From `toIntegers`, and never a caller's own.
 * @param {number} [at] Where in the integers it starts.
 * @returns {number} Its length.
 */
export function putIntegers(list: readonly number[], at?: number): number;
/** C's DLW_OPEN. */
export const OPEN: number;
/** The word at which the integers start. They end `words`, so a write past them does nothing. */
export const INTEGERS: number;
