/**
 * Reads the metadata of a file, and tells its format by its content.
 * @param {FileSources} source
 * @param {OpenOptions} [options]
 * @returns {Promise<TensorFile>}
 */
export function openTensors(source: FileSources, options?: OpenOptions): Promise<TensorFile>;
import type { FileSources } from './sources/source.js';
import type { OpenOptions } from './sources/transfer.js';
import type { TensorFile } from './open.js';
