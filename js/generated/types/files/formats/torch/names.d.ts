/**
 * @param {unknown} value
 * @returns {Map<unknown, unknown> | undefined} Nothing, unless it is a dict.
 */
export function itemsOf(value: unknown): Map<unknown, unknown> | undefined;
/**
 * Every value but None that is no container. A name that is taken gets `#2`, `#3` and so on.
 * @param {Reader} reader
 * @param {Pickle} pickle
 */
export function nameValues(reader: Reader, { value: root, instructions }: Pickle): Map<string, Inert | TorchValue>;
export type TorchValue = number | bigint | boolean | string;
export type Pairs = Iterable<[unknown, unknown]>;
import type { Reader } from '../../reader.js';
import type { Pickle } from './pickle.js';
import { Inert } from './pickle.js';
