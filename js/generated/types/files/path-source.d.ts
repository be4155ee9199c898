/**
 * @param {string | URL} location
 * @returns {Promise<Source>}
 */
export function pathSource(location: string | URL): Promise<Source>;
import type { Source } from './source.js';
