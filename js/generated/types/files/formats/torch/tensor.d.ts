/**
 * @param {Reader} reader
 * @param {string} name
 * @param {Inert} object
 * @param {Container} container
 * @returns {Entry | string} Or the reason why it is none.
 */
export function toEntry(reader: Reader, name: string, object: Inert, container: Container): Entry | string;
/**
 * Where the file has its storages.
 */
export type Container = {
    isBigEndian: boolean;
    /**
     *   Or the reason why it cannot be read. Nothing, if the file lacks its bytes.
     */
    place: (storage: Storage) => Pick<Entry, "source" | "start" | "locate"> | string | undefined;
};
import type { Reader } from '../../reader.js';
import { Inert } from './values.js';
import type { Entry } from '../format.js';
import type { Storage } from './storage.js';
