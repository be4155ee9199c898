/** @param {Reader} reader */
export function isLegacy(reader: Reader): boolean;
/** @param {Reader} reader */
export function readLegacy(reader: Reader): Promise<{
    roots: {
        value: unknown;
        instructions: number;
        characters: number;
    }[];
    container: Container;
}>;
import type { Reader } from '../../reader.js';
import type { Container } from './tensor.js';
