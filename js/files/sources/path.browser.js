/** What a browser bundle gets in place of path.js, so that it imports nothing from Node. */
import { failure, quote } from '../../errors.js';

/**
 * @param {string} location
 * @returns {import('./source.js').Source}
 */
export function localSource(location) {
  throw failure('DLW_UNSUPPORTED', `a browser build cannot read the path ${quote(location)}`);
}
