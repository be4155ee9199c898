/**
 * Reads the names and shapes in a file of `torch.save` or `torch.jit.save`, or in all the shards of its index.
 * @param {FileSources} source
 * @param {OpenOptions} [options]
 * @returns {Promise<TorchFile>}
 */
export function openTorch(source: FileSources, options?: OpenOptions): Promise<TorchFile>;
/** @type {Format} */
export const TORCH: Format;
export type TorchFile = TensorFile<Record<string, TorchValue>>;
import type { FileSources } from '../../sources/source.js';
import type { OpenOptions } from '../../sources/transfer.js';
import type { Format } from '../format.js';
import type { TorchValue } from './names.js';
import type { TensorFile } from '../../open.js';
