/**
 * Each file with its name, in order.
 * @param {Reader} reader
 * @returns {AsyncGenerator<Span & {name: string}>}
 */
export function tarFiles(reader: Reader): AsyncGenerator<Span & {
    name: string;
}>;
import type { Reader } from '../reader.js';
import type { Span } from './spans.js';
