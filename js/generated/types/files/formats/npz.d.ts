/**
 * Reads the headers of the arrays in a .npz file.
 * @param {FileSources} source
 * @param {OpenOptions} [options]
 * @returns {Promise<TensorFile<Record<string, never>>>}
 */
export function openNpz(source: FileSources, options?: OpenOptions): Promise<TensorFile<Record<string, never>>>;
/** @type {Format} */
export const NPZ: Format;
/**
 * The heads of members that lie close.
 */
export type Batch = {
    start: number;
    end: number;
    members: Member[];
};
import type { FileSources } from '../sources/source.js';
import type { OpenOptions } from '../sources/transfer.js';
import type { TensorFile } from '../open.js';
import type { Format } from './format.js';
import type { Member } from './zip/directory.js';
