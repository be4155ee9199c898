/** @param {Reader} reader */
export function findPickle(reader: Reader): Promise<Member | undefined>;
/**
 * @param {Reader} reader
 * @param {Member} pickle
 */
export function readArchive(reader: Reader, pickle: Member): Promise<{
    roots: Root[];
    container: Container;
}>;
import type { Reader } from '../../reader.js';
import type { Member } from '../zip/directory.js';
import type { Root } from './names.js';
import type { Container } from './tensor.js';
