/**
 * @param {Inert} callee
 * @param {unknown[]} args
 */
export function resultOf(callee: Inert, args: unknown[]): string | number | bigint | boolean | Inert;
/** Protocols 1 and 2 have no bytes, and write them as a call of this with their Latin-1. */
export const ENCODE: "_codecs.encode";
import { Inert } from './values.js';
