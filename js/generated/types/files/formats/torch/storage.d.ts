/**
 * @param {unknown} id
 * @returns {id is unknown[]}
 */
export function isStorageId(id: unknown): id is unknown[];
/**
 * @param {Reader} reader
 * @param {unknown} id A persistent id.
 * @returns {Storage}
 */
export function toStorage(reader: Reader, id: unknown): Storage;
export type Storage = {
    /**
     * What the file calls its bytes.
     */
    key: string;
    /**
     * The name of its class, less `Storage`.
     */
    kind: string;
    dtype: string;
    numel: number;
    nbytes: number;
    /**
     * In elements. Early versions saved a part of a storage as another.
     */
    offset: number;
};
import type { Reader } from '../../reader.js';
