/**
 * Any number of objects can share one long list or dict, so `derive` sees each once.
 * @template {object} Shared
 * @template Result
 * @param {(shared: Shared) => Result} derive
 * @returns {(shared: Shared) => Result}
 */
export function oncePerObject<Shared extends object, Result>(derive: (shared: Shared) => Result): (shared: Shared) => Result;
/**
 * @param {unknown} value
 * @returns {Pairs | undefined} Nothing, unless it is a dict, or an object that is given items.
 */
export function pairsOfDict(value: unknown): Pairs | undefined;
/**
 * @param {Inert} object
 * @returns {Pairs | undefined} Nothing, unless it is a container.
 */
export function pairsOfContainer(object: Inert): Pairs | undefined;
/** @typedef {Iterable<unknown[]>} Pairs Each is a key and a value. */
/** The key of what a wrapper holds, which adds nothing to a name. */
export const NO_KEY: unique symbol;
/**
 * Each is a key and a value.
 */
export type Pairs = Iterable<unknown[]>;
import { Inert } from './values.js';
