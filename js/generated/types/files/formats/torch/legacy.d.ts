/** @param {Reader} reader */
export function isLegacy(reader: Reader): boolean;
/** @param {Reader} reader */
export function readLegacy(reader: Reader): Promise<{
    pickle: {
        value: unknown;
        persistentIds: unknown[];
        instructions: number;
    };
    container: Container;
}>;
import type { Reader } from '../../reader.js';
import type { Container } from './tensor.js';
