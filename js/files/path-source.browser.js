/** What a browser bundle gets in place of path-source.js, so that it imports nothing from Node. */
import { failure, quote } from '../errors.js';

/**
 * @param {string | URL} location
 * @returns {Promise<import('./source.js').Source>}
 */
export async function pathSource(location) {
  throw failure(
    'DLW_UNSUPPORTED',
    `a browser build cannot read the path ${quote(String(location))}`,
  );
}
