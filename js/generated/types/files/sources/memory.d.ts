/**
 * @param {Uint8Array} bytes They are borrowed.
 * @param {string} label
 */
export function bytesSource(bytes: Uint8Array, label: string): Source;
/**
 * @param {Blob & {name?: string}} blob
 * @returns {Source}
 */
export function blobSource(blob: Blob & {
    name?: string;
}): Source;
import type { Source } from './source.js';
