/**
 * @param {Head} head
 * @returns {Promise<Entry>}
 */
export function readNpyHeader(head: Head): Promise<Entry>;
/** @import { Entry } from './entry.js' */
/** @import { Head } from './head.js' */
export const NPY_SIGNATURE: "\u0093NUMPY";
/** By NumPy's kind and size in bytes. */
export const NPY_DTYPES: Map<string, string>;
import type { Head } from './head.js';
import type { Entry } from './entry.js';
