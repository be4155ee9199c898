/**
 * @param {URL} url
 * @returns {Source}
 */
export function httpSource(url: URL): Source;
import type { Source } from './source.js';
