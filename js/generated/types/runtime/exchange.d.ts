/**
 * Passes a name. One that is too long to be valid is cut short.
 * @param {string} name
 */
export function putText(name: string): void;
export function takeText(): string;
/** @param {number} status What an export returned. */
export function check(status: number): void;
/**
 * Passes a list of integers. C refuses one that is too long by its length alone.
 * @param {unknown} value
 * @param {string} name What the caller calls the list.
 * @param {string} itemName
 * @param {(item: unknown, name: string) => number} convert
 * @param {number} [at] Where in the numbers it starts.
 * @returns {number} Its length.
 */
export function putList(value: unknown, name: string, itemName: string, convert: (item: unknown, name: string) => number, at?: number): number;
/** C's DLW_OPEN. */
export const OPEN: number;
