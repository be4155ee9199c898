/**
 * @param {Reader} reader
 * @param {Uint8Array} bytes
 * @param {string} problem What follows the file's name in an error.
 */
export function parseObject(reader: Reader, bytes: Uint8Array, problem: string): {
    text: string;
    object: Record<string, unknown>;
    members: number;
};
/** @import { Reader } from '../reader.js' */
export const MAX_JSON_BYTES: 100000000;
import type { Reader } from '../reader.js';
