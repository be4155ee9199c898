/**
 * @param {Reader} reader
 * @param {Uint8Array} bytes
 * @param {string} problem What follows the file's name in an error.
 */
export function parseObject(reader: Reader, bytes: Uint8Array, problem: string): {
    text: string;
    object: Record<string, unknown>;
};
/**
 * How many members the outermost object has as it is written. `JSON.parse` keeps only the last of
 * those that share a name.
 * @param {string} text Valid JSON.
 */
export function countMembers(text: string): number;
/** @import { Reader } from '../reader.js' */
export const MAX_JSON_BYTES: 100000000;
import type { Reader } from '../reader.js';
