/** @param {Reader} reader */
export function isTar(reader: Reader): Promise<boolean>;
/** @param {Reader} reader */
export function readTar(reader: Reader): Promise<{
    roots: {
        value: unknown;
        instructions: number;
        characters: number;
    }[];
    container: Container;
}>;
/**
 * The storages and tensors, by their keys.
 */
export type Objects = Map<string, unknown>;
import type { Reader } from '../../reader.js';
import type { Container } from './tensor.js';
