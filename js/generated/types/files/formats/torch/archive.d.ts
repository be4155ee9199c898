/** @param {Reader} reader */
export function findPickle(reader: Reader): Promise<Member | undefined>;
/**
 * @param {Reader} reader
 * @param {Member} pickle
 */
export function readArchive(reader: Reader, pickle: Member): Promise<{
    pickle: {
        value: unknown;
        persistentIds: unknown[];
        instructions: number;
    };
    container: Container;
}>;
import type { Reader } from '../../reader.js';
import type { Member } from '../zip/directory.js';
import type { Container } from './tensor.js';
