/**
 * @param {unknown[] | Inert} value
 * @returns {Pairs | undefined} Nothing, unless it is a container.
 */
export function pairsOf(value: unknown[] | Inert): Pairs | undefined;
/** @typedef {Iterable<unknown[]>} Pairs Each is a key and a value. */
/** The key of what a wrapper holds, which adds nothing to a name. */
export const NO_KEY: unique symbol;
/** Every class that TorchScript has compiled is in this module. */
export const SCRIPTED: "__torch__.";
/**
 * Each is a key and a value.
 */
export type Pairs = Iterable<unknown[]>;
import { Inert } from './values.js';
