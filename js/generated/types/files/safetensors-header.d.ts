/**
 * The format has no such tensors.
 * @param {Tensor} tensor
 */
export function endsInsideByte(tensor: Tensor): boolean;
/**
 * @param {Head} head
 * @param {Uint8Array} bytes
 * @param {string} problem What follows the file's name in an error.
 */
export function parseObject(head: Head, bytes: Uint8Array, problem: string): {
    text: string;
    object: Record<string, unknown>;
};
/**
 * @param {Head} head
 * @returns {Promise<Contents>} With the entries in the order of their data.
 */
export function readSafetensorsHeader(head: Head): Promise<Contents>;
/** @import { Tensor } from '../tensor/tensor.js' */
/** @import { Entry } from './entry.js' */
/** @import { Head } from './head.js' */
/** @typedef {{entries: Map<string, Entry>, metadata: Record<string, string>}} Contents */
export const MAX_HEADER_BYTES: 100000000;
export const METADATA_KEY: "__metadata__";
/** @type {Map<unknown, string>} */
export const SAFETENSORS_DTYPES: Map<unknown, string>;
export type Contents = {
    entries: Map<string, Entry>;
    metadata: Record<string, string>;
};
import type { Tensor } from '../tensor/tensor.js';
import type { Head } from './head.js';
import type { Entry } from './entry.js';
