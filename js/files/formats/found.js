/** For formats in which not every name is a tensor. */

/** @import { Entry } from './format.js' */

/**
 * Sorts what a file has into its tensors and the rest.
 * @param {Iterable<[string, Entry | string]>} found An entry, or the reason why there is none.
 */
export function sortFound(found) {
  /** @type {Map<string, Entry>} */
  const entries = new Map();
  /** @type {Map<string, string>} */
  const skipped = new Map();
  for (const [name, item] of found) {
    if (typeof item === 'string') skipped.set(name, item);
    else entries.set(name, item);
  }
  return { entries, skipped };
}
