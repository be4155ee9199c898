/**
 * Gives a function that takes the length of each name before it becomes a key.
 * @param {Reader} reader
 * @returns {(length: number) => void}
 */
export function longNameCounter(reader: Reader): (length: number) => void;
/** The names that a file gives its tensors and its metadata. */
/** @import { Reader } from '../reader.js' */
/**
 * V8 hashes a string of 16,384 characters or more by its length alone, so a Map of many such keys
 * takes quadratic time.
 */
export const LONG_NAME_CHARACTERS: 16000;
/**
 * Fills a Map, in which a name that is taken gets `#2`, `#3` and so on.
 * @template Value
 */
export class UniqueNames<Value> {
    /** @type {Map<string, Value>} */
    values: Map<string, Value>;
    /**
     * @param {string} wanted
     * @param {Value} value
     */
    add(wanted: string, value: Value): void;
    #private;
}
import type { Reader } from '../reader.js';
