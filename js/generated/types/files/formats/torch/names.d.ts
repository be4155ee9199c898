/**
 * @param {Reader} reader
 * @param {Root[]} roots
 */
export function nameValues(reader: Reader, roots: Root[]): Map<string, Inert | TorchValue>;
export type TorchValue = number | bigint | boolean | string;
/**
 * Its path starts the names of all that it holds.
 */
export type Root = Pickle & {
    path?: string;
};
import type { Reader } from '../../reader.js';
import { Inert } from './values.js';
import type { Pickle } from './pickle.js';
