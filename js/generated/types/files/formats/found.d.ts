/** For formats in which not every name is a tensor. */
/** @import { Entry } from './format.js' */
/**
 * Sorts what a file has into its tensors and the rest.
 * @param {Iterable<[string, Entry | string]>} found An entry, or the reason why there is none.
 */
export function sortFound(found: Iterable<[string, Entry | string]>): {
    entries: Map<string, Entry>;
    skipped: Map<string, string>;
};
import type { Entry } from './format.js';
