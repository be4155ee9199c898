/**
 * @param {string} location A path, or a `file:` or `blob:` URL. Node's `fetch` refuses the one, and
 *   cuts ranges of the other short.
 * @returns {Source}
 */
export function localSource(location: string): Source;
import type { Source } from './source.js';
