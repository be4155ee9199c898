/**
 * @param {number} descriptor
 * @param {string} label
 * @param {number} size
 * @returns {Source}
 */
export function descriptorSource(descriptor: number, label: string, size: number): Source;
/**
 * @param {string} location A path, or a `file:` or `blob:` URL. Node's `fetch` refuses the one, and
 *   cuts ranges of the other short.
 * @returns {Source}
 */
export function localSource(location: string): Source;
import type { Source } from './source.js';
