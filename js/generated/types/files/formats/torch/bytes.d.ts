/**
 * The bytes of a value, if they are few.
 * @param {unknown} value
 */
export function heldBytes(value: unknown): Uint8Array<ArrayBuffer> | undefined;
/**
 * @param {unknown} value
 * @param {number} nbytes
 * @param {string} label
 * @returns {Place | undefined} Nothing, unless the value can be so many bytes.
 */
export function placeOfBytes(value: unknown, nbytes: number, label: string): Place | undefined;
import type { Place } from '../format.js';
