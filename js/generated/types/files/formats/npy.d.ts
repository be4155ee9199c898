/**
 * An array that has no dtype here is `DLW_UNSUPPORTED`, with a `reason` for `skipped`.
 * @param {Reader} reader
 * @param {string} [name]
 * @returns {Promise<Entry>}
 */
export function readNpyEntry(reader: Reader, name?: string): Promise<Entry>;
/** @import { Reader } from '../reader.js' */
/** @import { Entry, Format } from './format.js' */
export const NPY_SIGNATURE: "\u0093NUMPY";
/** By NumPy's kind and size in bytes. */
export const NPY_DTYPES: Map<string, string>;
/** @type {Format} */
export const NPY: Format;
import type { Reader } from '../reader.js';
import type { Entry } from './format.js';
import type { Format } from './format.js';
