/**
 * Reads the metadata of a GGUF file, or of all the parts of a split one.
 * @param {FileSources} source
 * @param {OpenOptions} [options]
 * @returns {Promise<GgufFile>}
 */
export function openGguf(source: FileSources, options?: OpenOptions): Promise<GgufFile>;
/** @type {Format} */
export const GGUF: Format;
export type GgufFile = TensorFile<Record<string, GgufValue>>;
export type Part = Awaited<ReturnType<typeof readPart>>;
import type { FileSources } from '../../sources/source.js';
import type { OpenOptions } from '../../sources/transfer.js';
import type { Format } from '../format.js';
import type { GgufValue } from './header.js';
import type { TensorFile } from '../../open.js';
import { readPart } from './part.js';
