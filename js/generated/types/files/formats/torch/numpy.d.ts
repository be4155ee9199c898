/**
 * @param {unknown[]} args Of the call that would make a scalar.
 * @returns {number | bigint | boolean | string | undefined} Nothing, for a kind that JS lacks.
 */
export function scalarOf([type, data]: unknown[]): number | bigint | boolean | string | undefined;
/** @param {Inert} object */
export function isArray({ name }: Inert): boolean;
/**
 * @param {Reader} reader
 * @param {string} name
 * @param {Inert} array
 * @returns {Entry | string} Or the reason why it is none.
 */
export function toArrayEntry(reader: Reader, name: string, array: Inert): Entry | string;
/** @import { Reader } from '../../reader.js' */
/** @import { Entry } from '../format.js' */
/** NumPy 2 renamed `core` to `_core`. */
export const SCALAR: RegExp;
import { Inert } from './values.js';
import type { Reader } from '../../reader.js';
import type { Entry } from '../format.js';
